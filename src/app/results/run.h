/* A measurement as the window sees it: polled from the main loop, and kept after it has ended. */
#pragma once

#include "studies/measurement.h"

#include <glib-object.h>

/* Signal "changed". Letting go of the last reference stops the workers. */
#define CG_TYPE_RUN (cg_run_get_type())
G_DECLARE_FINAL_TYPE(CgRun, cg_run, CG, RUN, GObject)

/* Copies @experiment and starts it. */
CgRun *cg_run_new(const CgExperiment *experiment);

void cg_run_stop(CgRun *self);

/* Plays the same experiment with a larger budget. The result stays until the new one passes it. */
void cg_run_extend(CgRun *self, CgBudget budget, guint32 rounds);

gboolean cg_run_is_running(CgRun *self);

/* From 0 to 1. */
double cg_run_get_fraction(CgRun *self);

const CgExperiment *cg_run_get_experiment(CgRun *self);
GDateTime *cg_run_get_started(CgRun *self);

/* NULL before the first. */
const CgResult *cg_run_get_result(CgRun *self);

/* Why it failed, as printable text, or NULL. */
const char *cg_run_get_failure(CgRun *self);

/* Plain text, which the caller frees. The status is a short line on how far it has come. */
char *cg_run_dup_title(CgRun *self);
char *cg_run_dup_status(CgRun *self);
