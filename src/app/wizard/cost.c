#include "app/wizard/cost.h"

#include "app/widgets/background.h"
#include "result/duration.h"

static CgValue *describe_time(const CgPlan *plan)
{
    /* Both ends would be one second. */
    if (plan->most_seconds < 1.5)
        return cg_phrase("about a second");
    return cg_phrase("{least} to {most}", "least", cg_duration(plan->least_seconds), "most",
                     cg_duration(plan->most_seconds));
}

CgValue *cg_cost_describe(const CgPlan *plan)
{
    if (plan->open_ended)
        return cg_plural(
            "Likely to take {time}. It stops once it can decide, after {n} round in all at most.",
            "Likely to take {time}. It stops once it can decide, after {n} rounds in all at most.",
            plan->rounds, "time", describe_time(plan));
    return cg_plural("{n} round in all, likely to take {time}.",
                     "{n} rounds in all, likely to take {time}.", plan->rounds, "time",
                     describe_time(plan));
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
