#include "cli/merge.h"

#include "base/error.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/progress.h"
#include "cli/watch.h"
#include "experiment/json.h"
#include "remote/slurm/backend.h"
#include "studies/winner.h"

#include <glib/gi18n.h>

/* Takes the experiment as far as the known rounds go. If that is not its end, the folder then wants
 * the next batch. */
static CgResult *advance(const CgExperiment *experiment, CgJobFolder *folder, CgAnswers *answers,
                         const CgResources *local, GError **error)
{
    g_autoptr(GError) fault = NULL;
    g_autoptr(CgBackend) slurm = cg_slurm_backend_new(folder, &fault);
    CgResources resources = {local->n_threads, cg_answers_store(answers), .backend = slurm,
                             .classes = local->classes};
    gint64 id = 0;
    g_autoptr(CgResult) result = cg_watch_measurement(experiment, &resources, &id, error);
    if (result && fault)
        g_propagate_error(error, g_steal_pointer(&fault));
    else if (result && result->state != CG_RESULT_FINISHED && folder->wanted->len == 0)
        cg_fail(error, CG_ERROR_FAILED, _("Stopped before the next shards were known."));
    else
        return g_steal_pointer(&result);
    return NULL;
}

/* A path that begins with a dash would be taken for an option. */
static char *path_word(const char *path)
{
    g_autofree char *safe = g_strconcat(*path == '-' ? "./" : "", path, NULL);
    return cg_text_shell_word(safe);
}

static void say_what_is_next(const CgJobFolder *folder)
{
    guint n = folder->wanted->len;
    g_autofree char *script_path = cg_job_folder_script_path(folder);
    g_autofree char *script = path_word(script_path);
    g_autofree char *path = path_word(folder->path);
    g_autofree char *news =
        n == 0 ? g_strdup(_("No rounds are left for a cluster to play. Next:"))
               : g_strdup_printf(
                     ngettext("%u shard with %lu rounds is waiting to be played. Next:",
                              "%u shards with %lu rounds are waiting to be played. Next:", n),
                     n, (gulong)folder->wanted_rounds);
    g_autofree char *submit = g_strdup_printf("\n  sbatch --wait %s", script);
    g_autofree char *text =
        g_strdup_printf("%s%s\n  coregauge-cli merge %s", news, n > 0 ? submit : "", path);
    cg_progress_say(text);
}

gboolean cg_begin_job_array(const CgExperiment *experiment, const CgRunOptions *options,
                            const CgResources *resources, const CgOutput *output, GError **error)
{
    if (output->json || output->csv || output->verbose || output->selected || output->chart ||
        output->report || output->winner)
        return cg_fail(error, CG_ERROR_USAGE,
                       _("With --slurm there is no result yet. Give the options for the result to "
                         "“coregauge-cli merge”."));
    if (experiment->seconds > 0)
        return cg_fail(error, CG_ERROR_USAGE,
                       _("With --slurm a search cannot go by the clock. Give --generations in "
                         "place of --time."));
    const CgRemoteOptions *remote = &options->remote;
    g_autofree char *json = cg_experiment_to_json(experiment, NULL);
    g_autoptr(CgJobFolder) folder = cg_job_folder_new(remote->slurm, json, error);
    if (!folder)
        return FALSE;
    folder->no_cache = options->no_cache;
    if (remote->shard_rounds > 0)
        folder->shard_rounds = remote->shard_rounds;
    if (remote->program) {
        g_free(folder->program);
        folder->program = g_strdup(remote->program);
    }
    g_autoptr(CgAnswers) answers = cg_answers_new(resources->rounds);
    g_autoptr(CgResult) result = advance(experiment, folder, answers, resources, error);
    if (!result || !cg_job_folder_save(folder, error))
        return FALSE;
    say_what_is_next(folder);
    return TRUE;
}

typedef struct {
    char **folders;
    char *winner;
    CgRunOptions run;
    CgOutput output;
} Options;

static void clear_options(Options *options)
{
    g_strfreev(options->folders);
    g_free(options->winner);
    cg_run_options_clear(&options->run);
    cg_output_clear(&options->output);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, clear_options)

