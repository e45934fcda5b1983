/* Whatever is wrong with the store, measuring works, says so, and destroys nothing. */
#include "fixture.h"
#include "store/cache.h"
#include "store/history.h"
#include "support/command.h"
#include "support/support.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#define PAGE_SIZE 4096
#define NOBODY 65534

static void assert_measures(CgStore *store, const char *warning)
{
    g_autoptr(CgExperiment) experiment = cg_test_comparison();
    g_autoptr(CgResult) result = cg_test_measure_in(store, experiment, 2, NULL);
    g_autoptr(CgResult) expected = cg_test_measure_in(NULL, experiment, 2, NULL);
    if (warning) {
        cg_test_says(cg_named_values_find(result->warnings, "store"), warning);
        g_array_set_size(result->warnings, result->warnings->len - 1);
    }
    cg_test_same_result(result, expected);
}

static GBytes *read_bytes(const char *path)
{
    char *data = NULL;
    gsize size = 0;
    g_assert_true(g_file_get_contents(path, &data, &size, NULL));
    return g_bytes_new_take(data, size);
}

/* Leaves one measurement in the file, and returns a store that has not opened it. */
static CgStore *used_store(const char *folder)
{
    g_autoptr(CgStore) store = cg_store_new(folder);
    assert_measures(store, NULL);
    return cg_store_new(folder);
}

static guint count_files_holding(const char *folder, GBytes *contents)
{
    guint count = 0;
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    for (const char *name = g_dir_read_name(dir); name; name = g_dir_read_name(dir)) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autoptr(GBytes) bytes = read_bytes(path);
        count += g_bytes_equal(bytes, contents);
    }
    return count;
}

static void assert_set_aside(CgStore *store)
{
    g_autofree char *folder = g_path_get_dirname(cg_store_path(store));
    g_autoptr(GBytes) damaged = read_bytes(cg_store_path(store));
    assert_measures(store, "set aside");
    g_assert_cmpuint(count_files_holding(folder, damaged), ==, 1);
    g_autoptr(CgStore) fresh = cg_store_new(NULL);
    assert_measures(fresh, NULL);
}

static void overwrite(CgStore *store, long offset, guint length)
{
    FILE *file = fopen(cg_store_path(store), "r+b");
    g_assert_no_errno(fseek(file, offset, SEEK_SET));
    for (guint i = 0; i < length; i++)
        fputc(0xa5, file);
    fclose(file);
}

static void test_damaged_header(void)
{
    g_autoptr(CgStore) store = used_store(NULL);
    overwrite(store, 0, 100);
    assert_set_aside(store);
}

static void test_damage_found_while_measuring(void)
{
    g_autoptr(CgStore) store = used_store(NULL);
    gint64 page = cg_test_sql(store, "SELECT rootpage FROM sqlite_schema WHERE name = 'rounds'");
    overwrite(store, (page - 1) * PAGE_SIZE, PAGE_SIZE);

    /* The measurement enters the file before the damage shows, so a link follows that file. */
    g_autofree char *link_path = g_build_filename(g_get_user_data_dir(), "damaged", NULL);
    g_assert_no_errno(link(cg_store_path(store), link_path));
    assert_measures(store, "set aside");
    g_autofree char *folder = g_path_get_dirname(cg_store_path(store));
    g_autoptr(GBytes) damaged = read_bytes(link_path);
    g_assert_cmpuint(count_files_holding(folder, damaged), ==, 1);
    g_assert_cmpuint(cg_test_count_measurements(store), ==, 1);
}

static void test_cut_short(void)
{
    g_autoptr(CgStore) store = used_store(NULL);
    g_assert_no_errno(truncate(cg_store_path(store), 3L * PAGE_SIZE));
    assert_set_aside(store);
}

static void test_missing_table(void)
{
    g_autoptr(CgStore) store = used_store(NULL);
    cg_test_sql(store, "DROP TABLE uses");
    assert_set_aside(store);
}

static void test_foreign_database(void)
{
    g_autoptr(CgStore) store = cg_store_new(NULL);
    cg_test_sql(store, "CREATE TABLE recipes (name)");
    assert_set_aside(store);
}

static void test_newer(void)
{
    g_autoptr(CgStore) store = used_store(NULL);
    cg_test_sql(store, "PRAGMA user_version = 1000; DROP TABLE uses; PRAGMA journal_mode = WAL");
    g_autoptr(GBytes) before = read_bytes(cg_store_path(store));
    assert_measures(store, "newer version");
    g_assert_false(cg_store_prune_cache(store, 0, NULL));
    g_assert_false(cg_store_delete_measurement(store, 1, NULL));
    g_autoptr(GBytes) after = read_bytes(cg_store_path(store));
    g_assert_true(g_bytes_equal(before, after));
    g_autofree char *log = g_strconcat(cg_store_path(store), "-wal", NULL);
    g_assert_false(g_file_test(log, G_FILE_TEST_EXISTS));
}

static void test_upgraded_while_open(void)
{
    g_autoptr(CgStore) store = cg_store_new(NULL);
    assert_measures(store, NULL);
    cg_test_sql(store, "PRAGMA user_version = 1000");
    g_autoptr(GBytes) before = read_bytes(cg_store_path(store));
    assert_measures(store, "newer version");
    g_autoptr(GBytes) after = read_bytes(cg_store_path(store));
    g_assert_true(g_bytes_equal(before, after));
    g_assert_cmpint(cg_test_sql(store, "SELECT count(*) FROM measurements"), ==, 1);
}

