/* Several warriors scored against one field on common cases. */
#pragma once

#include "sampling/running-interval.h"

typedef struct {
    CgSchedule *schedule;
    GPtrArray *samples;   /* CgSample, one for each warrior */
    GPtrArray *intervals; /* CgRunningInterval, likewise */
} CgCandidates;

/* Takes @schedule, and borrows the warriors in @warriors. */
CgCandidates *cg_candidates_new(CgSchedule *schedule, const GPtrArray *warriors);
void cg_candidates_free(CgCandidates *candidates);

/* Plays and reads a moment's worth of sweeps. FALSE once @limit is reached, or after a stop. */
gboolean cg_candidates_advance(CgCandidates *candidates, guint32 limit);

static inline CgRunningInterval *cg_candidates_interval(const CgCandidates *candidates,
                                                        guint warrior)
{
    return g_ptr_array_index(candidates->intervals, warrior);
}

static inline CgSample *cg_candidates_sample(const CgCandidates *candidates, guint warrior)
{
    return g_ptr_array_index(candidates->samples, warrior);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgCandidates, cg_candidates_free)
