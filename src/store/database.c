#include "store/database.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

/* "Core" in ASCII. */
#define APPLICATION_ID 1131377253

/* In the header of an SQLite file. */
#define WRITE_VERSION_OFFSET 18
#define WRITE_VERSION_OF_LOG 2

#define LOCK_PAUSE (2 * G_TIME_SPAN_MILLISECOND)

/* Step n takes format n to n + 1. A step never changes once it is released. */
static const char *const migrations[CG_STORE_FORMAT] = {
    "CREATE TABLE rounds (id INTEGER PRIMARY KEY, used INTEGER NOT NULL,"
    " checksum INTEGER NOT NULL, data BLOB NOT NULL);"
    "CREATE INDEX rounds_by_use ON rounds (used);"
    /* The cache's size, with 64 bytes a row for what SQLite adds. */
    "CREATE TABLE cache (size INTEGER NOT NULL); INSERT INTO cache VALUES (0);"
    "CREATE TRIGGER rounds_added AFTER INSERT ON rounds"
    " BEGIN UPDATE cache SET size = size + length(new.data) + 64; END;"
    "CREATE TRIGGER rounds_changed AFTER UPDATE OF data ON rounds"
    " BEGIN UPDATE cache SET size = size + length(new.data) - length(old.data); END;"
    "CREATE TRIGGER rounds_removed AFTER DELETE ON rounds"
    " BEGIN UPDATE cache SET size = size - length(old.data) - 64; END;"
    "CREATE TABLE sources (id INTEGER PRIMARY KEY, hash TEXT NOT NULL UNIQUE, text TEXT NOT NULL);"
    "CREATE TABLE versions (id INTEGER PRIMARY KEY, file TEXT NOT NULL, number INTEGER NOT NULL,"
    " time INTEGER NOT NULL, lines INTEGER NOT NULL, source INTEGER NOT NULL,"
    " UNIQUE (file, number));"
    "CREATE INDEX versions_by_source ON versions (source);"
    "CREATE TABLE measurements (id INTEGER PRIMARY KEY AUTOINCREMENT, kind TEXT NOT NULL,"
    " time INTEGER NOT NULL, state INTEGER NOT NULL, summary BLOB);"
    "CREATE TABLE records (id INTEGER PRIMARY KEY, experiment BLOB NOT NULL, result BLOB);"
    "CREATE TABLE uses (measurement INTEGER NOT NULL, source INTEGER NOT NULL,"
    " PRIMARY KEY (measurement, source)) WITHOUT ROWID;"
    "CREATE INDEX uses_by_source ON uses (source);",

    /* Results now have named fields, which format 1 would take for damage. */
    "CREATE TABLE checkpoints (id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE,"
    " state BLOB NOT NULL);"
    "CREATE TABLE corrections (digest TEXT PRIMARY KEY, class TEXT NOT NULL) WITHOUT ROWID;"
    "CREATE TABLE hills (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL UNIQUE,"
    " rules BLOB NOT NULL, size INTEGER NOT NULL, rounds INTEGER NOT NULL, seed INTEGER NOT NULL,"
    " revision INTEGER NOT NULL, changes INTEGER NOT NULL DEFAULT 0, standings BLOB,"
    " behaviour INTEGER);"
    "CREATE TABLE hill_warriors (id INTEGER PRIMARY KEY, hill INTEGER NOT NULL, file TEXT NOT NULL,"
    " folder TEXT NOT NULL, text TEXT NOT NULL, joined INTEGER NOT NULL, parted INTEGER,"
    " UNIQUE (hill, file, joined));"
    "CREATE TABLE notes (version INTEGER PRIMARY KEY, text TEXT NOT NULL);",
};

static int run(sqlite3 *db, const char *sql)
{
    return sqlite3_exec(db, sql, NULL, NULL, NULL);
}

static int read_number(sqlite3 *db, const char *sql, int *number)
{
    sqlite3_stmt *statement = NULL;
    int code = sqlite3_prepare_v2(db, sql, -1, &statement, NULL);
    if (code != SQLITE_OK)
        return code;
    *number = sqlite3_step(statement) == SQLITE_ROW ? sqlite3_column_int(statement, 0) : 0;
    return sqlite3_finalize(statement);
}

