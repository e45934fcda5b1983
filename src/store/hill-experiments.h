/* The measurements of a stored hill, and the hill as the field of any other. */
#pragma once

#include "store/hills.h"
#include "studies/hill/hill.h"

/* Of each pairing, unless a measurement asks for another number. */
guint32 cg_stored_hill_rounds(const CgStoredHill *hill);

/* Its standings, or with a @challenger the challenge. */
CgExperiment *cg_stored_hill_experiment(const CgStoredHill *hill, const CgSource *challenger);

/* The functions that take CgResources play what the store does not know, outside the history. They
 * block, and fail soon after @cancellable, which may be NULL, is cancelled. */

/* Gives @hill its standings, unless it has them. */
gboolean cg_store_settle_hill(CgStore *store, CgStoredHill *hill, const CgResources *resources,
                              GCancellable *cancellable, GError **error);

/* Where the warrior with the source @text would place. It plays the hill's own number of rounds
 * against each, or fewer to stay near @most_rounds in all, unless that is 0. */
gboolean cg_store_place_on_hill(CgStore *store, CgStoredHill *hill, const char *text,
                                guint32 most_rounds, const CgResources *resources,
                                GCancellable *cancellable, CgPlace *place, GError **error);

/* Whether @path has the form "hill:NAME", "hill:NAME:20" or "hill:NAME:paper", and no file is
 * called so. */
gboolean cg_is_hill_path(const char *path);

/* Such a path, where @part may be NULL. The caller frees it. */
char *cg_hill_path(const char *name, const char *part);

/* The name in such a path, which the caller frees, and whether it asks for the best few. */
char *cg_hill_path_dup_name(const char *path);
gboolean cg_hill_path_needs_standings(const char *path);

/* Adds those of @hill that such a @path stands for: all, the best few, or those of a family or a
 * class. The hill must have the standings that the path needs. */
gboolean cg_store_add_hill_to_sources(CgStore *store, CgSourceList *sources,
                                      const CgStoredHill *hill, const char *path,
                                      GCancellable *cancellable, GError **error);
