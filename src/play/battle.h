/* A battle as pMARS plays it: 1 to 36 warriors on its series of positions, in memory that does not
 * grow with the number of rounds. */
#pragma once

#include "play/dispatcher.h"
#include "sim/activity.h"
#include "sim/placement.h"

typedef struct {
    const CgRules *rules;
    CgWarrior *const *warriors;
    guint n_warriors;
    CgPlacer *placer;
    guint32 rounds;
    CgActivity *activity; /* NULL, or a sum for each warrior to add to, which takes the stepper */
} CgBattle;

/* How one warrior's rounds ended. */
typedef struct {
    guint32 survived[CG_MAX_WARRIORS]; /* as one of index + 1 survivors */
    guint32 died;
} CgBattleTally;

/* FALSE if a warrior reads P-space: then only one thread can play. */
gboolean cg_battle_has_independent_rounds(const CgBattle *battle);

/* Adds to one tally for each warrior. FALSE after a stop. */
gboolean cg_play_battle(CgDispatcher *dispatcher, const CgBattle *battle, CgBattleTally *tallies);
