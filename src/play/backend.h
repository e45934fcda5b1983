/* A backend: somewhere that rounds are played, such as this machine's threads or other hosts.
 * Outcomes never depend on the backend. One dispatcher at a time drives it, from one thread.
 * Reference counted. */
#pragma once

#include "play/batch-policy.h"
#include "sim/job.h"

typedef struct CgBackend CgBackend;

/* How fast this machine plays, which tells any other backend what is worth its while. */
typedef struct {
    double rounds_per_second; /* on one thread */
    guint n_threads;
    const CgRules *rules; /* of the rounds at hand */
    double busy_seconds;  /* that the threads have spent on large batches so far */
} CgLocalPace;

/* Jobs that are submitted together, in any number. They stay where they are until the backend has
 * ended the batch. */
typedef struct {
    const CgJob *jobs;
    guint n_jobs;
    CgPlayControl *control; /* where to count rounds; a backend that cannot go on sets the stop */
    CgLocalPace pace;
} CgBatch;

typedef struct {
    /* Before the first batch, and after the last; both may be NULL. One that failed to open is
     * closed too. Opening succeeds if play is stopped meanwhile. */
    gboolean (*open)(CgBackend *self, CgPlayControl *control, GError **error);
    void (*close)(CgBackend *self);

    /* NULL if it plays every job. */
    gboolean (*can_play)(CgBackend *self, const CgJob *job);
    CgBatchWish (*wish)(CgBackend *self, CgLocalPace pace);

    /* Starts a batch. Then wait() is called until it gives TRUE, or cancel() ends the batch after a
     * stop; so wait() must return soon after one. Rounds that are left unplayed are offered again,
     * unless the backend's wish then has no lanes. cancel() is NULL if nothing runs on by itself.
     */
    void (*submit)(CgBackend *self, const CgBatch *batch);
    gboolean (*wait)(CgBackend *self, const CgBatch *batch);
    void (*cancel)(CgBackend *self, const CgBatch *batch);

    void (*clear)(CgBackend *self); /* may be NULL */
} CgBackendClass;

/* The first member of each backend's own struct. */
struct CgBackend {
    const CgBackendClass *class;

    /* Translated sentences on what has gone wrong so far without harm to the result, or NULL. */
    char *trouble;
};

/* A zeroed struct of @size bytes that begins with a CgBackend. */
gpointer cg_backend_new(const CgBackendClass *class, gsize size);

/* Both accept NULL. */
CgBackend *cg_backend_ref(CgBackend *backend);
void cg_backend_unref(CgBackend *backend);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgBackend, cg_backend_unref)
