#include "cli/rule-options.h"

#include "base/error.h"

#include <glib/gi18n.h>

static char *hill_names(void)
{
    g_autoptr(GString) names = g_string_new(cg_hill_at(0)->name);
    for (guint i = 1; i < CG_N_HILLS - 1; i++)
        g_string_append_printf(names, ", %s", cg_hill_at(i)->name);
    /* Translators: the end of a list, as in "94, tiny or nano". */
    return g_strdup_printf(_("%s or %s"), names->str, cg_hill_at(CG_N_HILLS - 1)->name);
}

void cg_rule_options_add(CgRuleOptions *options, GOptionContext *context)
{
    g_autofree char *names = hill_names();
    g_autofree char *help = g_strdup_printf(_("The rules: %s"), names);
    GOptionEntry entries[CG_N_RULES + 3] = {
        {"hill", 0, 0, G_OPTION_ARG_STRING_ARRAY, &options->hills, g_intern_string(help),
         N_("NAME")},
        {"pmars", 0, 0, G_OPTION_ARG_STRING, &options->pmars,
         N_("Whose Redcode it is: pMARS 0.9.5 (the default), or 0.9.2"), N_("VERSION")},
    };
    for (guint i = 0, n = 2; i < CG_N_RULES; i++) {
        const CgRuleField *rule = cg_rule_at(i);
        if (rule->option)
            entries[n++] = (GOptionEntry){
                rule->option, 0, 0, G_OPTION_ARG_STRING, &options->overrides[i], rule->help, "N"};
    }
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
}

void cg_rule_options_clear(CgRuleOptions *options)
{
    g_strfreev(options->hills);
    g_free(options->pmars);
    for (guint i = 0; i < CG_N_RULES; i++)
        g_free(options->overrides[i]);
}

gboolean cg_rule_options_set_rules(const CgRuleOptions *options)
{
    for (guint i = 0; i < CG_N_RULES; i++)
        if (options->overrides[i])
            return TRUE;
    return options->hills != NULL;
}

gboolean cg_option_number(const char *name, const char *text, guint32 low, guint32 high,
                          guint32 *number, GError **error)
{
    guint64 parsed = *number;
    if (text && !g_ascii_string_to_unsigned(text, 10, low, high, &parsed, NULL))
        return cg_fail(error, CG_ERROR_USAGE,
                       _("--%s takes a whole number from %u to %u, not “%s”"), name, low, high,
                       text);
    *number = (guint32)parsed;
    return TRUE;
}

static gboolean apply_overrides(const CgRuleOptions *options, CgRules *rules, GError **error)
{
    gboolean given[CG_N_RULES];
    for (guint i = 0; i < CG_N_RULES; i++) {
        const CgRuleField *rule = cg_rule_at(i);
        guint32 value = cg_rule_get(rules, rule);
        if (!cg_option_number(rule->option, options->overrides[i], rule->least, rule->most, &value,
                              error))
            return FALSE;
        cg_rule_set(rules, rule, value);
        given[i] = options->overrides[i] != NULL;
    }
    cg_rules_derive(rules, given);
    return cg_pmars_choose(options->pmars, &rules->pmars, error) &&
           cg_rules_validate(rules, 2, error);
}

static const CgHill *find_hill(const char *name, GError **error)
{
    const CgHill *hill = cg_hill_find(name);
    g_autofree char *names = hill ? NULL : hill_names();
    if (!hill)
        cg_fail(error, CG_ERROR_USAGE, _("There is no hill “%s”. Choose %s."), name, names);
    return hill;
}

static gboolean resolve_first(const CgRuleOptions *options, const CgHill *fallback, CgRules *rules,
                              GError **error)
{
    const CgHill *hill = options->hills ? find_hill(options->hills[0], error) : fallback;
    if (!hill)
        return FALSE;
    *rules = hill->rules;
    return apply_overrides(options, rules, error);
}

gboolean cg_rule_options_resolve(const CgRuleOptions *options, const CgHill *fallback,
                                 CgRules *rules, GError **error)
{
    if (options->hills && options->hills[1])
        return cg_fail(error, CG_ERROR_USAGE, _("This command takes only one --hill"));
    return resolve_first(options, fallback ? fallback : cg_hill_at(0), rules, error);
}

/* An assertion may well be about the very rule that is set, so then only the tag counts. */
gboolean cg_rule_options_resolve_source(const CgRuleOptions *options, const char *source,
                                        CgClaim *claim, CgRules *rules, GError **error)
{
    CgPmars pmars;
    if (!cg_pmars_choose(options->pmars, &pmars, error))
        return FALSE;
    *claim = cg_source_claim(source ? source : "", pmars);
    return cg_rule_options_resolve(
        options, cg_rule_options_set_rules(options) ? claim->tagged : claim->hill, rules, error);
}

gboolean cg_rule_options_resolve_several(const CgRuleOptions *options, CgRules *rules,
                                         GPtrArray *more, GError **error)
{
    for (guint i = 1; options->hills && options->hills[i]; i++) {
        const CgHill *hill = find_hill(options->hills[i], error);
        if (!hill)
            return FALSE;
        g_ptr_array_add(more, (gpointer)hill);
    }
    return resolve_first(options, cg_hill_at(0), rules, error);
}
