/* Past measurements. */
#include "fixture.h"
#include "report/report.h"
#include "store/history.h"
#include "support/support.h"

static void test_every_study_reopens_and_reruns(void)
{
    g_autoptr(CgStore) store = cg_store_new(NULL);
    for (guint i = 0; i < cg_study_count(); i++) {
        g_autoptr(CgExperiment) experiment = cg_test_study_experiment(cg_study_at(i));
        g_autoptr(CgResult) result = cg_test_measure_in(store, experiment, 2, NULL);
        g_autoptr(GError) error = NULL;
        g_autoptr(CgResult) reopened = cg_store_load_result(store, i + 1, &error);
        g_assert_no_error(error);
        cg_test_same_result(reopened, result);
        g_autofree char *shown = cg_report_text(result, 80, TRUE);
        g_autofree char *shown_again = cg_report_text(reopened, 80, TRUE);
        g_assert_cmpstr(shown_again, ==, shown);

        g_autoptr(CgExperiment) stored = cg_store_load_experiment(store, i + 1, &error);
        g_assert_no_error(error);
        g_autoptr(CgResult) rerun = cg_test_measure_in(NULL, stored, 2, NULL);
        cg_test_same_result(rerun, result);
    }
}

static gint64 begin(CgStore *store)
{
    g_autoptr(CgExperiment) experiment = cg_test_comparison();
    return cg_store_history(store)->begin(cg_store_history(store), experiment);
}

static void test_list_in_pages(void)
{
    g_autoptr(CgStore) store = cg_store_new(NULL);
    g_assert_false(g_file_test(cg_store_path(store), G_FILE_TEST_EXISTS));
    g_autoptr(CgExperiment) experiment = cg_test_comparison();
    g_autoptr(CgResult) result = cg_test_measure_in(store, experiment, 2, NULL);
    for (gint64 id = 2; id <= 4; id++)
        g_assert_cmpint(begin(store), ==, id);

    g_autoptr(GPtrArray) first = cg_store_list_measurements(store, 0, 3, NULL);
    g_assert_cmpuint(first->len, ==, 3);
    const CgHistoryEntry *killed = first->pdata[2];
    g_assert_cmpint(killed->id, ==, 2);
    g_assert_cmpint(killed->state, ==, CG_RESULT_RUNNING);
    g_assert_null(killed->title);

    g_autoptr(GPtrArray) second = cg_store_list_measurements(store, killed->id, 3, NULL);
    g_assert_cmpuint(second->len, ==, 1);
    const CgHistoryEntry *finished = second->pdata[0];
    g_autofree char *finding = cg_value_render_neutral(result->finding);
    g_assert_cmpstr(finished->kind, ==, "compare");
    g_assert_cmpint(finished->state, ==, CG_RESULT_FINISHED);
    cg_test_says(finished->finding, finding);
}

static void test_sources_are_shared_and_leave_with_their_last_user(void)
{
    g_autoptr(CgStore) store = cg_store_new(NULL);
    begin(store);
    begin(store);
    g_assert_cmpint(cg_test_sql(store, "SELECT count(*) FROM sources"), ==, 4);
    g_assert_true(cg_store_delete_measurement(store, 2, NULL));
    g_assert_false(cg_store_delete_measurement(store, 2, NULL));
    g_autoptr(CgExperiment) kept = cg_store_load_experiment(store, 1, NULL);
    g_assert_nonnull(kept);
    g_assert_true(cg_store_delete_measurement(store, 1, NULL));
    g_assert_cmpint(cg_test_sql(store, "SELECT count(*) FROM sources"), ==, 0);
    g_assert_cmpint(begin(store), ==, 3);
}

static void test_damaged_records_are_errors(void)
{
    const char *const damage[] = {
        "UPDATE records SET experiment = x'00', result = substr(result, 1, 200)",
        "UPDATE sources SET text = 'jmp 0'",
        "DELETE FROM records",
    };
    g_autoptr(CgStore) store = cg_store_new(NULL);
    g_autoptr(CgExperiment) experiment = cg_test_comparison();
    for (guint i = 0; i < G_N_ELEMENTS(damage); i++) {
        cg_result_unref(cg_test_measure_in(store, experiment, 2, NULL));
        cg_test_sql(store, damage[i]);
        g_autoptr(GError) no_result = NULL;
        g_autoptr(GError) no_experiment = NULL;
        g_assert_null(cg_store_load_result(store, i + 1, &no_result));
        g_assert_null(cg_store_load_experiment(store, i + 1, &no_experiment));
        g_assert_true(no_result && no_experiment);
    }
    cg_test_sql(store, "UPDATE measurements SET summary = 'x', state = 9, time = 1e18");
    g_assert_cmpuint(cg_test_count_measurements(store), ==, G_N_ELEMENTS(damage));
}

static gpointer begin_many(gpointer store)
{
    for (guint i = 0; i < 20; i++)
        g_assert_cmpint(begin(store), >, 0);
    return NULL;
}

static void test_threads_and_connections(void)
{
    CgStore *stores[] = {cg_store_new(NULL), cg_store_new(NULL), cg_store_new(NULL)};
    GThread *threads[2 * G_N_ELEMENTS(stores)];
    for (guint i = 0; i < G_N_ELEMENTS(threads); i++)
        threads[i] = g_thread_new("begin", begin_many, stores[i / 2]);
    for (guint i = 0; i < G_N_ELEMENTS(threads); i++)
        g_thread_join(threads[i]);
    for (guint i = 0; i < G_N_ELEMENTS(stores); i++) {
        g_assert_null(cg_store_dup_problem(stores[i]));
        g_assert_cmpuint(cg_test_count_measurements(stores[i]), ==, 20 * G_N_ELEMENTS(threads));
        cg_store_unref(stores[i]);
    }
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/history/every-study", test_every_study_reopens_and_reruns);
    g_test_add_func("/history/pages", test_list_in_pages);
    g_test_add_func("/history/sources", test_sources_are_shared_and_leave_with_their_last_user);
    g_test_add_func("/history/damaged-records", test_damaged_records_are_errors);
    g_test_add_func("/history/threads", test_threads_and_connections);
    return g_test_run();
}
