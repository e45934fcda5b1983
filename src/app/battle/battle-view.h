/* The Battle view: watch a round in the core, and debug it. */
#pragma once

#include "app/document/workspace.h"
#include "redcode/case.h"

#include <adwaita.h>

/* Property "mode": "alone", "duel" or "melee". */
#define CG_TYPE_BATTLE_VIEW (cg_battle_view_get_type())
G_DECLARE_FINAL_TYPE(CgBattleView, cg_battle_view, CG, BATTLE_VIEW, AdwBin)

GtkWidget *cg_battle_view_new(CgWorkspace *workspace);

/* Starts a battle of the current warrior against the chosen opponent. */
void cg_battle_view_start(CgBattleView *self);

/* Chooses @opponent, whose source it copies. */
void cg_battle_view_set_opponent(CgBattleView *self, const CgSource *opponent);

/* Opens one round of a measurement, as it was played. In a match with P-space, @earlier has
 * the cases of the rounds before it, which are replayed first. It copies all its arguments. */
void cg_battle_view_show_round(CgBattleView *self, const CgRules *rules, const CgSource *warrior,
                               const CgSource *opponent, CgCase round, const CgCase *earlier,
                               guint n_earlier);

/* That round opens paused at the end of @cycle, unless this is 0. */
void cg_battle_view_pause_at(CgBattleView *self, guint32 cycle);
