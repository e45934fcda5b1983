/* Chooses where the opponent is loaded and who moves first. */
#pragma once

#include "redcode/case.h"

#include <gtk/gtk.h>

/* Signal "changed": the player has asked for another case for the round in hand. */
#define CG_TYPE_PLACEMENT (cg_placement_get_type())
G_DECLARE_FINAL_TYPE(CgPlacement, cg_placement, CG, PLACEMENT, GtkBox)

/* Settles the case of a new round, numbered from 1, drawing what is left to chance. */
void cg_placement_deal(CgPlacement *self, const CgRules *rules, guint round);

/* Sets the controls to one case, for every round. */
void cg_placement_fix(CgPlacement *self, const CgRules *rules, CgCase round);

/* Goes back to random positions, with the warriors starting in turn. */
void cg_placement_release(CgPlacement *self);

guint32 cg_placement_get_position(CgPlacement *self);
guint cg_placement_get_starter(CgPlacement *self);
