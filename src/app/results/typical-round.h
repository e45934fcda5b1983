/* Finds the round that stands for a row of a profile, off the main thread. */
#pragma once

#include "app/results/run.h"
#include "studies/round-search.h"

typedef void (*CgRoundFound)(gpointer owner, const CgFoundRound *found);

/* The round's pause_cycle is that of the hit. A failure goes to @workspace as a message. @pending
 * is as in cg_in_background_cancellable(). */
void cg_find_typical_round(CgWorkspace *workspace, CgRun *run, const char *table_id, guint row,
                           gpointer owner, GCancellable **pending, CgRoundFound done);
