/* When a ranking that plays until its places are settled is likely to stop. */
#include "studies/rank/rank.h"

#include <math.h>

/* Scores spread over about this many points, as a rule. */
#define USUAL_SPREAD 100

/* A challenger's neighbours change as it goes, so up to this many play on for each. */
#define MOST_NEIGHBOURS 4

/* For each of the two. Without common cases, their whole intervals have to part. */
static CgRoundRange rounds_to_part(const CgRanking *ranking, const CgCandidate *upper,
                                   const CgCandidate *lower)
{
    CgGap a = cg_running_interval_gap(upper->running);
    CgGap b = cg_running_interval_gap(lower->running);
    CgGap gap = {a.estimate - b.estimate, hypot(a.error, b.error),
                 ranking->round_robin ? a.sigma + b.sigma : hypot(a.sigma, b.sigma)};
    /* Among many, the gaps are smaller than the errors of a first look. */
    double usual = (double)USUAL_SPREAD / ranking->halving.candidates->items->len;
    gap.error = MIN(gap.error, MAX(usual, gap.estimate));
    return cg_rounds_to_verdict(gap, ranking->context->experiment->margin,
                                (double)upper->running->n_opponents *
                                    cg_study_sweeps(ranking->context));
}

static double rounds_of(const CgCandidate *candidate, double wanted, guint32 first_stage)
{
    guint32 sweeps = MAX((guint32)(wanted / candidate->running->n_opponents), first_stage);
    return (double)cg_sample_rounds_at(candidate->sample, MAX(sweeps, candidate->running->sweeps));
}

void cg_ranking_forecast(const CgRanking *ranking, const GPtrArray *order)
{
    CgCandidate **candidates = (CgCandidate **)order->pdata;
    guint32 first_stage = cg_ranking_first_stage(ranking);
    CgRoundRange sum = {0};
    CgRoundRange above = {0};
    for (guint i = 0; i < order->len; i++) {
        CgRoundRange below = {0};
        if (i + 1 < order->len && cg_ranking_wants_order(ranking, candidates[i], candidates[i + 1]))
            below = rounds_to_part(ranking, candidates[i], candidates[i + 1]);
        double fewest = rounds_of(candidates[i], MAX(above.fewest, below.fewest), first_stage);
        double most = rounds_of(candidates[i], MAX(above.most, below.most), first_stage);
        if (ranking->has_challengers)
            most += (MOST_NEIGHBOURS - 1) * (most - rounds_of(candidates[i], 0, first_stage));
        sum = (CgRoundRange){sum.fewest + fewest, sum.most + most};
        above = below;
    }
    ranking->context->likely = sum;
}
