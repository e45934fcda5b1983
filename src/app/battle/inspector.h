/* The debugger's side of the Battle view: what has just happened, then pages for the source, the
 * process queue, P-space, the breakpoints and a melee's standings, and last the cell in view. */
#pragma once

#include "app/battle/debugger.h"

#define CG_TYPE_INSPECTOR (cg_inspector_get_type())
G_DECLARE_FINAL_TYPE(CgInspector, cg_inspector, CG, INSPECTOR, GtkBox)

/* Call it once. @breakpoint_menu has the ways to add a breakpoint. */
void cg_inspector_attach(CgInspector *self, CgDebugger *debugger, GMenuModel *breakpoint_menu);

/* Turns to the next page, and gives it the focus. */
void cg_inspector_turn_page(CgInspector *self);

/* Shows the source, and sets or removes a breakpoint at its cursor. */
void cg_inspector_toggle_line(CgInspector *self);
