#include "stats/sequence.h"
#include "support/support.h"

#include <math.h>

static void test_boundary(void)
{
    g_assert_cmpfloat_with_epsilon(cg_sequence_boundary(0), 7.0959, 1e-4);
    g_assert_cmpfloat_with_epsilon(cg_sequence_boundary(1), 8.0788, 1e-4);
    g_assert_cmpfloat_with_epsilon(cg_sequence_boundary(100), 38.3379, 1e-4);
    g_assert_cmpfloat_with_epsilon(cg_sequence_boundary(10000), 342.0592, 1e-4);
    g_assert_true(isfinite(cg_sequence_boundary(1e12)));
}

static void test_sweeps_of_zeros(void)
{
    CgSequence sequence = {15602, 6};
    for (int i = 0; i < 100; i++)
        cg_sequence_add(&sequence, 0, 0);
    CgInterval interval = cg_sequence_interval(&sequence);
    g_assert_cmpfloat(interval.estimate, ==, 0);
    g_assert_cmpfloat_with_epsilon(interval.low, -3.53668, 1e-5);
    g_assert_cmpfloat_with_epsilon(interval.high, 3.53668, 1e-5);
}

static CgInterval repeated_pattern(guint32 n_cases)
{
    const gint64 sweeps[][2] = {{3, 0}, {0, -1}, {2, 0}, {-3, 1}};
    CgSequence sequence = {n_cases, 2};
    for (int i = 0; i < 1000; i++) {
        const gint64 *d = sweeps[i % 4];
        cg_sequence_add(&sequence, d[0] + d[1], d[0] * d[0] + d[1] * d[1]);
    }
    return cg_sequence_interval(&sequence);
}

static void test_pattern(void)
{
    CgInterval interval = repeated_pattern(15602);
    g_assert_cmpfloat(interval.estimate, ==, 25);
    g_assert_cmpfloat_with_epsilon(interval.low, 11.79533, 1e-5);
    g_assert_cmpfloat_with_epsilon(interval.high, 38.21429, 1e-5);
}

static void test_last_sweep_is_exact(void)
{
    CgInterval interval = repeated_pattern(1000);
    g_assert_cmpfloat(interval.low, ==, 25);
    g_assert_cmpfloat(interval.high, ==, 25);
}

static void test_student(void)
{
    const double table[][2] = {{1, 12.706}, {2, 4.303},   {5, 2.571},
                               {29, 2.045}, {100, 1.984}, {1e6, 1.960}};
    for (guint i = 0; i < G_N_ELEMENTS(table); i++)
        g_assert_cmpfloat_with_epsilon(cg_student_t((guint64)table[i][0]), table[i][1], 2e-3);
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
    g_test_add_func("/sequence/zeros", test_sweeps_of_zeros);
    g_test_add_func("/sequence/pattern", test_pattern);
    g_test_add_func("/sequence/last-sweep-is-exact", test_last_sweep_is_exact);
    g_test_add_func("/moments/student", test_student);
    g_test_add_func("/moments/t-interval", test_t_interval);
    g_test_add_func("/moments/percentile", test_percentile);
    return g_test_run();
}
