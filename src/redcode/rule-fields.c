#include "redcode/rule-fields.h"

#include <glib/gi18n.h>

static guint32 same(guint32 followed)
{
    return followed;
}

static const char *const dialects[] = {"94", "94nop", "88", NULL};
static const char *const versions[] = {"0.9.2", "0.9.5", NULL};

static const CgRuleField fields[] = {
    {"core_size", offsetof(CgRules, core_size), 1, CG_MAX_CORE_SIZE, .decides_rounds = TRUE,
     "core-size", 's', N_("Core size"), N_("Cells in the core"), N_("The core size"),
     .letter_help = N_("Core size [8000]")},
    {"cycles", offsetof(CgRules, max_cycles), 1, CG_MAX_CYCLES, .decides_rounds = TRUE, "cycles",
     'c', N_("Cycles until a tie"), N_("Cycles until a tie"), N_("The number of cycles"),
     .letter_help = N_("Cycles until a tie [80000]")},
    {"processes", offsetof(CgRules, max_processes), 1, CG_MAX_PROCESSES, .decides_rounds = TRUE,
     "processes", 'p', N_("Most processes"), N_("Most processes for one warrior"),
     N_("The number of processes"), .letter_help = N_("Most processes of a warrior [8000]")},
    {"length", offsetof(CgRules, max_length), 1, CG_MAX_LENGTH, .decides_rounds = FALSE, "length",
     'l', N_("Greatest length"), N_("Greatest length of a warrior"),
     N_("The greatest warrior length"), .letter_help = N_("Greatest warrior length [100]")},
    {"distance", offsetof(CgRules, min_distance), 1, CG_MAX_CORE_SIZE, .decides_rounds = TRUE,
     "distance", 'd', N_("Least distance"),
     N_("Least distance between warriors (default: the length)"), N_("The least distance"),
     "length", same, .letter_help = N_("Least distance between warriors [the greatest length]")},
    {"pspace_size", offsetof(CgRules, pspace_size), 1, CG_MAX_CORE_SIZE, .decides_rounds = TRUE,
     "pspace-size", 'S', N_("P-space size"), N_("Cells of P-space"), N_("The P-space size"),
     "core_size", cg_default_pspace_size,
     .letter_help = N_("P-space size [a sixteenth of the core]"), .within_core = TRUE},
    {"dialect", offsetof(CgRules, dialect), CG_DIALECT_94, CG_DIALECT_88, dialects,
     .subject = N_("The dialect")},
    {"read_limit", offsetof(CgRules, read_limit), 0, CG_MAX_CORE_SIZE, .decides_rounds = TRUE,
     "read-limit", 'R', N_("Read limit (0 for none)"),
     N_("Cells around an instruction that it can read; 0 for all"), N_("The read limit"),
     .letter_help = N_("Read limit [the core size]"), .divides_core = TRUE},
    {"write_limit", offsetof(CgRules, write_limit), 0, CG_MAX_CORE_SIZE, .decides_rounds = TRUE,
     "write-limit", 'W', N_("Write limit (0 for none)"),
     N_("Cells around an instruction that it can write; 0 for all"), N_("The write limit"),
     .letter_help = N_("Write limit [the core size]"), .divides_core = TRUE},
    {"pmars", offsetof(CgRules, pmars), CG_PMARS_0_9_2, CG_PMARS_0_9_5, versions,
     .decides_rounds = TRUE, .subject = N_("The version of pMARS")},
};

/* Each member of CgRules has its row, and there is no padding. */
G_STATIC_ASSERT(G_N_ELEMENTS(fields) == CG_N_RULES);

guint cg_rule_count(void)
{
    return G_N_ELEMENTS(fields);
}

const CgRuleField *cg_rule_at(guint index)
{
    g_assert(index < G_N_ELEMENTS(fields));
    return &fields[index];
}

const CgRuleField *cg_rule_find(const char *key)
{
    for (guint i = 0; i < G_N_ELEMENTS(fields); i++)
        if (g_str_equal(fields[i].key, key))
            return &fields[i];
    return NULL;
}

void cg_rules_derive(CgRules *rules, const gboolean *given)
{
    for (guint i = 0; i < G_N_ELEMENTS(fields); i++) {
        const CgRuleField *followed = fields[i].follows ? cg_rule_find(fields[i].follows) : NULL;
        if (!given[i] && followed && given[followed - fields])
            cg_rule_set(rules, &fields[i], fields[i].derive(cg_rule_get(rules, followed)));
        if (fields[i].divides_core && cg_rule_get(rules, &fields[i]) == rules->core_size)
            cg_rule_set(rules, &fields[i], 0);
    }
}

void cg_rules_change(CgRules *rules, const CgRuleField *rule, guint32 value)
{
    for (guint i = 0; i < G_N_ELEMENTS(fields); i++)
        if (g_strcmp0(fields[i].follows, rule->key) == 0 &&
            cg_rule_get(rules, &fields[i]) == fields[i].derive(cg_rule_get(rules, rule)))
            cg_rule_set(rules, &fields[i], fields[i].derive(value));
    cg_rule_set(rules, rule, value);
}

void cg_rules_append_key(const CgRules *rules, GString *text)
{
    for (guint i = 0; i < G_N_ELEMENTS(fields); i++) {
        guint32 value = cg_rule_get(rules, &fields[i]);
        if (fields[i].decides_rounds && i < CG_N_FORMAT_1_RULES)
            g_string_append_printf(text, " %u", value);
        else if (fields[i].decides_rounds && value != 0)
            g_string_append_printf(text, " %s=%u", fields[i].key, value);
    }
}
