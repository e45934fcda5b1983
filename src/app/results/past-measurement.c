#include "app/results/past-measurement.h"

#include "base/error.h"
#include "studies/study.h"

#include <glib/gi18n.h>

typedef struct {
    CgStore *store;
    gint64 id;
    gboolean has_result;
} Request;

static void free_request(gpointer request)
{
    cg_store_unref(((Request *)request)->store);
    g_free(request);
}

static gboolean load(const Request *request, CgPastMeasurement *past, GError **error)
{
    past->experiment = cg_store_load_experiment(request->store, request->id, error);
    if (!past->experiment)
        return FALSE;
    if (!cg_study_find(past->experiment->kind))
        return cg_fail(error, CG_ERROR_INPUT, _("There is no study “%s”"), past->experiment->kind);
    past->result =
        cg_store_load_result(request->store, request->id, request->has_result ? error : NULL);
    return past->result || !request->has_result;
}

static void load_in_thread(GTask *task, gpointer source, gpointer request,
                           GCancellable *cancellable)
{
    g_autoptr(CgPastMeasurement) past = g_new0(CgPastMeasurement, 1);
    GError *error = NULL;
    if (load(request, past, &error))
        g_task_return_pointer(task, g_steal_pointer(&past),
                              (GDestroyNotify)cg_past_measurement_free);
    else
        g_task_return_error(task, error);
}

void cg_past_measurement_load_async(CgStore *store, gint64 id, gboolean has_result,
                                    GCancellable *cancellable, GAsyncReadyCallback callback,
                                    gpointer data)
{
    Request *request = g_new(Request, 1);
    *request = (Request){cg_store_ref(store), id, has_result};
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, data);
    g_task_set_task_data(task, request, free_request);
    g_task_run_in_thread(task, load_in_thread);
}

CgPastMeasurement *cg_past_measurement_load_finish(GAsyncResult *result, GError **error)
{
    return g_task_propagate_pointer(G_TASK(result), error);
}

void cg_past_measurement_free(CgPastMeasurement *past)
{
    g_clear_pointer(&past->experiment, cg_experiment_free);
    g_clear_pointer(&past->result, cg_result_unref);
    g_free(past);
}
