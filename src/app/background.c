#include "app/background.h"

#include <gio/gio.h>

typedef struct {
    gpointer owner; /* weak */
    CgWork work;
    CgWorkDone done;
    gpointer job;
    GDestroyNotify free_job;
} Errand;

static void work_in_thread(GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
    const Errand *errand = data;
    errand->work(errand->job);
    g_task_return_boolean(task, TRUE);
}

static void finish(GObject *unused, GAsyncResult *result, gpointer data)
{
    g_autofree Errand *errand = data;
    if (errand->owner)
        errand->done(errand->owner, errand->job);
    g_clear_weak_pointer(&errand->owner);
    errand->free_job(errand->job);
    g_application_release(g_application_get_default());
}

void cg_in_background(gpointer owner, CgWork work, CgWorkDone done, gpointer job,
                      GDestroyNotify free_job)
{
    Errand *errand = g_new(Errand, 1);
    *errand = (Errand){NULL, work, done, job, free_job};
    g_set_weak_pointer(&errand->owner, owner);
    g_application_hold(g_application_get_default());
    g_autoptr(GTask) task = g_task_new(NULL, NULL, finish, errand);
    g_task_set_task_data(task, errand, NULL);
    g_task_run_in_thread(task, work_in_thread);
}
