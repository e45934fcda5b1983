/* The backend that plays on this machine's threads. It shares the rounds out itself, so jobs of any
 * size keep all threads busy. The thread that waits for a batch is one of them. */
#pragma once

#include "play/backend.h"

#define CG_MAX_THREADS 1024

/* @n_threads is 0 for all cores. COREGAUGE_ENGINE=stepper makes it play on the stepper alone. */
CgBackend *cg_threads_new(guint n_threads);

/* Those that this process may run on. */
guint cg_usable_cores(void);

guint cg_threads_count(const CgBackend *backend);

/* Lends the threads to other work between batches: calls @task for each index below @count, until
 * @stop is set. */
typedef void (*CgTask)(guint index, gpointer data);
void cg_threads_for_each(CgBackend *backend, guint count, CgTask task, gpointer data,
                         const atomic_bool *stop);
