#include "stats/ranking.h"

#include "stats/correlation.h"
#include "stats/random.h"

#include <math.h>

#define RESAMPLINGS 2000
#define ROUNDING 1e-9

double cg_split_half_correlation(const CgMeasuredScore *candidates, guint n)
{
    g_autofree double *even = g_new(double, n);
    g_autofree double *odd = g_new(double, n);
    for (guint i = 0; i < n; i++) {
        even[i] = candidates[i].halves[0];
        odd[i] = candidates[i].halves[1];
    }
    return cg_rank_correlation(even, odd, n);
}

static double resample(const CgMeasuredScore *candidate, const double *weights)
{
    double score = candidate->score;
    for (guint block = 0; block < CG_BLOCKS; block++)
        score += weights[block] * candidate->luck[block];
    return score;
}

double cg_chance_first_is_best(GRand *rand, const CgMeasuredScore *candidates, guint n)
{
    guint held = 0;
    for (guint run = 0; run < RESAMPLINGS; run++) {
        double weights[CG_BLOCKS];
        for (guint block = 0; block < CG_BLOCKS; block++)
            weights[block] = cg_rand_normal(rand);
        double first = resample(candidates, weights);
        guint rival = 1;
        while (rival < n && resample(&candidates[rival], weights) <= first + ROUNDING)
            rival++;
        held += rival == n;
    }
    return (double)held / RESAMPLINGS;
}
