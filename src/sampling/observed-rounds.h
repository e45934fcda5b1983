/* Two warriors' rounds on the stepper, with what each side did in them. Each moves first in half of
 * the rounds, and each seat has its own shuffle of the positions, because the two starters of one
 * position nearly always end alike. */
#pragma once

#include "experiment/warrior-list.h"
#include "play/round-cache.h"

typedef struct {
    CgRules rules;
    CgWarrior *warriors[2];
    guint32 match_rounds; /* 0 when rounds are independent */
    guint32 n_rounds;
    guint32 played;
    CgCase *cases; /* these three have an entry for each round */
    guint8 *outcomes;
    CgRoundMetrics *metrics;
} CgObservedRounds;

/* Rounds @rounds up to an even number, or to whole matches, and down to the number of cases. */
CgObservedRounds *cg_observed_rounds_new(const CgRules *rules, const CgNamedWarrior *first,
                                         const CgNamedWarrior *second, guint64 seed, guint32 rounds,
                                         guint32 match_rounds);
void cg_observed_rounds_free(CgObservedRounds *observed);

/* Plays one batch. FALSE once all are played, or after a stop. */
gboolean cg_observed_rounds_advance(CgObservedRounds *observed, CgRoundCache *cache);

gboolean cg_observed_rounds_is_exact(const CgObservedRounds *observed);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgObservedRounds, cg_observed_rounds_free)
