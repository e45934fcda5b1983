/* The order in which a field is met. A sweep is one case against each opponent, taken from that
 * opponent's own shuffle; where P-space makes rounds depend on each other, it is one whole match
 * against each. All warriors on one schedule play the same cases. */
#pragma once

#include "play/round-cache.h"

typedef struct {
    CgRoundCache *cache;
    CgRules rules;
    GPtrArray *opponents; /* CgNamedWarrior */
    guint64 *seeds;       /* one for each opponent */
    guint32 match_rounds; /* 0 when rounds are independent */
    guint32 sweep_rounds; /* against one opponent */
    guint32 n_cases;
} CgSchedule;

/* Borrows @cache and the warriors. */
CgSchedule *cg_schedule_new(CgRoundCache *cache, const CgRules *rules, GPtrArray *opponents,
                            guint64 seed, guint32 match_rounds);
void cg_schedule_free(CgSchedule *schedule);

/* The case of a round against one opponent; rounds are counted through all sweeps. */
CgCase cg_schedule_case(const CgSchedule *schedule, guint opponent, guint32 round);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgSchedule, cg_schedule_free)
