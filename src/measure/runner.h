/* Plays jobs on worker threads. One thread drives a runner; any thread may stop it or read its
 * progress. Outcomes never depend on the number of threads. */
#pragma once

#include "sim/job.h"

#define CG_MAX_THREADS 1024

typedef struct CgRunner CgRunner;

/* @n_threads is 0 for all cores. COREGAUGE_ENGINE=stepper makes it play on the stepper alone. */
CgRunner *cg_runner_new(guint n_threads);
void cg_runner_free(CgRunner *runner);

guint cg_runner_thread_count(const CgRunner *runner);

/* Returns when all @jobs are played, or with FALSE soon after a stop. It shares the rounds out
 * itself, so jobs of any size keep all threads busy. */
gboolean cg_runner_play(CgRunner *runner, const CgJob *jobs, guint n_jobs);

/* Calls @task for each index below @count, on all threads, likewise. */
typedef void (*CgTask)(guint index, gpointer data);
gboolean cg_runner_for_each(CgRunner *runner, guint count, CgTask task, gpointer data);

/* For good: later calls return FALSE at once. Safe in a signal handler. */
void cg_runner_stop(CgRunner *runner);
gboolean cg_runner_is_stopped(const CgRunner *runner);

/* Rounds played since the runner was made, with those that were played elsewhere in its stead. */
guint64 cg_runner_rounds_played(const CgRunner *runner);
void cg_runner_count_rounds(CgRunner *runner, guint64 played_elsewhere);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgRunner, cg_runner_free)
