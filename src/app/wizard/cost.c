#include "app/wizard/cost.h"

#include "result/duration.h"

CgValue *cg_cost_describe(const CgPlan *plan)
{
    if (plan->open_ended)
        return cg_plural("At most {n} round, in about {time}. It stops once it can decide.",
                         "At most {n} rounds, in about {time}. It stops once it can decide.",
                         plan->rounds, "time", cg_duration(plan->seconds));
    return cg_plural("{n} round, in about {time}.", "{n} rounds, in about {time}.", plan->rounds,
                     "time", cg_duration(plan->seconds));
}

typedef struct {
    CgExperiment *experiment;
    CgResources resources;
    CgStore *store; /* keeps the resources' archive alive */
} Request;

static void free_request(gpointer data)
{
    Request *request = data;
    cg_experiment_free(request->experiment);
    cg_store_unref(request->store);
    g_free(request);
}

static void plan_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    const Request *request = data;
    if (g_task_return_error_if_cancelled(task))
        return;
    GError *error = NULL;
    CgPlan *plan = cg_plan_new(request->experiment, &request->resources, &error);
    if (plan)
        g_task_return_pointer(task, plan, (GDestroyNotify)cg_plan_free);
    else
        g_task_return_error(task, error);
}

void cg_cost_estimate(CgWorkspace *workspace, const CgExperiment *experiment,
                      GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, data);
    Request *request = g_new(Request, 1);
    *request = (Request){cg_experiment_copy(experiment), cg_workspace_get_resources(workspace),
                         cg_store_ref(cg_workspace_get_store(workspace))};
    g_task_set_task_data(task, request, free_request);
    g_task_run_in_thread(task, plan_in_thread);
}

CgPlan *cg_cost_finish(GAsyncResult *result, GError **error)
{
    return g_task_propagate_pointer(G_TASK(result), error);
}
