/* What a measurement would cost, timed off the main thread. */
#pragma once

#include "app/document/workspace.h"
#include "studies/plan.h"

/* Either @plan or @error is NULL. */
typedef void (*CgCostKnown)(gpointer owner, const CgPlan *plan, const GError *error);

/* Runs a pilot of a copy of @experiment, as cg_in_background_cancellable() does its work. */
void cg_cost_estimate(CgWorkspace *workspace, const CgExperiment *experiment, gpointer owner,
                      GCancellable **pending, CgCostKnown known);

/* A sentence with the rounds and the time. The caller owns it. */
CgValue *cg_cost_describe(const CgPlan *plan);
