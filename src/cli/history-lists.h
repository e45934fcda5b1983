/* What the store holds, as tables to print. */
#pragma once

#include "cli/output.h"
#include "store/store.h"

/* In both, @search is NULL or the words that a row must have. */

/* Newest first. With @limit 0, programs get all of them, and people a screenful. */
gboolean cg_print_measurements(CgStore *store, const char *search, guint limit,
                               const CgOutput *output, GError **error);

/* Those of @file, or with NULL the latest of every file. With @limit 0, all of them. */
gboolean cg_print_versions(CgStore *store, const char *file, const char *search, guint limit,
                           const CgOutput *output, GError **error);
