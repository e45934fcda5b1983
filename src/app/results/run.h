/* A measurement as the window sees it: one that it runs and polls from the main loop, or a past one
 * from the store. */
#pragma once

#include "app/document/workspace.h"
#include "store/history.h"
#include "studies/measurement.h"

#include <glib-object.h>

/* Signal "changed". Its properties are what its row in the list shows. Letting go of the last
 * reference stops the workers. */
#define CG_TYPE_RUN (cg_run_get_type())
G_DECLARE_FINAL_TYPE(CgRun, cg_run, CG, RUN, GObject)

/* Copies @experiment and starts it. */
CgRun *cg_run_new(CgWorkspace *workspace, const CgExperiment *experiment);

/* The same outside the history. */
CgRun *cg_run_new_unrecorded(CgWorkspace *workspace, const CgExperiment *experiment);

/* A past one knows only its title and finding, until it has been loaded in the background. */
CgRun *cg_run_new_past(CgWorkspace *workspace, const CgHistoryEntry *entry);
void cg_run_load(CgRun *self);

/* Learns what the store now says of it; another program may have played on. */
void cg_run_take_note(CgRun *self, const CgHistoryEntry *entry);

/* Its id in the store's history, or 0. */
gint64 cg_run_get_id(CgRun *self);

/* Whether this window has played it. */
gboolean cg_run_is_own(CgRun *self);

void cg_run_stop(CgRun *self);

/* Stops it, and hands the measurement to the caller; NULL if that has ended. */
CgMeasurement *cg_run_abandon(CgRun *self);

/* Plays on to the end of the budget, under the same id. The store has the rounds so far. */
gboolean cg_run_can_resume(CgRun *self);
void cg_run_resume(CgRun *self);

/* Plays the same experiment with a larger budget, as a new entry of the history. The result stays
 * until the new one passes it. */
void cg_run_extend(CgRun *self, CgBudget budget, guint32 rounds);

/* Carries a search on to twice its budget, as a new entry of the history. */
void cg_run_search_longer(CgRun *self);

gboolean cg_run_is_running(CgRun *self);

/* From 0 to 1. */
double cg_run_get_fraction(CgRun *self);

/* NULL while a past one is not loaded. */
const CgExperiment *cg_run_get_experiment(CgRun *self);

/* NULL before the first result. */
const CgResult *cg_run_get_result(CgRun *self);

/* Why it failed, as printable text, or NULL. */
const char *cg_run_get_failure(CgRun *self);

/* As cg_history_entry_matches(). */
gboolean cg_run_matches(CgRun *self, const char *words);

/* Plain text, which the caller frees. The status is a short line on how far it has come. */
char *cg_run_dup_title(CgRun *self);
char *cg_run_dup_status(CgRun *self);
