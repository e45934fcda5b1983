#include "app/results/history.h"

#include "app/widgets/background.h"

#include <glib/gi18n.h>

struct _CgHistory {
    GObject parent;
    CgWorkspace *workspace;
    GListStore *runs;
    guint n_requests; /* only the latest listing counts */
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

/* A visit to the store, to list its measurements or to delete one. */
typedef struct {
    CgStore *store;
    guint request;
    GPtrArray *entries;
    gint64 id;
    CgMeasurement *measurement; /* if the one to delete is still running */
    GError *error;
} Visit;

static Visit *visit_new(CgHistory *self)
{
    Visit *visit = g_new(Visit, 1);
    *visit = (Visit){cg_store_ref(cg_workspace_get_store(self->workspace)), ++self->n_requests};
    return visit;
}

static void free_visit(gpointer data)
{
    Visit *visit = data;
    g_clear_pointer(&visit->entries, g_ptr_array_unref);
    g_clear_pointer(&visit->measurement, cg_measurement_free);
    cg_store_unref(visit->store);
    g_clear_error(&visit->error);
    g_free(visit);
}

static void list(gpointer data)
{
    Visit *visit = data;
    visit->entries = cg_store_list_measurements(visit->store, 0, 0, &visit->error);
}

static void on_listed(gpointer owner, gpointer data)
{
    CgHistory *self = owner;
    const Visit *visit = data;
    if (visit->error)
        cg_workspace_show_message(self->workspace, _("Could not read past measurements: %s"),
                                  visit->error->message);
    else if (visit->request == self->n_requests)
        merge(self, visit->entries);
}

void cg_history_reload(CgHistory *self)
{
    if (self->n_deleting == 0)
        cg_in_background(self, list, on_listed, visit_new(self), free_visit);
}

CgRun *cg_history_start(CgHistory *self, const CgExperiment *experiment)
{
    g_autoptr(CgRun) run = cg_run_new(self->workspace, experiment);
    g_list_store_insert(self->runs, 0, run);
    return run;
}

static void delete_entry(gpointer data)
{
    Visit *visit = data;
    /* Until it has ended, it may yet enter the history. */
    while (visit->measurement && !cg_measurement_wait(visit->measurement, G_TIME_SPAN_SECOND))
        continue;
    gint64 id = visit->measurement ? cg_measurement_id(visit->measurement) : visit->id;
    if (id != 0)
        cg_store_delete_measurement(visit->store, id, &visit->error);
}

static void on_deleted(gpointer owner, gpointer data)
{
    CgHistory *self = owner;
    const Visit *visit = data;
    if (visit->error)
        cg_workspace_show_message(self->workspace, _("Could not delete the measurement: %s"),
                                  visit->error->message);
    self->n_deleting--;
    cg_history_reload(self);
}

void cg_history_delete(CgHistory *self, CgRun *run)
{
    Visit *visit = visit_new(self);
    visit->id = cg_run_get_id(run);
    visit->measurement = cg_run_abandon(run);
    guint position;
    if (g_list_store_find(self->runs, run, &position))
        g_list_store_remove(self->runs, position);
    self->n_deleting++;
    cg_in_background(self, delete_entry, on_deleted, visit, free_visit);
}

static void finalize(GObject *object)
{
    CgHistory *self = CG_HISTORY(object);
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
