/* A measurement from its JSON, on whichever backend the context names. */
#include "base/error.h"
#include "experiment/json.h"
#include "lib/call.h"
#include "lib/experiment.h"
#include "remote/slurm/backend.h"
#include "report/report.h"
#include "store/store.h"

#include <glib/gi18n.h>

/* The last result, which may be NULL. After a cancel it is the one so far. */
static CgResult *watch(const CgExperiment *experiment, const CgResources *resources,
                       const CoregaugeProgress *progress, CgMessages *messages)
{
    g_autoptr(CgMeasurement) measurement = cg_measurement_start(experiment, resources);
    gboolean is_wanted = TRUE;
    for (gboolean ended = FALSE; !ended;) {
        ended = cg_measurement_wait(measurement, CG_PROGRESS_INTERVAL);
        const GError *error = cg_measurement_error(measurement);
        if (error) {
            messages->error = g_error_copy(error);
            return NULL;
        }
        CgProgress now = cg_measurement_progress(measurement);
        is_wanted =
            is_wanted && cg_call_report(progress, now.done, ended ? now.done : now.total, messages);
        if (!is_wanted)
            cg_measurement_cancel(measurement);
    }
    return cg_measurement_dup_result(measurement);
}

static CgJobFolder *new_job_folder(const CoregaugeContext *context, const char *json,
                                   GError **error)
{
    CgJobFolder *folder = cg_job_folder_new(context->slurm, json, error);
    if (!folder)
        return NULL;
    /* The running program is the caller's, which is no worker. */
    g_free(folder->program);
    folder->program = g_strdup(context->worker ? context->worker : "coregauge-cli");
    folder->no_cache = !context->store;
    if (context->shard_rounds > 0)
        folder->shard_rounds = context->shard_rounds;
    return folder;
}

static CgJobFolder *open_job_folder(const CoregaugeContext *context, const CgExperiment *experiment,
                                    GError **error)
{
    g_autofree char *json = cg_experiment_to_json(experiment, NULL);
    g_autoptr(GBytes) bytes = g_bytes_new_static(json, strlen(json));
    g_autoptr(CgJobFolder) folder = new_job_folder(context, json, NULL);
    if (!folder)
        folder = cg_job_folder_open(context->slurm, error);
    if (!folder || g_bytes_equal(folder->experiment, bytes))
        return g_steal_pointer(&folder);
    cg_fail(error, CG_ERROR_USAGE,
            _("%s: this folder holds another experiment. To carry on with it, give the same "
              "warriors, settings and seed."),
            folder->path);
    return NULL;
}

static gboolean collect(CgJobFolder *folder, CgAnswers *answers, CgMessages *messages)
{
    g_autoptr(GPtrArray) faults = cg_job_folder_collect(folder, answers, &messages->error);
    for (guint i = 0; faults && i < faults->len; i++)
        cg_messages_warn(messages, g_ptr_array_index(faults, i));
    return faults != NULL;
}

static void ask_for_job_array(const CgJobFolder *folder, CgMessages *messages)
{
    g_autofree char *script = cg_job_folder_script_path(folder);
    g_autofree char *text = g_strdup_printf(
        _("Rounds are waiting to be played. Run %s with “sbatch --wait”, and call again."), script);
    cg_messages_end_with(messages, COREGAUGE_WAITING, text);
}

/* Goes as far as the folder's answers take it. Only a finished one enters the history. */
static CgResult *measure_by_job_array(const CoregaugeContext *context,
                                      const CgExperiment *experiment, const CgResources *resources,
                                      const CoregaugeProgress *progress, CgMessages *messages)
{
    g_autoptr(CgJobFolder) folder = open_job_folder(context, experiment, &messages->error);
    g_autoptr(CgAnswers) answers = cg_answers_new(resources->rounds);
    if (!folder || !collect(folder, answers, messages))
        return NULL;
    g_autoptr(GError) fault = NULL;
    g_autoptr(CgBackend) slurm = cg_slurm_backend_new(folder, &fault);
    CgResources array = {resources->n_threads, cg_answers_store(answers), .backend = slurm,
                         .classes = resources->classes};
    g_autoptr(CgResult) result =
        folder->wanted->len == 0 ? watch(experiment, &array, progress, messages) : NULL;
    if (fault && !messages->error)
        messages->error = g_steal_pointer(&fault);
    if (messages->error || !cg_job_folder_save(folder, &messages->error) ||
        messages->status != COREGAUGE_OK)
        return NULL;
    if (folder->wanted->len > 0) {
        ask_for_job_array(folder, messages);
        return NULL;
    }
    CgHistoryWriter *history = resources->history;
    gint64 id = history ? history->begin(history, experiment) : 0;
    if (id != 0)
        history->update(history, id, result);
    return g_steal_pointer(&result);
}

static CgResult *measure(const CoregaugeContext *context, const char *json,
                         const CoregaugeProgress *progress, CgMessages *messages)
{
    g_autoptr(CgExperiment) experiment = cg_experiment_from_request(json, &messages->error);
    g_autoptr(CgBackend) hosts = NULL;
    if (!experiment || !cg_context_reach_hosts(context, &hosts, &messages->error))
        return NULL;
    /* It is open only during the call, since SQLite's connections must not cross a fork(). */
    g_autoptr(CgStore) store =
        context->store ? cg_store_new(*context->store ? context->store : NULL) : NULL;
    CgResources resources = {.n_threads = context->n_threads,
                             .rounds = store ? cg_store_rounds(store) : NULL,
                             .history = store ? cg_store_history(store) : NULL,
                             .backend = hosts,
                             .hills = store ? cg_store_hills(store) : NULL,
                             .classes = store ? cg_store_classes(store) : NULL,
                             .device = context->device};
    if (context->slurm)
        return measure_by_job_array(context, experiment, &resources, progress, messages);
    CgResult *result = watch(experiment, &resources, progress, messages);
    cg_messages_warn(messages, hosts ? hosts->trouble : NULL);
    g_autofree char *dropped = cg_gpu_take_message();
    cg_messages_warn(messages, dropped);
    return result;
}

CoregaugeStatus coregauge_measure(CoregaugeContext *context, const char *experiment, char **result,
                                  const CoregaugeProgress *progress, CoregaugeMessage **messages)
{
    CgMessages said = {0};
    if (cg_require(result, "result", &said.error)) {
        gboolean is_valid = cg_require(context, "context", &said.error) &&
                            cg_require(experiment, "experiment", &said.error);
        g_autoptr(CgResult) last = is_valid ? measure(context, experiment, progress, &said) : NULL;
        *result = last ? cg_report_json(last) : NULL;
    }
    return cg_messages_hand_over(&said, messages);
}
