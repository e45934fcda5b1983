/* The command of every study. */
#include "cli/commands.h"
#include "cli/experiment-options.h"
#include "cli/merge.h"
#include "cli/run.h"

#include <glib/gi18n.h>

/* FALSE with no error means that it was stopped. */
static gboolean measure(const CgStudy *study, int argc, char **argv, GError **error)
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
        return FALSE;
    options.store = run.no_cache ? NULL : store;
    options.resources = &resources;
    g_autoptr(CgExperiment) experiment = cg_experiment_options_resolve(&options, study, error);
    if (!experiment)
        return FALSE;
    output.winner = options.output;
    if (run.remote.slurm)
        return cg_begin_job_array(experiment, &run, &resources, &output, error);
    g_autoptr(CgResult) result = cg_run_experiment(experiment, &resources, store, &output, error);
    return result && result->state == CG_RESULT_FINISHED;
}

int cg_command_measure(int argc, char **argv)
{
    g_autoptr(GError) error = NULL;
    if (measure(cg_study_find(argv[0]), argc, argv, &error))
        return CG_EXIT_DONE;
    return error ? cg_command_fail(error) : CG_EXIT_FAILURE;
}
