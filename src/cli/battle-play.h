/* Plays the rounds of `battle`. */
#pragma once

#include "cli/battle-options.h"
#include "play/battle.h"

/* Adds to one tally for each warrior. Shows progress on a terminal. */
void cg_battle_play(const CgBattleOptions *options, CgWarrior *const *warriors,
                    CgBattleTally *tallies);
