/* The listing about the cell in view, with that cell's history and what the next instruction will
 * read and write. */
#pragma once

#include "app/battle/debugger.h"

#define CG_TYPE_CELL_PANE (cg_cell_pane_get_type())
G_DECLARE_FINAL_TYPE(CgCellPane, cg_cell_pane, CG, CELL_PANE, GtkBox)

/* Call it once. @breakpoint_menu has the ways to add a breakpoint. */
void cg_cell_pane_attach(CgCellPane *self, CgDebugger *debugger, GMenuModel *breakpoint_menu);
