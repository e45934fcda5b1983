/* One warrior's rounds on a schedule. */
#pragma once

#include "sampling/schedule.h"

typedef struct {
    const CgSchedule *schedule;
    const CgNamedWarrior *warrior;
    guint32 sweeps;      /* played in full */
    CgPairing *pairings; /* one for each opponent, when rounds are independent */
    GByteArray *matches; /* else the outcomes, by sweep, then opponent, then round */
} CgSample;

/* Borrows both. */
CgSample *cg_sample_new(const CgSchedule *schedule, const CgNamedWarrior *warrior);
void cg_sample_free(CgSample *sample);

/* Plays a moment's worth of sweeps for those of @samples that have fewer than @limit, the ones
 * that lag behind first. FALSE means that it was stopped. */
gboolean cg_samples_advance(CgSample *const *samples, guint n_samples, guint32 limit);

/* @c is the schedule's case for this round. */
CgOutcome cg_sample_outcome(const CgSample *sample, guint opponent, guint32 round, CgCase c);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgSample, cg_sample_free)
