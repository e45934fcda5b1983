/* An experiment as a command line. */
#include "studies/study.h"

#include "base/text.h"
#include "experiment/bundled-field.h"
#include "redcode/rule-fields.h"
#include "stats/verdict.h"

static void add_word(GString *command, const char *word)
{
    g_autofree char *quoted = cg_text_shell_word(word);
    g_string_append_printf(command, " %s", quoted);
}

static void add_paths(GString *command, const char *option, const CgSourceList *sources)
{
    for (guint i = 0; i < sources->paths->len; i++) {
        const char *path = g_ptr_array_index(sources->paths, i);
        /* A file called "-x" must not turn into an option. */
        g_autofree char *safe = g_strconcat(path[0] == '-' ? "./" : "", path, NULL);
        if (option)
            add_word(command, option);
        add_word(command, safe);
    }
}

static void add_opponents(GString *command, const CgStudy *study, const CgExperiment *experiment)
{
    const CgSourceList *opponents = &experiment->opponents;
    gboolean is_default =
        study->field == CG_FIELD_REQUIRED && cg_is_default_field(opponents, &experiment->rules);
    if (!is_default && study->field != CG_FIELD_UNUSED)
        add_paths(command, "--vs", opponents);
}

static void add_text(GString *command, const char *option, const char *text)
{
    if (text) {
        add_word(command, option);
        add_word(command, text);
    }
}

static void add_search(GString *command, const CgExperiment *experiment)
{
    if (experiment->round_robin)
        add_word(command, "--round-robin");
    for (guint i = 0; i < experiment->variations->len; i++)
        add_text(command, "--vary", g_ptr_array_index(experiment->variations, i));
    add_text(command, "--where", experiment->condition);
    for (guint i = 0; i < experiment->derivations->len; i++)
        add_text(command, "--derive", g_ptr_array_index(experiment->derivations, i));
    add_paths(command, "--holdout", &experiment->holdout);
    for (guint i = 0; i < experiment->weights->len; i++)
        add_text(command, "--weight", g_ptr_array_index(experiment->weights, i));
    if (experiment->islands > 0)
        g_string_append_printf(command, " --islands %u", experiment->islands);
    if (experiment->generations > 0)
        g_string_append_printf(command, " --generations %u", experiment->generations);
    if (experiment->seconds > 0)
        g_string_append_printf(command, " --time %us", experiment->seconds);
}

/* Whether options can turn the rules of @hill into @rules. */
static gboolean leads_to(const CgHill *hill, const CgRules *rules)
{
    CgRules preset = cg_hill_rules(hill, rules->pmars);
    for (guint i = 0; i < CG_N_RULES; i++) {
        const CgRuleField *rule = cg_rule_at(i);
        if (!rule->option && cg_rule_get(&preset, rule) != cg_rule_get(rules, rule))
            return FALSE;
    }
    return TRUE;
}

static void add_rules(GString *command, const CgRules *rules)
{
    const CgHill *preset = cg_hill_for_rules(rules);
    const CgHill *hill = preset ? preset : cg_hill_at(0);
    for (guint i = 1; !leads_to(hill, rules); i++)
        hill = cg_hill_at(i);
    g_string_append_printf(command, " --hill %s", hill->name);
    for (guint i = 0; !preset && i < CG_N_RULES; i++) {
        const CgRuleField *rule = cg_rule_at(i);
        guint32 value = cg_rule_get(rules, rule);
        gboolean implied =
            i >= CG_N_FORMAT_1_RULES && !rule->follows && value == cg_rule_get(&hill->rules, rule);
        if (rule->option && !implied)
            g_string_append_printf(command, " --%s %u", rule->option, value);
    }
    if (rules->pmars != hill->rules.pmars)
        add_text(command, "--pmars", cg_pmars_name(rules->pmars));
}

static void add_real(GString *command, const char *option, double number)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_string_append_printf(command, " %s %s", option,
                           g_ascii_formatd(digits, sizeof digits, "%.15g", number));
}

static void add_question(GString *command, const CgStudy *study, const CgExperiment *experiment)
{
    if (study->about_testing)
        add_word(command, "study");
    add_word(command, study->id);
    add_paths(command, NULL, &experiment->warriors);
    add_opponents(command, study, experiment);
    add_search(command, experiment);
    add_rules(command, &experiment->rules);
    for (guint i = 0; i < experiment->more_hills->len; i++) {
        const CgHill *hill = g_ptr_array_index(experiment->more_hills, i);
        g_string_append_printf(command, " --hill %s", hill->name);
    }
}

static void add_hill_action(GString *command, const CgExperiment *experiment)
{
    add_word(command, "hill");
    add_word(command, experiment->warriors.items->len > 0 ? "challenge" : "show");
    add_word(command, cg_experiment_hill_name(experiment));
    add_paths(command, NULL, &experiment->warriors);
}

char *cg_experiment_command(const CgExperiment *experiment)
{
    const CgStudy *study = cg_study_find(experiment->kind);
    g_return_val_if_fail(study, NULL);

    GString *command = g_string_new("coregauge-cli");
    if (study->of_stored_hill)
        add_hill_action(command, experiment);
    else
        add_question(command, study, experiment);
    if (experiment->budget == CG_BUDGET_EXACT)
        g_string_append(command, " --exact");
    if (experiment->budget == CG_BUDGET_ROUNDS)
        g_string_append_printf(command, " --rounds %u", experiment->rounds);
    if (experiment->gain > 0)
        add_real(command, "--gain", experiment->gain);
    if (experiment->margin != CG_DEFAULT_MARGIN)
        add_real(command, "--margin", experiment->margin);
    if (experiment->methods == CG_METHODS_1)
        g_string_append(command, " --methods 1");
    add_text(command, "--hypothesis", experiment->hypothesis);
    g_string_append_printf(command, " --seed %u", experiment->seed);
    return g_string_free(command, FALSE);
}
