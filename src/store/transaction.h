/* Transactions on a store. After the first failure, every statement does nothing and finds no row,
 * so a caller runs straight through and learns the outcome from cg_store_commit(). */
#pragma once

#include "store/store-private.h"

/* Waits for its turn, and opens the file if need be. */
void cg_store_begin(CgStore *store, CgAccess access);

/* Commits, or rolls back after a failure. A file found damaged is set aside. Lack of room is
 * G_FILE_ERROR_NOSPC. */
gboolean cg_store_commit(CgStore *store, GError **error);

void cg_store_close(CgStore *store);

/* A bound parameter: the text or the blob if there is one, and otherwise the integer. */
typedef struct {
    gint64 integer;
    const char *text;
    GBytes *blob;
} CgParameter;

/* Runs a string literal of SQL, and returns its statement at the first row, or NULL if there is
 * none: cg_sql(store, "SELECT … WHERE id = ? AND file = ?", {id}, {.text = file}). The store owns
 * the statement, which is good until the same SQL runs again or the transaction ends. */
#define cg_sql(store, sql, ...) cg_sql_run(store, "" sql, (const CgParameter[]){{0}, __VA_ARGS__})

/* As in SQLite, the parameters count from 1. */
sqlite3_stmt *cg_sql_run(CgStore *store, const char *sql, const CgParameter *parameters);

/* The same statement at its next row, or NULL. */
sqlite3_stmt *cg_sql_next(CgStore *store, sqlite3_stmt *row);

/* With no row these give 0, "" and NULL. The text is borrowed from the row; the blob is a copy. */
gint64 cg_row_integer(sqlite3_stmt *row, int column);
const char *cg_row_text(sqlite3_stmt *row, int column);
GBytes *cg_row_blob(sqlite3_stmt *row, int column);

/* Seconds since 1970, held to the years that GDateTime can show. */
gint64 cg_row_time(sqlite3_stmt *row, int column);
