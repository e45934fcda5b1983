/* The batch engine: the outcomes of two-warrior rounds, as fast as the processor allows. It plays
 * one job at a time on one thread, and takes under 2 MB whatever the rules. */
#pragma once

#include "sim/job.h"

#include <stdatomic.h>

typedef struct CgBatch CgBatch;

/* FALSE for metrics, and for a core, a warrior or a number of processes beyond its limits. */
gboolean cg_batch_can_play(const CgJob *job);

CgBatch *cg_batch_new(void);
void cg_batch_free(CgBatch *batch);

/* Begins a job, which it borrows while playing its rounds. */
void cg_batch_load(CgBatch *batch, const CgJob *job);

/* Plays the job's next round. CG_OUTCOME_UNPLAYED once @stop is set. */
CgOutcome cg_batch_play(CgBatch *batch, CgCase round, const atomic_bool *stop);

/* A cell after the round. Outside a match, a round may end early once it is sure to be a tie. */
CgInstruction cg_batch_cell_at(const CgBatch *batch, guint32 address);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgBatch, cg_batch_free)
