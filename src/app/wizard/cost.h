/* What a measurement would cost, timed off the main thread. */
#pragma once

#include "app/document/workspace.h"
#include "studies/plan.h"

/* Copies @experiment. @callback is called even if cancelled. */
void cg_cost_estimate(CgWorkspace *workspace, const CgExperiment *experiment,
                      GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data);

/* The caller frees the plan. */
CgPlan *cg_cost_finish(GAsyncResult *result, GError **error);

/* A sentence with the rounds and the time. The caller owns it. */
CgValue *cg_cost_describe(const CgPlan *plan);
