#include "studies/facts.h"
#include "studies/tune/tune.h"
#include "studies/winner.h"
#include "support/command.h"
#include "support/measuring.h"
#include "support/support.h"
#include "support/tables.h"

static CgExperiment *tuning(const char *source, const char *const *variations,
                            const char *condition)
{
    CgExperiment *experiment =
        cg_test_experiment("tune", CG_SOURCES(source), CG_SOURCES(CG_TEST_CLEAR));
    experiment->rules.max_cycles = 300;
    for (guint i = 0; variations[i]; i++)
        g_ptr_array_add(experiment->variations, g_strdup(variations[i]));
    experiment->condition = g_strdup(condition);
    return experiment;
}

static const char *verdict_of(const CgResult *result)
{
    return cg_named_values_find(result->figures, "verdict")->text;
}

static void test_exact_gain(void)
{
    g_autoptr(CgExperiment) experiment =
        tuning(CG_TEST_STONE(400), CG_SOURCES("step=2..10"), "step%4==0");
    experiment->budget = CG_BUDGET_EXACT;
    g_autoptr(CgResult) result = cg_test_measure(experiment, NULL);
    const CgRules *rules = &experiment->rules;
    double best = MAX(cg_test_true_score(rules, CG_TEST_STONE(4), CG_TEST_CLEAR),
                      cg_test_true_score(rules, CG_TEST_STONE(8), CG_TEST_CLEAR));
    g_autofree char *tuned = cg_tune_apply(result, CG_TEST_STONE(400), rules, NULL);
    g_assert_cmpfloat(cg_test_figure(result, "candidates"), ==, 2);
    g_assert_cmpfloat(cg_test_true_score(rules, tuned, CG_TEST_CLEAR), ==, best);
    g_assert_cmpfloat_with_epsilon(
        cg_test_figure(result, "confirmed_gain"),
        best - cg_test_true_score(rules, CG_TEST_STONE(400), CG_TEST_CLEAR), 1e-9);
    g_assert_cmpstr(verdict_of(result), ==, "better");
    g_assert_cmpint(cg_winner_verdict(result), ==, CG_VERDICT_BETTER);
    g_assert_cmpuint(cg_result_pairing_rounds(result, experiment, "w0.red"), ==,
                     cg_case_count(rules));
}

/* Each variant wins exactly half of its cases, and each a different half. */
static CgOutcome all_equal(guint warrior, guint opponent, CgCase c, gconstpointer data)
{
    return cg_test_scatter(c, 11 * warrior + opponent) < 0.5 ? CG_OUTCOME_WIN : CG_OUTCOME_LOSS;
}

static void test_luck_is_not_confirmed(void)
{
    g_autoptr(CgExperiment) experiment = cg_test_stand_ins("tune", 1, 3);
    g_ptr_array_add(experiment->variations, g_strdup("number=1..20"));
    experiment->budget = CG_BUDGET_ROUNDS;
    experiment->rounds = 50;
    guint runs = g_test_thorough() ? 1000 : 40;
    guint better = 0;
    double selection_gain = 0;
    for (experiment->seed = 0; experiment->seed < runs; experiment->seed++) {
        g_autoptr(CgResult) result = cg_test_measure_tables(experiment, 21, all_equal, NULL);
        better += (guint)g_str_equal(verdict_of(result), "better");
        selection_gain += cg_test_figure(result, "selection_gain") / runs;
    }
    g_test_message("false “better” in %u of %u runs; mean selection gain %.1f", better, runs,
                   selection_gain);
    g_assert_cmpfloat(selection_gain, >, 4);
    g_assert_cmpuint(better, <=, runs / 20);
}

/* It survives only if both constants are 600 or more. */
static void test_searches_large_space(void)
{
    const char *source = "x1 equ 0\ny1 equ 0\njmp (x1 < 600) + (y1 < 600), x1\ndat y1\n";
    g_autoptr(CgExperiment) experiment = tuning(source, CG_SOURCES("x1=0..799", "y1=0..799"), NULL);
    experiment->rules.max_cycles = 20;
    experiment->budget = CG_BUDGET_ROUNDS;
    experiment->rounds = 10;
    experiment->generations = 3;
    g_autoptr(CgResult) result = cg_test_measure(experiment, NULL);
    g_assert_cmpfloat(cg_test_number(result, "values", 0, "value"), >=, 600);
    g_assert_cmpfloat(cg_test_number(result, "values", 1, "value"), >=, 600);
    cg_test_says(cg_named_values_find(result->notes, "search"), "generation by generation");
    g_assert_cmpstr(verdict_of(result), ==, "better");
}

