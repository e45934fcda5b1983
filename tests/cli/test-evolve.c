#include "store/store.h"
#include "studies/winner.h"
#include "support/command.h"
#include "support/measuring.h"
#include "support/support.h"

#define FIELD CG_SOURCES(CG_TEST_CLEAR, CG_TEST_STONE(4), CG_TEST_DUCK)

static CgExperiment *evolution(const char *const *seeds, guint32 generations)
{
    CgExperiment *experiment = cg_test_experiment("evolve", seeds, FIELD);
    experiment->rules = *cg_test_rules("nano");
    experiment->rules.max_cycles = 200;
    experiment->generations = generations;
    experiment->islands = 2;
    return experiment;
}

/* Without the comment that holds its command. */
static const char *code_of(const CgResult *result)
{
    return strstr(cg_result_best_source(result), ";assert");
}

static void assert_same_course(const CgResult *a, const CgResult *b)
{
    g_assert_cmpstr(code_of(a), ==, code_of(b));
    g_assert_cmpfloat(cg_test_figure(a, "candidates"), ==, cg_test_figure(b, "candidates"));
    g_assert_cmpfloat(cg_test_figure(a, "selection_score"), ==,
                      cg_test_figure(b, "selection_score"));
}

static void test_from_nothing(void)
{
    g_autoptr(CgExperiment) experiment = evolution(NULL, 40);
    g_autoptr(CgResult) result = cg_test_measure(experiment, &(CgResources){1});
    double truth = 0;
    for (guint k = 0; k < 3; k++)
        truth +=
            cg_test_true_score(&experiment->rules, cg_result_best_source(result), FIELD[k]) / 3;
    g_assert_cmpfloat(cg_test_figure(result, "low"), <=, truth + 1e-9);
    g_assert_cmpfloat(cg_test_figure(result, "high"), >=, truth - 1e-9);
    g_assert_cmpfloat(truth, >, cg_test_number(result, "progress", 0, "score") + 10);

    g_autoptr(CgResult) on_three = cg_test_measure(experiment, &(CgResources){3});
    assert_same_course(result, on_three);
    cg_source_list_add_text(&experiment->holdout, "imp.red", CG_TEST_IMP);
    g_autoptr(CgResult) with_holdout = cg_test_measure(experiment, NULL);
    assert_same_course(result, with_holdout);
    g_assert_cmpfloat_with_epsilon(
        cg_test_figure(with_holdout, "holdout_score"),
        cg_test_true_score(&experiment->rules, cg_result_best_source(result), CG_TEST_IMP), 2);
}

static void test_from_seeds(void)
{
    g_autoptr(CgExperiment) experiment =
        evolution(CG_SOURCES(CG_TEST_SUICIDE, CG_TEST_STONE(4)), 4);
    g_autoptr(CgResult) result = cg_test_measure(experiment, NULL);
    cg_test_says(result->finding, "better than Stone 4");
    g_assert_cmpfloat(cg_test_number(result, "gains", 1, "low"), >, 0);
}

/* Past the first restarts, and from within an epoch as from its end. */
static void test_resumes(void)
{
    g_autoptr(CgExperiment) experiment = evolution(NULL, 36);
    g_autoptr(CgResult) whole = cg_test_measure(experiment, NULL);
    g_autoptr(CgStore) store = cg_store_new(NULL);
    CgResources resources = {2, cg_store_rounds(store)};
    const guint32 ends[] = {5, 16, 3, 35, 36};
    g_autoptr(CgResult) resumed = NULL;
    for (guint i = 0; i < G_N_ELEMENTS(ends); i++) {
        experiment->generations = ends[i];
        g_clear_pointer(&resumed, cg_result_unref);
        resumed = cg_test_measure(experiment, &resources);
        g_assert_cmpfloat(cg_test_figure(resumed, "generations"), ==, ends[i]);
    }
    assert_same_course(whole, resumed);
    g_assert_cmpfloat(cg_test_figure(resumed, "total_rounds"), ==,
                      cg_test_figure(whole, "total_rounds"));
    g_assert_cmpfloat(cg_test_figure(resumed, "rounds_played"), <,
                      cg_test_figure(whole, "rounds_played") / 10);
}

static void test_stop_confirms(void)
{
    g_autoptr(CgExperiment) experiment = evolution(NULL, 0);
    experiment->seconds = 1000;
    g_autoptr(CgMeasurement) measurement = cg_measurement_start(experiment, &(CgResources){2});
    for (gboolean stopped = FALSE; !cg_measurement_wait(measurement, G_TIME_SPAN_MILLISECOND);) {
        g_autoptr(CgResult) so_far = cg_measurement_dup_result(measurement);
        if (!stopped && so_far && cg_result_best_source(so_far)) {
            g_assert_false(cg_result_has_winner(so_far));
            cg_measurement_stop(measurement);
            stopped = TRUE;
        }
    }
    g_autoptr(CgResult) result = cg_measurement_dup_result(measurement);
    g_assert_cmpint(result->state, ==, CG_RESULT_STOPPED);
    g_assert_true(cg_result_has_winner(result));

    experiment->seconds = 0;
    experiment->generations = (guint32)cg_test_figure(result, "generations");
    g_autoptr(CgResult) by_count = cg_test_measure(experiment, NULL);
    g_assert_cmpstr(result->command, ==, by_count->command);
    assert_same_course(result, by_count);
    g_assert_cmpfloat(cg_test_figure(result, "score"), ==, cg_test_figure(by_count, "score"));
}

