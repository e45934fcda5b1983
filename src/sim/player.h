/* Plays jobs on the calling thread, choosing the engine for each. A thread needs its own player. */
#pragma once

#include "sim/job.h"

#include <stdatomic.h>

typedef struct CgPlayer CgPlayer;

typedef enum {
    CG_ENGINE_FASTEST, /* the batch engine for all that it can hold */
    CG_ENGINE_STEPPER,
} CgEngine;

/* It borrows @stop, and gives up within milliseconds once that is set. */
CgPlayer *cg_player_new(CgEngine engine, const atomic_bool *stop);
void cg_player_free(CgPlayer *player);

/* FALSE if it was stopped first. */
gboolean cg_player_play(CgPlayer *player, const CgJob *job);

/* Safe on any thread. */
guint64 cg_player_rounds_played(const CgPlayer *player);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgPlayer, cg_player_free)