static void test_skips_broken_and_alike(void)
{
    g_autoptr(CgExperiment) experiment =
        tuning("gap equ 1\n;assert gap != 3\njmp 0, gap\n", CG_SOURCES("gap=1..4,801,802"), NULL);
    g_autoptr(CgResult) result = cg_test_measure(experiment, NULL);
    g_assert_cmpfloat(cg_test_figure(result, "candidates"), ==, 3);
    cg_test_says(cg_named_values_find(result->notes, "broken"), "1 more");
    cg_test_says(cg_named_values_find(result->notes, "alike"), "2 more");
}

/* A step that gains against the field changes nothing against one that dies by itself. */
static void test_holdout(void)
{
    g_autoptr(CgExperiment) experiment = tuning(CG_TEST_STONE(400), CG_SOURCES("step=4,8"), NULL);
    cg_source_list_add_text(&experiment->holdout, "suicide.red", CG_TEST_SUICIDE);
    cg_source_list_add_text(&experiment->holdout, "again.red", CG_TEST_CLEAR);
    g_autoptr(CgResult) result = cg_test_measure(experiment, NULL);
    g_assert_cmpstr(verdict_of(result), ==, "better");
    g_assert_cmpfloat(cg_test_figure(result, "holdout_gain"), ==, 0);
    g_assert_nonnull(cg_named_values_find(result->warnings, "holdout_overlap"));
}

/* Variant 1 beats the first opponent, and the original beats the second. */
static CgOutcome one_each(guint warrior, guint opponent, CgCase c, gconstpointer unused)
{
    return warrior == opponent ? CG_OUTCOME_LOSS : CG_OUTCOME_WIN;
}

static void test_overfitting_is_the_headline(void)
{
    g_autoptr(CgExperiment) tables = cg_test_stand_ins("score", 2, 2);
    g_autoptr(CgExperiment) experiment = cg_test_stand_ins("tune", 1, 1);
    cg_source_list_add(&experiment->holdout, tables->opponents.items->pdata[1]);
    g_ptr_array_add(experiment->variations, g_strdup("number=1"));
    g_autoptr(CgResult) result = cg_test_measure_tables(experiment, 2, one_each, NULL);
    g_assert_cmpstr(verdict_of(result), ==, "better");
    g_assert_cmpfloat(cg_test_figure(result, "holdout_gain"), ==, -300);
    cg_test_says(result->finding, "may suit only the opponents that chose it");
    g_assert_cmpint(cg_winner_verdict(result), ==, CG_VERDICT_UNDECIDED);
}

