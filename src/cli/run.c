#include "cli/run.h"

#include "cli/commands.h"
#include "cli/rule-options.h"
#include "cli/watch.h"
#include "measure/runner.h"
#include "store/history.h"

#include <glib/gi18n.h>

void cg_run_options_add(CgRunOptions *options, GOptionContext *context)
{
    const GOptionEntry entries[] = {
        {"threads", 0, 0, G_OPTION_ARG_STRING, &options->threads,
         N_("Worker threads (default: all cores)"), "N"},
        {"no-cache", 0, 0, G_OPTION_ARG_NONE, &options->no_cache,
         N_("Play every round afresh, and record nothing"), NULL},
        G_OPTION_ENTRY_NULL,
    };
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
}

void cg_run_options_clear(CgRunOptions *options)
{
    g_free(options->threads);
}

gboolean cg_run_options_resolve(const CgRunOptions *options, CgStore *store, CgResources *resources,
                                GError **error)
{
    *resources = (CgResources){.archive = options->no_cache ? NULL : cg_store_archive(store)};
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

CgResult *cg_run_experiment(const CgExperiment *experiment, const CgResources *resources,
                            CgStore *store, const CgOutput *output, GError **error)
{
    gint64 id = 0;
    g_autoptr(CgResult) result = cg_watch_measurement(experiment, resources, &id, error);
    if (!result || !cg_output_write(output, result, error))
        return NULL;
    /* Programs get the same output whatever the store holds. */
    if (id == 0 || output->json || output->csv || !was_kept(store, id, result))
        return g_steal_pointer(&result);
    g_autofree char *line =
        g_strdup_printf(result->state == CG_RESULT_FINISHED
                            ? _("To see this again: coregauge-cli history %lld\n")
                            : _("To carry on: coregauge-cli history %lld --rerun\n"),
                        (long long)id);
    return cg_command_print(line, error) ? g_steal_pointer(&result) : NULL;
}
