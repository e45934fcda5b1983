#include "studies/noise/gain.h"
#include "support/measuring.h"
#include "support/support.h"

#include <math.h>

static CgExperiment *stone_against_clear(void)
{
    return cg_test_experiment("noise", CG_SOURCES(CG_TEST_STONE(76)), CG_SOURCES(CG_TEST_CLEAR));
}

static void test_exact_curve(void)
{
    g_autoptr(CgExperiment) experiment = stone_against_clear();
    g_autoptr(CgResult) result = cg_test_measure(experiment, NULL);
    g_assert_true(result->exact);
    g_assert_cmpfloat(cg_test_figure(result, "estimated"), ==, FALSE);

    double wins = cg_test_number(result, "opponents", 0, "wins") / 1522;
    double ties = cg_test_number(result, "opponents", 0, "ties") / 1522;
    double sigma = 100 * sqrt(9 * wins + ties - pow(3 * wins + ties, 2));
    g_assert_cmpfloat(sigma, >, 50);
    for (guint row = 3; row < 12; row++) {
        double error = sigma / sqrt(cg_test_number(result, "points", row, "rounds"));
        g_assert_cmpfloat_with_epsilon(cg_test_number(result, "points", row, "spread") / error,
                                       3.92, 0.3);
        g_assert_cmpfloat_with_epsilon(cg_test_number(result, "points", row, "detectable") / error,
                                       2.326, 1e-3);
    }

    g_autoptr(CgValue) advice = cg_gain_advice(result, 4);
    g_autofree char *rounds = g_strdup_printf(" %.0f rounds", ceil(2 * pow(1.645 * sigma / 4, 2)));
    cg_test_says(advice, rounds);
    g_assert_null(cg_gain_advice(result, 0));
}

static void test_sample_is_an_estimate(void)
{
    g_autoptr(CgExperiment) experiment = stone_against_clear();
    experiment->budget = CG_BUDGET_ROUNDS;
    experiment->rounds = 100;
    g_autoptr(CgResult) result = cg_test_measure(experiment, NULL);
    g_assert_cmpfloat(cg_test_figure(result, "estimated"), ==, TRUE);
    cg_test_says(result->finding, "about");
}

static void test_short_runs_are_left_out(void)
{
    g_autoptr(CgExperiment) experiment =
        cg_test_experiment("noise", CG_SOURCES(CG_TEST_SUICIDE), NULL);
    for (int i = 0; i < 21; i++) {
        g_autofree char *source = g_strdup_printf("jmp 0, %d\n", i);
        cg_source_list_add_text(&experiment->opponents, "duck.red", source);
    }
    g_autoptr(CgResult) result = cg_test_measure(experiment, NULL);
    g_assert_cmpfloat(cg_test_number(result, "points", 0, "rounds"), ==, 50);
    g_assert_cmpfloat(cg_test_number(result, "points", 0, "spread"), ==, 0);
}

/* Its rounds alternate between loss and tie, so real matches do not scatter at all, where
 * independent rounds would. */
static void test_pspace_plays_real_matches(void)
{
    g_autoptr(CgExperiment) experiment =
        cg_test_experiment("noise", CG_SOURCES(CG_TEST_SULKER), CG_SOURCES(CG_TEST_DUCK));
    experiment->rules.max_cycles = 10;
    g_autoptr(CgResult) result = cg_test_measure(experiment, NULL);
    g_assert_false(result->exact);
    g_assert_cmpfloat(cg_test_figure(result, "score"), ==, 50);
    g_assert_cmpuint(cg_table_row_count(cg_result_find_table(result, "points")), ==, 6);
    g_assert_cmpfloat(cg_test_number(result, "points", 3, "spread"), ==, 0);
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/noise/exact-curve", test_exact_curve);
    g_test_add_func("/noise/sample-is-an-estimate", test_sample_is_an_estimate);
    g_test_add_func("/noise/short-runs-are-left-out", test_short_runs_are_left_out);
    g_test_add_func("/noise/pspace", test_pspace_plays_real_matches);
    return g_test_run();
}
