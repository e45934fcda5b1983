/* Nothing is played twice, and what is recalled changes no result. */
#include "fixture.h"
#include "play/packing.h"
#include "play/partial-table.h"
#include "store/cache.h"
#include "store/history.h"
#include "store/versions.h"
#include "studies/compare/comparison.h"
#include "studies/stored.h"
#include "support/support.h"

#include <math.h>

static guint64 rounds_played(CgStore *store, const CgExperiment *experiment)
{
    guint64 played = 0;
    cg_result_unref(cg_test_measure_in(store, experiment, 2, &played));
    return played;
}

static CgExperiment *exact_score(const char *warrior, const char *opponent)
{
    CgExperiment *experiment =
        cg_test_experiment("score", CG_SOURCES(warrior), CG_SOURCES(opponent));
    experiment->budget = CG_BUDGET_EXACT;
    return experiment;
}

static void assert_same_cold_and_warm(const CgExperiment *experiment)
{
    g_autoptr(CgResult) expected = cg_test_measure_in(NULL, experiment, 1, NULL);
    const guint threads[] = {1, 2, 5};
    g_autoptr(CgStore) store = cg_store_new(NULL);
    for (guint i = 0; i < G_N_ELEMENTS(threads); i++) {
        guint64 played = 0;
        g_assert_true(cg_store_prune_cache(store, 0, NULL));
        g_autoptr(CgResult) cold = cg_test_measure_in(store, experiment, threads[i], &played);
        g_assert_cmpuint(played, >, 0);
        cg_test_same_result(cold, expected);
        g_autoptr(CgResult) warm = cg_test_measure_in(store, experiment, threads[i], &played);
        cg_test_same_result(warm, expected);
        g_assert_cmpuint(played, ==, 0);
    }
}

static void test_every_study(void)
{
    for (guint i = 0; i < cg_study_count(); i++) {
        /* Resampling is slow, and those studies play their rounds as the others do. */
        if (cg_study_at(i)->about_testing && !g_test_thorough())
            continue;
        g_autoptr(CgExperiment) experiment = cg_test_study_experiment(cg_study_at(i));
        assert_same_cold_and_warm(experiment);
        experiment->budget = CG_BUDGET_DECIDE;
        if (cg_study_at(i)->default_budget == CG_BUDGET_DECIDE)
            assert_same_cold_and_warm(experiment);
    }
}

static void test_matches(void)
{
    g_autoptr(CgExperiment) experiment =
        cg_test_experiment("score", CG_SOURCES(CG_TEST_SULKER), CG_SOURCES(CG_TEST_CLEAR));
    assert_same_cold_and_warm(experiment);
}

static void test_tables_go_by_code_and_rules(void)
{
    g_autoptr(CgStore) store = cg_store_new(NULL);
    g_autoptr(CgExperiment) first = exact_score(CG_TEST_STONE(76), CG_TEST_CLEAR);
    guint32 n_cases = cg_case_count(&first->rules);
    g_assert_cmpuint(rounds_played(store, first), ==, n_cases);

    g_autoptr(CgStore) reopened = cg_store_new(NULL);
    g_autoptr(CgExperiment) renamed = exact_score(NULL, CG_TEST_CLEAR);
    cg_source_list_add_text(&renamed->warriors, "copy.red", CG_TEST_STONE(76) ";name Copy\n");
    g_assert_cmpuint(rounds_played(reopened, renamed), ==, 0);

    guint64 played = 0;
    g_autoptr(CgExperiment) swapped = exact_score(CG_TEST_CLEAR, CG_TEST_STONE(76));
    g_autoptr(CgResult) result = cg_test_measure_in(store, swapped, 2, &played);
    g_assert_cmpuint(played, ==, 0);
    g_assert_cmpfloat_with_epsilon(
        cg_test_number(result, "warriors", 0, "score"),
        cg_test_true_score(&first->rules, CG_TEST_CLEAR, CG_TEST_STONE(76)), 1e-9);

    first->rules.max_cycles++;
    g_assert_cmpuint(rounds_played(store, first), ==, n_cases);
}

