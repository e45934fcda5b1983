#include "redcode/rules.h"

#include "base/error.h"

#include <glib/gi18n.h>

static const CgHill hills[CG_N_HILLS] = {
    {"94", N_("Standard ’94"), {8000, 80000, 8000, 100, 100, 500, CG_DIALECT_94}},
    {"94nop",
     N_("’94 without P-space"),
     {8000, 80000, 8000, 100, 100, 500, CG_DIALECT_94_NO_PSPACE}},
    {"88", N_("ICWS’88"), {8000, 80000, 8000, 100, 100, 500, CG_DIALECT_88}},
    {"94x", N_("Big core"), {55440, 500000, 10000, 200, 200, 3465, CG_DIALECT_94}},
    {"lp", N_("Limited processes"), {8000, 80000, 8, 200, 200, 500, CG_DIALECT_94}},
    {"tiny", N_("Tiny"), {800, 8000, 800, 20, 20, 50, CG_DIALECT_94}},
    {"nano", N_("Nano"), {80, 800, 80, 5, 5, 5, CG_DIALECT_94}},
};

const CgHill *cg_hill_at(guint index)
{
    g_assert(index < CG_N_HILLS);
    return &hills[index];
}

const CgHill *cg_hill_find(const char *name)
{
    for (guint i = 0; i < CG_N_HILLS; i++)
        if (g_ascii_strcasecmp(hills[i].name, name) == 0)
            return &hills[i];
    return NULL;
}

const CgHill *cg_hill_for_rules(const CgRules *rules)
{
    for (guint i = 0; i < CG_N_HILLS; i++)
        if (cg_rules_equal(&hills[i].rules, rules))
            return &hills[i];
    return NULL;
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
    return a->core_size == b->core_size && a->max_cycles == b->max_cycles &&
           a->max_processes == b->max_processes && a->max_length == b->max_length &&
           a->min_distance == b->min_distance && a->pspace_size == b->pspace_size &&
           a->dialect == b->dialect;
}

static gboolean check_limits(const CgRules *rules, guint n_warriors, GError **error)
{
    const struct {
        const char *what;
        guint32 value;
        guint32 limit;
    } limits[] = {
        {_("The number of warriors"), n_warriors, CG_MAX_WARRIORS},
        {_("The core size"), rules->core_size, CG_MAX_CORE_SIZE},
        {_("The number of cycles"), rules->max_cycles, CG_MAX_CYCLES},
        {_("The number of processes"), rules->max_processes, CG_MAX_PROCESSES},
        {_("The greatest warrior length"), rules->max_length, CG_MAX_LENGTH},
        {_("The least distance"), rules->min_distance, CG_MAX_CORE_SIZE},
        {_("The P-space size"), rules->pspace_size, rules->core_size},
    };
    for (guint i = 0; i < G_N_ELEMENTS(limits); i++)
        if (limits[i].value < 1 || limits[i].value > limits[i].limit)
            /* Translators: %s is a rule, such as "The core size". */
            return cg_fail(error, CG_ERROR_USAGE, _("%s must be from 1 to %u, not %u"),
                           limits[i].what, limits[i].limit, limits[i].value);
    return TRUE;
}

gboolean cg_rules_validate(const CgRules *rules, guint n_warriors, GError **error)
{
    if (!check_limits(rules, n_warriors, error))
        return FALSE;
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
