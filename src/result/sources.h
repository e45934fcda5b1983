/* A set of sources under their hashes. A stored form names a source by its hash alone, so that one
 * copy serves every measurement that used it. */
#pragma once

#include <glib.h>

/* A table from hash to source, which owns both. */
GHashTable *cg_sources_new(void);

/* Copies @source in, and returns its hash, which the table owns. */
const char *cg_sources_add(GHashTable *sources, const char *source);

/* SHA-256, in hexadecimal. The caller frees it. */
char *cg_source_hash(const char *source);
