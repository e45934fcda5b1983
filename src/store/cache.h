/* The played rounds in a store. They can always be played again, so they may be pruned. */
#pragma once

#include "store/store.h"

/* Past this many bytes, each write forgets as much as it adds. */
#define CG_CACHE_LIMIT G_GINT64_CONSTANT(1000000000)

/* The bytes of played rounds, or -1 on failure. */
gint64 cg_store_cache_size(CgStore *store, GError **error);

/* Forgets the least recently used rounds until at most @size bytes are left, and gives the space
 * back to the disk. */
gboolean cg_store_prune_cache(CgStore *store, gint64 size, GError **error);