/* The first survives only in 0.9.2, where its immediate operand is still 1. */
static void test_versions_share_what_plays_alike(void)
{
    const char *const warriors[] = {"sne.b <0, #1\ndat 0\njmp 0\n", CG_TEST_DUCK};
    g_autoptr(CgStore) store = cg_store_new(NULL);
    for (guint i = 0; i < G_N_ELEMENTS(warriors); i++) {
        g_autoptr(CgExperiment) experiment = exact_score(warriors[i], CG_TEST_IMP);
        guint32 n_cases = cg_case_count(&experiment->rules);
        double scores[2];
        for (CgPmars pmars = CG_PMARS_0_9_2; pmars <= CG_PMARS_0_9_5; pmars++) {
            guint64 played = 0;
            experiment->rules.pmars = pmars;
            g_autoptr(CgResult) result = cg_test_measure_in(store, experiment, 2, &played);
            g_assert_cmpuint(played, ==, i == 1 && pmars == CG_PMARS_0_9_5 ? 0 : n_cases);
            scores[pmars] = cg_test_number(result, "warriors", 0, "score");
        }
        g_assert_true((scores[CG_PMARS_0_9_2] > scores[CG_PMARS_0_9_5]) == (i == 0));
    }
}

static void test_partial_table_is_filled(void)
{
    g_autoptr(CgStore) store = cg_store_new(NULL);
    g_autoptr(CgExperiment) experiment = exact_score(CG_TEST_STONE(76), CG_TEST_CLEAR);
    experiment->budget = CG_BUDGET_ROUNDS;
    experiment->rounds = 300;
    g_assert_cmpuint(rounds_played(store, experiment), ==, 300);
    experiment->budget = CG_BUDGET_EXACT;
    g_assert_cmpuint(rounds_played(store, experiment), ==, cg_case_count(&experiment->rules) - 300);
}

static void test_stopped_run_plays_only_the_rest(void)
{
    g_autoptr(CgStore) store = cg_store_new(NULL);
    g_autoptr(CgExperiment) experiment = exact_score(CG_TEST_STONE(76), CG_TEST_DUCK);
    experiment->rules.max_cycles = 8000;
    g_autoptr(CgMeasurement) stopped = cg_measurement_start(
        experiment, &(CgResources){2, cg_store_rounds(store), cg_store_history(store)});
    while (!cg_measurement_wait(stopped, G_TIME_SPAN_MILLISECOND))
        if (cg_measurement_progress(stopped).played > 0)
            cg_measurement_stop(stopped);

    guint64 rest = 0;
    g_autoptr(CgStore) reopened = cg_store_new(NULL);
    g_autoptr(CgResult) resumed = cg_test_measure_in(reopened, experiment, 2, &rest);
    g_assert_cmpuint(cg_measurement_progress(stopped).played + rest, ==,
                     cg_case_count(&experiment->rules));
    g_autoptr(CgResult) uninterrupted = cg_test_measure_in(NULL, experiment, 2, NULL);
    cg_test_same_result(resumed, uninterrupted);
}

static void test_damaged_rounds_are_played_again(void)
{
    g_autoptr(CgStore) store = cg_store_new(NULL);
    g_autoptr(CgExperiment) experiment = exact_score(CG_TEST_STONE(76), CG_TEST_CLEAR);
    g_autoptr(CgResult) expected = cg_test_measure_in(store, experiment, 2, NULL);
    cg_test_sql(store, "UPDATE rounds SET data = randomblob(length(data))");
    for (guint run = 0; run < 2; run++) {
        guint64 played = 0;
        g_autoptr(CgResult) result = cg_test_measure_in(store, experiment, 2, &played);
        g_assert_cmpuint(played, ==, run == 0 ? cg_case_count(&experiment->rules) : 0);
        cg_test_same_result(result, expected);
    }
}

static void save(CgStore *store, const char *key, const char *rounds)
{
    g_autoptr(GBytes) bytes = cg_pack((const guint8 *)rounds, strlen(rounds));
    CgRoundStore *kept = cg_store_rounds(store);
    kept->save(kept, &(CgStoredRounds){(char *)key, bytes}, 1);
}

static void assert_holds(CgStore *store, const char *key, const char *rounds)
{
    CgRoundStore *kept = cg_store_rounds(store);
    g_autoptr(GBytes) bytes = kept->load(kept, key);
    g_autoptr(GBytes) expected = rounds ? cg_pack((const guint8 *)rounds, strlen(rounds)) : NULL;
    g_assert_true(expected ? bytes && g_bytes_equal(bytes, expected) : !bytes);
}

