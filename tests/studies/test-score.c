#include "report/report.h"
#include "studies/plan.h"
#include "studies/study.h"
#include "support/measuring.h"
#include "support/support.h"

#define FIELD CG_SOURCES(CG_TEST_CLEAR, CG_TEST_STONE(4), CG_TEST_IMP)

static void test_exact(void)
{
    g_autoptr(CgExperiment) experiment =
        cg_test_experiment("score", CG_SOURCES(CG_TEST_STONE(76)), FIELD);
    experiment->budget = CG_BUDGET_EXACT;
    g_autoptr(CgResult) result = cg_test_measure(experiment, NULL);
    g_assert_true(result->exact);
    g_assert_cmpuint(result->rounds, ==, 4566);

    double mean = 0;
    for (guint k = 0; k < 3; k++) {
        double truth = cg_test_true_score(&experiment->rules, CG_TEST_STONE(76), FIELD[k]);
        g_assert_cmpfloat_with_epsilon(cg_test_number(result, "opponents", k, "score"), truth,
                                       1e-9);
        mean += truth / 3;
    }
    g_assert_cmpfloat_with_epsilon(cg_test_number(result, "warriors", 0, "low"), mean, 1e-9);
    g_assert_cmpfloat_with_epsilon(cg_test_number(result, "warriors", 0, "high"), mean, 1e-9);
}

static char *sampled_csv(guint32 seed, guint n_threads)
{
    g_autoptr(CgExperiment) experiment =
        cg_test_experiment("score", CG_SOURCES(CG_TEST_STONE(76)), FIELD);
    experiment->seed = seed;
    g_autoptr(CgResult) result =
        cg_test_measure(experiment, &(CgResources){.n_threads = n_threads});
    g_assert_false(result->exact);
    g_assert_cmpuint(result->rounds, ==, 1500);
    return cg_report_csv(cg_result_find_table(result, "opponents"));
}

static void test_depends_on_seed_alone(void)
{
    g_autofree char *one = sampled_csv(7, 1);
    g_autofree char *five = sampled_csv(7, 5);
    g_autofree char *other_seed = sampled_csv(8, 1);
    g_assert_cmpstr(one, ==, five);
    g_assert_cmpstr(one, !=, other_seed);
}

static void test_twins_count_once(void)
{
    g_autoptr(CgExperiment) experiment =
        cg_test_experiment("score", CG_SOURCES(CG_TEST_DUCK),
                           CG_SOURCES(CG_TEST_IMP, "; a copy\nx mov x, x+1\n", CG_TEST_SUICIDE));
    g_autoptr(CgResult) result = cg_test_measure(experiment, NULL);
    g_assert_cmpfloat(cg_test_number(result, "warriors", 0, "score"), ==, 200);
    cg_test_says(cg_named_values_find(result->notes, "twins"), "1 opponent is the same");
}

static void test_pspace_plays_whole_matches(void)
{
    g_autoptr(CgExperiment) experiment =
        cg_test_experiment("score", CG_SOURCES(CG_TEST_SULKER), CG_SOURCES(CG_TEST_DUCK));
    g_autoptr(CgResult) result = cg_test_measure(experiment, NULL);
    g_assert_false(result->exact);
    g_assert_cmpuint(result->rounds, ==, 7500);
    g_assert_cmpfloat(cg_test_number(result, "warriors", 0, "score"), ==, 50);
    cg_test_says(cg_named_values_find(result->notes, "pspace"), "Sulker");

    experiment->budget = CG_BUDGET_EXACT;
    cg_test_refused(experiment, "LDP: Sulker");
}

static void test_broken_file_in_folder(void)
{
    g_autofree char *good = cg_test_write_file("field/imps/imp.RED", CG_TEST_IMP);
    g_autofree char *bad = cg_test_write_file("field/broken.red", "jmp 0\njmp nowhere\n");
    g_autofree char *folder = g_path_get_dirname(bad);
    g_autoptr(CgExperiment) experiment =
        cg_test_experiment("score", CG_SOURCES(CG_TEST_DUCK), NULL);
    g_assert_true(cg_source_list_add_path(&experiment->opponents, folder, NULL));
    g_autoptr(CgResult) result = cg_test_measure(experiment, NULL);
    g_assert_cmpstr(cg_test_text(result, "opponents", 0, "file"), ==, good);
    g_assert_cmpstr(cg_test_text(result, "opponents", 0, "class"), ==, "imps");
    cg_test_says(cg_named_values_find(result->warnings, "left_out_1"), "broken.red:2:5: error");

    g_assert_true(cg_source_list_add_path(&experiment->opponents, bad, NULL));
    cg_test_refused(experiment, "broken.red:2:5: error");
}

