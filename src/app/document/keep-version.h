/* Makes sure that a text stays within reach among a file's versions. For a worker thread. */
#pragma once

#include "store/versions.h"

/* The number of a recent version of @file that holds @source, which is recorded if there is none.
 * 0 on failure. */
guint cg_keep_version(CgStore *store, const char *file, const char *source, GError **error);
