/* The Hills view: one stored hill at a time, with its standings, challenges and changes. */
#pragma once

#include "app/document/workspace.h"

#include <adwaita.h>

/* Signal "battle" (const CgSource *): the player wants to fight that warrior. */
#define CG_TYPE_HILLS_VIEW (cg_hills_view_get_type())
G_DECLARE_FINAL_TYPE(CgHillsView, cg_hills_view, CG, HILLS_VIEW, AdwBin)

GtkWidget *cg_hills_view_new(CgWorkspace *workspace);

/* The current warrior challenges the hill that is the field, or else the open one. */
void cg_hills_view_challenge(CgHillsView *self);
