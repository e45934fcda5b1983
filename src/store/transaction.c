#include "store/transaction.h"

#include "base/error.h"
#include "base/signals.h"
#include "store/database.h"

#include <glib/gi18n.h>
#include <signal.h>

/* In milliseconds, once the full wait has been in vain: a stuck program must not stall each step.
 */
#define SHORT_PATIENCE 100

#define YEAR_9000 G_GINT64_CONSTANT(221845392000)

void cg_store_close(CgStore *store)
{
    g_hash_table_remove_all(store->statements);
    g_hash_table_remove_all(store->begun);
    g_clear_pointer(&store->db, sqlite3_close);
}

/* Reads are many, so they do not wait at all then. */
static int patience(const CgStore *store, CgAccess access)
{
    if (access == CG_TO_READ)
        return store->reads_blocked ? 0 : CG_STORE_PATIENCE;
    return store->writes_blocked ? SHORT_PATIENCE : CG_STORE_PATIENCE;
}

/* Each write to a file in an older format opens it afresh, to bring it up to date if that can now
 * be done. */
static void open_if_needed(CgStore *store, CgAccess access)
{
    if (store->db &&
        (cg_database_has_moved(store->db) || (store->is_older && access == CG_TO_WRITE)))
        cg_store_close(store);
    if (store->db) {
        sqlite3_busy_timeout(store->db, patience(store, access));
        return;
    }
    char *set_aside = NULL;
    store->status = cg_database_open(store->path, patience(store, access), &store->db, &set_aside);
    cg_store_note_set_aside(store, set_aside);
}

static void check_format(CgStore *store, CgAccess access)
{
    int code = cg_database_check_format(store->db);
    store->is_older = code == CG_SQLITE_OLDER;
    if (!store->is_older)
        store->status = code;
    else if (access == CG_TO_WRITE)
        store->status = sqlite3_db_readonly(store->db, "main") == 1 ? SQLITE_READONLY : SQLITE_FULL;
}

void cg_store_begin(CgStore *store, CgAccess access)
{
    pthread_mutex_lock(&store->turn);
    store->status = SQLITE_OK;
    store->access = access;
    open_if_needed(store, access);
    /* The file is then not touched before the commit. */
    if (store->db && access == CG_TO_PRUNE_WITHOUT_ROOM)
        store->status = sqlite3_exec(
            store->db, "PRAGMA journal_mode = MEMORY; PRAGMA cache_spill = OFF", NULL, NULL, NULL);
    cg_sql_run(store, access == CG_TO_READ ? "BEGIN" : "BEGIN IMMEDIATE", NULL);
    if (store->status == SQLITE_OK)
        check_format(store, access);
}

static void explain(const CgStore *store, GError **error)
{
    g_autofree char *name = g_filename_display_name(store->path);
    const char *reason = sqlite3_errstr(store->status);
    if (store->status == CG_SQLITE_NEWER)
        reason = _("it is from a newer version of Coregauge, and is left as it is");
    else if (cg_database_is_damage(store->status))
        reason = _("it is damaged");
    else if (store->status == SQLITE_BUSY)
        reason = _("another program keeps it locked");
    else if (store->status == SQLITE_FULL)
        reason = _("the disk is full");
    else if (store->status == SQLITE_IOERR && cg_file_size_limit_was_met())
        reason = _("it has reached the limit on the size of files");
    else if (store->status == SQLITE_READONLY)
        reason = _("it is read-only");
    else if (store->status == SQLITE_CANTOPEN)
        reason = _("it can be neither opened nor created");
    gboolean lacks_room = cg_database_lacks_room(store->status);
    g_set_error(error, lacks_room ? G_FILE_ERROR : CG_ERROR,
                lacks_room ? G_FILE_ERROR_NOSPC : CG_ERROR_FAILED,
                _("The store %s cannot be used: %s."), name, reason);
}

