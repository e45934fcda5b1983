/* Warriors under test, each with its rounds and its running score. */
#pragma once

#include "sampling/running-interval.h"

typedef struct {
    const CgNamedWarrior *warrior;
    guint index; /* in the order of entry */
    CgSample *sample;
    CgRunningInterval *running;
} CgCandidate;

typedef struct {
    CgSchedule *schedule; /* the whole field's */
    GPtrArray *items;     /* CgCandidate, in the order of entry */
} CgCandidates;

/* Takes @schedule. */
CgCandidates *cg_candidates_new(CgSchedule *schedule);
void cg_candidates_free(CgCandidates *candidates);

/* Borrows @warrior. In a @round_robin it is part of the field, and does not meet itself. */
CgCandidate *cg_candidates_add(CgCandidates *candidates, const CgNamedWarrior *warrior,
                               gboolean round_robin);

/* Plays and reads one batch for those of @members that have read fewer than @limit sweeps. FALSE
 * once all have reached it, or after a stop. */
gboolean cg_members_advance(CgCandidate *const *members, guint n_members, guint32 limit);

/* The same for all. */
gboolean cg_candidates_advance(CgCandidates *candidates, guint32 limit);

/* In all: that they have read, and that they will have after @sweeps. */
guint64 cg_candidates_rounds(const CgCandidates *candidates);
guint64 cg_candidates_rounds_at(const CgCandidates *candidates, guint32 sweeps);

static inline CgRunningInterval *cg_candidates_interval(const CgCandidates *candidates, guint index)
{
    return ((CgCandidate *)g_ptr_array_index(candidates->items, index))->running;
}

static inline CgSample *cg_candidates_sample(const CgCandidates *candidates, guint index)
{
    return ((CgCandidate *)g_ptr_array_index(candidates->items, index))->sample;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgCandidates, cg_candidates_free)
