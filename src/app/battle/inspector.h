/* The debugger's side of the Battle view: pages for the source, the process queue, P-space, the
 * breakpoints, the watches and a melee's standings; what has just happened; and the listing. */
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

/* The line at the source's cursor. */
guint32 cg_inspector_get_line(CgInspector *self);

/* Shows the watches, and adds the debugger's cell to them. */
void cg_inspector_watch_cell(CgInspector *self);
