/* Plays the rounds of `battle`, in memory that does not grow with their number. */
#pragma once

#include "cli/battle-options.h"
#include "redcode/warrior.h"

/* How one warrior's rounds ended. */
typedef struct {
    guint32 survived[CG_MAX_WARRIORS]; /* as one of index + 1 survivors */
    guint32 died;
} CgBattleTally;

/* Adds to one tally for each warrior. Shows progress on a terminal. */
void cg_battle_play(const CgBattleOptions *options, CgWarrior *const *warriors,
                    CgBattleTally *tallies);
