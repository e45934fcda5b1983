/* Plays jobs on the calling thread, choosing the engine for each. A thread needs its own player. */
#pragma once

#include "sim/job.h"

#include <stdatomic.h>

typedef struct CgSimulator CgSimulator;

typedef enum {
    CG_ENGINE_FASTEST, /* the batch engine for all that it can hold */
    CG_ENGINE_STEPPER,
} CgEngine;

/* It borrows @stop, and gives up within milliseconds once that is set. */
CgSimulator *cg_simulator_new(CgEngine engine, const atomic_bool *stop);
void cg_simulator_free(CgSimulator *simulator);

/* FALSE if it was stopped first. */
gboolean cg_simulator_play(CgSimulator *simulator, const CgJob *job);

/* Safe on any thread. */
guint64 cg_simulator_rounds_played(const CgSimulator *simulator);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgSimulator, cg_simulator_free)
