/* The order in which a field is met. A sweep is one case against each opponent, taken from that
 * opponent's own shuffle; where P-space makes rounds depend on each other, it is one whole match
 * against each. All warriors on one schedule play the same cases. Reference counted. */
#pragma once

#include "experiment/warrior-list.h"
#include "play/round-cache.h"
#include "sampling/shuffle.h"
#include "stats/sequence.h"

typedef struct {
    CgRoundCache *cache;
    CgRules rules;
    GPtrArray *opponents; /* CgNamedWarrior */
    CgShuffle **shuffles; /* one for each opponent */
    guint32 match_rounds; /* 0 when rounds are independent */
    guint32 sweep_rounds; /* against one opponent */
    guint32 n_cases;
    CgSequenceKind sequence; /* of the intervals that read it */
} CgSchedule;

/* Borrows @cache and the warriors. */
CgSchedule *cg_schedule_new(CgRoundCache *cache, const CgRules *rules, GPtrArray *opponents,
                            guint64 seed, guint32 match_rounds);

/* The same rounds, but for those against @warrior's own load image. */
CgSchedule *cg_schedule_without(const CgSchedule *schedule, const CgNamedWarrior *warrior);

CgSchedule *cg_schedule_ref(const CgSchedule *schedule);
void cg_schedule_unref(CgSchedule *schedule);

CgCase cg_schedule_match_case(const CgSchedule *schedule, guint opponent, guint32 round);

/* The case of a round against one opponent; rounds are counted through all sweeps. */
static inline CgCase cg_schedule_case(const CgSchedule *schedule, guint opponent, guint32 round)
{
    return schedule->match_rounds > 0 ? cg_schedule_match_case(schedule, opponent, round)
                                      : cg_shuffle_case(schedule->shuffles[opponent], round);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgSchedule, cg_schedule_unref)