static int read_header(sqlite3 *db, int *format)
{
    int application = 0;
    int n_tables = 0;
    int code = read_number(db, "PRAGMA application_id", &application);
    if (code == SQLITE_OK)
        code = read_number(db, "PRAGMA user_version", format);
    if (code != SQLITE_OK)
        return code;
    if (application == APPLICATION_ID && *format > CG_STORE_FORMAT)
        return CG_SQLITE_NEWER;
    code = read_number(db, "SELECT count(*) FROM sqlite_schema", &n_tables);
    if (code != SQLITE_OK)
        return code == SQLITE_ERROR ? SQLITE_CORRUPT : code;
    gboolean is_ours = application == APPLICATION_ID && *format > 0;
    return is_ours || (n_tables == 0 && *format == 0) ? SQLITE_OK : SQLITE_NOTADB;
}

/* Format 0 is an empty file. Another program's database counts as damage, and so would a store
 * that another machine creates between two of these reads. */
static int read_format(sqlite3 *db, int *format)
{
    run(db, "SAVEPOINT reading");
    int code = read_header(db, format);
    run(db, "RELEASE reading");
    return code;
}

int cg_database_check_format(sqlite3 *db)
{
    int format = 0;
    int code = read_number(db, "PRAGMA user_version", &format);
    if (code != SQLITE_OK || format == CG_STORE_FORMAT)
        return code;
    return format > CG_STORE_FORMAT ? CG_SQLITE_NEWER : CG_SQLITE_OLDER;
}

static int check_tables(sqlite3 *db)
{
    int code = run(db, "SELECT 1 FROM rounds, cache, sources, versions, measurements, records,"
                       " uses LIMIT 0");
    return code == SQLITE_ERROR ? SQLITE_CORRUPT : code;
}

static int migrate(sqlite3 *db)
{
    int format = 0;
    int code = run(db, "PRAGMA auto_vacuum = INCREMENTAL; BEGIN IMMEDIATE");
    if (code == SQLITE_OK)
        code = read_format(db, &format);
    for (; code == SQLITE_OK && format < CG_STORE_FORMAT; format++)
        code = run(db, migrations[format]);
    if (code != SQLITE_OK)
        return code;
    return run(
        db, "PRAGMA application_id = " G_STRINGIFY(APPLICATION_ID) ";"
                                "PRAGMA user_version = " G_STRINGIFY(CG_STORE_FORMAT) "; COMMIT");
}

/* An older file that cannot be written is read as it is, with the tables that it lacks empty. */
static int pretend_to_migrate(sqlite3 *db, int format)
{
    g_autoptr(GString) sql = g_string_new(NULL);
    for (; format < CG_STORE_FORMAT; format++)
        g_string_append(sql, migrations[format]);
    g_string_replace(sql, "CREATE TABLE", "CREATE TEMP TABLE", 0);
    return run(db, sql->str);
}

static int bring_up_to_date(sqlite3 *db, int format)
{
    gboolean read_only = format > 0 && sqlite3_db_readonly(db, "main") == 1;
    int code = read_only ? SQLITE_READONLY : migrate(db);
    if (!read_only && (format == 0 || !cg_database_lacks_room(code)))
        return code;
    run(db, "ROLLBACK");
    return pretend_to_migrate(db, format);
}

/* Reads the main file alone: it takes no lock, and creates nothing beside it. */
static int open_untouched(const char *path, sqlite3 **db)
{
    g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);
    g_autofree char *immutable = g_strconcat(uri, "?immutable=1", NULL);
    return sqlite3_open_v2(immutable, db, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI, NULL);
}

