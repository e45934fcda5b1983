/* The batch engine: the outcomes of two-warrior rounds, as fast as the processor allows. It plays
 * one job at a time on one thread, and takes under 2 MB whatever the rules. */
#pragma once

#include "sim/job.h"

#include <stdatomic.h>

typedef struct CgBatchEngine CgBatchEngine;

/* FALSE for metrics, and for a core, a warrior or a number of processes beyond its limits. */
gboolean cg_batch_engine_can_play(const CgJob *job);

CgBatchEngine *cg_batch_engine_new(void);
void cg_batch_engine_free(CgBatchEngine *batch);

/* Begins a job, which it borrows while playing its rounds. */
void cg_batch_engine_load(CgBatchEngine *batch, const CgJob *job);

/* Plays the job's next round. CG_OUTCOME_UNPLAYED once @stop is set. */
CgOutcome cg_batch_engine_play(CgBatchEngine *batch, CgCase round, const atomic_bool *stop);

/* A cell after the round. Outside a match, a round may end early once it is sure to be a tie. */
CgInstruction cg_batch_engine_cell_at(const CgBatchEngine *batch, guint32 address);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgBatchEngine, cg_batch_engine_free)
