/* A store written in format 1 stays readable. The sample is never regenerated: a new format gets a
 * migration, and a sample of its own. */
#include "fixture.h"
#include "report/report.h"
#include "store/history.h"
#include "store/versions.h"
#include "studies/compare/comparison.h"
#include "studies/facts.h"
#include "studies/winner.h"
#include "support/support.h"

#include <math.h>

#define N_MEASUREMENTS 7

static CgStore *thaw(void)
{
    g_autofree char *dump = NULL;
    g_assert_true(g_file_get_contents(SAMPLE_FOLDER "/format-1.sql", &dump, NULL, NULL));
    CgStore *store = cg_store_new(NULL);
    cg_test_sql(store, dump);
    return store;
}

static void assert_same_number(const CgValue *then, const CgValue *now)
{
    if (!cg_value_is_number(then))
        return;
    g_assert_true(cg_value_is_number(now));
    /* The last digits depend on the C library's logarithms. */
    if (then->number != now->number && !(isnan(then->number) && isnan(now->number)))
        g_assert_cmpfloat_with_epsilon(then->number, now->number, 1e-9);
}

/* A study may gain figures and columns, and reword its sentences. */
static void assert_same_figures(const CgResult *then, const CgResult *now)
{
    g_assert_cmpuint(then->rounds, ==, now->rounds);
    for (guint i = 0; i < then->figures->len; i++) {
        const CgNamedValue *figure = &g_array_index(then->figures, CgNamedValue, i);
        assert_same_number(figure->value, cg_named_values_find(now->figures, figure->name));
    }
    const CgTable *old = g_ptr_array_index(then->tables, 0);
    const CgTable *new = cg_result_find_table(now, old->id);
    g_assert_cmpuint(cg_table_row_count(old), ==, cg_table_row_count(new));
    for (guint row = 0; row < cg_table_row_count(old); row++)
        for (guint column = 0; column < old->columns->len; column++)
            assert_same_number(cg_table_cell(old, row, column),
                               cg_table_lookup(new, row, cg_table_column(old, column)->name));
}

/* What the window takes from a result. */
static void assert_same_facts(const CgResult *then, const CgResult *now,
                              const CgExperiment *experiment)
{
    const char *file = ((const CgSource *)experiment->warriors.items->pdata[0])->file;
    g_assert_cmpuint(cg_result_pairing_rounds(then, experiment, file), ==,
                     cg_result_pairing_rounds(now, experiment, file));
    g_assert_cmpint(cg_comparison_of(then).verdict, ==, cg_comparison_of(now).verdict);
}

/* The search of format 1 is gone. Both try the sample's few values, so only the rounds differ. */
static void assert_searched_anew(const CgResult *then, const CgResult *now)
{
    g_assert_true(cg_result_has_winner(then));
    g_assert_cmpint(cg_winner_verdict(then), ==, cg_winner_verdict(now));
    g_assert_cmpfloat(cg_test_number(then, "values", 0, "value"), ==,
                      cg_test_number(now, "values", 0, "value"));
    cg_test_says(cg_named_values_find(now->notes, "new_search"), "Version 0.1.0");
}

static void test_opens_whole_and_reruns(void)
{
    g_autoptr(CgStore) store = thaw();
    g_assert_cmpuint(cg_test_count_measurements(store), ==, N_MEASUREMENTS);
    for (gint64 id = 1; id <= N_MEASUREMENTS; id++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(CgResult) then = cg_store_load_result(store, id, &error);
        g_assert_no_error(error);
        G_GNUC_UNUSED g_autofree char *report = cg_report_document(then, CG_REPORT_HTML, &error);
        g_assert_no_error(error);
        g_autoptr(CgExperiment) experiment = cg_store_load_experiment(store, id, &error);
        g_assert_no_error(error);

        g_autoptr(CgResult) afresh = cg_test_measure_in(NULL, experiment, 2, NULL);
        if (cg_experiment_searches(experiment)) {
            assert_searched_anew(then, afresh);
        } else {
            assert_same_figures(then, afresh);
            assert_same_facts(then, afresh, experiment);
        }
        guint64 played = 0;
        g_autoptr(CgResult) recalled = cg_test_measure_in(store, experiment, 2, &played);
        g_assert_true(played == 0 || cg_experiment_searches(experiment));
        cg_test_same_result(recalled, afresh);
    }
    g_autofree char *source = cg_store_load_version(store, "/warriors/stone.red", 1, NULL);
    g_assert_cmpstr(source, ==, CG_TEST_STONE(4));
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/frozen/format-1", test_opens_whole_and_reruns);
    return g_test_run();
}
