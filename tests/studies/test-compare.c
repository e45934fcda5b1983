#include "report/report.h"
#include "studies/compare/comparison.h"
#include "studies/facts.h"
#include "support/command.h"
#include "support/measuring.h"
#include "support/support.h"

#define FIELD CG_SOURCES(CG_TEST_CLEAR, CG_TEST_STONE(4), CG_TEST_DUCK)

static CgExperiment *stones(void)
{
    return cg_test_experiment("compare", CG_SOURCES(CG_TEST_STONE(80), CG_TEST_STONE(76)), FIELD);
}

static double true_difference(const CgRules *rules)
{
    double sum = 0;
    for (guint k = 0; k < 3; k++)
        sum += cg_test_true_score(rules, CG_TEST_STONE(76), FIELD[k]) -
               cg_test_true_score(rules, CG_TEST_STONE(80), FIELD[k]);
    return sum / 3;
}

static void test_exact_and_sampled(void)
{
    g_autoptr(CgExperiment) experiment = stones();
    double truth = true_difference(&experiment->rules);
    g_autoptr(CgResult) sampled = cg_test_measure(experiment, NULL);
    g_assert_false(sampled->exact);
    g_assert_cmpstr(cg_test_text(sampled, "steps", 0, "verdict"), ==, "better");
    g_assert_cmpfloat(cg_test_figure(sampled, "low"), <, truth);
    g_assert_cmpfloat(cg_test_figure(sampled, "high"), >, truth);
    cg_test_says(sampled->finding, "Stone 76 is better than Stone 80 against this field, by ");
    cg_test_says(cg_named_values_find(sampled->notes, "general"), "approximately");
    cg_test_says(cg_named_values_find(sampled->warnings, "few_opponents"), "3 opponents");
    g_assert_cmpstr(cg_test_text(sampled, "instructions", 0, "new"), ==, "ADD.AB #76, $3 ; start");

    experiment->budget = CG_BUDGET_EXACT;
    g_autoptr(CgResult) exact = cg_test_measure(experiment, NULL);
    g_assert_true(exact->exact);
    g_assert_cmpfloat_with_epsilon(cg_test_number(exact, "steps", 0, "difference"), truth, 1e-9);
}

static void test_same_on_any_threads(void)
{
    g_autoptr(CgExperiment) experiment = stones();
    g_autofree char *first = NULL;
    const guint threads[] = {1, 2, 5};
    for (guint i = 0; i < G_N_ELEMENTS(threads); i++) {
        g_autoptr(CgResult) result =
            cg_test_measure(experiment, &(CgResources){.n_threads = threads[i]});
        g_autofree char *json = cg_report_json(result);
        first = first ? first : g_strdup(json);
        cg_test_same_output(json, first);
    }
}

static void test_comments_change_nothing(void)
{
    g_autoptr(CgExperiment) experiment = cg_test_experiment(
        "compare", CG_SOURCES(CG_TEST_IMP, "; tidied\nimp mov imp, imp+1 ; go\n"), FIELD);
    experiment->budget = CG_BUDGET_EXACT;
    g_autoptr(CgResult) result = cg_test_measure(experiment, NULL);
    g_assert_cmpstr(cg_test_text(result, "steps", 0, "verdict"), ==, "identical");
    g_assert_cmpuint(result->rounds, ==, 0);
}

static CgExperiment *harmless_edit(void)
{
    return cg_test_experiment("compare", CG_SOURCES("jmp 0, 1\n", "jmp 0, 2\n"), FIELD);
}

static void test_level(void)
{
    g_autoptr(CgExperiment) experiment = harmless_edit();
    g_autoptr(CgResult) result = cg_test_measure(experiment, NULL);
    g_assert_cmpstr(cg_test_text(result, "steps", 0, "verdict"), ==, "level");
    cg_test_says(result->finding, "is under 2 points");
}

static void test_undecided_says_what_would_settle_it(void)
{
    g_autoptr(CgExperiment) experiment = harmless_edit();
    experiment->budget = CG_BUDGET_ROUNDS;
    experiment->rounds = 20;
    g_autoptr(CgResult) early = cg_test_measure(experiment, NULL);
    g_assert_cmpstr(cg_test_text(early, "steps", 0, "verdict"), ==, "undecided");

    experiment->rounds += (guint32)cg_test_figure(early, "rounds_to_settle");
    g_autoptr(CgResult) later = cg_test_measure(experiment, NULL);
    g_assert_cmpstr(cg_test_text(later, "steps", 0, "verdict"), ==, "level");
}

static void test_typed_facts(void)
{
    g_autoptr(CgExperiment) experiment = stones();
    g_autoptr(CgResult) result = cg_test_measure(experiment, NULL);
    CgComparison comparison = cg_comparison_of(result);
    g_assert_cmpint(comparison.verdict, ==, CG_VERDICT_BETTER);
    g_assert_cmpfloat(comparison.difference.estimate, ==, cg_test_figure(result, "difference"));
    g_assert_cmpfloat(comparison.difference.low, ==, cg_test_figure(result, "low"));
    g_assert_cmpfloat(comparison.difference.high, ==, cg_test_figure(result, "high"));
    g_assert_false(comparison.exact_play_would_settle);
    cg_test_says(comparison.preflight, "1 instruction differs");
    cg_test_says(comparison.map->title, "Score by load position");
    g_assert_cmpuint(cg_result_opponent_count(result), ==, 3);
    g_autoptr(GHashTable) names = cg_result_names_by_file(result);
    cg_test_says(g_hash_table_lookup(names, "w1.red"), "Stone 76");
    cg_test_says(g_hash_table_lookup(names, "o2.red"), "Duck");

    g_autoptr(CgExperiment) harmless = harmless_edit();
    harmless->budget = CG_BUDGET_ROUNDS;
    harmless->rounds = 20;
    g_autoptr(CgResult) early = cg_test_measure(harmless, NULL);
    g_assert_cmpint(cg_comparison_of(early).verdict, ==, CG_VERDICT_UNDECIDED);
    g_assert_true(cg_comparison_of(early).exact_play_would_settle);
    g_assert_cmpuint(cg_result_pairing_rounds(early, harmless, "w1.red"), ==, 20);
}

