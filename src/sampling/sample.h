/* One warrior's rounds on a schedule. */
#pragma once

#include "sampling/schedule.h"

typedef struct {
    CgSchedule *schedule;
    const CgNamedWarrior *warrior;
    guint32 sweeps;      /* played in full */
    CgPairing *pairings; /* one for each opponent, when rounds are independent */
    GByteArray *matches; /* else the outcomes, by sweep, then opponent, then round */
} CgSample;

/* Takes a reference to @schedule, and borrows @warrior. */
CgSample *cg_sample_new(const CgSchedule *schedule, const CgNamedWarrior *warrior);
void cg_sample_free(CgSample *sample);

/* Plays one batch of sweeps for those of @samples that have fewer than @limit, the ones
 * that lag behind first. FALSE means that it was stopped. */
gboolean cg_samples_advance(CgSample *const *samples, guint n_samples, guint32 limit);

/* @c is the schedule's case for this round. */
static inline CgOutcome cg_sample_outcome(const CgSample *sample, guint opponent, guint32 round,
                                          CgCase c)
{
    if (!sample->matches)
        return cg_pairing_outcome(sample->pairings[opponent], c);
    guint32 length = sample->schedule->match_rounds;
    gsize match = (gsize)(round / length) * sample->schedule->opponents->len + opponent;
    return sample->matches->data[match * length + round % length];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgSample, cg_sample_free)
