#include "fixture.h"

#include "result/codec.h"
#include "result/sources.h"
#include "store/history.h"

#include <sqlite3.h>

CgExperiment *cg_test_comparison(void)
{
    CgExperiment *experiment =
        cg_test_experiment("compare", CG_SOURCES(CG_TEST_STONE(4), CG_TEST_STONE(76)),
                           CG_SOURCES(CG_TEST_CLEAR, CG_TEST_DUCK));
    experiment->budget = CG_BUDGET_ROUNDS;
    experiment->rounds = 100;
    return experiment;
}

CgExperiment *cg_test_study_experiment(const CgStudy *study)
{
    const char *const sources[] = {CG_TEST_STONE(4), CG_TEST_STONE(76), CG_TEST_IMP};
    CgExperiment *experiment = cg_test_experiment(
        study->id, NULL,
        study->field == CG_FIELD_UNUSED ? NULL : CG_SOURCES(CG_TEST_CLEAR, CG_TEST_DUCK));
    for (guint i = 0; i < MIN(study->max_warriors, G_N_ELEMENTS(sources)); i++) {
        g_autofree char *file = g_strdup_printf("caf\xe9 %u.red", i);
        cg_source_list_add_text(&experiment->warriors, file, sources[i]);
    }
    if (study->settings & CG_TAKES_VARIATIONS)
        g_ptr_array_add(experiment->variations, g_strdup("step=4,76"));
    else if (study->settings & CG_TAKES_SEARCH)
        experiment->generations = experiment->islands = 1;
    experiment->budget = CG_BUDGET_ROUNDS;
    experiment->rounds = 100;
    experiment->hypothesis = g_strdup("'); DROP TABLE records; --");
    return experiment;
}

CgResult *cg_test_measure_in(CgStore *store, const CgExperiment *experiment, guint n_threads,
                             guint64 *played)
{
    CgResources resources = {n_threads, store ? cg_store_rounds(store) : NULL,
                             store ? cg_store_history(store) : NULL};
    g_autoptr(CgMeasurement) measurement = cg_measurement_start(experiment, &resources);
    while (!cg_measurement_wait(measurement, G_TIME_SPAN_SECOND))
        continue;
    g_assert_no_error(cg_measurement_error(measurement));
    if (played)
        *played = cg_measurement_progress(measurement).played;
    return cg_measurement_dup_result(measurement);
}

static GBytes *encode_but_for_rounds_played(const CgResult *result)
{
    g_autoptr(GHashTable) sources = cg_sources_new();
    g_autoptr(GBytes) whole = cg_result_encode(result, sources);
    g_autoptr(CgResult) copy = cg_result_decode(whole, sources);
    for (guint i = 0; i < copy->figures->len; i++)
        if (g_str_equal(g_array_index(copy->figures, CgNamedValue, i).name, "rounds_played"))
            g_array_remove_index(copy->figures, i);
    return cg_result_encode(copy, sources);
}

void cg_test_same_result(const CgResult *a, const CgResult *b)
{
    g_autoptr(GBytes) first = encode_but_for_rounds_played(a);
    g_autoptr(GBytes) second = encode_but_for_rounds_played(b);
    g_assert_true(g_bytes_equal(first, second));
}

static int keep_number(void *number, int n_columns, char **values, char **names)
{
    *(gint64 *)number = values[0] ? g_ascii_strtoll(values[0], NULL, 10) : 0;
    return 0;
}

gint64 cg_test_sql(CgStore *store, const char *sql)
{
    g_autofree char *folder = g_path_get_dirname(cg_store_path(store));
    g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
    sqlite3 *db = NULL;
    gint64 number = 0;
    if (sqlite3_open(cg_store_path(store), &db) != SQLITE_OK ||
        sqlite3_exec(db, sql, keep_number, &number, NULL) != SQLITE_OK)
        g_error("%s", sqlite3_errmsg(db));
    sqlite3_close(db);
    return number;
}

guint cg_test_count_measurements(CgStore *store)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) entries = cg_store_list_measurements(store, 0, 0, &error);
    g_assert_no_error(error);
    return entries->len;
}
