/* What the Hills view has a worker do to a hill in the store. */
#pragma once

#include "store/hills.h"

/* Fill in what a job needs; cg_hill_job_free() frees it all. */
typedef struct {
    CgStore *store;
    CgStoredHill *hill; /* its own copy */
    char *name;
    char *path;
    CgResult *standings;

    GPtrArray *remarks; /* on files that were left out */
    GPtrArray *entries; /* CgHillEntry: all hills, after a job that loads */
    GError *error;
} CgHillJob;

/* Takes @hill, which may be NULL. */
CgHillJob *cg_hill_job_new(CgStore *store, CgStoredHill *hill);
void cg_hill_job_free(gpointer data);

/* Each is a CgWork. The first four end by loading the hill of that name, or else the first one, or
 * none. */
void cg_hill_job_load(gpointer data);
void cg_hill_job_save(gpointer data);
void cg_hill_job_undo(gpointer data);
void cg_hill_job_delete(gpointer data);

void cg_hill_job_keep_standings(gpointer data);
void cg_hill_job_export(gpointer data);

/* Adds the file or folder at the path, in memory only. */
void cg_hill_job_add(gpointer data);
