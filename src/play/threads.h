/* Plays jobs on worker threads. One thread drives a runner; any thread may stop it or read its
 * progress. Outcomes never depend on the number of threads. */
#pragma once

#include "sim/job.h"

#define CG_MAX_THREADS 1024

typedef struct CgDispatcher CgDispatcher;

/* @n_threads is 0 for all cores. COREGAUGE_ENGINE=stepper makes it play on the stepper alone. */
CgDispatcher *cg_dispatcher_new(guint n_threads);
void cg_dispatcher_free(CgDispatcher *dispatcher);

guint cg_dispatcher_thread_count(const CgDispatcher *dispatcher);

/* Returns when all @jobs are played, or with FALSE soon after a stop. It shares the rounds out
 * itself, so jobs of any size keep all threads busy. */
gboolean cg_dispatcher_play(CgDispatcher *dispatcher, const CgJob *jobs, guint n_jobs);

/* Calls @task for each index below @count, on all threads, likewise. */
typedef void (*CgTask)(guint index, gpointer data);
gboolean cg_dispatcher_for_each(CgDispatcher *dispatcher, guint count, CgTask task, gpointer data);

/* For good: later calls return FALSE at once. Safe in a signal handler. */
void cg_dispatcher_stop(CgDispatcher *dispatcher);
gboolean cg_dispatcher_is_stopped(const CgDispatcher *dispatcher);

/* Rounds played since the dispatcher was made, with those that were played elsewhere in its stead.
 */
guint64 cg_dispatcher_rounds_played(const CgDispatcher *dispatcher);
void cg_dispatcher_count_rounds(CgDispatcher *dispatcher, guint64 played_elsewhere);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgDispatcher, cg_dispatcher_free)