static void recover(CgStore *store)
{
    sqlite3_exec(store->db, "ROLLBACK", NULL, NULL, NULL);
    if (cg_database_is_damage(store->status))
        cg_store_note_set_aside(store, cg_database_set_aside(store->db, store->path));
    if (cg_database_is_damage(store->status) || store->status == CG_SQLITE_NEWER) {
        sqlite3_db_config(store->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
        cg_store_close(store);
    }
}

/* With no journal on the disk, nothing could mend a commit that Ctrl-C had cut short. */
static void commit_without_journal(CgStore *store)
{
    sigset_t all, usual;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &usual);
    cg_sql_run(store, "COMMIT", NULL);
    pthread_sigmask(SIG_SETMASK, &usual, NULL);
}

static void note_waiting(CgStore *store)
{
    if (store->status == SQLITE_BUSY)
        store->reads_blocked = store->writes_blocked = TRUE;
    if (store->status == SQLITE_OK)
        store->reads_blocked = FALSE;
    if (store->status == SQLITE_OK && store->access != CG_TO_READ)
        store->writes_blocked = FALSE;
}

gboolean cg_store_commit(CgStore *store, GError **error)
{
    for (sqlite3_stmt *each = NULL; store->db && (each = sqlite3_next_stmt(store->db, each));)
        sqlite3_reset(each);
    if (store->access == CG_TO_PRUNE_WITHOUT_ROOM)
        commit_without_journal(store);
    else
        cg_sql_run(store, "COMMIT", NULL);
    note_waiting(store);
    gboolean done = store->status == SQLITE_OK;
    if (!done)
        explain(store, error);
    if (!done && store->db)
        recover(store);
    if (store->db && store->access == CG_TO_PRUNE_WITHOUT_ROOM)
        sqlite3_exec(store->db, "PRAGMA journal_mode = DELETE; PRAGMA cache_spill = ON", NULL, NULL,
                     NULL);
    pthread_mutex_unlock(&store->turn);
    return done;
}

static int bind(sqlite3_stmt *statement, int index, const CgParameter *parameter)
{
    if (parameter->text)
        return sqlite3_bind_text(statement, index, parameter->text, -1, SQLITE_TRANSIENT);
    if (!parameter->blob)
        return sqlite3_bind_int64(statement, index, parameter->integer);
    gsize size = 0;
    gconstpointer data = g_bytes_get_data(parameter->blob, &size);
    return sqlite3_bind_blob64(statement, index, data ? data : "", size, SQLITE_TRANSIENT);
}

sqlite3_stmt *cg_sql_run(CgStore *store, const char *sql, const CgParameter *parameters)
{
    sqlite3_stmt *statement = g_hash_table_lookup(store->statements, sql);
    if (store->status == SQLITE_OK && !statement) {
        store->status = sqlite3_prepare_v2(store->db, sql, -1, &statement, NULL);
        if (statement)
            g_hash_table_insert(store->statements, (gpointer)sql, statement);
    }
    sqlite3_reset(statement);
    int n_parameters = parameters ? sqlite3_bind_parameter_count(statement) : 0;
    for (int i = 1; i <= n_parameters && store->status == SQLITE_OK; i++)
        store->status = bind(statement, i, &parameters[i]);
    return cg_sql_next(store, statement);
}

sqlite3_stmt *cg_sql_next(CgStore *store, sqlite3_stmt *row)
{
    if (store->status != SQLITE_OK)
        return NULL;
    int code = sqlite3_step(row);
    if (code != SQLITE_ROW && code != SQLITE_DONE)
        store->status = code;
    return code == SQLITE_ROW ? row : NULL;
}

gint64 cg_row_integer(sqlite3_stmt *row, int column)
{
    return row ? sqlite3_column_int64(row, column) : 0;
}

gint64 cg_row_time(sqlite3_stmt *row, int column)
{
    gint64 time = cg_row_integer(row, column);
    return CLAMP(time, 0, YEAR_9000);
}

const char *cg_row_text(sqlite3_stmt *row, int column)
{
    const char *text = row ? (const char *)sqlite3_column_text(row, column) : NULL;
    return text ? text : "";
}

GBytes *cg_row_blob(sqlite3_stmt *row, int column)
{
    gconstpointer data = row ? sqlite3_column_blob(row, column) : NULL;
    return data ? g_bytes_new(data, (gsize)sqlite3_column_bytes(row, column)) : NULL;
}
