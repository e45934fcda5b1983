/* The one way to play: jobs in, outcomes out. A dispatcher sizes batches and chooses the backend
 * for each. One thread drives it; any thread may stop it or read its progress. */
#pragma once

#include "play/threads.h"

typedef struct CgDispatcher CgDispatcher;

/* Plays on @n_threads of this machine, or with 0 on all cores. */
CgDispatcher *cg_dispatcher_new(guint n_threads);
void cg_dispatcher_free(CgDispatcher *dispatcher);

/* Opens @backend, which from now on gets the jobs that it can play in batches worth its while. The
 * threads play the others, and all of them if it drops out. */
gboolean cg_dispatcher_attach(CgDispatcher *dispatcher, CgBackend *backend, GError **error);

/* Closes the backend, if there is one. Freeing the dispatcher does that too. */
void cg_dispatcher_detach(CgDispatcher *dispatcher);

/* Whether a verdict may come at any time, and make the rest of a batch needless. */
void cg_dispatcher_set_open_ended(CgDispatcher *dispatcher, gboolean open_ended);

/* How many rounds to ask for next; see cg_batch_size(). */
guint64 cg_dispatcher_batch_size(CgDispatcher *dispatcher, const CgRules *rules, guint64 asked,
                                 guint32 match_rounds);

/* How many of @jobs, from the first, make one batch: at least one. */
guint cg_dispatcher_count_batch(CgDispatcher *dispatcher, const CgJob *jobs, guint n_jobs);

/* Returns when all @jobs are played, or with FALSE soon after a stop. */
gboolean cg_dispatcher_play(CgDispatcher *dispatcher, const CgJob *jobs, guint n_jobs);

/* Calls @task for each index below @count, on all threads, likewise. */
gboolean cg_dispatcher_for_each(CgDispatcher *dispatcher, guint count, CgTask task, gpointer data);

guint cg_dispatcher_thread_count(const CgDispatcher *dispatcher);

/* Later calls return FALSE at once, unless the driving thread restarts it. Safe in a signal
 * handler. */
void cg_dispatcher_stop(CgDispatcher *dispatcher);
void cg_dispatcher_restart(CgDispatcher *dispatcher);
gboolean cg_dispatcher_is_stopped(const CgDispatcher *dispatcher);

/* On any backend, since the dispatcher was made. A task that plays rounds counts them itself. */
guint64 cg_dispatcher_rounds_played(const CgDispatcher *dispatcher);
void cg_dispatcher_count_rounds(CgDispatcher *dispatcher, guint64 rounds);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgDispatcher, cg_dispatcher_free)