static void test_series(void)
{
    g_autoptr(CgExperiment) experiment = cg_test_experiment(
        "compare",
        CG_SOURCES(CG_TEST_SUICIDE, CG_TEST_STONE(76), CG_TEST_STONE(76) ";\n", CG_TEST_DUCK),
        FIELD);
    g_autoptr(CgResult) result = cg_test_measure(experiment, NULL);
    const char *const verdicts[] = {"better", "identical", "worse"};
    for (guint i = 0; i < 3; i++)
        g_assert_cmpstr(cg_test_text(result, "steps", i, "verdict"), ==, verdicts[i]);
    g_assert_cmpstr(cg_test_text(result, "versions", 2, "name"), ==, "Stone 76 (w2.red)");
    g_assert_cmpfloat(cg_test_number(result, "ordinary_tests", 0, "wrong_200"), ==, 0);
    cg_test_says(result->finding, "Duck is better than Suicide");
}

static void test_evidence_holds_counted_cases(void)
{
    g_autoptr(CgExperiment) experiment = stones();
    g_autoptr(CgResult) result = cg_test_measure(experiment, NULL);
    guint64 counted = 0;
    double points = 0;
    for (guint k = 0; k < 3; k++) {
        const CgOutcomes *table = cg_evidence_table(result->evidence, 1, k);
        for (CgCase c = 0; c < table->n_cases; c++) {
            counted += cg_outcomes_get(table, c) != CG_OUTCOME_UNPLAYED;
            points += cg_outcome_points(cg_outcomes_get(table, c));
        }
    }
    g_assert_cmpuint(counted, ==, result->rounds);
    g_assert_cmpfloat_with_epsilon(100 * points / (double)counted,
                                   cg_test_number(result, "versions", 1, "score"), 1e-9);
}

/* In this core a table takes half a megabyte. Only the last opponent lives to show the change. */
static void test_evidence_of_large_field_is_bounded(void)
{
    g_autoptr(CgExperiment) experiment =
        cg_test_experiment("compare", CG_SOURCES(CG_TEST_DUCK, "nop 0\nnop 0\ndat 0, 0\n"),
                           CG_SOURCES(CG_TEST_SUICIDE));
    for (guint k = 1; k < 20; k++) {
        g_autofree char *source = g_strdup_printf("dat 0, %u\n", k);
        cg_source_list_add_text(&experiment->opponents, "suicide.red", source);
    }
    cg_source_list_add_text(&experiment->opponents, "imp.red", CG_TEST_IMP);
    experiment->rules.core_size = CG_MAX_CORE_SIZE;
    experiment->rules.max_cycles = 10;
    experiment->budget = CG_BUDGET_ROUNDS;
    experiment->rounds = 2;
    g_autoptr(CgResult) result = cg_test_measure(experiment, NULL);
    const CgEvidence *evidence = result->evidence;
    g_assert_cmpuint(evidence->opponents->len, ==, 8);
    g_assert_cmpuint(evidence->tables->len, ==, 16);
    g_assert_cmpstr(g_array_index(evidence->opponents, CgNamedSource, 7).name, ==, "Imp");
    cg_test_says(cg_result_find_table(result, CG_EVIDENCE_MAP_ID)->title, "Imp");
    guint32 losses = 0;
    const CgOutcomes *table = cg_evidence_table(evidence, 1, 7);
    for (CgCase c = 0; c < table->n_cases; c++)
        losses += cg_outcomes_get(table, c) == CG_OUTCOME_LOSS;
    g_assert_cmpuint(losses, ==, 2);
}

static void test_pspace_is_judged_on_whole_matches(void)
{
    g_autoptr(CgExperiment) experiment = cg_test_experiment(
        "compare", CG_SOURCES(CG_TEST_DUCK, CG_TEST_SULKER), CG_SOURCES(CG_TEST_DUCK));
    experiment->rules.max_cycles = 10;
    g_autoptr(CgResult) result = cg_test_measure(experiment, NULL);
    g_assert_cmpuint(result->rounds, ==, 7500);
    g_assert_cmpfloat(cg_test_figure(result, "difference"), ==, -50);
    g_assert_cmpstr(cg_test_text(result, "steps", 0, "verdict"), ==, "worse");
    cg_test_says(cg_named_values_find(result->notes, "pspace"), "whole matches");
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/compare/exact-and-sampled", test_exact_and_sampled);
    g_test_add_func("/compare/same-on-any-threads", test_same_on_any_threads);
    g_test_add_func("/compare/comments-change-nothing", test_comments_change_nothing);
    g_test_add_func("/compare/level", test_level);
    g_test_add_func("/compare/undecided", test_undecided_says_what_would_settle_it);
    g_test_add_func("/compare/series", test_series);
    g_test_add_func("/compare/evidence", test_evidence_holds_counted_cases);
    g_test_add_func("/compare/pspace", test_pspace_is_judged_on_whole_matches);
    g_test_add_func("/compare/typed-facts", test_typed_facts);
    g_test_add_func("/compare/evidence-of-large-field-is-bounded",
                    test_evidence_of_large_field_is_bounded);
    return g_test_run();
}
