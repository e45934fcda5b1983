/* The command of every study. */
#include "cli/commands.h"
#include "cli/experiment-options.h"
#include "cli/output.h"
#include "cli/watch.h"
#include "measure/runner.h"

#include <glib/gi18n.h>

static CgResult *measure(const CgStudy *study, int argc, char **argv, GError **error)
{
    g_auto(CgExperimentOptions) options = {0};
    g_auto(CgOutput) output = {0};
    g_autofree char *threads = NULL;
    const GOptionEntry entries[] = {
        {"threads", 0, 0, G_OPTION_ARG_STRING, &threads, N_("Worker threads (default: all cores)"),
         "N"},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_autofree char *summary = g_strconcat(_(study->question), "\n", _(study->summary), NULL);
    g_option_context_set_summary(context, summary);
    cg_experiment_options_add(&options, study, context);
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
    cg_output_add_options(&output, context);

    CgResources resources = {0};
    if (!g_option_context_parse(context, &argc, &argv, error) || !cg_output_check(&output, error) ||
        !cg_option_number("threads", threads, 1, CG_MAX_THREADS, &resources.n_threads, error))
        return NULL;
    g_autoptr(CgExperiment) experiment = cg_experiment_options_resolve(&options, study, error);
    g_autoptr(CgResult) result =
        experiment ? cg_watch_measurement(experiment, &resources, error) : NULL;
    return result && cg_output_write(&output, result, error) ? g_steal_pointer(&result) : NULL;
}

int cg_command_measure(int argc, char **argv)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(CgResult) result = measure(cg_study_find(argv[0]), argc, argv, &error);
    if (!result)
        return cg_command_fail(error);
    return result->state == CG_RESULT_FINISHED ? CG_EXIT_DONE : CG_EXIT_FAILURE;
}
