/* Only the pairings that need matches get them. */
#include "studies/facts.h"
#include "studies/round-search.h"
#include "support/measuring.h"
#include "support/support.h"

/* It reads P-space to no purpose, so its matches sample a table whose score is known. */
#define READING_STONE "ldp #0, #0\n" CG_TEST_STONE(4)

#define MIXED_FIELD CG_SOURCES(CG_TEST_CLEAR, READING_STONE, CG_TEST_IMP)

static CgExperiment *on_nano(const char *kind, const char *const *warriors,
                             const char *const *opponents, guint32 rounds)
{
    CgExperiment *experiment = cg_test_experiment(kind, warriors, opponents);
    experiment->rules = *cg_test_rules("nano");
    experiment->rules.max_cycles = 60;
    experiment->budget = rounds > 0 ? CG_BUDGET_ROUNDS : CG_BUDGET_DEFAULT;
    experiment->rounds = rounds;
    return experiment;
}

static double rounds_against(const CgResult *result, guint row)
{
    return cg_test_number(result, "opponents", row, "wins") +
           cg_test_number(result, "opponents", row, "ties") +
           cg_test_number(result, "opponents", row, "losses");
}

static void assert_rounds(const CgExperiment *experiment, const guint32 *expected, guint n)
{
    g_autoptr(CgResult) result = cg_test_measure(experiment, NULL);
    guint32 total = 0;
    for (guint row = 0; row < n; row++) {
        g_assert_cmpfloat(rounds_against(result, row), ==, expected[row]);
        total += expected[row];
    }
    g_assert_cmpfloat(cg_test_figure(result, "rounds_played"), ==, total);
    g_assert_false(result->exact);
    cg_test_says(cg_named_values_find(result->notes, "pspace"), "LDP: Stone 4");
}

static void test_score(void)
{
    g_autoptr(CgExperiment) experiment =
        on_nano("score", CG_SOURCES(CG_TEST_STONE(12), READING_STONE), MIXED_FIELD, 4);
    assert_rounds(experiment, (guint32[]){4, 7500, 4, 2500, 2500, 2500}, 6);
    experiment->rounds = 2600;
    assert_rounds(experiment, (guint32[]){142, 7500, 142, 2750, 2750, 2750}, 6);
    experiment->methods = CG_METHODS_1;
    assert_rounds(experiment, (guint32[]){7500, 7500, 7500, 7500, 7500, 7500}, 6);
}

static void test_two_matches_at_least(void)
{
    g_autoptr(CgExperiment) experiment = on_nano("score", CG_SOURCES(READING_STONE), NULL, 4);
    for (guint k = 0; k < 40; k++) {
        g_autofree char *source = g_strdup_printf("dat 0, %u\n", k);
        cg_source_list_add_text(&experiment->opponents, "suicide.red", source);
    }
    g_autoptr(CgResult) result = cg_test_measure(experiment, NULL);
    g_assert_cmpfloat(rounds_against(result, 39), ==, 500);
}

static void test_versions_meet_an_opponent_alike(void)
{
    g_autoptr(CgExperiment) plain =
        on_nano("compare", CG_SOURCES(CG_TEST_SUICIDE, CG_TEST_STONE(12)), MIXED_FIELD, 0);
    g_autoptr(CgResult) early = cg_test_measure(plain, NULL);
    double sweeps = cg_test_figure(early, "sweeps");
    g_assert_cmpstr(cg_test_text(early, "steps", 0, "verdict"), ==, "better");
    g_assert_cmpfloat(sweeps, <, 142);
    g_assert_cmpfloat(early->rounds, ==, 7500 + 2 * sweeps);
    g_assert_cmpfloat(cg_result_pairing_rounds(early, plain, "w0.red"), ==, sweeps);

    g_autoptr(CgExperiment) reading =
        on_nano("compare", CG_SOURCES(CG_TEST_SUICIDE, READING_STONE), MIXED_FIELD, 0);
    g_autoptr(CgResult) matches = cg_test_measure(reading, NULL);
    g_assert_cmpfloat(cg_test_figure(matches, "rounds_played"), ==, 2 * 7500);
    g_assert_cmpuint(cg_result_pairing_rounds(matches, reading, "w0.red"), ==, 2500);
}

static void test_tune(void)
{
    g_autoptr(CgExperiment) experiment =
        on_nano("tune", CG_SOURCES(CG_TEST_STONE(40)), MIXED_FIELD, 50);
    g_ptr_array_add(experiment->variations, g_strdup("step=4,12,40"));
    g_autoptr(CgResult) result = cg_test_measure(experiment, NULL);
    g_assert_cmpfloat(cg_test_number(result, "gains", 0, "rounds"), <=, 250 + 2 * 142);
    g_assert_cmpfloat(cg_test_number(result, "gains", 1, "rounds"), >, 7500);
    g_assert_cmpfloat(cg_test_number(result, "gains", 1, "rounds"), <=, 7500 + 2 * 142);
}

static void test_finds_a_round_of_either_kind(void)
{
    g_autoptr(CgExperiment) experiment =
        on_nano("score", CG_SOURCES(CG_TEST_STONE(12)), MIXED_FIELD, 4);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    for (guint k = 0; k < 2; k++) {
        CgRoundQuery query = {.warrior = experiment->warriors.items->pdata[0],
                              .opponent = experiment->opponents.items->pdata[k],
                              .n_rounds = 4,
                              .from = 3};
        CgFoundRound *found = cg_find_round(experiment, &query, NULL, cancellable, NULL);
        g_assert_cmpuint(found->earlier->len, ==, k == 1 ? 3 : 0);
        cg_found_round_free(found);
    }
}

/* With every table played out, all the doubt is in the matches. */
static void test_interval_holds(void)
{
    const char *const *field = MIXED_FIELD;
    g_autoptr(CgExperiment) experiment = on_nano("score", CG_SOURCES(CG_TEST_STONE(12)), field, 1);
    double truth = 0;
    for (guint k = 0; k < 3; k++)
        truth += cg_test_true_score(&experiment->rules, CG_TEST_STONE(12), field[k]) / 3;
    guint runs = g_test_thorough() ? 2000 : 60;
    guint misses = 0;
    for (experiment->seed = 0; experiment->seed < runs; experiment->seed++) {
        experiment->rounds = experiment->seed % 2 == 0 ? 30 : 142;
        g_autoptr(CgResult) result = cg_test_measure(experiment, &(CgResources){.n_threads = 1});
        double low = cg_test_number(result, "warriors", 0, "low");
        double high = cg_test_number(result, "warriors", 0, "high");
        misses += low > truth || high < truth;
        g_assert_cmpfloat(high - low, <, experiment->rounds == 30 ? 100 : 5);
    }
    g_test_message("The interval missed in %u of %u runs", misses, runs);
    g_assert_cmpuint(misses, <=, runs / 20);
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/pspace/score", test_score);
    g_test_add_func("/pspace/two-matches-at-least", test_two_matches_at_least);
    g_test_add_func("/pspace/compare", test_versions_meet_an_opponent_alike);
    g_test_add_func("/pspace/tune", test_tune);
    g_test_add_func("/pspace/round-search", test_finds_a_round_of_either_kind);
    g_test_add_func("/pspace/interval-holds", test_interval_holds);
    return g_test_run();
}