static void test_removed_while_open(void)
{
    g_autoptr(CgStore) store = cg_store_new(NULL);
    assert_measures(store, NULL);
    g_assert_no_errno(g_remove(cg_store_path(store)));
    assert_measures(store, NULL);
    g_assert_cmpuint(cg_test_count_measurements(store), ==, 1);
}

/* A store of rounds that deletes the real store when it first saves, in mid-measurement.
 * Another measurement then begins in the new file. */
typedef struct {
    CgRoundStore rounds;
    CgStore *store;
    gboolean done;
} Deleter;

static GBytes *load_nothing(CgRoundStore *rounds, const char *key)
{
    return NULL;
}

static void delete_store(CgRoundStore *rounds, const CgStoredRounds *entries, guint n_entries)
{
    Deleter *deleter = (Deleter *)rounds;
    if (deleter->done)
        return;
    deleter->done = TRUE;
    g_assert_no_errno(g_remove(cg_store_path(deleter->store)));
    g_autoptr(CgExperiment) other = cg_test_study_experiment(cg_study_find("score"));
    CgHistoryWriter *history = cg_store_history(deleter->store);
    g_assert_cmpint(history->begin(history, other), !=, 0);
}

static char *no_problem(CgRoundStore *rounds)
{
    return NULL;
}

static void test_removed_while_measuring(void)
{
    g_autoptr(CgStore) store = cg_store_new(NULL);
    Deleter deleter = {{load_nothing, delete_store, no_problem}, store};
    CgResources resources = {1, &deleter.rounds, cg_store_history(store)};
    g_autoptr(CgExperiment) experiment = cg_test_comparison();
    g_autoptr(CgMeasurement) measurement = cg_measurement_start(experiment, &resources);
    while (!cg_measurement_wait(measurement, G_TIME_SPAN_SECOND))
        continue;
    g_autoptr(CgResult) result = cg_measurement_dup_result(measurement);
    g_assert_nonnull(cg_named_values_find(result->warnings, "store"));
    cg_test_says(cg_named_values_find(result->warnings, "store"), "store was deleted");
    g_array_set_size(result->warnings, result->warnings->len - 1);

    g_autoptr(CgResult) kept = cg_store_load_result(store, cg_measurement_id(measurement), NULL);
    cg_test_same_result(kept, result);
    g_assert_cmpuint(cg_test_count_measurements(store), ==, 2);
    g_assert_cmpint(cg_test_sql(store, "SELECT count(result) FROM records"), ==, 1);
}

/* Permissions do not bind root, so root runs this as nobody, in a folder that nobody can reach. */
static void test_read_only(void)
{
    gboolean is_root = geteuid() == 0;
    g_autofree char *folder = g_mkdtemp(g_strdup("/tmp/coregauge-test-XXXXXX"));
    CgStore *store = used_store(folder);
    g_autofree char *path = g_strdup(cg_store_path(store));
    /* It cannot be brought up to date either. */
    cg_test_sql(store, "PRAGMA user_version = 1");
    g_assert_no_errno(g_chmod(path, 0444));
    g_assert_no_errno(g_chmod(folder, 0555));
    if (is_root && seteuid(NOBODY) != 0) {
        g_test_skip("cannot run as another user");
    } else {
        assert_measures(store, "read-only");
        g_assert_cmpuint(cg_test_count_measurements(store), ==, 1);
    }
    if (is_root)
        g_assert_no_errno(seteuid(0));
    cg_store_unref(store);
    g_assert_no_errno(g_chmod(folder, 0700));
    g_assert_no_errno(g_remove(path));
    g_assert_no_errno(g_rmdir(folder));
}

static void test_no_folder(void)
{
    g_autofree char *file = cg_test_write_file("in-the-way", "");
    g_autoptr(CgStore) store = cg_store_new(file);
    assert_measures(store, "neither opened nor created");
}

/* A limit on the size of files makes writes fail as they do on a full disk. */
static void test_full_disk(void)
{
    g_autoptr(CgStore) store = used_store(NULL);
    g_assert_cmpuint(cg_test_count_measurements(store), ==, 1);
    struct rlimit usual;
    g_assert_no_errno(getrlimit(RLIMIT_FSIZE, &usual));
    signal(SIGXFSZ, SIG_IGN);
    g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &(struct rlimit){PAGE_SIZE, usual.rlim_max}));
    assert_measures(store, "may not be remembered");
    g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &usual));
    assert_measures(store, NULL);
    g_assert_cmpuint(cg_test_count_measurements(store), ==, 2);
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/faults/damaged-header", test_damaged_header);
    g_test_add_func("/faults/damaged-page", test_damage_found_while_measuring);
    g_test_add_func("/faults/cut-short", test_cut_short);
    g_test_add_func("/faults/missing-table", test_missing_table);
    g_test_add_func("/faults/foreign", test_foreign_database);
    g_test_add_func("/faults/newer", test_newer);
    g_test_add_func("/faults/upgraded-while-open", test_upgraded_while_open);
    g_test_add_func("/faults/removed-while-open", test_removed_while_open);
    g_test_add_func("/faults/removed-while-measuring", test_removed_while_measuring);
    g_test_add_func("/faults/read-only", test_read_only);
    g_test_add_func("/faults/no-folder", test_no_folder);
    g_test_add_func("/faults/full-disk", test_full_disk);
    return g_test_run();
}
