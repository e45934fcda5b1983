#include "redcode/rules.h"

#include "base/error.h"
#include "redcode/rule-fields.h"

#include <glib/gi18n.h>

#define CURRENT .pmars = CG_PMARS_0_9_5

static const CgHill hills[CG_N_HILLS] = {
    {"94",
     N_("Standard ’94"),
     {8000, 80000, 8000, 100, 100, 500, CG_DIALECT_94, CURRENT},
     {"94b", "94m"}},
    {"94nop",
     N_("’94 without P-space"),
     {8000, 80000, 8000, 100, 100, 500, CG_DIALECT_94_NO_PSPACE, CURRENT}},
    {"88", N_("ICWS’88"), {8000, 80000, 8000, 100, 100, 500, CG_DIALECT_88, CURRENT}, {"b"}},
    {"94x",
     N_("Big core"),
     {55440, 500000, 10000, 200, 200, 3465, CG_DIALECT_94, CURRENT},
     {"94xm"}},
    {"lp",
     N_("Limited processes"),
     {8000, 80000, 8, 200, 200, 500, CG_DIALECT_94, CURRENT},
     {"94lp"}},
    {"tiny", N_("Tiny"), {800, 8000, 800, 20, 20, 50, CG_DIALECT_94, CURRENT}, {"94tiny"}},
    {"nano", N_("Nano"), {80, 800, 80, 5, 5, 5, CG_DIALECT_94, CURRENT}},
    {"tinylp", N_("Tiny, limited processes"), {800, 8000, 8, 50, 50, 50, CG_DIALECT_94, CURRENT}},
    {"mp", N_("Medium processes"), {8000, 80000, 64, 100, 100, 1, CG_DIALECT_94, CURRENT}},
    {"icws", N_("ICWS tournament"), {8192, 100000, 8000, 300, 300, 512, CG_DIALECT_88, CURRENT}},
    {"94t", N_("’94 tournament"), {8192, 100000, 8000, 300, 300, 512, CG_DIALECT_94, CURRENT}},
    {"94f",
     N_("Fortress"),
     {8000, 80000, 80, 400, 4000, 500, CG_DIALECT_94, .write_limit = 4000, CURRENT}},
};

const CgHill *cg_hill_at(guint index)
{
    g_assert(index < CG_N_HILLS);
    return &hills[index];
}

const CgHill *cg_hill_find(const char *name)
{
    g_autofree char *lower = g_ascii_strdown(name, -1);
    for (guint i = 0; i < CG_N_HILLS; i++)
        if (g_str_equal(hills[i].name, lower) || g_strv_contains(hills[i].other_tags, lower))
            return &hills[i];
    return NULL;
}

const CgHill *cg_hill_for_rules(const CgRules *rules)
{
    for (guint i = 0; i < CG_N_HILLS; i++) {
        CgRules preset = cg_hill_rules(&hills[i], rules->pmars);
        if (cg_rules_equal(&preset, rules))
            return &hills[i];
    }
    return NULL;
}

CgRules cg_hill_rules(const CgHill *hill, CgPmars pmars)
{
    CgRules rules = hill->rules;
    rules.pmars = pmars;
    return rules;
}

const char *cg_pmars_name(CgPmars pmars)
{
    return cg_rule_find("pmars")->choices[pmars];
}

gboolean cg_pmars_choose(const char *named, CgPmars *pmars, GError **error)
{
    const char *name = named ? named : g_getenv("COREGAUGE_PMARS");
    *pmars = g_strcmp0(name, cg_pmars_name(CG_PMARS_0_9_2)) == 0 ? CG_PMARS_0_9_2 : CG_PMARS_0_9_5;
    if (!name || g_str_equal(name, cg_pmars_name(*pmars)) || (!named && *name == '\0'))
        return TRUE;
    return cg_fail(error, CG_ERROR_USAGE,
                   _("%s takes 0.9.2 or 0.9.5, not “%s”. For pMARS 0.9.4, choose 0.9.5."),
                   named ? "--pmars" : "COREGAUGE_PMARS", name);
}

guint32 cg_default_pspace_size(guint32 core_size)
{
    guint32 share = 16;
    while (core_size % share != 0)
        share--;
    return core_size / share;
}

gboolean cg_rules_equal(const CgRules *a, const CgRules *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

static gboolean check_range(const char *subject, guint32 value, guint32 least, guint32 most,
                            GError **error)
{
    return (value >= least && value <= most) ||
           /* Translators: %s is a rule, such as "The core size". */
           cg_fail(error, CG_ERROR_USAGE, _("%s must be from %u to %u, not %u"), _(subject), least,
                   most, value);
}

gboolean cg_rules_validate(const CgRules *rules, guint n_warriors, GError **error)
{
    if (!check_range(N_("The number of warriors"), n_warriors, 1, CG_MAX_WARRIORS, error))
        return FALSE;
    for (guint i = 0; i < cg_rule_count(); i++) {
        const CgRuleField *rule = cg_rule_at(i);
        if (!check_range(rule->subject, cg_rule_get(rules, rule), rule->least,
                         rule->within_core ? rules->core_size : rule->most, error))
            return FALSE;
        guint32 value = cg_rule_get(rules, rule);
        if (rule->divides_core && value > 0 && rules->core_size % value != 0)
            /* Translators: %s is a rule, such as "The read limit". */
            return cg_fail(error, CG_ERROR_USAGE, _("%s (%u) must divide the core size (%u)"),
                           _(rule->subject), value, rules->core_size);
    }
    if (rules->min_distance < rules->max_length)
        return cg_fail(
            error, CG_ERROR_USAGE,
            _("Warriors could overlap: the least distance (%u) is below the greatest length (%u)"),
            rules->min_distance, rules->max_length);
    if (rules->core_size < n_warriors * rules->min_distance)
        return cg_fail(
            error, CG_ERROR_USAGE,
            _("A core of %u cells is too small: %u × the least distance (%u) does not fit"),
            rules->core_size, n_warriors, rules->min_distance);
    return TRUE;
}
