/* The store's file: opening it, bringing its format up to date, and setting it aside. */
#pragma once

#include <glib.h>
#include <sqlite3.h>

#define CG_STORE_FORMAT 2

/* Beside SQLite's own codes, which the functions here return: the file is in a later format; or in
 * an earlier one, which it keeps while it is read-only or the disk is full. */
#define CG_SQLITE_NEWER (-1)
#define CG_SQLITE_OLDER (-2)

/* How long to wait for another program's write, in milliseconds. */
#define CG_STORE_PATIENCE 15000

/* Creates the file if need be. If it was damaged, @set_aside gets its new path, which the caller
 * frees. After a failure @db is NULL. */
int cg_database_open(const char *path, int patience, sqlite3 **db, char **set_aside);

/* For a file that stays open while other programs run. */
int cg_database_check_format(sqlite3 *db);
gboolean cg_database_has_moved(sqlite3 *db);

gboolean cg_database_is_damage(int code);
gboolean cg_database_lacks_room(int code);

/* Renames the file, and returns its new path, which the caller frees. NULL if that fails, or if
 * another program has done it. The caller then closes @db. */
char *cg_database_set_aside(sqlite3 *db, const char *path);