static void test_two_programs_merge(void)
{
    g_autoptr(CgStore) one = cg_store_new(NULL);
    g_autoptr(CgStore) other = cg_store_new(NULL);
    save(one, "key", "140");
    save(other, "key", "203");
    assert_holds(one, "key", "343");
}

static void test_prune_least_recently_used(void)
{
    g_autoptr(CgStore) store = cg_store_new(NULL);
    save(store, "a", "aaa");
    save(store, "b", "bbb");
    save(store, "c", "ccc");
    assert_holds(store, "a", "aaa");
    gint64 size = cg_store_cache_size(store, NULL);
    g_assert_true(cg_store_prune_cache(store, size - 1, NULL));
    g_assert_cmpint(cg_store_cache_size(store, NULL), ==, size / 3 * 2);
    assert_holds(store, "a", "aaa");
    assert_holds(store, "b", NULL);
    assert_holds(store, "c", "ccc");
}

static void test_prunes_itself_at_the_limit(void)
{
    g_autoptr(CgStore) store = cg_store_new(NULL);
    save(store, "a", "aaa");
    save(store, "b", "bbb");
    g_autofree char *fill = g_strdup_printf("UPDATE cache SET size = %d", (int)CG_CACHE_LIMIT);
    cg_test_sql(store, fill);
    save(store, "c", "ccc");
    g_assert_cmpint(cg_store_cache_size(store, NULL), ==, CG_CACHE_LIMIT);
    assert_holds(store, "a", NULL);
    assert_holds(store, "b", "bbb");
    assert_holds(store, "c", "ccc");
}

/* The whole table would take 3,901 bytes. */
static void test_few_cases_take_little_room(void)
{
    g_autoptr(CgStore) store = cg_store_new(NULL);
    g_autoptr(CgExperiment) experiment = exact_score(CG_TEST_STONE(76), CG_TEST_CLEAR);
    experiment->rules = *cg_test_rules("94");
    experiment->budget = CG_BUDGET_ROUNDS;
    experiment->rounds = 10;
    g_assert_cmpuint(rounds_played(store, experiment), ==, 10);
    g_assert_cmpint(cg_store_cache_size(store, NULL), <, 120);
    g_assert_cmpuint(rounds_played(store, experiment), ==, 0);
}

static void test_prune_frees_space_and_spares_history(void)
{
    g_autoptr(CgStore) store = cg_store_new(NULL);
    g_autoptr(CgExperiment) experiment = cg_test_comparison();
    g_autoptr(CgResult) result = cg_test_measure_in(store, experiment, 2, NULL);
    g_assert_cmpuint(cg_store_record_version(store, "/imp.red", CG_TEST_IMP, NULL), ==, 1);
    gint64 pages = cg_test_sql(store, "PRAGMA page_count");
    g_autofree char *large = g_strnfill(1000000, 'x');
    save(store, "large", large);
    g_assert_true(cg_store_prune_cache(store, 0, NULL));
    g_assert_cmpint(cg_store_cache_size(store, NULL), ==, 0);
    g_assert_cmpint(cg_test_sql(store, "PRAGMA page_count"), <=, pages);

    g_autoptr(CgResult) reopened = cg_store_load_result(store, 1, NULL);
    cg_test_same_result(reopened, result);
    g_autoptr(CgExperiment) stored = cg_store_load_experiment(store, 1, NULL);
    g_autoptr(CgResult) rerun = cg_test_measure_in(store, stored, 2, NULL);
    cg_test_same_result(rerun, result);
    g_autofree char *version = cg_store_load_version(store, "/imp.red", 1, NULL);
    g_assert_cmpstr(version, ==, CG_TEST_IMP);
}

