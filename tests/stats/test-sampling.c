#include "stats/moments.h"
#include "stats/random.h"
#include "stats/test-run.h"
#include "support/support.h"

#include <math.h>

static void test_shuffle_is_a_permutation(void)
{
    const guint32 sizes[] = {1, 2, 142, 256, 257, 15602};
    for (guint i = 0; i < G_N_ELEMENTS(sizes); i++) {
        g_autofree guint8 *seen = g_new0(guint8, sizes[i]);
        for (guint32 index = 0; index < sizes[i]; index++) {
            guint32 item = cg_shuffle_at(i, sizes[i], index);
            g_assert_cmpuint(item, <, sizes[i]);
            g_assert_cmpuint(seen[item]++, ==, 0);
        }
    }
}

/* How many of the first 200 fall into a fixed half must be hypergeometric, for halves that follow
 * the starter, the position's parity and the position's size. */
static void test_shuffle_samples_fairly(void)
{
    const guint32 n = 15602;
    CgMoments halves[3] = {0};
    for (guint64 seed = 0; seed < 2000; seed++) {
        guint counts[3] = {0};
        for (guint32 index = 0; index < 200; index++) {
            guint32 item = cg_shuffle_at(cg_seed_for_index(1, seed), n, index);
            counts[0] += item % 2;
            counts[1] += item / 2 % 2;
            counts[2] += item < n / 2;
        }
        for (int i = 0; i < 3; i++)
            cg_moments_add(&halves[i], counts[i]);
    }
    for (int i = 0; i < 3; i++) {
        g_assert_cmpfloat_with_epsilon(halves[i].mean, 100, 0.6);
        g_assert_cmpfloat_with_epsilon(cg_moments_variance(&halves[i]), 50.0 * (n - 200) / (n - 1),
                                       6);
    }
}

static void test_binomial(void)
{
    const double cases[][2] = {{5, 0.3}, {13, 0.01}, {13, 0.999}, {200, 0.5}, {50000, 0.2}};
    g_autoptr(GRand) rand = cg_rand_new(1);
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        double n = cases[i][0];
        double p = cases[i][1];
        CgMoments draws = {0};
        while (draws.count < 40000)
            cg_moments_add(&draws, cg_rand_binomial(rand, (guint32)n, p));
        double variance = n * p * (1 - p);
        g_assert_cmpfloat_with_epsilon(draws.mean, n * p, 4 * sqrt(variance / 40000));
        g_assert_cmpfloat_with_epsilon(cg_moments_variance(&draws) / variance, 1, 0.15);
    }
}

static void test_rounds_are_shared_evenly(void)
{
    g_autoptr(GRand) rand = cg_rand_new(2);
    guint32 totals[3] = {0};
    for (int run = 0; run < 3000; run++) {
        guint32 shares[3];
        cg_test_run_share(rand, 20, 3, shares);
        g_assert_cmpuint(shares[0] + shares[1] + shares[2], ==, 20);
        for (int k = 0; k < 3; k++) {
            g_assert_true(shares[k] == 6 || shares[k] == 7);
            totals[k] += shares[k];
        }
    }
    for (int k = 0; k < 3; k++)
        g_assert_cmpfloat_with_epsilon(totals[k], 20000, 100);
}

static double simulated_spread(const CgTally *tallies, guint n_opponents, guint32 rounds)
{
    g_autoptr(GRand) rand = cg_rand_new(3);
    g_autofree double *scores = g_new(double, CG_SIMULATED_RUNS);
    for (guint run = 0; run < CG_SIMULATED_RUNS; run++)
        scores[run] = cg_test_run(rand, tallies, n_opponents, rounds);
    return cg_spread_of(scores, CG_SIMULATED_RUNS);
}

/* The second opponent always ties, so it halves the variance and adds none of its own. */
static void test_spread_follows_formula(void)
{
    CgTally tallies[2] = {0};
    for (guint i = 0; i < 400; i++) {
        cg_tally_add(&tallies[0], i % 2, i < 200 ? 3 : 0);
        cg_tally_add(&tallies[1], i % 2, 1);
    }
    g_assert_cmpfloat(cg_field_mean(tallies, 2), ==, 125);
    double sigma = cg_field_sigma(tallies, 2);
    g_assert_cmpfloat_with_epsilon(sigma, 150 / G_SQRT2, 1e-9);
    g_assert_cmpfloat_with_epsilon(simulated_spread(tallies, 2, 1000),
                                   cg_spread_formula(sigma, 1000), 0.7);
}

static void test_starter_alternates(void)
{
    CgTally starter_wins = {0};
    cg_tally_add(&starter_wins, 0, 3);
    cg_tally_add(&starter_wins, 1, 0);
    g_assert_cmpfloat(simulated_spread(&starter_wins, 1, 20), ==, 0);
}

static void test_detectable(void)
{
    g_assert_cmpfloat_with_epsilon(cg_detectable_gap(126, 200), 20.727, 1e-3);
    g_assert_cmpfloat(cg_rounds_to_detect(126, 4), ==, 5371);
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/shuffle/permutation", test_shuffle_is_a_permutation);
    g_test_add_func("/shuffle/fair", test_shuffle_samples_fairly);
    g_test_add_func("/random/binomial", test_binomial);
    g_test_add_func("/test-run/even-shares", test_rounds_are_shared_evenly);
    g_test_add_func("/test-run/spread", test_spread_follows_formula);
    g_test_add_func("/test-run/starter-alternates", test_starter_alternates);
    g_test_add_func("/test-run/detectable", test_detectable);
    return g_test_run();
}
