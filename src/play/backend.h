/* Somewhere else for a measurement's rounds to be played, such as other machines. A backend serves
 * one measurement, and is called only on that measurement's thread. */
#pragma once

#include "play/threads.h"

typedef struct CgBackend CgBackend;

struct CgBackend {
    /* Before the first round, and after the last. One that failed to open is closed too. Opening
     * succeeds if @dispatcher is stopped meanwhile. */
    gboolean (*open)(CgBackend *self, CgDispatcher *dispatcher, GError **error);
    void (*close)(CgBackend *self);

    /* How many rounds to ask for next, after @asked in all, known ones included. */
    guint64 (*batch_size)(CgBackend *self, guint64 asked);

    /* As cg_dispatcher_play(). It may play on @dispatcher, counts there what it plays elsewhere,
     * and stops it if it cannot go on. */
    gboolean (*play)(CgBackend *self, CgDispatcher *dispatcher, const CgJob *jobs, guint n_jobs);

    /* Translated sentences on what has gone wrong so far without harm to the result, or NULL. */
    char *trouble;

    guint n_threads;     /* that play at once; set by open() */
    gboolean open_ended; /* set by the measurement: rounds asked for may turn out to be needless */
};