/* A log may yet show a later format, and closing must then not write it to the file. */
static int open_to_write(const char *path, sqlite3 **db)
{
    int code = sqlite3_open_v2(path, db, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, NULL);
    if (code == SQLITE_OK)
        sqlite3_db_config(*db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    return code;
}

/* It reads through SQLite, since closing a descriptor of our own would drop the program's locks. */
static gboolean uses_log(sqlite3 *db)
{
    sqlite3_file *file = NULL;
    guint8 version = 0;
    sqlite3_file_control(db, "main", SQLITE_FCNTL_FILE_POINTER, (void *)&file);
    return file->pMethods->xRead(file, &version, 1, WRITE_VERSION_OFFSET) == SQLITE_OK &&
           version == WRITE_VERSION_OF_LOG;
}

/* The store uses a rollback journal, since a write-ahead log takes memory that all its users share,
 * which machines on a network do not. Format 1 has a log. Under an exclusive lock SQLite reads that
 * without shared memory, and giving it up changes only the header, so it needs no room for a
 * journal. While another program has the file open, the log stays, and is used. */
static void give_up_log(const char *path)
{
    sqlite3 *db = NULL;
    int format = 0;
    if (open_to_write(path, &db) == SQLITE_OK &&
        run(db, "PRAGMA locking_mode = EXCLUSIVE") == SQLITE_OK &&
        read_format(db, &format) == SQLITE_OK) {
        sqlite3_db_config(db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, NULL);
        g_autofree char *shared_memory = g_strconcat(path, "-shm", NULL);
        if (run(db, "PRAGMA journal_mode = MEMORY") == SQLITE_OK)
            g_unlink(shared_memory);
    }
    sqlite3_close(db);
}

/* SQLite cannot even read a file that uses a log where it cannot create one. */
static gboolean cannot_have_log(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *log = g_strconcat(path, "-wal", NULL);
    return faccessat(AT_FDCWD, folder, W_OK, AT_EACCESS) != 0 &&
           !g_file_test(log, G_FILE_TEST_EXISTS);
}

static int open_connection(const char *path, sqlite3 **db)
{
    if (open_untouched(path, db) == SQLITE_OK && uses_log(*db)) {
        int format = 0;
        if (read_format(*db, &format) == CG_SQLITE_NEWER)
            return CG_SQLITE_NEWER;
        if (cannot_have_log(path))
            return SQLITE_OK;
        give_up_log(path);
    }
    g_clear_pointer(db, sqlite3_close);
    return open_to_write(path, db);
}

static int open_file(const char *path, int patience, sqlite3 **db)
{
    int code = open_connection(path, db);
    if (code != SQLITE_OK)
        return code;
    sqlite3_busy_timeout(*db, patience);
    int format = 0;
    code = read_format(*db, &format);
    if (code == SQLITE_OK)
        code = run(*db, "PRAGMA temp_store = MEMORY");
    if (code == SQLITE_OK && format < CG_STORE_FORMAT)
        code = bring_up_to_date(*db, format);
    if (code == SQLITE_OK)
        code = check_tables(*db);
    if (code == SQLITE_OK)
        sqlite3_db_config(*db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, NULL);
    return code;
}

/* SQLite's own locks do not cover a rename, so programs take turns at opening by a lock on the
 * folder. Where there is none to be had, they go ahead without. */
static int lock_folder(const char *path, int patience)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, 0700);
    int lock = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    gint64 deadline = g_get_monotonic_time() + patience * G_TIME_SPAN_MILLISECOND;
    while (lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK &&
           g_get_monotonic_time() < deadline)
        g_usleep(LOCK_PAUSE);
    return lock;
}

static void unlock_folder(int lock)
{
    if (lock >= 0)
        close(lock);
}

static char *unused_name(const char *path)
{
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *date = g_date_time_format(now, "%F");
    for (guint n = 1;; n++) {
        g_autofree char *name = g_strdup_printf("%s.damaged-%s-%u", path, date, n);
        if (!g_file_test(name, G_FILE_TEST_EXISTS))
            return g_steal_pointer(&name);
    }
}

/* A journal or a log goes along, since the file is not whole without it. */
static char *rename_files(sqlite3 *db, const char *path)
{
    g_autofree char *name = unused_name(path);
    if (cg_database_has_moved(db) || g_rename(path, name) != 0)
        return NULL;
    const char *const suffixes[] = {"-journal", "-wal", "-shm"};
    for (guint i = 0; i < G_N_ELEMENTS(suffixes); i++) {
        g_autofree char *from = g_strconcat(path, suffixes[i], NULL);
        g_autofree char *to = g_strconcat(name, suffixes[i], NULL);
        g_rename(from, to);
    }
    return g_steal_pointer(&name);
}

int cg_database_open(const char *path, int patience, sqlite3 **db, char **set_aside)
{
    int lock = lock_folder(path, patience);
    int code = open_file(path, patience, db);
    *set_aside = cg_database_is_damage(code) ? rename_files(*db, path) : NULL;
    if (*set_aside) {
        g_clear_pointer(db, sqlite3_close);
        code = open_file(path, patience, db);
    }
    if (code != SQLITE_OK)
        g_clear_pointer(db, sqlite3_close);
    unlock_folder(lock);
    return code;
}

char *cg_database_set_aside(sqlite3 *db, const char *path)
{
    int lock = lock_folder(path, CG_STORE_PATIENCE);
    char *name = rename_files(db, path);
    unlock_folder(lock);
    return name;
}

gboolean cg_database_has_moved(sqlite3 *db)
{
    int moved = 0;
    sqlite3_file_control(db, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved;
}

gboolean cg_database_is_damage(int code)
{
    return code == SQLITE_CORRUPT || code == SQLITE_NOTADB;
}

/* SQLite takes a quota that is used up for an error of the disk. */
gboolean cg_database_lacks_room(int code)
{
    return code == SQLITE_FULL || code == SQLITE_IOERR;
}
