/* Stored hills: named sets of warriors with their rules. A hill is loaded, changed in memory (see
 * hill-changes.h) and saved in one transaction, so a kill leaves it as it was before or after. */
#pragma once

#include "store/store.h"

#define CG_MAX_HILL_NAME 60

typedef struct {
    char *name;
    CgRules rules;
    guint32 size;   /* the most warriors that it keeps; 0 for any number */
    guint32 rounds; /* of each pairing; 0 for cg_hill_default_rounds() */
    guint32 seed;
    CgSourceList warriors; /* oldest first; no two have the same file or load image */
    CgResult *standings;   /* the last finished ones of these warriors, or NULL */

    gint64 id; /* 0 until it is saved */
    gint64 revision;
    guint n_changes; /* that can be undone */
} CgStoredHill;

typedef struct {
    char *name;
    CgRules rules;
    guint32 size;
    guint n_warriors;
} CgHillEntry;

/* An empty one that is not saved yet. It fails unless @name is fit for a hill, and free. */
CgStoredHill *cg_store_new_hill(CgStore *store, const char *name, GError **error);
CgStoredHill *cg_stored_hill_copy(const CgStoredHill *hill);
void cg_stored_hill_free(CgStoredHill *hill);

/* CgHillEntry, by name. The array owns them. */
GPtrArray *cg_store_list_hills(CgStore *store, GError **error);

CgStoredHill *cg_store_load_hill(CgStore *store, const char *name, GError **error);

/* Both fail if somebody else has changed the hill's warriors since it was loaded. Undoing takes
 * back the last save that changed them; load the hill again afterwards. */
gboolean cg_store_save_hill(CgStore *store, CgStoredHill *hill, GError **error);
gboolean cg_store_undo_hill(CgStore *store, const CgStoredHill *hill, GError **error);

/* Keeps finished standings, unless they have fewer rounds than the hill's own. More rounds become
 * the hill's own. Like played rounds, standings are forgotten by a store in trouble. */
void cg_store_keep_standings(CgStore *store, CgStoredHill *hill, const CgResult *standings);

/* The rounds that it played stay. */
gboolean cg_store_delete_hill(CgStore *store, const char *name, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgStoredHill, cg_stored_hill_free)
