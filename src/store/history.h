/* Past measurements. They enter through cg_store_history(), and leave only when deleted here. */
#pragma once

#include "store/store.h"

typedef struct {
    gint64 id;
    char *kind;
    gint64 time;         /* when it began, in seconds since 1970 */
    CgResultState state; /* CG_RESULT_RUNNING also if its program was killed */
    CgValue *title;      /* both are NULL until it has a result */
    CgValue *finding;
} CgHistoryEntry;

/* Up to @limit of CgHistoryEntry, newest first, with ids below @before. Either may be 0 for no
 * bound. It reads no sources and no results. The array owns its entries. */
GPtrArray *cg_store_list_measurements(CgStore *store, gint64 before, guint limit, GError **error);

/* Whether its kind, title, finding and date, such as 2026-03-01, have a word that begins with each
 * of the @words, in either case. */
gboolean cg_history_entry_matches(const CgHistoryEntry *entry, const char *words);

/* With the sources as they were, so that it runs again to the same figures. */
CgExperiment *cg_store_load_experiment(CgStore *store, gint64 id, GError **error);

/* Fails if it ended before its first result; its experiment still loads then. */
CgResult *cg_store_load_result(CgStore *store, gint64 id, GError **error);

/* The rounds that it played and the versions that it measured stay. Ids are never used again. */
gboolean cg_store_delete_measurement(CgStore *store, gint64 id, GError **error);
