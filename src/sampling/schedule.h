/* The order in which a field is met. A sweep is one round against each opponent, taken from that
 * opponent's own shuffle. Where P-space makes a pairing's rounds depend on each other, they come in
 * whole matches, which are played ahead of the sweeps. All warriors on one schedule play the same
 * cases. Reference counted. */
#pragma once

#include "experiment/warrior-list.h"
#include "play/round-cache.h"
#include "sampling/shuffle.h"
#include "stats/sequence.h"

/* Which pairings are played in matches, and in how many. */
typedef struct {
    guint32 rounds;       /* of a match; 0 if nobody reads P-space */
    gboolean for_all;     /* else only where one of the two reads it */
    gboolean as_sweeps;   /* a sweep is a whole match against each opponent */
    guint32 least;        /* of a pairing, from the first sweep on */
    guint32 least_in_all; /* over all of a warrior's such pairings, likewise */
    guint32 most;         /* to which more sweeps raise them */
} CgMatchPlan;

typedef struct {
    CgRoundCache *cache;
    CgRules rules;
    GPtrArray *opponents; /* CgNamedWarrior */
    CgShuffle **shuffles; /* one for each opponent */
    guint32 n_cases;
    guint32 sweep_rounds; /* against one opponent */
    CgMatchPlan matches;
    CgSequenceKind sequence; /* of the intervals that read it */
} CgSchedule;

/* Every sweep is a match of @rounds against each opponent. */
static inline CgMatchPlan cg_matches_as_sweeps(guint32 rounds)
{
    return (CgMatchPlan){rounds, TRUE, TRUE, .most = G_MAXUINT32};
}

/* Borrows @cache and the warriors. @matches is NULL where there are none. */
CgSchedule *cg_schedule_new(CgRoundCache *cache, const CgRules *rules, GPtrArray *opponents,
                            guint64 seed, const CgMatchPlan *matches);

/* The same rounds, but for those against @warrior's own load image. */
CgSchedule *cg_schedule_without(const CgSchedule *schedule, const CgNamedWarrior *warrior);

CgSchedule *cg_schedule_ref(const CgSchedule *schedule);
void cg_schedule_unref(CgSchedule *schedule);

/* The case of a round against one opponent, in their table or in their matches. Rounds are counted
 * through all sweeps. */
static inline CgCase cg_schedule_case(const CgSchedule *schedule, guint opponent, guint32 round)
{
    return cg_shuffle_case(schedule->shuffles[opponent], round);
}

CgCase cg_schedule_match_case(const CgSchedule *schedule, guint opponent, guint32 round);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgSchedule, cg_schedule_unref)
