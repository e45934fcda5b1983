/* A changed value of every rule in the table survives each form that rules take. */
#include "cli/battle-options.h"
#include "cli/rule-options.h"
#include "experiment/json.h"
#include "redcode/rule-fields.h"
#include "remote/shard.h"
#include "result/codec.h"
#include "result/sources.h"
#include "studies/study.h"
#include "support/measuring.h"
#include "support/support.h"

/* The default hill's, but for @rule. */
static CgRules changed(const CgRuleField *rule)
{
    CgRules rules = cg_hill_at(0)->rules;
    guint32 usual = cg_rule_get(&rules, rule);
    cg_rule_set(&rules, rule, usual + 1);
    if (!cg_rules_validate(&rules, 2, NULL))
        cg_rule_set(&rules, rule, usual - 1);
    g_assert_true(cg_rules_validate(&rules, 2, NULL));
    return rules;
}

static CgExperiment *experiment_under(const CgRules *rules)
{
    CgExperiment *experiment = cg_test_experiment("score", CG_SOURCES(CG_TEST_IMP), NULL);
    experiment->rules = *rules;
    return experiment;
}

static CgRules parse_options(const char *command)
{
    g_auto(CgRuleOptions) options = {0};
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_ignore_unknown_options(context, TRUE);
    cg_rule_options_add(&options, context);
    g_auto(GStrv) words = g_strsplit(command, " ", -1);
    CgRules rules;
    g_assert_true(g_option_context_parse_strv(context, &words, NULL));
    g_assert_true(cg_rule_options_resolve(&options, NULL, &rules, NULL));
    return rules;
}

static CgRules through_command(const CgRules *rules)
{
    g_autoptr(CgExperiment) experiment = experiment_under(rules);
    g_autofree char *command = cg_experiment_command(experiment);
    return parse_options(command);
}

static CgRules through_json(const CgRules *rules)
{
    g_autoptr(CgExperiment) experiment = experiment_under(rules);
    g_autofree char *json = cg_experiment_to_json(experiment, NULL);
    g_autoptr(CgExperiment) read = cg_experiment_from_json(json, strlen(json), NULL, NULL);
    return read->rules;
}

static CgRules through_stored_result(const CgRules *rules)
{
    g_autoptr(CgResult) result = cg_result_new("compare");
    result->evidence = cg_evidence_new(rules);
    cg_evidence_add(result->evidence->versions, "Imp", "imp.red", CG_TEST_IMP);
    g_autoptr(GHashTable) sources = cg_sources_new();
    g_autoptr(GBytes) stored = cg_result_encode(result, sources);
    g_autoptr(CgResult) read = cg_result_decode(stored, sources);
    return read->evidence->rules;
}

static CgRules through_shard(const CgRules *rules)
{
    g_autoptr(CgWarrior) warrior = cg_warrior_new(&(CgInstruction){0}, 1, 0);
    CgJob job = {
        .rules = rules, .warriors = {warrior, warrior}, .cases = &(CgCase){0}, .n_cases = 1};
    g_autoptr(CgShard) shard = cg_shard_new(1);
    g_array_append_val(shard->jobs, job);
    g_autofree char *line = cg_shard_write(shard);
    g_autoptr(CgShard) read = cg_shard_read(line, NULL);
    return *cg_shard_job(read, 0)->rules;
}

static void assert_key_follows(const CgRuleField *rule, const CgRules *rules)
{
    g_autoptr(GString) usual = g_string_new(NULL);
    g_autoptr(GString) key = g_string_new(NULL);
    cg_rules_append_key(&cg_hill_at(0)->rules, usual);
    cg_rules_append_key(rules, key);
    g_assert_cmpstr(usual->str, ==, " 8000 80000 8000 100 500 pmars=1");
    g_assert_true(g_string_equal(key, usual) != rule->decides_rounds);
}

static void assert_option_and_letter_set(const CgRuleField *rule, guint32 value)
{
    g_autofree char *command = g_strdup_printf("program --%s %u", rule->option, value);
    CgRules rules = parse_options(command);
    g_assert_cmpuint(cg_rule_get(&rules, rule), ==, value);
    for (guint i = 0; i < CG_N_RULES; i++)
        if (g_strcmp0(cg_rule_at(i)->follows, rule->key) == 0)
            g_assert_cmpuint(cg_rule_get(&rules, cg_rule_at(i)), ==, cg_rule_at(i)->derive(value));
    if (!rule->letter)
        return;
    const char *words[] = {(char[]){'-', rule->letter, '\0'}, strrchr(command, ' ') + 1, "a.red",
                           NULL};
    g_auto(CgBattleOptions) options = {0};
    g_assert_true(cg_battle_options_parse(&options, words, NULL, NULL));
    g_assert_true(cg_rules_equal(&options.rules, &rules));
}

static void test_rule(gconstpointer data)
{
    const CgRuleField *rule = data;
    CgRules rules = changed(rule);
    g_assert_false(cg_rules_equal(&rules, &cg_hill_at(0)->rules));
    const CgRules copies[] = {through_command(&rules), through_json(&rules),
                              through_stored_result(&rules), through_shard(&rules)};
    for (guint i = 0; i < G_N_ELEMENTS(copies); i++)
        g_assert_cmpmem(&copies[i], sizeof rules, &rules, sizeof rules);
    assert_key_follows(rule, &rules);
    if (rule->option)
        assert_option_and_letter_set(rule, cg_rule_get(&rules, rule));
    cg_rule_set(&rules, rule, rule->most + 1);
    g_assert_false(cg_rules_validate(&rules, 2, NULL));
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    for (guint i = 0; i < CG_N_RULES; i++) {
        g_autofree char *path = g_strconcat("/rules/", cg_rule_at(i)->key, NULL);
        g_test_add_data_func(path, cg_rule_at(i), test_rule);
    }
    return g_test_run();
}
