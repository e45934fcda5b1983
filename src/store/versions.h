/* The past versions of each warrior's file, numbered from 1. A file is known by its absolute path;
 * these functions take relative ones too. Measuring a file under test records it by itself. */
#pragma once

#include "store/store.h"

#define CG_MAX_NOTE_CHARACTERS 500

typedef struct {
    char *file; /* absolute */
    guint number;
    gint64 time; /* when it was recorded, in seconds since 1970 */
    guint n_lines;
    char *note; /* the player's; "" if there is none */
} CgStoredVersion;

/* Call it after a save. Returns the version's number, which is that of the latest one if the text
 * is unchanged; 0 on failure. */
guint cg_store_record_version(CgStore *store, const char *file, const char *source, GError **error);

/* CgStoredVersion: those of @file, newest first; or the latest of every file, newest first. The
 * array owns them. */
GPtrArray *cg_store_list_versions(CgStore *store, const char *file, GError **error);
GPtrArray *cg_store_list_files(CgStore *store, GError **error);

/* Those of @file, or with NULL of any file, whose note, file name and text have a word that begins
 * with each of the @words, in either case. */
GPtrArray *cg_store_search_versions(CgStore *store, const char *file, const char *words,
                                    GError **error);

/* A @note becomes one line of UTF-8. An empty one removes the note. */
gboolean cg_store_set_note(CgStore *store, const char *file, guint number, const char *note,
                           GError **error);

/* The caller frees the source. */
char *cg_store_load_version(CgStore *store, const char *file, guint number, GError **error);

/* Such as "stone.red@3". The caller frees it. */
char *cg_version_name(const char *file, guint number);

/* Whether @name has the form "stone.red@3", and no file is called so. The caller frees @file. */
gboolean cg_version_name_parse(const char *name, char **file, guint *number);

/* Adds a past version under its cg_version_name(), which the command line reads back. */
gboolean cg_store_add_version_to_sources(CgStore *store, CgSourceList *sources, const char *file,
                                         guint number, GError **error);
