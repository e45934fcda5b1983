/* The sources that enter an experiment. They are read when they are added, so an experiment stays
 * the same when the files change. */
#pragma once

#include <glib.h>

#define CG_MAX_ENTRANTS 100000
#define CG_MAX_FOLDER_MEBIBYTES 128

/* Never changes; reference counted. */
typedef struct {
    char *file;
    char *group;              /* its class: the name of its folder */
    char *source;             /* NULL if the file could not be read */
    char *problem;            /* why not */
    gboolean found_in_folder; /* so it is left out, with a warning, if it cannot be used */
} CgEntrant;

typedef struct {
    GPtrArray *paths;    /* the files and folders as the user named them */
    GPtrArray *entrants; /* CgEntrant */
} CgRoster;

/* Frees the strings of one that is in no roster. */
void cg_entrant_clear(CgEntrant *entrant);

void cg_roster_init(CgRoster *roster);
void cg_roster_clear(CgRoster *roster);

/* Adds a file, or all files below a folder in name order, hidden ones aside. It reads from disk. */
gboolean cg_roster_add_path(CgRoster *roster, const char *path, GError **error);

/* Adds text that need not be on disk, such as an unsaved draft. */
void cg_roster_add_source(CgRoster *roster, const char *file, const char *source);

/* Adds a copy of @entrant without naming a path. */
void cg_roster_add_entrant(CgRoster *roster, const CgEntrant *entrant);

void cg_roster_add_all(CgRoster *roster, const CgRoster *other);

/* The folder of the bundled field. The caller frees it. */
char *cg_bundled_field_path(void);
