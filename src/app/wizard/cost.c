#include "app/wizard/cost.h"

#include "app/widgets/background.h"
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
    CgStore *store; /* which the resources borrow from */
    CgCostKnown known;
    CgPlan *plan;
    GError *error;
} Pilot;

static void free_pilot(gpointer data)
{
    Pilot *pilot = data;
    cg_experiment_free(pilot->experiment);
    cg_store_unref(pilot->store);
    g_clear_pointer(&pilot->plan, cg_plan_free);
    g_clear_error(&pilot->error);
    g_free(pilot);
}

static void run_pilot(gpointer data)
{
    Pilot *pilot = data;
    pilot->plan = cg_plan_new(pilot->experiment, &pilot->resources, g_cancellable_get_current(),
                              &pilot->error);
}

static void hand_over(gpointer owner, gpointer data)
{
    const Pilot *pilot = data;
    pilot->known(owner, pilot->plan, pilot->error);
}

void cg_cost_estimate(CgWorkspace *workspace, const CgExperiment *experiment, gpointer owner,
                      GCancellable **pending, CgCostKnown known)
{
    Pilot *pilot = g_new(Pilot, 1);
    *pilot = (Pilot){cg_experiment_copy(experiment), cg_workspace_get_resources(workspace),
                     cg_store_ref(cg_workspace_get_store(workspace)), known};
    cg_in_background_cancellable(owner, pending, run_pilot, hand_over, pilot, free_pilot);
}
