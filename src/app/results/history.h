/* The measurements of a window and those in the store, as one list of CgRun, the latest first. */
#pragma once

#include "app/results/run.h"

#define CG_TYPE_HISTORY (cg_history_get_type())
G_DECLARE_FINAL_TYPE(CgHistory, cg_history, CG, HISTORY, GObject)

/* Failures go to @workspace as messages. */
CgHistory *cg_history_new(CgWorkspace *workspace);

GListModel *cg_history_get_runs(CgHistory *self);

/* Reads the store in the background, to learn what other windows and programs have measured. */
void cg_history_reload(CgHistory *self);

/* Starts @experiment. The list owns the run. */
CgRun *cg_history_start(CgHistory *self, const CgExperiment *experiment);

/* Stops @run, and removes it from the list and from the store. */
void cg_history_delete(CgHistory *self, CgRun *run);
