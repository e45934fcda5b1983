#include "cli/rule-options.h"

#include "base/error.h"

#include <glib/gi18n.h>

void cg_rule_options_add(CgRuleOptions *options, GOptionContext *context)
{
    const GOptionEntry entries[] = {
        {"hill", 0, 0, G_OPTION_ARG_STRING_ARRAY, &options->hills,
         N_("The rules: 94, 94nop, 88, 94x, lp, tiny or nano"), N_("NAME")},
        {"core-size", 0, 0, G_OPTION_ARG_STRING, &options->core_size, N_("Cells in the core"), "N"},
        {"cycles", 0, 0, G_OPTION_ARG_STRING, &options->max_cycles, N_("Cycles until a tie"), "N"},
        {"processes", 0, 0, G_OPTION_ARG_STRING, &options->max_processes,
         N_("Most processes for one warrior"), "N"},
        {"length", 0, 0, G_OPTION_ARG_STRING, &options->max_length,
         N_("Greatest length of a warrior"), "N"},
        {"distance", 0, 0, G_OPTION_ARG_STRING, &options->min_distance,
         N_("Least distance between warriors (default: the length)"), "N"},
        {"pspace-size", 0, 0, G_OPTION_ARG_STRING, &options->pspace_size, N_("Cells of P-space"),
         "N"},
        G_OPTION_ENTRY_NULL,
    };
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
}

void cg_rule_options_clear(CgRuleOptions *options)
{
    g_strfreev(options->hills);
    g_free(options->core_size);
    g_free(options->max_cycles);
    g_free(options->max_processes);
    g_free(options->max_length);
    g_free(options->min_distance);
    g_free(options->pspace_size);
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
    if (!cg_option_number("core-size", options->core_size, 1, CG_MAX_CORE_SIZE, &rules->core_size,
                          error) ||
        !cg_option_number("cycles", options->max_cycles, 1, CG_MAX_CYCLES, &rules->max_cycles,
                          error) ||
        !cg_option_number("processes", options->max_processes, 1, CG_MAX_PROCESSES,
                          &rules->max_processes, error) ||
        !cg_option_number("length", options->max_length, 1, CG_MAX_LENGTH, &rules->max_length,
                          error))
        return FALSE;

    /* As in pMARS, these two follow the rules that they derive from. */
    if (options->max_length)
        rules->min_distance = rules->max_length;
    if (options->core_size)
        rules->pspace_size = cg_default_pspace_size(rules->core_size);
    return cg_option_number("distance", options->min_distance, 1, CG_MAX_CORE_SIZE,
                            &rules->min_distance, error) &&
           cg_option_number("pspace-size", options->pspace_size, 1, CG_MAX_CORE_SIZE,
                            &rules->pspace_size, error) &&
           cg_rules_validate(rules, 2, error);
}

static const CgHill *find_hill(const char *name, GError **error)
{
    const CgHill *hill = cg_hill_find(name);
    if (!hill)
        cg_fail(error, CG_ERROR_USAGE,
                _("There is no hill “%s”. Choose 94, 94nop, 88, 94x, lp, tiny or nano."), name);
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
