#include "report/report.h"
#include "stats/moments.h"
#include "studies/facts.h"
#include "support/command.h"
#include "support/measuring.h"
#include "support/support.h"
#include "support/tables.h"

#include <math.h>

static const char *const players[] = {CG_TEST_IMP, CG_TEST_CLEAR, CG_TEST_STONE(76), CG_TEST_DUCK,
                                      NULL};

static guint index_of_row(const CgResult *result, guint row)
{
    return (guint)g_ascii_strtoull(cg_test_text(result, "ranking", row, "file") + 1, NULL, 10);
}

static void test_exact_round_robin(void)
{
    g_autoptr(CgExperiment) experiment = cg_test_experiment("rank", players, NULL);
    experiment->rules.max_cycles = 300;
    experiment->budget = CG_BUDGET_EXACT;
    g_autoptr(CgResult) result = cg_test_measure(experiment, NULL);
    g_assert_true(result->exact);
    double above = 300;
    for (guint row = 0; row < 4; row++) {
        guint i = index_of_row(result, row);
        double truth = 0;
        for (guint k = 0; k < 4; k++)
            truth +=
                k == i ? 0 : cg_test_true_score(&experiment->rules, players[i], players[k]) / 3;
        g_assert_cmpfloat_with_epsilon(cg_test_number(result, "ranking", row, "score"), truth,
                                       1e-9);
        g_assert_cmpfloat(truth, <=, above);
        above = truth;
    }
    g_assert_cmpfloat(cg_test_figure(result, "top_pick_chance"), ==, 1);
    g_assert_cmpuint(cg_table_row_count(cg_result_find_table(result, "pairings")), ==, 16);
    g_assert_cmpuint(cg_result_pairing_rounds(result, experiment, "w2.red"), ==,
                     cg_case_count(&experiment->rules));
}

static void test_plays_no_case_twice(void)
{
    g_autoptr(CgExperiment) experiment =
        cg_test_experiment("rank", CG_SOURCES(CG_TEST_CLEAR, CG_TEST_IMP), NULL);
    experiment->rules = *cg_test_rules("nano");
    experiment->budget = CG_BUDGET_EXACT;
    g_autoptr(CgResult) result = cg_test_measure(experiment, NULL);
    g_assert_cmpfloat(cg_test_figure(result, "rounds_played"), ==, 142);
}

static void test_round_robin_with_anchors(void)
{
    g_autoptr(CgExperiment) experiment = cg_test_experiment(
        "rank", CG_SOURCES(CG_TEST_DUCK, "jmp 0, 1\n"), CG_SOURCES(CG_TEST_SUICIDE));
    experiment->budget = CG_BUDGET_EXACT;
    g_autoptr(CgResult) anchored = cg_test_measure(experiment, NULL);
    g_assert_cmpfloat(cg_test_number(anchored, "ranking", 0, "score"), ==, 300);
    cg_test_says(anchored->finding, "shares the first place");

    experiment->round_robin = TRUE;
    g_autoptr(CgResult) both = cg_test_measure(experiment, NULL);
    g_assert_cmpfloat(cg_test_number(both, "ranking", 0, "score"), ==, 200);
    g_assert_cmpuint(cg_result_pairing_rounds(both, experiment, "w0.red"), ==,
                     cg_case_count(&experiment->rules));
}

/* Warrior i wins the share @data[0] + i × @data[1]. */
static CgOutcome ladder(guint warrior, guint opponent, CgCase c, gconstpointer data)
{
    const double *shares = data;
    return cg_test_scatter(c, 7 * warrior + opponent) < shares[0] + warrior * shares[1]
               ? CG_OUTCOME_WIN
               : CG_OUTCOME_LOSS;
}

static void test_plays_until_settled(void)
{
    g_autoptr(CgExperiment) experiment = cg_test_stand_ins("rank", 4, 3);
    g_autoptr(CgResult) result =
        cg_test_measure_tables(experiment, 4, ladder, (double[]){0.1, 0.2});
    g_assert_false(result->exact);
    for (guint row = 0; row < 4; row++) {
        double truth = 300 * (0.7 - 0.2 * row);
        g_assert_cmpuint(index_of_row(result, row), ==, 3 - row);
        g_assert_cmpfloat(cg_test_number(result, "ranking", row, "low"), <, truth);
        g_assert_cmpfloat(cg_test_number(result, "ranking", row, "high"), >, truth);
        g_assert_cmpfloat(cg_test_number(result, "ranking", row, "too_close"), ==, FALSE);
    }
    g_assert_cmpfloat(cg_test_figure(result, "top_pick_chance"), >, 0.99);
    g_assert_cmpfloat(cg_test_figure(result, "split_half"), >, 0.7);
}

