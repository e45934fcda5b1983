/* How a warrior's versions have done: the latest score and place that the history has for each. */
#pragma once

#include "stats/moments.h"
#include "store/store.h"

#include <gio/gio.h>

typedef struct {
    CgValue *field; /* what the score was against, such as a folder's name */
    CgInterval score;
    guint place; /* 0 unless it has challenged a hill */
    CgValue *hill;
} CgVersionMarks;

/* From the numbers of those versions of @file that have been measured, in pointers, to their
 * CgVersionMarks, which the table owns. @cancellable may be NULL. */
GHashTable *cg_store_load_marks(CgStore *store, const char *file, GCancellable *cancellable,
                                GError **error);
