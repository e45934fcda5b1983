/* No sentence says more than the rounds do. Each is tried on tables whose truth is known. */
#include "stats/random.h"
#include "stats/selection.h"
#include "stats/sequence.h"
#include "stats/verdict.h"
#include "support/measuring.h"
#include "support/support.h"
#include "support/tables.h"

#include <math.h>

/* The old version wins half of the cases. The new one wins @data[k] more against opponent k. */
static CgOutcome gains(guint warrior, guint opponent, CgCase c, gconstpointer data)
{
    double share = 0.5 + warrior * ((const double *)data)[opponent];
    return cg_test_scatter(c, opponent) < share ? CG_OUTCOME_WIN : CG_OUTCOME_LOSS;
}

static CgResult *compare_gains(const double *shares, guint n_opponents, guint32 rounds,
                               guint32 seed)
{
    g_autoptr(CgExperiment) experiment = cg_test_stand_ins("compare", 2, n_opponents);
    experiment->budget = rounds > 0 ? CG_BUDGET_ROUNDS : CG_BUDGET_DEFAULT;
    experiment->rounds = rounds;
    experiment->seed = seed;
    return cg_test_measure_tables(experiment, 2, gains, shares);
}

/* Gains are rare, so that a short run often sees none, or the same against every opponent. */
static void test_general_line_holds(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    const guint runs = 200;
    guint misses = 0;
    for (guint run = 0; run < runs; run++) {
        CgSequence sequence = {1522, 3, TRUE};
        gint32 sums[3] = {0};
        double shares[3];
        for (guint k = 0; k < 3; k++)
            shares[k] = g_rand_double_range(rand, 0, 0.02);
        do {
            gint8 values[3];
            for (guint k = 0; k < 3; k++)
                values[k] = g_rand_double(rand) < shares[k] ? 3 : 0;
            cg_sequence_add(&sequence, values, sums);
        } while (run % 2 == 0
                     ? sequence.sweeps < 20
                     : cg_verdict_of(cg_sequence_interval(&sequence), 2) == CG_VERDICT_UNDECIDED);
        CgMoments opponents = {0};
        for (guint k = 0; k < 3; k++)
            cg_moments_add(&opponents, 100.0 * sums[k] / sequence.sweeps);
        CgInterval general = cg_general_interval(cg_sequence_interval(&sequence), &opponents);
        misses += general.low > 3 || general.high < 3;
    }
    g_assert_cmpuint(misses, <=, runs / 20);
}

static void test_general_line_is_never_narrower(void)
{
    const double rare[] = {0.001, 0.001, 0.001};
    g_autoptr(CgResult) brief = compare_gains(rare, 3, 20, 1);
    g_assert_cmpfloat(cg_test_figure(brief, "difference"), ==, 0);
    g_assert_cmpfloat(cg_test_figure(brief, "general_high"), >=, cg_test_figure(brief, "high"));

    /* With every case played it is the t-interval over gains of 15, 30 and 45 points. */
    g_autoptr(CgResult) exact = compare_gains((double[]){0.05, 0.1, 0.15}, 3, 9999, 1);
    g_assert_cmpfloat_with_epsilon(cg_test_figure(exact, "general_high"), 30 + 4.303 * 15 / sqrt(3),
                                   0.5);
}

static void test_no_chance_of_a_wrong_order_before_there_is_one(void)
{
    g_autoptr(CgResult) result = compare_gains((double[]){0.1}, 1, 20, 1);
    g_assert_cmpfloat(cg_test_figure(result, "difference"), >, 0);
    g_assert_cmpstr(cg_test_text(result, "steps", 0, "verdict"), ==, "undecided");
    g_assert_null(cg_table_lookup(cg_result_find_table(result, "ordinary_tests"), 0, "wrong_200"));
}

static void test_sentence_has_the_sign_of_its_table(void)
{
    g_autoptr(CgResult) result = compare_gains((double[]){-0.1}, 1, 9999, 1);
    g_assert_cmpfloat_with_epsilon(cg_test_number(result, "steps", 0, "difference"), -30, 0.05);
    cg_test_says(result->finding,
                 "W1 is worse than W0 against this field: the difference is -30.0");
}

static void test_advice_says_how_it_counts(void)
{
    g_autoptr(CgResult) result = compare_gains((double[]){0.01, 0.01}, 2, 20, 1);
    guint each = (guint)cg_test_figure(result, "rounds_to_settle");
    g_autofree char *rounds = g_strdup_printf("%u rounds in all (%u against each", 2 * each, each);
    cg_test_says(cg_named_values_find(result->notes, "settle"), rounds);
}

