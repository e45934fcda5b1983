/* The command of every study. */
#include "asm/source-file.h"
#include "cli/commands.h"
#include "cli/experiment-options.h"
#include "cli/run.h"
#include "studies/tune.h"

#include <glib/gi18n.h>

/* The tuned warrior keeps the encoding and line ends of its file, if it came from one. */
static gboolean write_winner(const CgExperiment *experiment, const CgResult *result,
                             const char *path, GError **error)
{
    if (!path || !cg_tune_has_winner(result))
        return TRUE;
    const CgEntrant *original = g_ptr_array_index(experiment->warriors.entrants, 0);
    CgSourceFormat format = {0};
    if (g_file_test(original->file, G_FILE_TEST_IS_REGULAR))
        g_free(cg_source_read(original->file, &format, NULL));
    g_autofree char *tuned = cg_tune_apply(result, original->source, &experiment->rules, error);
    return tuned && cg_source_write(path, tuned, &format, error);
}

static CgResult *measure(const CgStudy *study, int argc, char **argv, GError **error)
{
    g_auto(CgExperimentOptions) options = {0};
    g_auto(CgOutput) output = {0};
    g_auto(CgRunOptions) run = {0};
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_autofree char *summary = g_strconcat(_(study->question), "\n", _(study->summary), NULL);
    g_option_context_set_summary(context, summary);
    cg_experiment_options_add(&options, study, context);
    cg_run_options_add(&run, context);
    cg_output_add_options(&output, context);

    g_autoptr(CgStore) store = cg_store_new(NULL);
    CgResources resources = {0};
    if (!g_option_context_parse(context, &argc, &argv, error) || !cg_output_check(&output, error) ||
        (options.output && !cg_check_destination(options.output, error)) ||
        !cg_run_options_resolve(&run, store, &resources, error))
        return NULL;
    options.store = run.no_cache ? NULL : store;
    g_autoptr(CgExperiment) experiment = cg_experiment_options_resolve(&options, study, error);
    g_autoptr(CgResult) result =
        experiment ? cg_run_experiment(experiment, &resources, store, &output, error) : NULL;
    return result && write_winner(experiment, result, options.output, error)
               ? g_steal_pointer(&result)
               : NULL;
}

int cg_command_measure(int argc, char **argv)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(CgResult) result = measure(cg_study_find(argv[0]), argc, argv, &error);
    if (!result)
        return cg_command_fail(error);
    return result->state == CG_RESULT_FINISHED ? CG_EXIT_DONE : CG_EXIT_FAILURE;
}
