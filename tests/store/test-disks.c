/* The store on disks that are full, or have no shared memory. SQLite lets a test stand in for the
 * system calls that it makes. */
#include "fixture.h"
#include "store/cache.h"
#include "store/history.h"
#include "support/support.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <sqlite3.h>
#include <sys/mman.h>
#include <unistd.h>

#define N_ROWS 3000

/* The disk holds only the store's folder. */
static struct {
    gint64 capacity;
    int cause;
} disk;

static char *store_folder(void)
{
    return g_build_filename(g_get_user_data_dir(), "coregauge", NULL);
}

static gint64 disk_usage(void)
{
    g_autofree char *folder = store_folder();
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    gint64 total = 0;
    for (const char *name = NULL; (name = g_dir_read_name(dir));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        GStatBuf status;
        total += g_stat(path, &status) == 0 ? status.st_size : 0;
    }
    return total;
}

static ssize_t write_within_capacity(int file, const void *data, size_t size, gint64 offset)
{
    struct stat status;
    g_assert_no_errno(fstat(file, &status));
    gint64 growth = offset + (gint64)size - status.st_size;
    if (growth <= 0 || disk_usage() + growth <= disk.capacity)
        return pwrite(file, data, size, offset);
    errno = disk.cause;
    return -1;
}

static void *refuse_to_map(void *address, size_t size, int access, int flags, int file, off_t at)
{
    errno = ENODEV;
    return MAP_FAILED;
}

/* With NULL for both, all calls are the system's again. */
static void stand_in(const char *call, sqlite3_syscall_ptr function)
{
    sqlite3_vfs *system = sqlite3_vfs_find(NULL);
    g_assert_cmpint(system->xSetSystemCall(system, call, function), ==, SQLITE_OK);
}

static void fill_disk(int cause)
{
    disk.capacity = disk_usage();
    disk.cause = cause;
    stand_in("pwrite", (sqlite3_syscall_ptr)write_within_capacity);
    stand_in("pwrite64", (sqlite3_syscall_ptr)write_within_capacity);
}

static gboolean measures_without_trouble(CgStore *store)
{
    g_autoptr(CgExperiment) experiment = cg_test_comparison();
    g_autoptr(CgResult) result = cg_test_measure_in(store, experiment, 1, NULL);
    return !cg_named_values_find(result->warnings, "store");
}

/* As the release left it, with a write-ahead log. Returns the number of its measurements. */
static guint thaw(CgStore *store)
{
    g_autofree char *dump = NULL;
    g_assert_true(g_file_get_contents(SAMPLE_FOLDER "/format-1.sql", &dump, NULL, NULL));
    cg_test_sql(store, dump);
    cg_test_sql(store, "PRAGMA auto_vacuum = INCREMENTAL; VACUUM; PRAGMA journal_mode = WAL");
    return (guint)cg_test_sql(store, "SELECT count(*) FROM measurements");
}

static void assert_sound(CgStore *store)
{
    g_assert_true(cg_test_sql(store, "SELECT integrity_check = 'ok' FROM pragma_integrity_check"));
}

static void test_no_shared_memory(void)
{
    stand_in("mmap", (sqlite3_syscall_ptr)refuse_to_map);
    g_autoptr(CgStore) store = cg_store_new(NULL);
    g_autoptr(CgStore) other = cg_store_new(NULL);
    g_assert_true(measures_without_trouble(store));
    g_assert_true(measures_without_trouble(other));
    g_assert_cmpuint(cg_test_count_measurements(store), ==, 2);
    stand_in(NULL, NULL);
}

/* The last change is only in the log, as after a crash. */
static void test_log_without_shared_memory(void)
{
    g_autoptr(CgStore) store = cg_store_new(NULL);
    guint count = thaw(store);
    sqlite3 *db = NULL;
    g_assert_cmpint(sqlite3_open(cg_store_path(store), &db), ==, SQLITE_OK);
    sqlite3_db_config(db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    sqlite3_exec(db, "INSERT INTO measurements VALUES (99, 'score', 0, 0, NULL)", NULL, NULL, NULL);
    sqlite3_close(db);

    stand_in("mmap", (sqlite3_syscall_ptr)refuse_to_map);
    g_assert_true(measures_without_trouble(store));
    g_assert_cmpuint(cg_test_count_measurements(store), ==, count + 2);
    assert_sound(store);
    stand_in(NULL, NULL);
}

static void test_log_in_use(void)
{
    g_autoptr(CgStore) store = cg_store_new(NULL);
    guint count = thaw(store);
    sqlite3 *db = NULL;
    g_assert_cmpint(sqlite3_open(cg_store_path(store), &db), ==, SQLITE_OK);
    sqlite3_exec(db, "SELECT count(*) FROM measurements", NULL, NULL, NULL);
    g_assert_true(measures_without_trouble(store));
    g_assert_cmpuint(cg_test_count_measurements(store), ==, count + 1);
    sqlite3_close(db);
}

static void add_rounds(CgStore *store)
{
    cg_test_sql(
        store,
        "WITH RECURSIVE row (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM row LIMIT " G_STRINGIFY(N_ROWS) ")"
                    "INSERT INTO rounds SELECT n * 7919 % 10007, n, 0, zeroblob(400) FROM row");
}

static void assert_prunes_when_full(guint count, int cause)
{
    g_autoptr(CgStore) store = cg_store_new(NULL);
    add_rounds(store);
    fill_disk(cause);
    g_assert_false(measures_without_trouble(store));
    g_assert_cmpuint(cg_test_count_measurements(store), ==, count);

    g_autoptr(GError) error = NULL;
    gint64 half = cg_store_cache_size(store, NULL) / 2;
    cg_store_prune_cache(store, half, &error);
    g_assert_no_error(error);
    g_assert_cmpint(cg_store_cache_size(store, NULL), <=, half);
    g_assert_cmpint(cg_store_cache_size(store, NULL), >, half * 9 / 10);
    g_assert_true(cg_store_prune_cache(store, 0, NULL));
    g_assert_cmpint(disk_usage(), <, disk.capacity / 4);

    g_assert_true(measures_without_trouble(store));
    g_assert_cmpuint(cg_test_count_measurements(store), ==, count + 1);
    stand_in(NULL, NULL);
    assert_sound(store);
}

static void test_prune(gconstpointer cause)
{
    CgStore *store = cg_store_new(NULL);
    g_assert_true(measures_without_trouble(store));
    cg_store_unref(store);
    assert_prunes_when_full(1, GPOINTER_TO_INT(cause));
}

/* There is no room to bring it up to date first. */
static void test_prune_older_format(void)
{
    g_autoptr(CgStore) store = cg_store_new(NULL);
    assert_prunes_when_full(thaw(store), ENOSPC);
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/disks/no-shared-memory/new", test_no_shared_memory);
    g_test_add_func("/disks/no-shared-memory/older", test_log_without_shared_memory);
    g_test_add_func("/disks/log-in-use", test_log_in_use);
    g_test_add_data_func("/disks/prune/full", GINT_TO_POINTER(ENOSPC), test_prune);
    g_test_add_data_func("/disks/prune/quota", GINT_TO_POINTER(EDQUOT), test_prune);
    g_test_add_func("/disks/prune/older", test_prune_older_format);
    return g_test_run();
}
