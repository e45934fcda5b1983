/* The studies of a player's own testing, each on tables whose answer is known. */
#include "studies/study.h"
#include "studies/testing/margins.h"
#include "support/measuring.h"
#include "support/support.h"
#include "support/tables.h"

#include <math.h>

/* Warrior i wins the share @data[i] of its cases and loses the rest, independently of the others.
 */
static CgOutcome wins_share(guint warrior, guint opponent, CgCase c, gconstpointer data)
{
    const double *shares = data;
    return cg_test_scatter(c, 10 * warrior + opponent) < shares[warrior] ? CG_OUTCOME_WIN
                                                                         : CG_OUTCOME_LOSS;
}

/* The same, but each warrior wins all that a weaker one does. */
static CgOutcome wins_nested(guint warrior, guint opponent, CgCase c, gconstpointer data)
{
    return wins_share(0, opponent, c, (const double *)data + warrior);
}

static CgResult *study(const char *id, guint n_warriors, guint n_opponents, CgTestOutcome outcome,
                       gconstpointer data)
{
    g_autoptr(CgExperiment) experiment = cg_test_stand_ins(id, n_warriors, n_opponents);
    CgResult *result = cg_test_measure_tables(experiment, n_warriors, outcome, data);
    g_assert_true(result->exact);
    return result;
}

static void test_wrong_verdict(void)
{
    g_autoptr(CgResult) result = study("wrong-verdict", 2, 1, wins_share, (double[]){0.48, 0.52});
    double gap = cg_test_number(result, "pairs", 0, "gap");
    g_assert_cmpfloat_with_epsilon(gap, 12, 0.3);
    double sigma = 300 * sqrt(2 * 0.48 * 0.52);
    g_assert_cmpfloat_with_epsilon(cg_test_number(result, "pairs", 0, "wrong_200"),
                                   cg_test_normal_below(-gap * sqrt(200) / sigma), 0.025);
    g_assert_cmpfloat_with_epsilon(cg_test_number(result, "pairs", 0, "wrong_2000"),
                                   cg_test_normal_below(-gap * sqrt(2000) / sigma), 0.005);
    g_assert_cmpfloat_with_epsilon(cg_test_number(result, "pairs", 0, "rounds_needed"),
                                   pow(1.645 * sigma / gap, 2), 40);
    cg_test_says(result->finding, "W0 and W1");
}

static void test_wrong_verdict_advice(void)
{
    g_autoptr(CgResult) result =
        study("wrong-verdict", 3, 1, wins_share, (double[]){0.4, 0.401, 0.5});
    cg_test_says(result->finding, "W1 and W2");
}

/* Only a test that meets none of the differing cases is level, and that counts half. */
static void test_wrong_verdict_nested(void)
{
    g_autoptr(CgResult) result = study("wrong-verdict", 2, 1, wins_nested, (double[]){0.5, 0.52});
    double differing = cg_test_number(result, "pairs", 0, "gap") / 300;
    g_assert_cmpfloat_with_epsilon(cg_test_number(result, "pairs", 0, "wrong_20"),
                                   pow(1 - differing, 20) / 2, 0.015);
}

/* The second warrior beats six of eight opponents and the first the other two, every time. */
static CgOutcome split_field(guint warrior, guint opponent, CgCase c, gconstpointer data)
{
    return (opponent < 6) == (warrior == 1) ? CG_OUTCOME_WIN : CG_OUTCOME_LOSS;
}

static void test_breadth(void)
{
    g_autoptr(CgResult) result = study("breadth", 2, 8, split_field, NULL);
    g_assert_cmpfloat_with_epsilon(cg_test_number(result, "floors", 0, "missed"), 0.25, 0.01);
    g_assert_cmpfloat_with_epsilon(cg_test_number(result, "breadth", 3, "missed"), 0.25, 0.01);
    /* Any five hold at least three of the six. */
    g_assert_cmpfloat(cg_test_number(result, "floors", 1, "opponents"), ==, 5);
    g_assert_cmpfloat(cg_test_number(result, "floors", 1, "missed"), ==, 0);
    cg_test_says(result->finding, "Spread your rounds");
}

/* Opponent k ties a share of k/4; the rest is won and lost equally. */
static CgOutcome ties_more(guint warrior, guint opponent, CgCase c, gconstpointer data)
{
    double x = cg_test_scatter(c, opponent);
    double ties = opponent / 4.0;
    if (x < ties)
        return CG_OUTCOME_TIE;
    return x < (1 + ties) / 2 ? CG_OUTCOME_WIN : CG_OUTCOME_LOSS;
}

