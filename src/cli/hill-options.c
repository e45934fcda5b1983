#include "cli/hill-options.h"

#include "base/error.h"

#include <glib/gi18n.h>

static void add_options(CgHillOptions *options, CgHillOptionSet set, const char *operands,
                        GOptionContext *context)
{
    guint prints_result = set & CG_HILL_TAKES_BUDGET;
    const struct {
        guint applies;
        GOptionEntry entry;
    } entries[] = {
        {TRUE,
         {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->operands, NULL,
          operands}},
        {set & CG_HILL_TAKES_RULES,
         {"size", 0, 0, G_OPTION_ARG_STRING, &options->size,
          N_("Keep only the best N warriors (default: all)"), "N"}},
        {prints_result,
         {"rounds", 0, 0, G_OPTION_ARG_STRING, &options->rounds, N_("Rounds of each pairing"),
          "N"}},
        {prints_result,
         {"exact", 0, 0, G_OPTION_ARG_NONE, &options->exact, N_("Play every case"), NULL}},
        {prints_result,
         {"seed", 0, 0, G_OPTION_ARG_STRING, &options->seed,
          N_("The seed of the shuffle (default: the hill’s own)"), "N"}},
        {set & CG_HILL_TAKES_SUBMIT,
         {"submit", 0, 0, G_OPTION_ARG_NONE, &options->submit,
          N_("Put it on the hill, and push off the last one if the hill is full"), NULL}},
        {!(set & CG_HILL_TAKES_RULES),
         {"pmars", 0, 0, G_OPTION_ARG_STRING, &options->rules.pmars,
          N_("Insist that the hill goes by this version of pMARS"), N_("VERSION")}},
        {!prints_result,
         {"json", 0, 0, G_OPTION_ARG_NONE, &options->output.json, N_("Print the hills as JSON"),
          NULL}},
        {!prints_result,
         {"csv", 0, 0, G_OPTION_ARG_NONE, &options->output.csv, N_("Print the hills as CSV"),
          NULL}},
    };
    for (guint i = 0; i < G_N_ELEMENTS(entries); i++)
        if (entries[i].applies)
            g_option_context_add_main_entries(
                context, (GOptionEntry[]){entries[i].entry, G_OPTION_ENTRY_NULL}, GETTEXT_PACKAGE);
    if (set & CG_HILL_TAKES_RULES)
        cg_rule_options_add(&options->rules, context);
    if (set & CG_HILL_PLAYS)
        cg_run_options_add(&options->run, context);
    if (prints_result)
        cg_output_add_options(&options->output, context);
}

gboolean cg_hill_options_parse(CgHillOptions *options, CgHillOptionSet set, const char *operands,
                               const char *summary, int argc, char **argv, GError **error)
{
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_summary(context, summary);
    add_options(options, set, operands, context);
    if (!g_option_context_parse(context, &argc, &argv, error))
        return FALSE;
    if (!options->operands)
        options->operands = g_new0(char *, 1);
    if (options->exact && options->rounds)
        return cg_fail(error, CG_ERROR_USAGE, _("Give either --rounds or --exact, not both"));
    options->store = cg_store_new(NULL);
    return cg_output_check(&options->output, error) &&
           cg_run_options_resolve(&options->run, options->store, &options->resources, error);
}

void cg_hill_options_clear(CgHillOptions *options)
{
    g_strfreev(options->operands);
    cg_rule_options_clear(&options->rules);
    g_free(options->size);
    g_free(options->rounds);
    g_free(options->seed);
    cg_run_options_clear(&options->run);
    cg_output_clear(&options->output);
    g_clear_pointer(&options->store, cg_store_unref);
}

gboolean cg_hill_options_apply(const CgHillOptions *options, CgExperiment *experiment,
                               GError **error)
{
    if (options->exact)
        experiment->budget = CG_BUDGET_EXACT;
    return cg_option_number("rounds", options->rounds, 1, CG_MAX_ROUNDS, &experiment->rounds,
                            error) &&
           cg_option_number("seed", options->seed, 0, G_MAXUINT32, &experiment->seed, error);
}
