#include "stats/duel.h"
#include "stats/random.h"
#include "stats/test-run.h"
#include "stats/verdict.h"
#include "support/support.h"
#include "support/tables.h"

static void test_verdicts(void)
{
    g_assert_cmpint(cg_verdict_of((CgInterval){1, 0.1, 1.9}, 2), ==, CG_VERDICT_BETTER);
    g_assert_cmpint(cg_verdict_of((CgInterval){-5, -9, -1}, 2), ==, CG_VERDICT_WORSE);
    g_assert_cmpint(cg_verdict_of((CgInterval){0, -2, 2}, 2), ==, CG_VERDICT_LEVEL);
    g_assert_cmpint(cg_verdict_of((CgInterval){0, 0, 0}, 2), ==, CG_VERDICT_LEVEL);
    g_assert_cmpint(cg_verdict_of((CgInterval){1, -0.1, 2.1}, 2), ==, CG_VERDICT_UNDECIDED);
}

/* A steady stream of +3, −3, +1, 0, … has a mean of 10 points. */
static void test_sweeps_to_verdict(gconstpointer kind)
{
    const gint8 pattern[10] = {3, -3, 1};
    CgSequence sequence = {15602, 1, TRUE, GPOINTER_TO_UINT(kind)};
    gint32 sum = 0;
    guint32 foretold = 0;
    while (sequence.sweeps % 10 != 0 ||
           cg_verdict_of(cg_sequence_interval(&sequence), 2) != CG_VERDICT_BETTER) {
        cg_sequence_add(&sequence, &pattern[sequence.sweeps % 10], &sum);
        if (sequence.sweeps == 100)
            foretold = cg_sweeps_to_verdict(&sequence, 2);
    }
    g_assert_cmpuint(sequence.sweeps, >, 1000);
    g_assert_cmpfloat_with_epsilon((double)foretold / sequence.sweeps, 1, 0.1);
}

static void assert_duel(guint wins, guint rounds, double mean, double error, double z)
{
    CgMoments values = {0};
    for (guint i = 0; i < rounds; i++)
        cg_moments_add(&values, cg_duel_value(i < wins ? CG_OUTCOME_WIN : CG_OUTCOME_LOSS));
    g_assert_cmpfloat_with_epsilon(values.mean, mean, 5e-5);
    g_assert_cmpfloat_with_epsilon(cg_moments_standard_error(&values), error, 5e-5);
    g_assert_cmpfloat_with_epsilon(cg_duel_z(&values), z, 5e-3);
}

static void test_duel(void)
{
    assert_duel(678, 2048, 0.3311, 0.0104, -16.24);
    assert_duel(345, 1024, 0.3369, 0.0148, -11.04);
    g_assert_cmpfloat(cg_duel_value(CG_OUTCOME_TIE), ==, 0.5);
}

/* The new version wins one case in a hundred more, and is the same otherwise. On the same
 * positions a test can only miss that case, and a level test counts half. */
static void test_wrong_verdicts(void)
{
    CgTally old = {0};
    CgTally new = {0};
    CgTally differences = {0};
    for (guint i = 0; i < 200; i++) {
        cg_tally_add(&old, i % 2, i < 100 ? 3 : 0);
        cg_tally_add(&new, i % 2, i < 102 ? 3 : 0);
        cg_tally_add(&differences, i % 2, i == 100 || i == 101 ? 3 : 0);
    }
    g_autoptr(GRand) rand = cg_rand_new(1);
    g_assert_cmpfloat_with_epsilon(cg_wrong_verdict_paired(rand, &differences, 1, 100), 0.366 / 2,
                                   0.015);
    g_assert_cmpfloat_with_epsilon(cg_wrong_verdict_independent(rand, &old, &new, 1, 1000),
                                   cg_test_normal_below(-3 * 31.62 / (150 * G_SQRT2)), 0.025);
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/verdict/kinds", test_verdicts);
    g_test_add_data_func("/verdict/sweeps-to-verdict/betting",
                         GUINT_TO_POINTER(CG_SEQUENCE_BETTING), test_sweeps_to_verdict);
    g_test_add_data_func("/verdict/sweeps-to-verdict/bernstein",
                         GUINT_TO_POINTER(CG_SEQUENCE_BERNSTEIN), test_sweeps_to_verdict);
    g_test_add_func("/verdict/wrong", test_wrong_verdicts);
    g_test_add_func("/duel/values", test_duel);
    return g_test_run();
}