/* The variant wins 4 cases more of 1,522, which a sample would call level. */
static void test_tune_knows_a_small_exact_gain(void)
{
    const double shares[] = {4.0 / 1522, 4.0 / 1522, 4.0 / 1522, 4.0 / 1522};
    for (guint32 seed = 1; seed <= 10; seed++) {
        g_autoptr(CgExperiment) experiment = cg_test_stand_ins("tune", 1, 4);
        g_ptr_array_add(experiment->variations, g_strdup("number=0,1"));
        experiment->seed = seed;
        g_autoptr(CgResult) result = cg_test_measure_tables(experiment, 2, gains, shares);
        cg_test_says(result->finding, "number = 1 is better than the original");
        g_assert_cmpfloat_with_epsilon(cg_test_figure(result, "confirmed_gain"), 1200.0 / 1522,
                                       1e-9);
    }
}

#define CANDIDATES 4
#define SWEEPS 64

/* The rival adds to the points a margin of pure noise, and @insight times the truth. */
static gboolean rival_is_advised(GRand *rand, double insight)
{
    const CgMeasuredScore scores[CANDIDATES] = {{141}, {147}, {153}, {159}};
    double truth[CANDIDATES];
    float values[2][SWEEPS * CANDIDATES];
    for (guint i = 0; i < SWEEPS * CANDIDATES; i++) {
        double score = truth[i % CANDIDATES] = scores[i % CANDIDATES].score;
        values[0][i] = g_rand_double(rand) < score / 300 ? 3 : 0;
        values[1][i] = (float)(values[0][i] + cg_rand_normal(rand) + insight * score);
    }
    CgRoundValues rounds[2];
    double merits[2];
    for (guint e = 0; e < 2; e++) {
        rounds[e] = (CgRoundValues){CANDIDATES, 1, SWEEPS, values[e], truth};
        CgSelectionCurve curve = cg_selection_curve(rand, &rounds[e], 8, CG_SELECTION_SUBSETS);
        merits[e] = cg_selection_merit(&curve);
    }
    double leads[CG_LEAD_DRAWS];
    for (guint i = 0; i < CG_LEAD_DRAWS; i++)
        leads[i] = cg_selection_lead(rand, rounds[1], rounds[0], scores, TRUE, 8);
    return merits[1] - merits[0] > cg_selection_lucky_lead(leads, 1);
}

static void test_margin_must_beat_its_noise(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    guint useless = 0;
    guint useful = 0;
    for (guint run = 0; run < 60; run++)
        useless += (guint)rival_is_advised(rand, 0);
    for (guint run = 0; run < 10; run++)
        useful += (guint)rival_is_advised(rand, 0.2);
    g_test_message("Advised %u of 60 useless margins, and %u of 10 useful ones", useless, useful);
    g_assert_cmpuint(useless, <=, 3);
    g_assert_cmpuint(useful, >=, 9);
}

static void test_duel_leads_with_its_interval(void)
{
    g_autoptr(CgExperiment) experiment =
        cg_test_experiment("duel", CG_SOURCES(CG_TEST_DUCK, CG_TEST_SUICIDE), NULL);
    experiment->budget = CG_BUDGET_ROUNDS;
    experiment->rounds = 100;
    g_autoptr(CgResult) result = cg_test_measure(experiment, NULL);
    cg_test_says(result->finding, "taking 97.0% to 100.0% of the rounds with 95% confidence");
    cg_test_says(cg_named_values_find(result->notes, "mean"), "one standard error");
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/statements/general-line-holds", test_general_line_holds);
    g_test_add_func("/statements/general-line-is-never-narrower",
                    test_general_line_is_never_narrower);
    g_test_add_func("/statements/no-chance-without-an-order",
                    test_no_chance_of_a_wrong_order_before_there_is_one);
    g_test_add_func("/statements/sign", test_sentence_has_the_sign_of_its_table);
    g_test_add_func("/statements/advice-says-how-it-counts", test_advice_says_how_it_counts);
    g_test_add_func("/statements/small-exact-gain", test_tune_knows_a_small_exact_gain);
    g_test_add_func("/statements/margin-must-beat-its-noise", test_margin_must_beat_its_noise);
    g_test_add_func("/statements/duel", test_duel_leads_with_its_interval);
    return g_test_run();
}
