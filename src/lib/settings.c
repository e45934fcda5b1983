#include "lib/settings.h"

#include "asm/claim.h"
#include "base/error.h"
#include "redcode/rule-fields.h"

#include <glib/gi18n.h>

/* These follow the rules in a list of names. */
enum {
    HILL = CG_N_RULES,
    WARRIORS,
    N_NAMES,
};

static char *join(const char *const *names, guint n_names)
{
    GString *list = g_string_new(names[0]);
    for (guint i = 1; i < n_names; i++)
        g_string_append_printf(list, ", %s", names[i]);
    return g_string_free(list, FALSE);
}

gboolean cg_settings_split(const char *const *settings, const char *const *names, guint n_names,
                           const char **values, GError **error)
{
    memset(values, 0, n_names * sizeof *values);
    for (; settings && *settings; settings++) {
        const char *equals = strchr(*settings, '=');
        if (!equals)
            return cg_fail(error, CG_ERROR_USAGE, _("A setting has the form name=value, not “%s”"),
                           *settings);
        g_autofree char *name = g_strndup(*settings, equals - *settings);
        guint i = 0;
        while (i < n_names && !g_str_equal(names[i], name))
            i++;
        if (i == n_names) {
            g_autofree char *list = join(names, n_names);
            return cg_fail(error, CG_ERROR_USAGE, _("There is no setting “%s”. There are: %s"),
                           name, list);
        }
        if (values[i])
            return cg_fail(error, CG_ERROR_USAGE, _("The setting “%s” is given twice"), name);
        values[i] = equals + 1;
    }
    return TRUE;
}

gboolean cg_setting_number(const char *name, const char *value, guint32 least, guint32 most,
                           guint32 *number, GError **error)
{
    guint64 parsed = *number;
    if (value && !g_ascii_string_to_unsigned(value, 10, least, most, &parsed, NULL))
        return cg_fail(error, CG_ERROR_USAGE,
                       _("“%s” takes a whole number from %u to %u, not “%s”"), name, least, most,
                       value);
    *number = (guint32)parsed;
    return TRUE;
}

static gboolean refuse_choice(const char *name, const char *value, const char *const *choices,
                              guint n_choices, GError **error)
{
    g_autofree char *list = join(choices, n_choices);
    /* Translators: a setting, its value, and a list of values. */
    return cg_fail(error, CG_ERROR_USAGE, _("“%s” cannot be “%s”. It is one of: %s"), name, value,
                   list);
}

static gboolean read_hill(const char *name, const CgHill *fallback, CgRules *rules, GError **error)
{
    const CgHill *hill = name ? cg_hill_find(name) : fallback ? fallback : cg_hill_at(0);
    if (hill) {
        *rules = cg_hill_rules(hill, rules->pmars);
        return TRUE;
    }
    const char *names[CG_N_HILLS];
    for (guint i = 0; i < CG_N_HILLS; i++)
        names[i] = cg_hill_at(i)->name;
    return refuse_choice("hill", name, names, CG_N_HILLS, error);
}

static gboolean read_rule(const CgRuleField *rule, const char *value, CgRules *rules,
                          GError **error)
{
    guint32 number = 0;
    if (rule->choices) {
        while (rule->choices[number] && !g_str_equal(rule->choices[number], value))
            number++;
        if (!rule->choices[number])
            return refuse_choice(rule->key, value, rule->choices, number, error);
    } else if (!cg_setting_number(rule->key, value, rule->least, rule->most, &number, error)) {
        return FALSE;
    }
    cg_rule_set(rules, rule, number);
    return TRUE;
}

gboolean cg_rules_from_settings(const char *const *settings, const char *source, CgRules *rules,
                                guint32 *n_warriors, GError **error)
{
    const char *names[N_NAMES] = {[HILL] = "hill", [WARRIORS] = "warriors"};
    for (guint i = 0; i < CG_N_RULES; i++)
        names[i] = cg_rule_at(i)->key;
    const char *values[N_NAMES] = {NULL};
    guint32 count = 2;
    if (!cg_settings_split(settings, names, n_warriors ? N_NAMES : WARRIORS, values, error) ||
        !cg_setting_number(names[WARRIORS], values[WARRIORS], 1, CG_MAX_WARRIORS, &count, error))
        return FALSE;

    const CgRuleField *version = cg_rule_find("pmars");
    const char *named_version = values[version - cg_rule_at(0)];
    if (named_version ? !read_rule(version, named_version, rules, error)
                      : !cg_pmars_choose(NULL, &rules->pmars, error))
        return FALSE;
    gboolean sets_rule = FALSE;
    for (guint i = 0; i < CG_N_RULES; i++)
        sets_rule |= values[i] && cg_rule_at(i) != version;
    CgClaim claim = cg_source_claim(values[HILL] ? "" : source, rules->pmars);
    if (!read_hill(values[HILL], sets_rule ? claim.tagged : claim.hill, rules, error))
        return FALSE;

    gboolean given[CG_N_RULES];
    for (guint i = 0; i < CG_N_RULES; i++) {
        given[i] = values[i] != NULL;
        if (given[i] && !read_rule(cg_rule_at(i), values[i], rules, error))
            return FALSE;
    }
    cg_rules_derive(rules, given);
    if (n_warriors)
        *n_warriors = count;
    return cg_rules_validate(rules, MAX(count, 2), error);
}

GStrv cg_rules_to_settings(const CgRules *rules, guint32 n_warriors)
{
    GStrv settings = g_new0(char *, CG_N_RULES + 2);
    for (guint i = 0; i < CG_N_RULES; i++) {
        const CgRuleField *rule = cg_rule_at(i);
        guint32 value = cg_rule_get(rules, rule);
        settings[i] = rule->choices ? g_strconcat(rule->key, "=", rule->choices[value], NULL)
                                    : g_strdup_printf("%s=%u", rule->key, value);
    }
    if (n_warriors != 2)
        settings[CG_N_RULES] = g_strdup_printf("warriors=%u", n_warriors);
    return settings;
}