static void test_too_close_to_call(void)
{
    g_autoptr(CgExperiment) experiment = cg_test_stand_ins("rank", 8, 2);
    experiment->budget = CG_BUDGET_ROUNDS;
    experiment->rounds = 100;
    g_autoptr(CgResult) result = cg_test_measure_tables(experiment, 8, ladder, (double[]){0.5, 0});
    for (guint row = 0; row < 7; row++)
        g_assert_cmpfloat(cg_test_number(result, "ranking", row, "too_close"), ==, TRUE);
    g_assert_cmpfloat(cg_test_figure(result, "top_pick_chance"), <, 0.9);
    g_assert_nonnull(cg_named_values_find(result->warnings, "small_budget"));
    g_assert_nonnull(cg_named_values_find(result->warnings, "few_opponents"));
}

static void test_finds_best_of_many(void)
{
    g_autoptr(CgExperiment) experiment = cg_test_stand_ins("rank", 100, 6);
    g_autoptr(CgResult) result =
        cg_test_measure_tables(experiment, 100, ladder, (double[]){0.01, 0.008});
    g_assert_cmpuint(index_of_row(result, 0), ==, 99);
    g_assert_cmpfloat(cg_test_figure(result, "total_rounds"), <,
                      100 * 6 * cg_case_count(&experiment->rules) / 5.0);
}

/* Each warrior wins the share @data[i], in cases of its own. */
static CgOutcome by_shares(guint warrior, guint opponent, CgCase c, gconstpointer data)
{
    return cg_test_scatter(c, 7 * warrior + opponent) < ((const double *)data)[warrior]
               ? CG_OUTCOME_WIN
               : CG_OUTCOME_LOSS;
}

/* Fields of 2 to 12, whose true scores spread over 1 to 150 points. */
static void test_top_pick_chance_is_calibrated(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    CgMoments errors[3] = {0};
    for (guint run = 0; run < 440; run++) {
        guint n = 2 + run % 11;
        double spread = pow(150, g_rand_double(rand)) / 300;
        double shares[12];
        guint best = 0;
        for (guint i = 0; i < n; i++) {
            shares[i] = 0.25 + spread * g_rand_double(rand);
            best = shares[i] > shares[best] ? i : best;
        }
        g_autoptr(CgExperiment) experiment = cg_test_stand_ins("rank", n, 2);
        experiment->seed = run;
        experiment->budget = CG_BUDGET_ROUNDS;
        experiment->rounds = 3U << run % 8;
        g_autoptr(CgResult) result = cg_test_measure_tables(experiment, n, by_shares, shares);
        double chance = cg_test_figure(result, "top_pick_chance");
        cg_moments_add(&errors[MIN((guint)(3 * chance), 2)],
                       chance - (index_of_row(result, 0) == best));
    }
    for (guint bin = 0; bin < G_N_ELEMENTS(errors); bin++) {
        g_test_message("Bin %u is too high by %.3f in %lu runs", bin, errors[bin].mean,
                       (gulong)errors[bin].count);
        g_assert_cmpuint(errors[bin].count, >, 50);
        g_assert_cmpfloat_with_epsilon(errors[bin].mean, 0, 0.1);
    }
}

static CgOutcome all_alike(guint warrior, guint opponent, CgCase c, gconstpointer unused)
{
    return cg_test_scatter(c, opponent) < 0.5 ? CG_OUTCOME_WIN : CG_OUTCOME_LOSS;
}

/* They may tie for good, so the first has more than one chance in twenty. */
static void test_chance_among_lookalikes(void)
{
    g_autoptr(CgExperiment) experiment = cg_test_stand_ins("rank", 20, 2);
    experiment->budget = CG_BUDGET_ROUNDS;
    experiment->rounds = 20;
    g_autoptr(CgResult) result = cg_test_measure_tables(experiment, 20, all_alike, NULL);
    g_assert_cmpfloat_with_epsilon(cg_test_figure(result, "top_pick_chance"), 0.2 + 0.8 / 20, 0.03);
}

static void test_twins_share_their_chance(void)
{
    g_autoptr(CgExperiment) experiment =
        cg_test_experiment("rank", CG_SOURCES(CG_TEST_CLEAR, CG_TEST_CLEAR ";\n", CG_TEST_SUICIDE),
                           CG_SOURCES(CG_TEST_DUCK));
    experiment->budget = CG_BUDGET_ROUNDS;
    experiment->rounds = 20;
    g_autoptr(CgResult) result = cg_test_measure(experiment, NULL);
    g_assert_cmpfloat(cg_test_figure(result, "top_pick_chance"), >, 0.99);
}

