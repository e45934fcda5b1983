/* Plays jobs on the calling thread, choosing the engine for each. A thread needs its own. */
#pragma once

#include "sim/job.h"

typedef struct CgSimulator CgSimulator;

typedef enum {
    CG_ENGINE_FASTEST, /* the batch engine for all that it can hold */
    CG_ENGINE_STEPPER,
} CgEngine;

CgSimulator *cg_simulator_new(CgEngine engine);
void cg_simulator_free(CgSimulator *simulator);

/* Counts its rounds in @control as it goes. FALSE if it was stopped first. */
gboolean cg_simulator_play(CgSimulator *simulator, const CgJob *job, CgPlayControl *control);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgSimulator, cg_simulator_free)
