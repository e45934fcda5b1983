#include "cli/experiment-options.h"

#include "base/error.h"
#include "cli/paths.h"
#include "experiment/bundled-field.h"
#include "result/duration.h"
#include "studies/noise/gain.h"

#include <glib/gi18n.h>

void cg_experiment_options_add(CgExperimentOptions *options, const CgStudy *study,
                               GOptionContext *context)
{
    guint tunes = study->settings & CG_TAKES_VARIATIONS;
    guint searches = study->settings & CG_TAKES_SEARCH;
    const struct {
        guint applies;
        GOptionEntry entry;
    } entries[] = {
        {TRUE,
         {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->warriors, NULL,
          study->max_warriors == 1   ? N_("WARRIOR")
          : study->min_warriors == 0 ? N_("[SEED…]")
                                     : N_("WARRIOR…")}},
        {study->field != CG_FIELD_UNUSED,
         {"vs", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->opponents,
          N_("An opponent, a folder of them, or hill:NAME; repeatable"), N_("PATH")}},
        {TRUE,
         {"rounds", 0, 0, G_OPTION_ARG_STRING, &options->rounds,
          searches ? N_("The most rounds that a variant plays against each opponent")
                   : N_("Rounds against each opponent"),
          "N"}},
        {TRUE, {"exact", 0, 0, G_OPTION_ARG_NONE, &options->exact, N_("Play every case"), NULL}},
        {TRUE,
         {"seed", 0, 0, G_OPTION_ARG_STRING, &options->seed,
          N_("The seed of the shuffle (default: a fresh one)"), "N"}},
        {TRUE,
         {"methods", 0, 0, G_OPTION_ARG_STRING, &options->methods,
          N_("The edition of the statistical methods: 1 is that of version 0.1.0 (default: 2)"),
          "N"}},
        {TRUE,
         {"hypothesis", 0, 0, G_OPTION_ARG_FILENAME, &options->hypothesis,
          N_("What you expect, to be kept with the result"), N_("TEXT")}},
        {study->settings & CG_TAKES_MARGIN,
         {"margin", 0, 0, G_OPTION_ARG_STRING, &options->margin,
          N_("Call a difference within this many points level (default: 2)"), N_("POINTS")}},
        {study->settings & CG_TAKES_GAIN,
         {"gain", 0, 0, G_OPTION_ARG_STRING, &options->gain,
          N_("A gain you have seen: how many rounds does it take to trust it?"), N_("POINTS")}},
        {study->settings & CG_TAKES_ROUND_ROBIN,
         {"round-robin", 0, 0, G_OPTION_ARG_NONE, &options->round_robin,
          N_("Also play each other, as they do without --vs"), NULL}},
        {tunes,
         {"vary", 0, 0, G_OPTION_ARG_STRING_ARRAY, &options->variations,
          N_("An EQU and its values: LOW..HIGH, LOW..HIGH:STEP or A,B,C; repeatable (default: "
             "every number)"),
          N_("NAME=VALUES")}},
        {tunes,
         {"where", 0, 0, G_OPTION_ARG_STRING, &options->condition,
          N_("Try only values for which this Redcode expression holds"), N_("CONDITION")}},
        {tunes,
         {"derive", 0, 0, G_OPTION_ARG_STRING_ARRAY, &options->derivations,
          N_("An EQU that follows from the varied ones; repeatable"), N_("NAME=EXPRESSION")}},
        {searches,
         {"time", 0, 0, G_OPTION_ARG_STRING, &options->time,
          N_("How long to search, such as 90s, 10m or 8h"), N_("DURATION")}},
        {searches,
         {"generations", 0, 0, G_OPTION_ARG_STRING, &options->generations,
          N_("How many generations to search"), "N"}},
        {searches,
         {"islands", 0, 0, G_OPTION_ARG_STRING, &options->islands,
          N_("Populations side by side; more of them keep a GPU or many machines busy"), "N"}},
        {searches,
         {"weight", 0, 0, G_OPTION_ARG_STRING_ARRAY, &options->weights,
          N_("How much a family or class of opponents counts (default: 1); repeatable"),
          N_("CLASS=W")}},
        {searches,
         {"holdout", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->holdout,
          N_("Opponents that only confirm the winner; repeatable"), N_("PATH")}},
        {searches,
         {"output", 0, 0, G_OPTION_ARG_FILENAME, &options->output, N_("Write the winner to a file"),
          N_("FILE")}},
    };
    for (guint i = 0; i < G_N_ELEMENTS(entries); i++)
        if (entries[i].applies)
            g_option_context_add_main_entries(
                context, (GOptionEntry[]){entries[i].entry, G_OPTION_ENTRY_NULL}, GETTEXT_PACKAGE);
    cg_rule_options_add(&options->rules, context);
}

