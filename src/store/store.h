/* The store: one SQLite file that keeps played rounds (cache.h), past measurements (history.h) and
 * the versions of each warrior (versions.h). Several programs can use it at once.
 *
 * Every function in store/ may be called from any thread. Those that take a GError read the disk
 * and may wait for another program, so a window calls them from a worker. The first of them opens
 * the file; a damaged one is then set aside, and one from a newer Coregauge is left as it is. */
#pragma once

#include "studies/measurement.h"

typedef struct CgStore CgStore;

/* In @folder, or with NULL in $XDG_DATA_HOME/coregauge. Does not touch the disk. */
CgStore *cg_store_new(const char *folder);
CgStore *cg_store_ref(CgStore *store);
void cg_store_unref(CgStore *store);

const char *cg_store_path(const CgStore *store);

/* For CgResources. They live as long as the store. */
CgRoundStore *cg_store_rounds(CgStore *store);
CgHistoryWriter *cg_store_history(CgStore *store);
CgClassStore *cg_store_classes(CgStore *store);
CgHillStore *cg_store_hills(CgStore *store);

/* A translated sentence on what has gone wrong, or NULL. Never blocks. The caller frees it. */
char *cg_store_dup_problem(CgStore *store);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgStore, cg_store_unref)