static void test_field(void)
{
    g_autoptr(CgExperiment) experiment = evolution(NULL, 2);
    cg_source_list_add_text(&experiment->opponents, "sulker.red", CG_TEST_SULKER);
    for (guint i = 1; i <= 4; i++) {
        g_autofree char *imp = g_strdup_printf("mov.i #%u, 1\n", i);
        cg_source_list_add_text(&experiment->opponents, "imp.red", imp);
    }
    g_autoptr(CgResult) split = cg_test_measure(experiment, NULL);
    g_assert_cmpfloat(cg_test_figure(split, "holdout_count"), ==, 2);
    cg_test_says(split->finding, "against 6 opponents");

    g_ptr_array_add(experiment->weights, g_strdup("imp=0"));
    g_autoptr(CgResult) without_imps = cg_test_measure(experiment, NULL);
    cg_test_says(without_imps->finding, "against 4 opponents");
    g_ptr_array_add(experiment->weights, g_strdup("stone=many"));
    cg_test_refused(experiment, "Write CLASS=WEIGHT");
}

static void test_weights(void)
{
    g_autoptr(CgExperiment) experiment =
        cg_test_experiment("evolve", NULL, CG_SOURCES(CG_TEST_IMP, CG_TEST_SUICIDE));
    experiment->rules = *cg_test_rules("nano");
    experiment->generations = experiment->islands = 1;
    g_ptr_array_add(experiment->weights, g_strdup("imp=3"));
    g_autoptr(CgResult) result = cg_test_measure(experiment, NULL);
    double imp = cg_test_true_score(&experiment->rules, cg_result_best_source(result), CG_TEST_IMP);
    g_assert_cmpfloat(imp, <, 300);
    g_assert_cmpfloat_with_epsilon(cg_test_figure(result, "selection_score"), (3 * imp + 300) / 4,
                                   1e-9);
}

#define EVOLVE "evolve --vs hill:small --islands 1 --seed 3 --threads 1"

static void test_command_line(void)
{
    g_free(cg_test_write_file("clear.red", CG_TEST_CLEAR));
    g_free(cg_test_write_file("duck.red", CG_TEST_DUCK));
    g_free(cg_test_shell("mkdir many; for i in $(seq 60); do echo jmp 0, $i > many/$i.red; done", 0,
                         NULL));
    g_free(cg_test_cli("hill create small clear.red duck.red --hill nano", 0, NULL));
    g_free(cg_test_cli(EVOLVE " --time soon", 2, "such as 90s"));
    g_free(cg_test_cli("evolve --hill 94 --core-size 1000000 --vs many --exact", 2,
                       "at most 50000000"));
    g_free(cg_test_cli(EVOLVE " --time 1m --slurm jobs", 2, "--generations"));
    g_autoptr(json_t) timed =
        cg_test_cli_json(EVOLVE " --time 1s --output bred.red --report bred.md");
    g_autofree char *bred = cg_test_read_file("bred.red");
    g_assert_cmpstr(json_string_value(json_object_get(timed, "source")), ==, bred);
    g_autofree char *report = cg_test_read_file("bred.md");
    g_assert_nonnull(strstr(report, bred));
    g_autoptr(json_t) challenge = cg_test_cli_json("hill challenge small bred.red");
    g_assert_cmpfloat(cg_test_json_number(timed, "place"), ==,
                      cg_test_json_number(challenge, "place"));
    g_assert_nonnull(strstr(json_string_value(json_object_get(timed, "finding")), "take place"));

    const char *command = json_string_value(json_object_get(timed, "command"));
    g_autofree char *afresh = g_strconcat(command + strlen("coregauge-cli "), " --no-cache", NULL);
    g_autoptr(json_t) counted = cg_test_cli_json(afresh);
    g_assert_cmpstr(json_string_value(json_object_get(counted, "source")), ==, bred);
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/evolve/from-nothing", test_from_nothing);
    g_test_add_func("/evolve/from-seeds", test_from_seeds);
    g_test_add_func("/evolve/resumes", test_resumes);
    g_test_add_func("/evolve/stop-confirms", test_stop_confirms);
    g_test_add_func("/evolve/field", test_field);
    g_test_add_func("/evolve/weights", test_weights);
    g_test_add_func("/evolve/command-line", test_command_line);
    return g_test_run();
}
