/* What the files of store/ share. */
#pragma once

#include "store/store.h"

#include <pthread.h>
#include <sqlite3.h>

typedef enum {
    CG_TO_READ,
    CG_TO_WRITE,
    CG_TO_PRUNE,              /* writes only to the rounds, which every format has */
    CG_TO_PRUNE_WITHOUT_ROOM, /* and keeps its journal in memory */
} CgAccess;

/* The locks are POSIX ones, which ThreadSanitizer can see. */
struct CgStore {
    CgRoundStore rounds; /* first, so that it is also its store */
    CgHistoryWriter history;
    CgClassStore classes;
    CgHillStore hills;
    char *path;

    pthread_mutex_t turn;   /* held through a transaction, for this group */
    sqlite3 *db;            /* NULL until it is opened, and while it cannot be */
    gboolean is_older;      /* the file is in an older format */
    gboolean reads_blocked; /* another program has outlasted our patience, and not let one by */
    gboolean writes_blocked;
    CgAccess access;        /* of the transaction */
    int status;             /* of the transaction: SQLITE_OK, or its first failure */
    GHashTable *statements; /* by the address of their SQL */
    GArray *recalled;       /* ids of rounds whose use is still to be recorded */
    GHashTable *begun;      /* ids of the measurements begun in the file that is open */
    gint64 highest_id;      /* of those, in any file */

    pthread_mutex_t news; /* for the next two */
    char *set_aside;      /* where a damaged file went */
    char *failure;        /* why it has forgotten something */
};

/* store.c */
void cg_store_note_set_aside(CgStore *store, char *path); /* takes @path, which may be NULL */

/* Ends a transaction of a measurement, which reports a failure through dup_problem(). */
gboolean cg_store_commit_or_note(CgStore *store);
void cg_store_forget_failure(CgStore *store);

/* What measurements call, from the files of those names. */
CgCorrections *cg_classes_load(CgClassStore *classes);
GBytes *cg_cache_load(CgRoundStore *cache, const char *key);
void cg_cache_save(CgRoundStore *cache, const CgStoredRounds *entries, guint n_entries);
GBytes *cg_checkpoints_load(CgRoundStore *rounds, const char *key);
void cg_checkpoints_save(CgRoundStore *rounds, const char *key, GBytes *state);
void cg_hills_place_winner(CgHillStore *hills, const CgExperiment *experiment,
                           const CgResources *resources, GCancellable *cancellable,
                           CgResult *result);
gint64 cg_history_begin(CgHistoryWriter *history, const CgExperiment *experiment);
gboolean cg_history_resume(CgHistoryWriter *history, gint64 id);
gboolean cg_history_update(CgHistoryWriter *history, gint64 id, const CgResult *result);

/* versions.c: the path under which a file's versions are kept. The caller frees it. */
char *cg_versions_path(const char *file);

/* The rest run inside a transaction that writes. */
void cg_cache_record_use(CgStore *store);

/* Returns the source's id. */
gint64 cg_versions_keep_source(CgStore *store, const char *source);
void cg_versions_record_measured(CgStore *store, const CgSource *source);