static void test_stop_keeps_result_so_far(void)
{
    g_autoptr(CgExperiment) experiment =
        cg_test_experiment("score", CG_SOURCES(CG_TEST_DUCK), CG_SOURCES(CG_TEST_IMP));
    experiment->rules = *cg_test_rules("94x");
    experiment->budget = CG_BUDGET_EXACT;
    g_autoptr(CgMeasurement) measurement = cg_measurement_start(experiment, &(CgResources){0});
    g_autoptr(CgResult) first = NULL;
    while (!first && !cg_measurement_wait(measurement, 1000))
        first = cg_measurement_dup_result(measurement);
    cg_measurement_stop(measurement);
    g_assert_true(cg_measurement_wait(measurement, 60 * G_TIME_SPAN_SECOND));

    g_autoptr(CgResult) last = cg_measurement_dup_result(measurement);
    g_assert_cmpint(last->state, ==, CG_RESULT_STOPPED);
    g_assert_false(last->exact);
    g_assert_cmpuint(last->rounds, >, 0);
    g_assert_cmpfloat(cg_test_number(last, "warriors", 0, "score"), ==, 100);
}

static void test_plan(void)
{
    g_autoptr(CgExperiment) experiment =
        cg_test_experiment("score", CG_SOURCES(CG_TEST_DUCK, CG_TEST_CLEAR), FIELD);
    g_autoptr(CgPlan) plan = cg_plan_new(experiment, &(CgResources){0}, NULL, NULL);
    g_assert_cmpuint(plan->n_opponents, ==, 3);
    g_assert_cmpuint(plan->rounds, ==, 3000);
    g_assert_cmpfloat(plan->least_seconds, >, 0);
    g_assert_cmpfloat(plan->most_seconds, >, plan->least_seconds);
}

/* A pilot that assembled the whole field would fail on its last source instead. */
static void test_plan_is_cancelled_while_assembling(void)
{
    g_autoptr(CgExperiment) experiment =
        cg_test_experiment("score", CG_SOURCES(CG_TEST_DUCK), FIELD);
    for (int i = 0; i < 10000; i++)
        cg_source_list_add_text(&experiment->opponents, "slow.red", CG_TEST_SLOW_TO_ASSEMBLE);
    cg_source_list_add_text(&experiment->opponents, "broken.red", "jmp nowhere\n");
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_cancellable_cancel(cancellable);
    g_autoptr(GError) error = NULL;
    g_assert_null(cg_plan_new(experiment, &(CgResources){0}, cancellable, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void test_command_is_quoted(void)
{
    g_autoptr(CgExperiment) experiment = cg_experiment_new("score");
    cg_source_list_add_text(&experiment->warriors, "-$(x) y.red", CG_TEST_IMP);
    cg_source_list_add_text(&experiment->opponents, "b.red", CG_TEST_IMP);
    experiment->seed = 5;
    g_autofree char *command = cg_experiment_command(experiment);
    g_assert_cmpstr(command, ==,
                    "coregauge-cli score './-$(x) y.red' --vs b.red --hill 94 --seed 5");
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/score/exact", test_exact);
    g_test_add_func("/score/depends-on-seed-alone", test_depends_on_seed_alone);
    g_test_add_func("/score/twins-count-once", test_twins_count_once);
    g_test_add_func("/score/pspace", test_pspace_plays_whole_matches);
    g_test_add_func("/score/broken-file-in-folder", test_broken_file_in_folder);
    g_test_add_func("/score/stop", test_stop_keeps_result_so_far);
    g_test_add_func("/score/plan", test_plan);
    g_test_add_func("/score/plan-cancelled", test_plan_is_cancelled_while_assembling);
    g_test_add_func("/score/command-is-quoted", test_command_is_quoted);
    return g_test_run();
}