static void test_refusals(void)
{
    const char *const cases[][3] = {
        {"stride=1..4", NULL, "no EQU called “stride”"},
        {"step=4..1", NULL, "Cannot read “step=4..1”"},
        {"step", NULL, "Cannot read “step”"},
        {"step=1..999999999", NULL, "too many values"},
        {"step=1..3", "step%4==0", "meets the condition"},
        {"step=1..3", "gap>1", "only the varied constants"},
        {"step=1..3", "step+", "Cannot read the condition"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(CgExperiment) experiment =
            tuning(CG_TEST_STONE(4), CG_SOURCES(cases[i][0]), cases[i][1]);
        cg_test_refused(experiment, cases[i][2]);
    }
}

static guint count_tried(const char *source, const char *const *variations, const char *condition)
{
    g_autoptr(CgExperiment) experiment = tuning(source, variations, condition);
    experiment->rules = *cg_test_rules("94");
    experiment->rules.max_cycles = 1;
    experiment->budget = CG_BUDGET_ROUNDS;
    experiment->rounds = 1;
    g_autoptr(CgResult) result = cg_test_measure(experiment, NULL);
    g_assert_cmpfloat(cg_test_figure(result, "all_tried"), ==, 1);
    return (guint)cg_test_figure(result, "candidates");
}

static void test_tied_constants(void)
{
    const char *source = "one equ 3\ntwo equ 2667\njmp 0\ndat one, two\n";
    g_assert_cmpuint(count_tried(source, CG_SOURCES("one=2..999", "two=1..7999"), "one*two==8001"),
                     ==, 8);
    g_assert_cmpuint(count_tried(source, CG_SOURCES("one=2..7998", "two=1..3999"), "two*2==one"),
                     ==, 3999);
}

static void test_derive(void)
{
    const char *source = "step equ 400\nhalf equ 200\n"
                         "go add #step, bomb\nmov bomb, @bomb\njmp go\nbomb dat half, 0\n";
    g_autoptr(CgExperiment) experiment = tuning(source, CG_SOURCES("step=4,8,12"), "half>2");
    g_ptr_array_add(experiment->derivations, g_strdup("half=step/2"));
    g_autoptr(CgResult) result = cg_test_measure(experiment, NULL);
    g_assert_cmpfloat(cg_test_figure(result, "candidates"), ==, 2);
    g_assert_cmpfloat(cg_test_number(result, "values", 0, "value"), ==,
                      2 * cg_test_number(result, "values", 1, "value"));
    g_ptr_array_add(experiment->derivations, g_strdup("step=half"));
    cg_test_refused(experiment, "varied twice");
}

#define UNNAMED(step)                                                                              \
    ";name Plain\ngo add #" step                                                                   \
    ", bomb ; the step\nmov bomb, @bomb\njmp -2 ;fixed\nbomb dat 0, 0 ; fixed too\n"

static void test_every_number(void)
{
    g_autoptr(CgExperiment) experiment = tuning(UNNAMED("400"), (const char *[]){NULL}, NULL);
    experiment->budget = CG_BUDGET_ROUNDS;
    experiment->rounds = 40;
    g_autoptr(CgResult) result = cg_test_measure(experiment, NULL);
    g_assert_cmpstr(verdict_of(result), ==, "better");
    g_assert_cmpuint(cg_table_row_count(cg_result_find_table(result, "values")), ==, 1);
    g_assert_cmpuint(cg_table_row_count(cg_result_find_table(result, "best")), ==, 20);

    int step = (int)cg_test_number(result, "values", 0, "value");
    g_autofree char *expected = g_strdup_printf("; new\n" UNNAMED("%d"), step);
    g_autofree char *applied =
        cg_tune_apply(result, "; new\n" UNNAMED("400"), &experiment->rules, NULL);
    g_assert_cmpstr(applied, ==, expected);
    g_autoptr(GError) error = NULL;
    g_assert_null(cg_tune_apply(result, UNNAMED("401"), &experiment->rules, &error));
    g_assert_nonnull(strstr(error->message, "no longer has the line"));

    g_autoptr(CgExperiment) fixed = tuning("jmp 0 ;fixed\n", (const char *[]){NULL}, NULL);
    cg_test_refused(fixed, "no number to vary");
}

static void test_output(void)
{
    g_free(cg_test_write_file("w.red", "; caf\xe9\r\nGo EQU 81 ; keep\r\njmp Go\r\n"));
    g_free(cg_test_write_file("duck.red", CG_TEST_DUCK));
    const char *tune = "tune w.red --vs duck.red --hill nano --vary Go=0..2 --output ";
    g_autofree char *nowhere = g_strconcat(tune, "missing/new.red", NULL);
    g_free(cg_test_cli(nowhere, 1, "no folder"));

    g_autofree char *command = g_strconcat(tune, "new.red", NULL);
    g_autoptr(json_t) json = cg_test_cli_json(command);
    g_assert_cmpfloat(cg_test_json_number(json_object_get(json, "values"), "Go"), ==, 0);
    g_assert_cmpfloat(cg_test_json_number(json, "selection_gain"), ==, 100);
    g_assert_cmpfloat(cg_test_json_number(json, "confirmed_gain"), ==, 100);
    g_assert_cmpstr(json_string_value(json_object_get(json, "verdict")), ==, "better");
    const json_t *best = json_object_get(json, "best");
    g_assert_cmpuint(json_array_size(best), ==, 3);
    g_assert_cmpfloat(cg_test_json_number(json_array_get(best, 0), "score"), ==, 100);
    g_assert_cmpfloat(cg_test_json_number(json_object_get(json_array_get(best, 1), "values"), "Go"),
                      ==, 1);
    g_autofree char *written = cg_test_read_file("new.red");
    g_assert_cmpstr(written, ==, "; caf\xe9\r\nGo EQU 0  ; keep\r\njmp Go\r\n");
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/tune/exact-gain", test_exact_gain);
    g_test_add_func("/tune/luck-is-not-confirmed", test_luck_is_not_confirmed);
    g_test_add_func("/tune/searches-large-space", test_searches_large_space);
    g_test_add_func("/tune/skips-broken-and-alike", test_skips_broken_and_alike);
    g_test_add_func("/tune/holdout", test_holdout);
    g_test_add_func("/tune/overfitting-is-the-headline", test_overfitting_is_the_headline);
    g_test_add_func("/tune/refusals", test_refusals);
    g_test_add_func("/tune/tied-constants", test_tied_constants);
    g_test_add_func("/tune/derive", test_derive);
    g_test_add_func("/tune/every-number", test_every_number);
    g_test_add_func("/tune/output", test_output);
    return g_test_run();
}
