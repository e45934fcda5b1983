/* A round robin that keeps tallies and not tables, so that thousands of warriors fit in memory.
 *
 * Each pairing has its own shuffle, and a round counts for both of its warriors. It therefore plays
 * the same rounds whoever else takes part. A sweep is one more round of every pairing. Pairings
 * with LDP are played in whole matches, all during the first sweep. */
#pragma once

#include "sampling/schedule.h"
#include "stats/ranking.h"

#define CG_MAX_ROUND_ROBIN 3000

typedef struct CgRoundRobin CgRoundRobin;

/* How one warrior has done. Until the first sweep is whole, it covers only the opponents met. */
typedef struct {
    CgInterval score; /* the estimate is NaN if it has met none */
    double wins;      /* these three are shares, averaged over the opponents */
    double ties;
    double losses;
    guint64 rounds;
} CgRoundRobinScore;

typedef struct {
    const CgRules *rules;
    const GPtrArray *warriors; /* CgNamedWarrior, with distinct load images */
    guint n_scored;            /* the first ones; the others do not meet each other */
    guint64 seed;
    guint32 rounds;      /* of each pairing, as far as it has cases */
    CgMatchPlan matches; /* for those with LDP */
} CgRoundRobinPlan;

/* Borrows @cache, which it may tell to forget its tables, and all that @plan points to. */
CgRoundRobin *cg_round_robin_new(CgRoundCache *cache, const CgRoundRobinPlan *plan);
void cg_round_robin_free(CgRoundRobin *self);

/* Plays one batch. FALSE once all is played, or after a stop. */
gboolean cg_round_robin_advance(CgRoundRobin *self);

/* In all pairings together. */
guint64 cg_round_robin_planned_rounds(const CgRoundRobin *self);
guint64 cg_round_robin_counted_rounds(const CgRoundRobin *self);

/* Whole ones. */
guint32 cg_round_robin_sweeps(const CgRoundRobin *self);

gboolean cg_round_robin_is_exact(const CgRoundRobin *self);

/* These take indices into the plan's warriors. @warrior must be a scored one. */
CgRoundRobinScore cg_round_robin_score(const CgRoundRobin *self, guint warrior);
CgMeasuredScore cg_round_robin_measured(const CgRoundRobin *self, guint warrior);

/* The score of @warrior against @opponent, one of which is scored; NaN if it has none yet. */
double cg_round_robin_pairing(const CgRoundRobin *self, guint warrior, guint opponent);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgRoundRobin, cg_round_robin_free)
