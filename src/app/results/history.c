#include "app/results/history.h"

#include <glib/gi18n.h>

struct _CgHistory {
    GObject parent;
    CgWorkspace *workspace;
    GListStore *runs;
    GCancellable *loading;
    GCancellable *alive;
    guint n_deleting; /* the store may still list these, so reading it has to wait */
};

G_DEFINE_FINAL_TYPE(CgHistory, cg_history, G_TYPE_OBJECT)

static gboolean is_at(GListModel *model, guint position, gconstpointer run)
{
    g_autoptr(CgRun) present = g_list_model_get_item(model, position);
    return present == run;
}

/* Rows that stay are left alone, so that the list keeps its scroll position and its focus. */
static void renew(GListStore *store, const GPtrArray *runs)
{
    GListModel *model = G_LIST_MODEL(store);
    guint old_end = g_list_model_get_n_items(model);
    guint new_end = runs->len;
    guint start = 0;
    while (start < MIN(old_end, new_end) && is_at(model, start, runs->pdata[start]))
        start++;
    while (start < MIN(old_end, new_end) && is_at(model, old_end - 1, runs->pdata[new_end - 1])) {
        old_end--;
        new_end--;
    }
    if (start < MAX(old_end, new_end))
        g_list_store_splice(store, start, old_end - start,
                            start < new_end ? &runs->pdata[start] : NULL, new_end - start);
}

/* Runs of this window that the store does not list, such as failed ones, stay at the top. */
static void merge(CgHistory *self, const GPtrArray *entries)
{
    GListModel *model = G_LIST_MODEL(self->runs);
    g_autoptr(GHashTable) places = g_hash_table_new(g_int64_hash, g_int64_equal);
    for (guint i = 0; i < entries->len; i++)
        g_hash_table_insert(places, &((CgHistoryEntry *)entries->pdata[i])->id,
                            GUINT_TO_POINTER(i + 1));

    g_autoptr(GPtrArray) merged = g_ptr_array_new_with_free_func(g_object_unref);
    g_autofree CgRun **known = g_new0(CgRun *, entries->len + 1);
    for (guint i = 0; i < g_list_model_get_n_items(model); i++) {
        g_autoptr(CgRun) run = g_list_model_get_item(model, i);
        gint64 id = cg_run_get_id(run);
        guint place = GPOINTER_TO_UINT(g_hash_table_lookup(places, &id));
        if (place > 0 && (!known[place - 1] || cg_run_is_own(run)))
            known[place - 1] = run;
        else if (cg_run_is_own(run))
            g_ptr_array_add(merged, g_object_ref(run));
    }
    for (guint i = 0; i < entries->len; i++) {
        if (known[i])
            cg_run_take_note(known[i], entries->pdata[i]);
        g_ptr_array_add(merged, known[i] ? g_object_ref(known[i])
                                         : cg_run_new_past(self->workspace, entries->pdata[i]));
    }
    renew(self->runs, merged);
}

static void list_in_thread(GTask *task, gpointer source, gpointer store, GCancellable *cancellable)
{
    GError *error = NULL;
    GPtrArray *entries = cg_store_list_measurements(store, 0, 0, &error);
    if (entries)
        g_task_return_pointer(task, entries, (GDestroyNotify)g_ptr_array_unref);
    else
        g_task_return_error(task, error);
}

static void on_listed(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) entries = g_task_propagate_pointer(G_TASK(result), &error);
    if (entries)
        merge(data, entries);
    else if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        cg_workspace_show_message(CG_HISTORY(data)->workspace,
                                  _("Could not read past measurements: %s"), error->message);
}

static void stop_loading(CgHistory *self)
{
    g_cancellable_cancel(self->loading);
    g_clear_object(&self->loading);
}

void cg_history_reload(CgHistory *self)
{
    stop_loading(self);
    if (self->n_deleting > 0)
        return;
    self->loading = g_cancellable_new();
    g_autoptr(GTask) task = g_task_new(NULL, self->loading, on_listed, self);
    g_task_set_task_data(task, cg_store_ref(cg_workspace_get_store(self->workspace)),
                         (GDestroyNotify)cg_store_unref);
    g_task_run_in_thread(task, list_in_thread);
}

CgRun *cg_history_start(CgHistory *self, const CgExperiment *experiment)
{
    g_autoptr(CgRun) run = cg_run_new(self->workspace, experiment);
    g_list_store_insert(self->runs, 0, run);
    return run;
}

typedef struct {
    CgStore *store;
    CgMeasurement *measurement; /* or NULL */
    gint64 id;
} Deletion;

static void delete_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    const Deletion *deletion = data;
    g_autoptr(CgStore) store = deletion->store;
    g_autoptr(CgMeasurement) measurement = deletion->measurement;
    /* Until it has ended, it may yet enter the history. */
    while (measurement && !cg_measurement_wait(measurement, G_TIME_SPAN_SECOND))
        continue;
    gint64 id = measurement ? cg_measurement_id(measurement) : deletion->id;
    GError *error = NULL;
    if (id == 0 || cg_store_delete_measurement(store, id, &error))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

static void on_deleted(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(GError) error = NULL;
    g_application_release(g_application_get_default());
    g_task_propagate_boolean(G_TASK(result), &error);
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;
    CgHistory *self = data;
    if (error)
        cg_workspace_show_message(self->workspace, _("Could not delete the measurement: %s"),
                                  error->message);
    self->n_deleting--;
    cg_history_reload(self);
}

void cg_history_delete(CgHistory *self, CgRun *run)
{
    Deletion *deletion = g_new(Deletion, 1);
    deletion->store = cg_store_ref(cg_workspace_get_store(self->workspace));
    deletion->id = cg_run_get_id(run);
    deletion->measurement = cg_run_abandon(run);
    guint position;
    if (g_list_store_find(self->runs, run, &position))
        g_list_store_remove(self->runs, position);
    stop_loading(self);
    self->n_deleting++;

    g_application_hold(g_application_get_default());
    g_autoptr(GTask) task = g_task_new(NULL, self->alive, on_deleted, self);
    g_task_set_task_data(task, deletion, g_free);
    g_task_run_in_thread(task, delete_in_thread);
}

static void finalize(GObject *object)
{
    CgHistory *self = CG_HISTORY(object);
    stop_loading(self);
    g_cancellable_cancel(self->alive);
    g_object_unref(self->alive);
    g_object_unref(self->runs);
    g_object_unref(self->workspace);
    G_OBJECT_CLASS(cg_history_parent_class)->finalize(object);
}

static void cg_history_class_init(CgHistoryClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void cg_history_init(CgHistory *self)
{
    self->runs = g_list_store_new(CG_TYPE_RUN);
    self->alive = g_cancellable_new();
}

CgHistory *cg_history_new(CgWorkspace *workspace)
{
    CgHistory *self = g_object_new(CG_TYPE_HISTORY, NULL);
    self->workspace = g_object_ref(workspace);
    return self;
}

GListModel *cg_history_get_runs(CgHistory *self)
{
    return G_LIST_MODEL(self->runs);
}
