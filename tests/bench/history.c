/* Usage: bench-history FOLDER COUNT
 * Adds COUNT comparisons, each of a new version, to the store in FOLDER. Then it prints the CPU
 * time that the store's functions take, a line each: microseconds, a tab, and what was done. */
#include "store/history.h"
#include "store/versions.h"
#include "support/measuring.h"

#include <stdio.h>
#include <time.h>

#define FILE_NAME "/warriors/stone.red"
#define PAGE 50
#define REPEATS 200

typedef struct {
    CgStore *store;
    CgResult *result;
    guint count;
} Bench;

static CgExperiment *comparison(const char *source)
{
    CgExperiment *experiment = cg_test_experiment("compare", CG_SOURCES(CG_TEST_STONE(4), source),
                                                  CG_SOURCES(CG_TEST_CLEAR, CG_TEST_DUCK));
    experiment->budget = CG_BUDGET_ROUNDS;
    experiment->rounds = 100;
    return experiment;
}

static void record(const Bench *bench, guint turn, GError **error)
{
    g_autofree char *source = g_strdup_printf(CG_TEST_STONE(76) "; version %u\n", turn);
    g_autoptr(CgExperiment) experiment = comparison(source);
    CgHistoryWriter *history = cg_store_history(bench->store);
    history->update(history, history->begin(history, experiment), bench->result);
    cg_store_record_version(bench->store, FILE_NAME, source, error);
}

static guint scattered_id(const Bench *bench, guint turn)
{
    return 1 + turn * 7919 % bench->count;
}

static void list_page(const Bench *bench, guint turn, GError **error)
{
    G_GNUC_UNUSED g_autoptr(GPtrArray) entries =
        cg_store_list_measurements(bench->store, scattered_id(bench, turn), PAGE, error);
}

static void list_all(const Bench *bench, guint turn, GError **error)
{
    G_GNUC_UNUSED g_autoptr(GPtrArray) entries =
        cg_store_list_measurements(bench->store, 0, 0, error);
}

static void list_versions(const Bench *bench, guint turn, GError **error)
{
    G_GNUC_UNUSED g_autoptr(GPtrArray) versions =
        cg_store_list_versions(bench->store, FILE_NAME, error);
}

static void reopen(const Bench *bench, guint turn, GError **error)
{
    G_GNUC_UNUSED g_autoptr(CgResult) result =
        cg_store_load_result(bench->store, scattered_id(bench, turn), error);
}

static void delete_latest(const Bench *bench, guint turn, GError **error)
{
    cg_store_delete_measurement(bench->store, bench->count - turn, error);
}

static void report(const Bench *bench, const char *what, guint times,
                   void (*action)(const Bench *bench, guint turn, GError **error))
{
    clock_t start = clock();
    for (guint turn = 0; turn < times; turn++) {
        g_autoptr(GError) error = NULL;
        action(bench, turn, &error);
        g_assert_no_error(error);
    }
    printf("%.1f\t%s\n", 1e6 * (double)(clock() - start) / CLOCKS_PER_SEC / times, what);
}

int main(int argc, char **argv)
{
    guint64 count = 0;
    if (argc != 3 || !g_ascii_string_to_unsigned(argv[2], 10, PAGE, G_MAXINT, &count, NULL)) {
        fprintf(stderr, "Usage: bench-history FOLDER COUNT, with a count of %d or more\n", PAGE);
        return 2;
    }
    g_autoptr(CgStore) store = cg_store_new(argv[1]);
    g_autoptr(CgExperiment) experiment = comparison(CG_TEST_STONE(76));
    g_autoptr(CgResult) result = cg_test_measure(experiment, NULL);
    Bench bench = {store, result, (guint)count};
    report(&bench, "record one", bench.count, record);
    report(&bench, "list a page", REPEATS, list_page);
    report(&bench, "reopen one", REPEATS, reopen);
    report(&bench, "list all", 5, list_all);
    report(&bench, "list all versions", 5, list_versions);
    report(&bench, "delete one", PAGE / 2, delete_latest);
    return 0;
}
