/* Chooses the opponents of a melee. */
#pragma once

#include "app/battle/opponent.h"

#include <adwaita.h>

/* Signal "changed": the player has chosen others. */
#define CG_TYPE_MELEE_PICKER (cg_melee_picker_get_type())
G_DECLARE_FINAL_TYPE(CgMeleePicker, cg_melee_picker, CG, MELEE_PICKER, AdwBin)

/* Call it once. @choices is a GListStore of CgOpponent. */
void cg_melee_picker_attach(CgMeleePicker *self, GListModel *choices);

/* Chooses the first few of the field, unless some are chosen already. */
void cg_melee_picker_suggest(CgMeleePicker *self);

/* Adds the chosen sources as they stand now, and returns their number. */
guint cg_melee_picker_enter(CgMeleePicker *self, CgSourceList *sources);