static CgJobFolder *parse_options(Options *options, int argc, char **argv, GError **error)
{
    const GOptionEntry entries[] = {
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->folders, NULL,
         N_("FOLDER")},
        {"output", 0, 0, G_OPTION_ARG_FILENAME, &options->winner, N_("Write the winner to a file"),
         N_("FILE")},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_summary(
        context, _("Merge the answers in a folder that --slurm has written, and print the result.\n"
                   "While rounds are missing, it writes a job array for them and exits with 3."));
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
    cg_run_options_add_local(&options->run, context);
    cg_output_add_options(&options->output, context);
    if (!g_option_context_parse(context, &argc, &argv, error) ||
        !cg_output_check(&options->output, error) ||
        (options->winner && !cg_check_destination(options->winner, error)))
        return NULL;
    if (!options->folders || options->folders[1]) {
        cg_fail(error, CG_ERROR_USAGE, _("Name one folder that --slurm has written"));
        return NULL;
    }
    return cg_job_folder_open(options->folders[0], error);
}

static CgExperiment *read_experiment(const CgJobFolder *folder, const Options *options,
                                     GError **error)
{
    gsize length = 0;
    const char *json = g_bytes_get_data(folder->experiment, &length);
    g_autofree char *path = cg_job_folder_experiment_path(folder);
    g_autoptr(CgExperiment) experiment = cg_experiment_from_json(json, length, NULL, error);
    if (!experiment)
        g_prefix_error(error, "%s: ", path);
    else if (options->winner && !cg_experiment_searches(experiment))
        cg_fail(error, CG_ERROR_USAGE,
                _("This is no tuning or evolution, so --output has no winner to write"));
    else
        return g_steal_pointer(&experiment);
    return NULL;
}

static gboolean collect(CgJobFolder *folder, CgAnswers *answers, GError **error)
{
    g_autoptr(GPtrArray) faults = cg_job_folder_collect(folder, answers, error);
    for (guint i = 0; faults && i < faults->len; i++)
        cg_progress_say(g_ptr_array_index(faults, i));
    return faults != NULL;
}

/* Only now does it enter the history, so that the batches leave no unfinished entries there. */
static gboolean conclude(const CgExperiment *experiment, const CgResult *result, CgStore *store,
                         const Options *options, GError **error)
{
    CgHistoryWriter *history = store ? cg_store_history(store) : NULL;
    gint64 id = history ? history->begin(history, experiment) : 0;
    if (id != 0)
        history->update(history, id, result);
    return cg_run_report(experiment, result, store, id, &options->output, error);
}

static int merge(CgJobFolder *folder, Options *options, GError **error)
{
    g_autoptr(CgExperiment) experiment = read_experiment(folder, options, error);
    g_autoptr(CgStore) store = cg_store_new(NULL);
    CgResources resources;
    options->output.winner = options->winner;
    options->run.no_cache |= folder->no_cache;
    if (!experiment || !cg_run_options_resolve(&options->run, store, &resources, error))
        return CG_EXIT_FAILURE;
    g_autoptr(CgAnswers) answers = cg_answers_new(resources.rounds);
    if (!collect(folder, answers, error))
        return CG_EXIT_FAILURE;
    gboolean all_answered = folder->wanted->len == 0;
    g_autoptr(CgResult) result =
        all_answered ? advance(experiment, folder, answers, &resources, error) : NULL;
    if ((all_answered && !result) || !cg_job_folder_save(folder, error) ||
        !cg_job_folder_check_tries(folder, error))
        return CG_EXIT_FAILURE;
    if (folder->wanted->len > 0) {
        say_what_is_next(folder);
        return CG_EXIT_WAITING;
    }
    return conclude(experiment, result, resources.history ? store : NULL, options, error)
               ? CG_EXIT_DONE
               : CG_EXIT_FAILURE;
}

int cg_command_merge(int argc, char **argv)
{
    g_auto(Options) options = {0};
    g_autoptr(GError) error = NULL;
    g_autoptr(CgJobFolder) folder = parse_options(&options, argc, argv, &error);
    int status = folder ? merge(folder, &options, &error) : CG_EXIT_FAILURE;
    return error ? cg_command_fail(error) : status;
}