static void test_ties(void)
{
    g_autoptr(CgResult) result = study("ties", 1, 5, ties_more, NULL);
    for (guint k = 0; k < 5; k++) {
        double ties = k / 4.0;
        double mean = ties + 1.5 * (1 - ties);
        double sigma = 100 * sqrt(ties + 4.5 * (1 - ties) - mean * mean);
        g_assert_cmpfloat_with_epsilon(cg_test_number(result, "pairings", k, "ties"), ties, 0.001);
        g_assert_cmpfloat_with_epsilon(cg_test_number(result, "pairings", k, "spread"),
                                       3.92 * sigma / sqrt(200), 2.5);
    }
    g_assert_cmpfloat(cg_test_figure(result, "correlation"), <, -0.9);
    cg_test_says(result->finding, "seldom tie");
}

static CgOutcome in_lockstep(guint warrior, guint opponent, CgCase c, gconstpointer data)
{
    return c / 2 % 2 == cg_case_starter(c) ? CG_OUTCOME_WIN : CG_OUTCOME_LOSS;
}

static void test_lockstep(void)
{
    g_autoptr(CgResult) result = study("lockstep", 1, 1, in_lockstep, NULL);
    g_assert_cmpfloat(cg_test_number(result, "scores", 0, "truth"), ==, 150);
    g_assert_cmpfloat(cg_test_number(result, "scores", 0, "named_first"), ==, 300);
    g_assert_cmpfloat(cg_test_number(result, "scores", 0, "named_second"), ==, 0);
    cg_test_says(result->finding, "Never count positions up");

    g_autoptr(CgResult) harmless = study("lockstep", 1, 1, wins_share, (double[]){1});
    cg_test_says(harmless->finding, "at most 0.0 points");
}

static void test_lockstep_imp(void)
{
    g_autofree char *folder = cg_test_shared_path("reference/warriors/lockstep");
    if (!folder)
        return;
    g_autofree char *imp = g_build_filename(folder, "imp.red", NULL);
    g_autofree char *clear = g_build_filename(folder, "clear.red", NULL);
    g_autoptr(CgExperiment) experiment = cg_test_experiment("lockstep", NULL, NULL);
    g_assert_true(cg_source_list_add_path(&experiment->warriors, imp, NULL));
    g_assert_true(cg_source_list_add_path(&experiment->opponents, clear, NULL));
    experiment->rules.max_cycles = 2000;
    g_autoptr(CgResult) result = cg_test_measure(experiment, NULL);
    g_assert_cmpfloat(cg_test_number(result, "scores", 0, "truth"), ==, 50);
    g_assert_cmpfloat(cg_test_number(result, "scores", 0, "named_first"), ==, 100);
    g_assert_cmpfloat(cg_test_number(result, "scores", 0, "named_second"), ==, 0);
}

/* The mean of the largest of 2 standard normal values is 0.564, and of 20 it is 1.867. */
static void test_curse(void)
{
    g_autoptr(CgResult) result = study("curse", 2, 1, wins_share, (double[]){0.5, 0.5});
    double error = 150 / sqrt(200);
    g_assert_cmpfloat_with_epsilon(cg_test_number(result, "curse", 0, "excess"), 0, 0.8);
    g_assert_cmpfloat_with_epsilon(cg_test_number(result, "curse", 1, "fresh"), 150, 1e-6);
    g_assert_cmpfloat_with_epsilon(cg_test_number(result, "curse", 1, "excess"), 0.564 * error,
                                   0.8);
    g_assert_cmpfloat(cg_test_number(result, "curse", 6, "candidates"), ==, 20);
    g_assert_cmpfloat_with_epsilon(cg_test_number(result, "curse", 6, "excess"), 1.867 * error,
                                   0.8);
}

/* The better one is picked unless the test meets none of the tenth of the cases where they differ.
 */
static void test_budget(void)
{
    g_autoptr(CgResult) result = study("budget", 2, 1, wins_nested, (double[]){0.4, 0.5});
    for (guint row = 0; row < 3; row++) {
        double level = pow(0.9, cg_test_number(result, "budget", row, "appearances"));
        g_assert_cmpfloat_with_epsilon(cg_test_number(result, "budget", row, "hit_rate"),
                                       1 - level / 2, 0.02);
    }
    g_assert_cmpfloat_with_epsilon(cg_test_figure(result, "rounds_for_95"), log(0.1) / log(0.9), 4);
}

