#include "app/results/cache-dialog.h"

#include "app/widgets/background.h"
#include "app/widgets/parts.h"
#include "app/widgets/widgets.h"
#include "store/cache.h"

#include <glib/gi18n.h>

typedef struct {
    CgWorkspace *workspace; /* it lives as long as the job's owner */
    CgStore *store;
    gint64 size;
    GError *error;
} Job;

static Job *job_new(CgWorkspace *workspace)
{
    Job *job = g_new(Job, 1);
    *job = (Job){workspace, cg_store_ref(cg_workspace_get_store(workspace))};
    return job;
}

static void free_job(gpointer data)
{
    Job *job = data;
    cg_store_unref(job->store);
    g_clear_error(&job->error);
    g_free(job);
}

static void measure(gpointer data)
{
    Job *job = data;
    job->size = cg_store_cache_size(job->store, &job->error);
}

static void clear(gpointer data)
{
    Job *job = data;
    cg_store_prune_cache(job->store, 0, &job->error);
}

static void on_cleared(gpointer workspace, gpointer data)
{
    const Job *job = data;
    cg_workspace_show_message(workspace, "%s",
                              job->error ? job->error->message : _("Cleared the cache"));
}

static void on_confirmed(CgWorkspace *workspace)
{
    cg_in_background(workspace, clear, on_cleared, job_new(workspace), free_job);
}

static void ask(gpointer parent, gpointer data)
{
    const Job *job = data;
    if (job->error || job->size == 0) {
        cg_workspace_show_message(job->workspace, "%s",
                                  job->error ? job->error->message : _("The cache is empty"));
        return;
    }
    g_autofree char *size = g_format_size((guint64)job->size);
    g_autofree char *body =
        g_strdup_printf(_("It holds %s of played rounds, which would be played again when they are "
                          "needed. Past measurements and versions stay."),
                        size);
    cg_connect(cg_confirm_loss(parent, _("Clear the Cache?"), body, _("C_lear")),
               "response::confirm", on_confirmed, job->workspace);
}

void cg_cache_dialog_show(GtkWidget *parent, CgWorkspace *workspace)
{
    cg_in_background(parent, measure, ask, job_new(workspace), free_job);
}
