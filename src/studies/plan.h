/* What an experiment will cost, and what speaks against it, before it runs. */
#pragma once

#include "measure/experiment.h"
#include "result/value.h"

typedef struct {
    guint n_opponents;   /* usable and distinct */
    guint64 rounds;      /* in all */
    double seconds;      /* on this machine, from a short trial */
    gboolean open_ended; /* both are the worst case */
    GArray *warnings;    /* CgNamedValue: sentences */
} CgPlan;

/* Assembles everything and plays for a fraction of a second, so call it off the main thread. It
 * refuses what the measurement would refuse. */
CgPlan *cg_plan_new(const CgExperiment *experiment, guint n_threads, GError **error);
void cg_plan_free(CgPlan *plan);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgPlan, cg_plan_free)
