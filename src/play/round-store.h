/* Where the round cache keeps rounds from one measurement to the next. Its functions may be called
 * from several threads at once. They never fail: a store in trouble forgets, and says why. */
#pragma once

#include <glib.h>

typedef struct CgRoundStore CgRoundStore;

/* Played rounds, packed as in packing.h, under a key that covers all they depend on. */
typedef struct {
    char *key;
    GBytes *rounds;
} CgStoredRounds;

struct CgRoundStore {
    /* NULL if there is nothing whole under @key. */
    GBytes *(*load)(CgRoundStore *self, const char *key);

    /* Merges each entry with the stored one, so that two programs filling one table lose
     * nothing. */
    void (*save)(CgRoundStore *self, const CgStoredRounds *entries, guint n_entries);

    /* A translated sentence on what has gone wrong, or NULL. The caller frees it. */
    char *(*dup_problem)(CgRoundStore *self);

    /* A search's rounds are thrown away, and only where it has got to is kept, in place of what was
     * under @key. Loading gives NULL if there is nothing. Both are NULL if it keeps only rounds. */
    GBytes *(*load_checkpoint)(CgRoundStore *self, const char *key);
    void (*save_checkpoint)(CgRoundStore *self, const char *key, GBytes *state);
};
