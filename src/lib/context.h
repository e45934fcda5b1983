/* The library's context: its settings, and the dispatchers that wait between calls. */
#pragma once

#include "gpu/backend.h"
#include "lib/messages.h"

#include <sys/types.h>

/* More threads than this can call at once, but the others start their workers afresh each time. */
#define CG_MAX_IDLE_DISPATCHERS 16

/* A dispatcher, which is of use only in the process that has its threads. */
typedef struct {
    CgDispatcher *dispatcher;
    pid_t process;
} CgLoan;

/* It has no lock, which fork() could leave held. */
struct CoregaugeContext {
    guint32 n_threads;
    CgDeviceChoice device;
    GPtrArray *hosts; /* CgHost; NULL for none */
    char *slurm;      /* a folder, or NULL */
    char *worker;     /* or NULL */
    guint32 shard_rounds;
    char *store; /* a folder, empty for the user's own; NULL for none */

    _Atomic(CgLoan *) idle[CG_MAX_IDLE_DISPATCHERS];
};

/* A dispatcher that is the caller's alone until it gives it back. */
CgLoan *cg_context_lend(CoregaugeContext *context);
void cg_context_take_back(CoregaugeContext *context, CgLoan *loan);

/* Sets @backend to a new one for the hosts, or to NULL if there are none. */
gboolean cg_context_reach_hosts(const CoregaugeContext *context, CgBackend **backend,
                                GError **error);