static void test_places_challenger(void)
{
    g_autofree char *duck = cg_test_write_file("hill/duck.red", CG_TEST_DUCK);
    g_free(cg_test_write_file("hill/suicide.red", CG_TEST_SUICIDE));
    g_autofree char *hill = g_path_get_dirname(duck);
    g_autoptr(CgExperiment) experiment =
        cg_test_experiment("rank", CG_SOURCES(";name Slow\nnop 0\nnop 0\n"), NULL);
    g_assert_true(cg_source_list_add_path(&experiment->warriors, hill, NULL));
    g_autoptr(CgResult) result = cg_test_measure(experiment, NULL);
    g_assert_cmpfloat(cg_test_figure(result, "challenger_place"), ==, 2);
    cg_test_says(result->finding, "Slow would take place 2 of 3");
}

static void test_charts_low_challenger(void)
{
    g_autofree char *path = NULL;
    for (int i = 0; i < 12; i++) {
        g_autofree char *name = g_strdup_printf("ducks/%d.red", i);
        g_autofree char *source = g_strdup_printf("jmp 0, %d", i);
        g_free(path);
        path = cg_test_write_file(name, source);
    }
    g_autofree char *hill = g_path_get_dirname(path);
    g_autoptr(CgExperiment) experiment =
        cg_test_experiment("rank", CG_SOURCES(";name Slow\nnop 0\nnop 0\n"), NULL);
    g_assert_true(cg_source_list_add_path(&experiment->warriors, hill, NULL));
    experiment->budget = CG_BUDGET_ROUNDS;
    experiment->rounds = 4;
    g_autoptr(CgResult) result = cg_test_measure(experiment, NULL);
    const CgChart *first = result->charts->pdata[0];
    cg_test_says(first->title, "Around Slow, in place 13");
    g_assert_cmpuint(cg_table_row_count(first->table), ==, 4);
    g_assert_cmpstr(cg_table_lookup(first->table, 3, "name")->text, ==, "Slow");
}

static void test_same_on_any_threads(void)
{
    g_autoptr(CgExperiment) experiment = cg_test_experiment("rank", players, NULL);
    g_autoptr(CgResult) one = cg_test_measure(experiment, &(CgResources){.n_threads = 1});
    g_autoptr(CgResult) five = cg_test_measure(experiment, &(CgResources){.n_threads = 5});
    g_autofree char *first = cg_report_json(one);
    g_autofree char *second = cg_report_json(five);
    cg_test_same_output(first, second);
}

static void test_pspace(void)
{
    g_autoptr(CgExperiment) experiment =
        cg_test_experiment("rank", CG_SOURCES(CG_TEST_SULKER, CG_TEST_DUCK, CG_TEST_SUICIDE), NULL);
    experiment->rules.max_cycles = 20;
    g_autoptr(CgResult) result = cg_test_measure(experiment, NULL);
    g_assert_false(result->exact);
    g_assert_cmpstr(cg_test_text(result, "ranking", 0, "file"), ==, "w1.red");
    g_assert_cmpstr(cg_test_text(result, "ranking", 2, "file"), ==, "w2.red");
}

static void test_needs_two_programs(void)
{
    g_autoptr(CgExperiment) experiment =
        cg_test_experiment("rank", CG_SOURCES(CG_TEST_IMP, "mov 0, 1\n"), NULL);
    cg_test_refused(experiment, "two different programs");
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/rank/exact-round-robin", test_exact_round_robin);
    g_test_add_func("/rank/plays-no-case-twice", test_plays_no_case_twice);
    g_test_add_func("/rank/round-robin-with-anchors", test_round_robin_with_anchors);
    g_test_add_func("/rank/plays-until-settled", test_plays_until_settled);
    g_test_add_func("/rank/too-close-to-call", test_too_close_to_call);
    g_test_add_func("/rank/finds-best-of-many", test_finds_best_of_many);
    g_test_add_func("/rank/top-pick-chance-is-calibrated", test_top_pick_chance_is_calibrated);
    g_test_add_func("/rank/chance-among-lookalikes", test_chance_among_lookalikes);
    g_test_add_func("/rank/twins-share-their-chance", test_twins_share_their_chance);
    g_test_add_func("/rank/places-challenger", test_places_challenger);
    g_test_add_func("/rank/charts-low-challenger", test_charts_low_challenger);
    g_test_add_func("/rank/same-on-any-threads", test_same_on_any_threads);
    g_test_add_func("/rank/pspace", test_pspace);
    g_test_add_func("/rank/needs-two-programs", test_needs_two_programs);
    return g_test_run();
}
