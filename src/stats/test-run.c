#include "stats/test-run.h"

#include "stats/moments.h"
#include "stats/random.h"

#include <math.h>

#define ONE_SIDED_95 1.645
#define TWO_SIDED_95 1.96

static guint32 seat_rounds(const CgTally *tally, guint starter)
{
    guint32 rounds = 0;
    for (guint i = 0; i < G_N_ELEMENTS(tally->counts[starter]); i++)
        rounds += tally->counts[starter][i];
    return rounds;
}

/* Only the count of each value matters, so a chain of binomials stands for the single draws. */
static double draw_sum(GRand *rand, const CgTally *tally, guint starter, guint32 rounds)
{
    /* A very small sample may hold no round with this starter. */
    if (seat_rounds(tally, starter) == 0)
        starter = !starter;
    guint32 race = seat_rounds(tally, starter);
    double sum = 0;
    for (int value = -CG_TALLY_MAX; race > 0 && rounds > 0; value++) {
        guint32 count = tally->counts[starter][value + CG_TALLY_MAX];
        guint32 drawn = cg_rand_binomial(rand, rounds, (double)count / race);
        sum += (double)value * drawn;
        rounds -= drawn;
        race -= count;
    }
    return sum;
}

double cg_test_run_against(GRand *rand, const CgTally *tally, guint32 rounds)
{
    /* The odd round goes to either starter, or short runs would favour one seat. */
    guint32 first = rounds / 2 + (rounds % 2 == 1 && g_rand_boolean(rand));
    double sum = draw_sum(rand, tally, 0, first);
    return 100 * (sum + draw_sum(rand, tally, 1, rounds - first)) / rounds;
}

void cg_test_run_share(GRand *rand, guint32 rounds, guint n_opponents, guint32 *shares)
{
    guint leftover = rounds % n_opponents;
    for (guint k = 0; k < n_opponents; k++) {
        gboolean extra = leftover > 0 && cg_rand_below(rand, n_opponents - k) < leftover;
        shares[k] = rounds / n_opponents + (guint32)extra;
        leftover -= (guint)extra;
    }
}

double cg_test_run(GRand *rand, const CgTally *tallies, guint n_opponents, guint32 rounds)
{
    g_autofree guint32 *shares = g_new(guint32, n_opponents);
    cg_test_run_share(rand, rounds, n_opponents, shares);
    double sum = 0;
    for (guint k = 0; k < n_opponents; k++)
        sum += cg_test_run_against(rand, &tallies[k], shares[k]);
    return sum / n_opponents;
}

/* Few rounds are drawn one by one, and many by a binomial whose cost grows with their root. */
double cg_test_run_draws(guint n_opponents, guint32 rounds)
{
    double each = (double)rounds / n_opponents;
    return rounds < n_opponents ? 0 : n_opponents * MIN(8 + 2 * each, 50 + sqrt(each));
}

double cg_spread_of(double *scores, guint n_runs)
{
    return cg_percentile(scores, n_runs, 0.975) - cg_percentile(scores, n_runs, 0.025);
}

double cg_spread_formula(double sigma, double rounds)
{
    return 2 * TWO_SIDED_95 * sigma / sqrt(rounds);
}

double cg_detectable_gap(double sigma, double rounds)
{
    return ONE_SIDED_95 * G_SQRT2 * sigma / sqrt(rounds);
}

double cg_rounds_to_detect(double sigma, double gap)
{
    return MAX(1, ceil(pow(cg_detectable_gap(sigma, 1) / gap, 2)));
}

/* Means of means that are equal may still differ by rounding. */
#define LEVEL 1e-9

double cg_wrongness(double measured, double gap)
{
    if (fabs(measured) < LEVEL)
        return 0.5;
    return (measured > 0) != (gap > 0);
}

double cg_wrong_verdict_paired(GRand *rand, const CgTally *differences, guint n_opponents,
                               guint32 rounds)
{
    double gap = cg_field_mean(differences, n_opponents);
    double wrong = 0;
    for (guint run = 0; run < CG_SIMULATED_RUNS; run++)
        wrong += cg_wrongness(cg_test_run(rand, differences, n_opponents, rounds), gap);
    return wrong / CG_SIMULATED_RUNS;
}

double cg_wrong_verdict_independent(GRand *rand, const CgTally *old, const CgTally *new,
                                    guint n_opponents, guint32 rounds)
{
    double gap = cg_field_mean(new, n_opponents) - cg_field_mean(old, n_opponents);
    double wrong = 0;
    for (guint run = 0; run < CG_SIMULATED_RUNS; run++) {
        double old_score = cg_test_run(rand, old, n_opponents, rounds);
        wrong += cg_wrongness(cg_test_run(rand, new, n_opponents, rounds) - old_score, gap);
    }
    return wrong / CG_SIMULATED_RUNS;
}
