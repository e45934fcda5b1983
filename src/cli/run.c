#include "cli/run.h"

#include "asm/source-file.h"
#include "base/error.h"
#include "base/signals.h"
#include "cli/commands.h"
#include "cli/devices.h"
#include "cli/rule-options.h"
#include "cli/watch.h"
#include "play/threads.h"
#include "store/history.h"
#include "store/versions.h"
#include "studies/tune/tune.h"
#include "studies/winner.h"

#include <glib/gi18n.h>

void cg_run_options_add_local(CgRunOptions *options, GOptionContext *context)
{
    const GOptionEntry entries[] = {
        {"threads", 0, 0, G_OPTION_ARG_STRING, &options->threads,
         N_("Worker threads (default: all cores)"), "N"},
        cg_device_option(&options->device),
        {"no-cache", 0, 0, G_OPTION_ARG_NONE, &options->no_cache,
         N_("Play every round afresh, and record nothing"), NULL},
        G_OPTION_ENTRY_NULL,
    };
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
}

void cg_run_options_add(CgRunOptions *options, GOptionContext *context)
{
    cg_run_options_add_local(options, context);
    cg_remote_options_add(&options->remote, context);
}

void cg_run_options_clear(CgRunOptions *options)
{
    cg_remote_options_clear(&options->remote);
    g_free(options->threads);
    g_free(options->device);
}

gboolean cg_run_options_resolve(CgRunOptions *options, CgStore *store, CgResources *resources,
                                GError **error)
{
    if (!cg_remote_options_resolve(&options->remote, error))
        return FALSE;
    *resources = (CgResources){.rounds = options->no_cache ? NULL : cg_store_rounds(store),
                               .history = options->no_cache ? NULL : cg_store_history(store),
                               .backend = options->remote.ssh,
                               .hills = cg_store_hills(store),
                               .classes = options->no_cache ? NULL : cg_store_classes(store)};
    if (!cg_device_choice_parse(options->device, &resources->device, error))
        return FALSE;
    if (resources->device == CG_DEVICE_GPU && (options->remote.hosts || options->remote.slurm))
        return cg_fail(error, CG_ERROR_USAGE,
                       _("--device is about this machine. Other machines use their GPUs by "
                         "themselves."));
    return cg_option_number("threads", options->threads, 1, CG_MAX_THREADS, &resources->n_threads,
                            error);
}

/* A disk can fill up between the start and the end. */
static gboolean was_kept(CgStore *store, gint64 id, const CgResult *result)
{
    g_autoptr(GPtrArray) entries = cg_store_list_measurements(store, id + 1, 1, NULL);
    const CgHistoryEntry *entry = entries && entries->len > 0 ? entries->pdata[0] : NULL;
    return entry && entry->id == id && entry->state == result->state;
}

/* Programs get the same output whatever the store holds. */
static gboolean print_way_back(const CgResult *result, CgStore *store, gint64 id,
                               const CgOutput *output, GError **error)
{
    if (id == 0 || output->json || output->csv || !was_kept(store, id, result))
        return TRUE;
    g_autofree char *line =
        g_strdup_printf(result->state == CG_RESULT_FINISHED
                            ? _("To see this again: coregauge-cli history %lld\n")
                            : _("To carry on: coregauge-cli history %lld --rerun\n"),
                        (long long)id);
    return cg_command_print(line, error);
}

/* A store in trouble must not cost the winner, and the result has already warned of it. */
static void keep_version(CgStore *store, const char *path)
{
    gboolean wanted = store && g_file_test(path, G_FILE_TEST_IS_REGULAR);
    g_autofree char *source = wanted ? cg_source_read(path, NULL, NULL) : NULL;
    if (source)
        cg_store_record_version(store, path, source, NULL);
}

/* The tuned warrior keeps the encoding and line ends of its file, if it came from one. */
static char *apply_tuning(const CgExperiment *experiment, const CgResult *result,
                          CgSourceFormat *format, GError **error)
{
    const CgSource *original = g_ptr_array_index(experiment->warriors.items, 0);
    if (g_file_test(original->file, G_FILE_TEST_IS_REGULAR))
        g_free(cg_source_read(original->file, format, NULL));
    return cg_tune_apply(result, original->text, &experiment->rules, error);
}

static gboolean write_winner(CgStore *store, const CgExperiment *experiment, const CgResult *result,
                             const char *path, GError **error)
{
    if (!path || !cg_result_has_winner(result))
        return TRUE;
    CgSourceFormat format = {0};
    g_autofree char *source = cg_result_is_tuning(result)
                                  ? apply_tuning(experiment, result, &format, error)
                                  : g_strdup(cg_result_best_source(result));
    if (!source)
        return FALSE;
    keep_version(store, path);
    if (!cg_source_write(path, source, &format, error))
        return FALSE;
    keep_version(store, path);
    return TRUE;
}

/* Any other trouble with the store is only a warning. */
static gboolean check_size_limit(CgStore *store, GError **error)
{
    g_autofree char *problem =
        store && cg_file_size_limit_was_met() ? cg_store_dup_problem(store) : NULL;
    return !problem || cg_fail(error, CG_ERROR_FAILED, "%s", problem);
}

gboolean cg_run_report(const CgExperiment *experiment, const CgResult *result, CgStore *store,
                       gint64 id, const CgOutput *output, GError **error)
{
    gboolean done =
        cg_output_write(output, result, error) && print_way_back(result, store, id, output, error);
    GError *fault = NULL;
    write_winner(store, experiment, result, output->winner, &fault);
    done &= cg_output_gather(error, &fault);
    check_size_limit(store, &fault);
    return cg_output_gather(error, &fault) && done;
}

CgResult *cg_run_experiment(const CgExperiment *experiment, const CgResources *resources,
                            CgStore *store, const CgOutput *output, GError **error)
{
    gint64 id = 0;
    /* What a script reads depends on the experiment alone. */
    CgResources watched = *resources;
    watched.shows_stored = !output->json;
    g_autoptr(CgResult) result = cg_watch_measurement(experiment, &watched, &id, error);
    CgStore *used = resources->history ? store : NULL;
    return result && cg_run_report(experiment, result, used, id, output, error)
               ? g_steal_pointer(&result)
               : NULL;
}