void cg_experiment_options_clear(CgExperimentOptions *options)
{
    g_strfreev(options->warriors);
    g_strfreev(options->opponents);
    cg_rule_options_clear(&options->rules);
    g_free(options->rounds);
    g_free(options->seed);
    g_free(options->methods);
    g_free(options->hypothesis);
    g_free(options->gain);
    g_free(options->margin);
    g_strfreev(options->variations);
    g_free(options->condition);
    g_strfreev(options->holdout);
    g_strfreev(options->derivations);
    g_strfreev(options->weights);
    g_free(options->time);
    g_free(options->generations);
    g_free(options->islands);
    g_free(options->output);
}

static gboolean read_points(const char *name, const char *text, double *points, GError **error)
{
    if (!text)
        return TRUE;
    *points = cg_gain_parse(text);
    if (*points <= 0)
        return cg_fail(error, CG_ERROR_USAGE,
                       _("--%s takes a number of points above 0 and up to 300, not “%s”"), name,
                       text);
    return TRUE;
}

static gboolean read_methods(const char *text, CgMethods *methods, GError **error)
{
    guint32 edition = *methods + 1;
    gboolean valid = cg_option_number("methods", text, 1, edition, &edition, error);
    *methods = edition - 1;
    return valid;
}

static void add_strings(GPtrArray *array, char **strings)
{
    for (char **string = strings; string && *string; string++)
        g_ptr_array_add(array, g_strdup(*string));
}

static gboolean read_search(const CgExperimentOptions *options, CgExperiment *experiment,
                            GError **error)
{
    add_strings(experiment->variations, options->variations);
    add_strings(experiment->derivations, options->derivations);
    add_strings(experiment->weights, options->weights);
    experiment->condition = g_strdup(options->condition);
    experiment->seconds = options->time ? cg_duration_parse(options->time, CG_MAX_SECONDS) : 0;
    if (options->time && experiment->seconds == 0)
        return cg_fail(
            error, CG_ERROR_USAGE,
            _("--time takes a duration from 1s to 1000h, such as 90s, 10m or 8h, not “%s”"),
            options->time);
    return cg_option_number("generations", options->generations, 1, CG_MAX_GENERATIONS,
                            &experiment->generations, error) &&
           cg_option_number("islands", options->islands, 1, CG_MAX_ISLANDS, &experiment->islands,
                            error);
}

static gboolean read_settings(const CgExperimentOptions *options, const CgStudy *study,
                              CgExperiment *experiment, GError **error)
{
    if (!options->warriors && study->min_warriors > 0)
        return cg_fail(error, CG_ERROR_USAGE,
                       _("Name a warrior to measure. “%s --help” shows how."), g_get_prgname());
    if (options->exact && options->rounds)
        return cg_fail(error, CG_ERROR_USAGE, _("Give either --rounds or --exact, not both"));
    if (options->exact || options->rounds)
        experiment->budget = options->exact ? CG_BUDGET_EXACT : CG_BUDGET_ROUNDS;
    if (options->hypothesis)
        experiment->hypothesis = g_utf8_make_valid(options->hypothesis, -1);
    experiment->round_robin = options->round_robin;
    return cg_option_number("rounds", options->rounds, 1, CG_MAX_ROUNDS, &experiment->rounds,
                            error) &&
           cg_option_number("seed", options->seed, 0, G_MAXUINT32, &experiment->seed, error) &&
           read_search(options, experiment, error) &&
           read_methods(options->methods, &experiment->methods, error) &&
           read_points("gain", options->gain, &experiment->gain, error) &&
           read_points("margin", options->margin, &experiment->margin, error) &&
           (study->settings & CG_TAKES_MORE_HILLS
                ? cg_rule_options_resolve_several(&options->rules, &experiment->rules,
                                                  experiment->more_hills, error)
                : cg_rule_options_resolve(&options->rules, NULL, &experiment->rules, error));
}

CgExperiment *cg_experiment_options_resolve(const CgExperimentOptions *options,
                                            const CgStudy *study, GError **error)
{
    g_autoptr(CgExperiment) experiment = cg_experiment_new(study->id);
    CgPathReader reader = {options->store, options->resources};
    if (!read_settings(options, study, experiment, error) ||
        !cg_read_paths(&reader, &experiment->warriors, options->warriors, error) ||
        !cg_read_paths(&reader, &experiment->opponents, options->opponents, error) ||
        !cg_read_paths(&reader, &experiment->holdout, options->holdout, error) ||
        !cg_settle_rules(&reader, &options->rules, experiment, error))
        return NULL;
    g_autofree char *bundled = cg_default_field_path(&experiment->rules);
    if (!options->opponents && study->field == CG_FIELD_REQUIRED &&
        !cg_source_list_add_path(&experiment->opponents, bundled, error))
        return NULL;
    return g_steal_pointer(&experiment);
}
