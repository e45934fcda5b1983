#include "stats/ranking.h"

#include "stats/correlation.h"
#include "stats/random.h"

#include <math.h>

#define RESAMPLINGS 1000
#define ROUNDING 1e-9

/* The standard deviation among the true scores is one of these, in points and in even steps of its
 * logarithm. Beforehand, each is as likely as this power of it. */
#define N_SPREADS 16
#define LEAST_SPREAD 0.05
#define MOST_SPREAD 100
#define SPREAD_POWER 0.3

/* No resampling makes up this many standard errors. */
#define OUT_OF_REACH 6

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

typedef struct {
    CgMeasuredScore measured; /* without the luck that all share */
    double variance;
} Candidate;

static double shared_variance(const CgMeasuredScore *measured)
{
    double sum = 0;
    for (guint block = 0; block < CG_BLOCKS; block++)
        sum += measured->luck[block] * measured->luck[block];
    return sum;
}

/* Luck that lifts all alike says nothing about their order. */
static Candidate *without_common_luck(const CgMeasuredScore *scores, guint n)
{
    double common[CG_BLOCKS] = {0};
    double weights = 0;
    for (const CgMeasuredScore *score = scores; score < scores + n; score++) {
        double weight = 1 / (shared_variance(score) + pow(score->own_luck, 2) + ROUNDING);
        weights += weight;
        for (guint block = 0; block < CG_BLOCKS; block++)
            common[block] += weight * score->luck[block];
    }
    Candidate *candidates = g_new0(Candidate, n);
    for (guint i = 0; i < n; i++) {
        CgMeasuredScore *measured = &candidates[i].measured;
        *measured = scores[i];
        for (guint block = 0; block < CG_BLOCKS; block++)
            measured->luck[block] -= common[block] / weights;
        candidates[i].variance =
            shared_variance(measured) * n / (n - 1) + pow(measured->own_luck, 2);
    }
    return candidates;
}

/* The true scores as draws from one normal distribution. */
typedef struct {
    double variance;
    double mean;
    double mean_error;
    double weight; /* how well it explains the measured scores; first as a logarithm */
} Population;

static Population fit_population(const Candidate *candidates, guint n, double spread)
{
    Population population = {spread * spread};
    double precision = 0;
    for (guint i = 0; i < n; i++) {
        precision += 1 / (candidates[i].variance + population.variance);
        population.mean +=
            candidates[i].measured.score / (candidates[i].variance + population.variance);
    }
    population.mean /= precision;
    population.mean_error = 1 / sqrt(precision);
    population.weight = SPREAD_POWER * log(spread) + log(population.mean_error);
    for (guint i = 0; i < n; i++) {
        double variance = candidates[i].variance + population.variance;
        population.weight -=
            (log(variance) + pow(candidates[i].measured.score - population.mean, 2) / variance) / 2;
    }
    return population;
}

/* Their weights add up to 1. */
static void fit_populations(const Candidate *candidates, guint n, Population *populations)
{
    double highest = -INFINITY;
    for (guint i = 0; i < N_SPREADS; i++) {
        populations[i] = fit_population(
            candidates, n, LEAST_SPREAD * pow(MOST_SPREAD / LEAST_SPREAD, i / (N_SPREADS - 1.0)));
        highest = MAX(highest, populations[i].weight);
    }
    double sum = 0;
    for (guint i = 0; i < N_SPREADS; i++)
        sum += exp(populations[i].weight - highest);
    for (guint i = 0; i < N_SPREADS; i++)
        populations[i].weight = exp(populations[i].weight - highest) / sum;
}

double cg_draw_luck(GRand *rand, const CgMeasuredScore *measured, const double *deviates)
{
    double luck = measured->own_luck * cg_rand_normal(rand);
    for (guint block = 0; block < CG_BLOCKS; block++)
        luck += deviates[block] * measured->luck[block];
    return luck;
}

/* Draws true scores. The noisier a measured one is, the further it is pulled to the mean. */
static gboolean first_holds(GRand *rand, const Candidate *candidates, guint n,
                            const Population *population)
{
    double deviates[CG_BLOCKS];
    for (guint block = 0; block < CG_BLOCKS; block++)
        deviates[block] = cg_rand_normal(rand);
    double mean = population->mean + population->mean_error * cg_rand_normal(rand);
    double first = 0;
    for (guint i = 0; i < n; i++) {
        const CgMeasuredScore *measured = &candidates[i].measured;
        double trust = population->variance / (population->variance + candidates[i].variance);
        double score = mean + trust * (measured->score - mean) +
                       sqrt(trust) * cg_draw_luck(rand, measured, deviates);
        if (i == 0)
            first = score;
        else if (score > first + ROUNDING)
            return FALSE;
    }
    return TRUE;
}

/* Moves the first and its rivals to the front, and returns their number. */
static guint keep_rivals(Candidate *candidates, guint n)
{
    guint kept = 1;
    for (guint i = 1; i < n; i++)
        if (candidates->measured.score - candidates[i].measured.score <
            OUT_OF_REACH * (sqrt(candidates->variance) + sqrt(candidates[i].variance)))
            candidates[kept++] = candidates[i];
    return kept;
}

double cg_chance_first_is_best(GRand *rand, const CgMeasuredScore *scores, guint n)
{
    if (n < 2)
        return 1;
    g_autofree Candidate *candidates = without_common_luck(scores, n);
    Population populations[N_SPREADS];
    fit_populations(candidates, n, populations);
    n = keep_rivals(candidates, n);
    if (n < 2)
        return 1;

    const Population *population = populations;
    double weights = population->weight;
    guint held = 0;
    for (guint run = 0; run < RESAMPLINGS; run++) {
        while (weights < (run + 0.5) / RESAMPLINGS)
            weights += (++population)->weight;
        held += (guint)first_holds(rand, candidates, n, population);
    }
    return (double)held / RESAMPLINGS;
}
