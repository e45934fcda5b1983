/* One warrior's rounds on a schedule. */
#pragma once

#include "sampling/schedule.h"

typedef struct {
    CgSchedule *schedule;
    const CgNamedWarrior *warrior;
    guint32 sweeps;      /* played in full */
    CgPairing *pairings; /* one for each opponent; it has no table if they play matches */

    guint n_matched;     /* opponents that it meets in matches */
    guint *slots;        /* each one's place among those; NULL if there are none */
    guint32 n_matches;   /* played against each of them */
    GByteArray *matches; /* the outcomes, by match, then slot, then round */
} CgSample;

/* Takes a reference to @schedule, and borrows @warrior. */
CgSample *cg_sample_new(const CgSchedule *schedule, const CgNamedWarrior *warrior);
void cg_sample_free(CgSample *sample);

/* Plays one batch of sweeps for those of @samples that have fewer than @limit, the ones
 * that lag behind first. FALSE means that it was stopped. */
gboolean cg_samples_advance(CgSample *const *samples, guint n_samples, guint32 limit);

/* The matches of each pairing that has them, and all its rounds, after @sweeps. */
guint32 cg_sample_matches_at(const CgSample *sample, guint32 sweeps);
guint64 cg_sample_rounds_at(const CgSample *sample, guint32 sweeps);

/* The exact score, or NAN unless the store held every case of every pairing. */
double cg_sample_stored_score(const CgSample *sample);

static inline gboolean cg_sample_is_matched(const CgSample *sample, guint opponent)
{
    return !sample->pairings[opponent].table;
}

static inline CgCase cg_sample_case(const CgSample *sample, guint opponent, guint32 round)
{
    return cg_sample_is_matched(sample, opponent)
               ? cg_schedule_match_case(sample->schedule, opponent, round)
               : cg_schedule_case(sample->schedule, opponent, round);
}

/* @c is the case of this round. */
static inline CgOutcome cg_sample_outcome(const CgSample *sample, guint opponent, guint32 round,
                                          CgCase c)
{
    if (!cg_sample_is_matched(sample, opponent))
        return cg_pairing_outcome(sample->pairings[opponent], c);
    guint32 length = sample->schedule->matches.rounds;
    gsize match = (gsize)(round / length) * sample->n_matched + sample->slots[opponent];
    return sample->matches->data[match * length + round % length];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgSample, cg_sample_free)
