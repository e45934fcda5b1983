#include "stats/sequence.h"
#include "support/support.h"

#include <math.h>

static void test_boundary(void)
{
    const double table[][2] = {{0, 7.0959}, {1, 8.0788}, {100, 38.3379}, {10000, 342.0592}};
    for (guint i = 0; i < G_N_ELEMENTS(table); i++)
        g_assert_cmpfloat_with_epsilon(cg_bernstein_boundary(table[i][0], CG_RISK), table[i][1],
                                       1e-4);
    g_assert_true(isfinite(cg_bernstein_boundary(1e12, CG_RISK)));
}

/* Feeds the four sweeps of @pattern in turn. */
static CgInterval repeat(CgSequence sequence, const gint8 *pattern, guint sweeps)
{
    g_autofree gint32 *sums = g_new0(gint32, sequence.n_opponents);
    for (gsize i = 0; i < sweeps; i++)
        cg_sequence_add(&sequence, pattern + i % 4 * sequence.n_opponents, sums);
    return cg_sequence_interval(&sequence);
}

static void assert_interval(CgInterval interval, double estimate, double low, double high)
{
    g_assert_cmpfloat(interval.estimate, ==, estimate);
    g_assert_cmpfloat_with_epsilon(interval.low, low, 1e-5);
    g_assert_cmpfloat_with_epsilon(interval.high, high, 1e-5);
}

static const gint8 zeros[4 * 6];
static const gint8 mixed[] = {3, 0, 0, -1, 2, 0, -3, 1};

static void test_bernstein(void)
{
    assert_interval(repeat((CgSequence){15602, 6, TRUE, CG_SEQUENCE_BERNSTEIN}, zeros, 100), 0,
                    -3.53668, 3.53668);
    assert_interval(repeat((CgSequence){15602, 2, TRUE, CG_SEQUENCE_BERNSTEIN}, mixed, 1000), 25,
                    11.79533, 38.21429);
}

static void test_betting(void)
{
    assert_interval(repeat((CgSequence){15602, 6, TRUE}, zeros, 100), 0, -7.16391, 7.16391);
    assert_interval(repeat((CgSequence){15602, 2, TRUE}, mixed, 1000), 25, 12.92515, 36.63643);
    assert_interval(repeat((CgSequence){142, 1}, (gint8[]){3, 0, 1, 3}, 120), 175, 159.00492,
                    190.14730);
}

static void test_last_sweep_is_exact(void)
{
    assert_interval(repeat((CgSequence){1000, 2, TRUE}, mixed, 1000), 25, 25, 25);
    assert_interval(repeat((CgSequence){1000, 2, TRUE, CG_SEQUENCE_BERNSTEIN}, mixed, 1000), 25, 25,
                    25);
}

static void test_student(void)
{
    const double table[][2] = {{1, 12.706}, {2, 4.303},   {5, 2.571},
                               {29, 2.045}, {100, 1.984}, {1e6, 1.960}};
    for (guint i = 0; i < G_N_ELEMENTS(table); i++)
        g_assert_cmpfloat_with_epsilon(cg_student_t((guint64)table[i][0], CG_RISK), table[i][1],
                                       2e-3);
}

static void test_t_interval(void)
{
    CgMoments moments = {0};
    cg_moments_add(&moments, 1);
    g_assert_true(isinf(cg_moments_interval(&moments).high));
    cg_moments_add(&moments, 2);
    cg_moments_add(&moments, 3);
    g_assert_cmpfloat_with_epsilon(cg_moments_interval(&moments).high, 2 + 4.3027 / sqrt(3), 1e-4);
}

/* The strata add 1/12 and 1 to the variance, for 1.17 degrees of freedom. */
static void test_stratified_interval(void)
{
    CgMoments strata[2] = {0};
    for (int value = 1; value <= 3; value++)
        cg_moments_add(&strata[0], value);
    cg_moments_add(&strata[1], 10);
    g_assert_true(isinf(cg_stratified_interval(strata, 2, CG_RISK).high));
    cg_moments_add(&strata[1], 14);
    g_assert_cmpfloat_with_epsilon(cg_stratified_interval(strata, 2, CG_RISK / 2).high,
                                   7 + 25.452 * sqrt(13.0 / 12), 1e-3);
}

static void test_percentile(void)
{
    double values[] = {40, 10, 30, 20, 0};
    g_assert_cmpfloat_with_epsilon(cg_percentile(values, 5, 0.975), 39, 1e-9);
    g_assert_cmpfloat(cg_percentile(values, 5, 1), ==, 40);
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/sequence/boundary", test_boundary);
    g_test_add_func("/sequence/bernstein", test_bernstein);
    g_test_add_func("/sequence/betting", test_betting);
    g_test_add_func("/sequence/last-sweep-is-exact", test_last_sweep_is_exact);
    g_test_add_func("/moments/student", test_student);
    g_test_add_func("/moments/t-interval", test_t_interval);
    g_test_add_func("/moments/stratified", test_stratified_interval);
    g_test_add_func("/moments/percentile", test_percentile);
    return g_test_run();
}
