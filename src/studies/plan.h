/* What an experiment will cost, and what speaks against it, before it runs. */
#pragma once

#include "studies/measurement.h"

#include <gio/gio.h>

typedef struct {
    guint n_opponents;    /* usable and distinct */
    guint64 rounds;       /* in all */
    gboolean open_ended;  /* those are the worst case, and it is likely to stop sooner */
    double least_seconds; /* on this machine, from a short pilot run */
    double most_seconds;
    GArray *warnings; /* CgNamedValue: sentences */
} CgPlan;

/* Assembles everything and plays for a moment, so call it off the main thread. It
 * refuses what the measurement would refuse. Rounds that the store has cost no time, and the
 * history stays as it is. It fails at once when @cancellable, which may be NULL, is cancelled. */
CgPlan *cg_plan_new(const CgExperiment *experiment, const CgResources *resources,
                    GCancellable *cancellable, GError **error);
void cg_plan_free(CgPlan *plan);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgPlan, cg_plan_free)