static void test_margins(void)
{
    const CgRules *rules = cg_test_rules("tiny");
    CgRoundMetrics round = {.cycles = 2000};
    round.sides[0] = (CgSideMetrics){
        .cells_written = 1000, .cells_owned = 300, .processes = 3, .cycles_survived = 2000};
    round.sides[1] =
        (CgSideMetrics){.cells_written = 500, .cells_owned = 100, .cycles_survived = 2000};
    g_assert_cmpfloat(cg_margin_of(CG_MARGIN_WRITES, &round, rules), ==, 0.25);
    g_assert_cmpfloat(cg_margin_of(CG_MARGIN_CORE, &round, rules), ==, 0.25);
    g_assert_cmpfloat(cg_margin_of(CG_MARGIN_PROCESSES, &round, rules), ==, 1);
    g_assert_cmpfloat(cg_margin_of(CG_MARGIN_SURVIVAL, &round, rules), ==, 0.75);
}

/* The winner is the one that does nothing: the busy one writes more, and then dies. */
static void test_estimators(void)
{
    const char *const busy = "for 5\nmov 0, 12\nrof\n";
    g_autoptr(CgExperiment) experiment = cg_test_experiment(
        "estimators", CG_SOURCES(CG_TEST_DUCK, busy), CG_SOURCES("for 9\nnop 0\nrof\n"));
    experiment->budget = CG_BUDGET_ROUNDS;
    experiment->rounds = 64;
    g_autoptr(CgResult) result = cg_test_measure(experiment, NULL);
    g_assert_cmpfloat_with_epsilon(cg_test_number(result, "estimators", 0, "correlation"), 1, 1e-9);
    /* Row 7 is the margin of writes alone, and row 6 adds eight times that to the score. */
    g_assert_cmpfloat_with_epsilon(cg_test_number(result, "estimators", 7, "correlation"), -1,
                                   1e-9);
    g_assert_cmpfloat_with_epsilon(cg_test_number(result, "estimators", 6, "correlation"), -1,
                                   1e-9);
    g_assert_cmpfloat_with_epsilon(cg_test_number(result, "estimators", 1, "correlation"), 1, 1e-9);
    cg_test_says(result->finding, "Keep to the plain score");
}

static void test_level_warriors(void)
{
    const char *const ids[] = {"wrong-verdict", "breadth", "budget"};
    for (guint i = 0; i < G_N_ELEMENTS(ids); i++) {
        g_autoptr(CgResult) result = study(ids[i], 2, 2, wins_share, (double[]){0.5, 0.5});
        cg_test_says(result->finding, "needs warriors that differ");
    }
}

static void test_says_what_it_needs(void)
{
    guint n_studies = 0;
    for (guint i = 0; i < cg_study_count(); i++) {
        const CgStudy *study = cg_study_at(i);
        if (!study->about_testing)
            continue;
        n_studies++;
        g_autoptr(CgExperiment) pspace =
            cg_test_experiment(study->id, CG_SOURCES(CG_TEST_IMP, CG_TEST_SULKER),
                               CG_SOURCES(CG_TEST_DUCK, CG_TEST_CLEAR));
        cg_test_refused(pspace, "Sulker");
        g_autoptr(CgExperiment) alone = cg_test_stand_ins(study->id, 1, 1);
        if (!g_str_equal(study->id, "lockstep"))
            cg_test_refused(alone, "at least");
    }
    g_assert_cmpuint(n_studies, ==, 7);
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/study/wrong-verdict", test_wrong_verdict);
    g_test_add_func("/study/wrong-verdict/nested", test_wrong_verdict_nested);
    g_test_add_func("/study/wrong-verdict/advice", test_wrong_verdict_advice);
    g_test_add_func("/study/breadth", test_breadth);
    g_test_add_func("/study/ties", test_ties);
    g_test_add_func("/study/lockstep", test_lockstep);
    g_test_add_func("/study/lockstep/imp", test_lockstep_imp);
    g_test_add_func("/study/curse", test_curse);
    g_test_add_func("/study/budget", test_budget);
    g_test_add_func("/study/estimators", test_estimators);
    g_test_add_func("/study/estimators/margins", test_margins);
    g_test_add_func("/study/level-warriors", test_level_warriors);
    g_test_add_func("/study/says-what-it-needs", test_says_what_it_needs);
    return g_test_run();
}
