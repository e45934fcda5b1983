/* The sources that enter an experiment. They are read when they are added, so an experiment stays
 * the same when the files change. */
#pragma once

#include "redcode/rules.h"

#define CG_MAX_SOURCES 100000
#define CG_MAX_FOLDER_MEBIBYTES 128

/* Never changes; reference counted. */
typedef struct {
    char *file;
    char *group;              /* its class: the name of its folder */
    char *text;               /* NULL if the file could not be read */
    char *problem;            /* why not */
    gboolean found_in_folder; /* so it is left out, with a warning, if it cannot be used */
} CgSource;

typedef struct {
    GPtrArray *paths; /* the files and folders as the user named them */
    GPtrArray *items; /* CgSource */
} CgSourceList;

/* Frees the strings of one that is in no list. */
void cg_source_clear(CgSource *source);

void cg_source_list_init(CgSourceList *sources);
void cg_source_list_clear(CgSourceList *sources);

/* Adds a file, or all files below a folder in name order, hidden ones aside. It reads from disk. */
gboolean cg_source_list_add_path(CgSourceList *sources, const char *path, GError **error);

/* Adds text that need not be on disk, such as an unsaved draft. */
void cg_source_list_add_text(CgSourceList *sources, const char *file, const char *source);

/* Adds a copy of @source without naming a path. */
void cg_source_list_add(CgSourceList *sources, const CgSource *source);

void cg_source_list_add_all(CgSourceList *sources, const CgSourceList *other);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CgSourceList, cg_source_list_clear)
