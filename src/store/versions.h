/* The past versions of each warrior's file, numbered from 1. A file is known by its absolute path;
 * these functions take relative ones too. Measuring a file under test records it by itself. */
#pragma once

#include "store/store.h"

typedef struct {
    char *file; /* absolute */
    guint number;
    gint64 time; /* when it was recorded, in seconds since 1970 */
    guint n_lines;
} CgStoredVersion;

/* Call it after a save. Returns the version's number, which is that of the latest one if the text
 * is unchanged; 0 on failure. */
guint cg_store_record_version(CgStore *store, const char *file, const char *source, GError **error);

/* CgStoredVersion: those of @file, newest first; or the latest of every file, newest first. The
 * array owns them. */
GPtrArray *cg_store_list_versions(CgStore *store, const char *file, GError **error);
GPtrArray *cg_store_list_files(CgStore *store, GError **error);

/* The caller frees the source. */
char *cg_store_load_version(CgStore *store, const char *file, guint number, GError **error);

/* Such as "stone.red@3". The caller frees it. */
char *cg_version_name(const char *file, guint number);

/* Whether @name has the form "stone.red@3", and no file is called so. The caller frees @file. */
gboolean cg_version_name_parse(const char *name, char **file, guint *number);

/* Adds a past version under its cg_version_name(), which the command line reads back. */
gboolean cg_store_add_version_to_sources(CgStore *store, CgSourceList *sources, const char *file,
                                         guint number, GError **error);