/* A partial table must agree with a plain table at every fill, and so must its stored form. */
static void test_partial_table(void)
{
    const guint32 n_cases = 9002;
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autofree CgOutcomes *plain = cg_outcomes_new(n_cases);
    CgPartialTable known;
    cg_partial_table_init(&known, n_cases);
    for (guint batch = 1; batch < 4 * n_cases; batch *= 2) {
        g_autoptr(GBytes) before = cg_partial_table_pack(&known);
        for (guint i = 0; i < batch; i++) {
            CgCase c = batch == 1 ? n_cases - 1 : (CgCase)g_rand_int_range(rand, 0, (int)n_cases);
            cg_outcomes_set(plain, c, 1 + c % 3);
            cg_partial_table_set(&known, c, 1 + c % 3);
        }
        g_autoptr(GBytes) after = cg_partial_table_pack(&known);
        g_autoptr(GBytes) merged = cg_packed_merge(before, after);
        CgPartialTable copy;
        cg_partial_table_init(&copy, n_cases);
        cg_partial_table_unpack(&copy, merged);
        for (CgCase c = 0; c < n_cases; c++) {
            g_assert_cmpint(cg_partial_table_get(&known, c), ==, cg_outcomes_get(plain, c));
            g_assert_cmpint(cg_partial_table_get(&copy, c), ==, cg_outcomes_get(plain, c));
        }
        cg_partial_table_clear(&copy);
    }
    cg_partial_table_clear(&known);
}

static void test_unpacking_refuses(void)
{
    const char *const forms[] = {"", "\5\1\1x", "\4\5\1x", "\4\3\2xx", "\4\1\1x\1\1", "\4\1"};
    for (guint i = 0; i < G_N_ELEMENTS(forms); i++) {
        g_autoptr(GBytes) packed = g_bytes_new_static(forms[i], strlen(forms[i]));
        guint32 data = 0;
        g_assert_false(cg_unpack(packed, (guint8 *)&data, sizeof data));
        g_assert_cmpuint(data, ==, 0);
    }
}

static void test_stored_exact_value_is_shown(void)
{
    g_autoptr(CgStore) store = cg_store_new(NULL);
    CgResources resources = {1, cg_store_rounds(store), cg_store_history(store),
                             .shows_stored = TRUE};
    g_autoptr(CgExperiment) experiment = cg_test_comparison();
    g_autoptr(CgResult) before = cg_test_measure(experiment, &resources);
    g_assert_true(isnan(cg_comparison_of(before).stored_difference));
    g_assert_false(cg_experiment_is_stored(experiment, resources.rounds));

    experiment->budget = CG_BUDGET_EXACT;
    g_autoptr(CgResult) exact = cg_test_measure(experiment, &resources);
    experiment->budget = CG_BUDGET_ROUNDS;
    g_autoptr(CgResult) after = cg_test_measure(experiment, &resources);
    g_assert_true(cg_experiment_is_stored(experiment, resources.rounds));
    g_assert_cmpfloat_with_epsilon(cg_comparison_of(after).stored_difference,
                                   cg_test_figure(exact, "difference"), 1e-9);
    cg_test_says(cg_named_values_find(after->notes, "stored"), "the exact difference is");
    g_autoptr(CgResult) recorded = cg_store_load_result(store, 3, NULL);
    cg_test_same_result(recorded, before);

    g_free(experiment->kind);
    experiment->kind = g_strdup("rank");
    g_autoptr(CgResult) ranking = cg_test_measure(experiment, &resources);
    g_autofree char *best = g_strdup_printf("Stone 76 has the highest exact score, %.1f",
                                            cg_test_number(exact, "versions", 1, "score"));
    cg_test_says(cg_named_values_find(ranking->notes, "stored"), best);
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/recall/every-study", test_every_study);
    g_test_add_func("/recall/matches", test_matches);
    g_test_add_func("/recall/by-code-and-rules", test_tables_go_by_code_and_rules);
    g_test_add_func("/recall/partial", test_partial_table_is_filled);
    g_test_add_func("/recall/stopped", test_stopped_run_plays_only_the_rest);
    g_test_add_func("/recall/damaged", test_damaged_rounds_are_played_again);
    g_test_add_func("/recall/merge", test_two_programs_merge);
    g_test_add_func("/recall/prune-order", test_prune_least_recently_used);
    g_test_add_func("/recall/prune-at-limit", test_prunes_itself_at_the_limit);
    g_test_add_func("/recall/few-cases", test_few_cases_take_little_room);
    g_test_add_func("/recall/prune-space", test_prune_frees_space_and_spares_history);
    g_test_add_func("/recall/partial-table", test_partial_table);
    g_test_add_func("/recall/unpacking-refuses", test_unpacking_refuses);
    g_test_add_func("/recall/versions-share-what-plays-alike",
                    test_versions_share_what_plays_alike);
    g_test_add_func("/recall/stored-exact-value-is-shown", test_stored_exact_value_is_shown);
    return g_test_run();
}
