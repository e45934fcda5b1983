#include "app/widgets/background.h"

typedef struct {
    gpointer owner; /* NULL once it is disposed of */
    CgWork work;
    CgWorkDone done;
    gpointer job;
    GDestroyNotify free_job;
    GCancellable *cancellable; /* NULL if the application waits for the work */
    GCancellable **pending;
} Task;

static void work_in_thread(GTask *thread, gpointer unused, gpointer data, GCancellable *cancellable)
{
    const Task *task = data;
    if (!cancellable) {
        task->work(task->job);
    } else if (!g_cancellable_is_cancelled(cancellable)) {
        g_cancellable_push_current(cancellable);
        task->work(task->job);
        g_cancellable_pop_current(cancellable);
    }
    g_task_return_boolean(thread, TRUE);
}

static void clear_pending(const Task *task)
{
    if (task->pending && *task->pending == task->cancellable)
        *task->pending = NULL;
}

static void lose_owner(gpointer data, GObject *owner)
{
    Task *task = data;
    task->owner = NULL;
    clear_pending(task);
    g_cancellable_cancel(task->cancellable);
}

static void finish(GObject *unused, GAsyncResult *result, gpointer data)
{
    g_autofree Task *task = data;
    if (task->owner) {
        g_object_weak_unref(task->owner, lose_owner, task);
        clear_pending(task);
        if (!g_cancellable_is_cancelled(task->cancellable))
            task->done(task->owner, task->job);
    }
    task->free_job(task->job);
    if (task->cancellable)
        g_object_unref(task->cancellable);
    else
        g_application_release(g_application_get_default());
}

static void start(const Task *model)
{
    Task *task = g_memdup2(model, sizeof *model);
    if (task->owner)
        g_object_weak_ref(task->owner, lose_owner, task);
    g_autoptr(GTask) thread = g_task_new(NULL, task->cancellable, finish, task);
    g_task_set_task_data(thread, task, NULL);
    g_task_run_in_thread(thread, work_in_thread);
}

void cg_in_background(gpointer owner, CgWork work, CgWorkDone done, gpointer job,
                      GDestroyNotify free_job)
{
    g_application_hold(g_application_get_default());
    start(&(Task){owner, work, done, job, free_job});
}

void cg_in_background_cancellable(gpointer owner, GCancellable **pending, CgWork work,
                                  CgWorkDone done, gpointer job, GDestroyNotify free_job)
{
    GCancellable *cancellable = g_cancellable_new();
    if (pending) {
        g_cancellable_cancel(*pending);
        *pending = cancellable;
    }
    start(&(Task){owner, work, done, job, free_job, cancellable, pending});
}
