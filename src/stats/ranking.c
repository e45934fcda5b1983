#include "stats/ranking.h"

#include "stats/correlation.h"
#include "stats/random.h"

#include <math.h>

#define RESAMPLINGS 2000
#define ROUNDING 1e-9

static double sweeps_in(const CgBlocks *blocks, guint block)
{
    guint32 sweeps = (blocks->sweeps + CG_BLOCKS - 1 - block) / CG_BLOCKS;
    return sweeps;
}

static double mean_of(const CgBlocks *blocks, guint first, guint stride)
{
    double sum = 0;
    double sweeps = 0;
    for (guint block = first; block < CG_BLOCKS; block += stride) {
        sum += blocks->sums[block];
        sweeps += sweeps_in(blocks, block);
    }
    return sum / sweeps;
}

double cg_split_half_correlation(const CgBlocks *candidates, guint n)
{
    g_autofree double *even = g_new(double, n);
    g_autofree double *odd = g_new(double, n);
    for (guint i = 0; i < n; i++) {
        even[i] = mean_of(&candidates[i], 0, 2);
        odd[i] = mean_of(&candidates[i], 1, 2);
    }
    return cg_rank_correlation(even, odd, n);
}

/* The true score is the mean plus these, each weighted with a standard normal deviate. */
typedef struct {
    double mean;
    double doubts[CG_BLOCKS];
} Belief;

static Belief belief_of(const CgBlocks *blocks, double all_sweeps)
{
    Belief belief = {mean_of(blocks, 0, 1)};
    double used = MIN(blocks->sweeps, CG_BLOCKS);
    double scale = sqrt((1 - blocks->sweeps / all_sweeps) * used / (used - 1)) / blocks->sweeps;
    for (guint block = 0; block < CG_BLOCKS; block++)
        belief.doubts[block] =
            scale * (blocks->sums[block] - sweeps_in(blocks, block) * belief.mean);
    return belief;
}

static double resample(const Belief *belief, const double *weights)
{
    double score = belief->mean;
    for (guint block = 0; block < CG_BLOCKS; block++)
        score += weights[block] * belief->doubts[block];
    return score;
}

double cg_chance_first_is_best(GRand *rand, const CgBlocks *candidates, guint n, double all_sweeps)
{
    g_autofree Belief *beliefs = g_new0(Belief, n);
    for (guint i = 0; i < n; i++)
        beliefs[i] = belief_of(&candidates[i], all_sweeps);

    guint held = 0;
    for (guint run = 0; run < RESAMPLINGS; run++) {
        double weights[CG_BLOCKS];
        for (guint block = 0; block < CG_BLOCKS; block++)
            weights[block] = cg_rand_normal(rand);
        double first = resample(beliefs, weights);
        guint rival = 1;
        while (rival < n && resample(&beliefs[rival], weights) <= first + ROUNDING)
            rival++;
        held += rival == n;
    }
    return (double)held / RESAMPLINGS;
}
