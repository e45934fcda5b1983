/* What a measurement needs of a store. An archive's functions may be called from several threads at
 * once. They never fail: an archive in trouble forgets, and says why through dup_problem(). */
#pragma once

#include "experiment/experiment.h"
#include "result/result.h"

typedef struct CgArchive CgArchive;

/* Played rounds, packed as in packing.h, under a key that covers all they depend on. */
typedef struct {
    char *key;
    GBytes *rounds;
} CgArchiveEntry;

struct CgArchive {
    /* NULL if there is nothing whole under @key. */
    GBytes *(*load)(CgArchive *self, const char *key);

    /* Merges each entry with the stored one, so that two programs filling one table lose
     * nothing. */
    void (*save)(CgArchive *self, const CgArchiveEntry *entries, guint n_entries);

    /* Records a measurement and the sources it uses, and returns its id, or 0. */
    gint64 (*begin)(CgArchive *self, const CgExperiment *experiment);

    /* Takes up a past measurement, to record a later result of it. FALSE if it is gone. */
    gboolean (*resume)(CgArchive *self, gint64 id);

    /* Records its latest result: the first one, and the last. */
    void (*update)(CgArchive *self, gint64 id, const CgResult *result);

    /* A translated sentence on what has gone wrong, or NULL. The caller frees it. */
    char *(*dup_problem)(CgArchive *self);
};
