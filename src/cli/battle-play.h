/* Plays the rounds of `battle`. */
#pragma once

#include "cli/battle-options.h"
#include "play/battle.h"

/* The series of positions that the options ask for. */
CgPlacer *cg_battle_placer(const CgBattleOptions *options, CgWarrior *const *warriors);

/* Adds to one tally for each warrior. Shows progress on a terminal. It plays on the processor,
 * unless COREGAUGE_ENGINE demands OpenCL. */
gboolean cg_battle_play(const CgBattleOptions *options, CgWarrior *const *warriors,
                        CgBattleTally *tallies, GError **error);
