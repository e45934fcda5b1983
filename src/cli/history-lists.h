/* What the store holds, as tables to print. */
#pragma once

#include "cli/output.h"
#include "store/store.h"

/* Newest first. With @limit 0, programs get all of them, and people a screenful. */
gboolean cg_print_measurements(CgStore *store, guint limit, const CgOutput *output, GError **error);

/* Those of @file, or with NULL the latest of every file. With @limit 0, all of them. */
gboolean cg_print_versions(CgStore *store, const char *file, guint limit, const CgOutput *output,
                           GError **error);
