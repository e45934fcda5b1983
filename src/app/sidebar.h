/* The sidebar: the open warriors, and the field. */
#pragma once

#include "app/document/workspace.h"

#include <adwaita.h>

/* Signal "chosen": the player has picked an open warrior, which is now current.
 * Signal "close" (CgDocument *): the player wants it closed.
 * Signal "battle" (const CgSource *): the player wants to battle this opponent. */
#define CG_TYPE_SIDEBAR (cg_sidebar_get_type())
G_DECLARE_FINAL_TYPE(CgSidebar, cg_sidebar, CG, SIDEBAR, AdwBin)

GtkWidget *cg_sidebar_new(CgWorkspace *workspace);
