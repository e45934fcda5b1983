/* The cells and formulas that the player keeps an eye on. They last until the window closes. */
#pragma once

#include "app/battle/debugger.h"

#define CG_TYPE_WATCH_LIST (cg_watch_list_get_type())
G_DECLARE_FINAL_TYPE(CgWatchList, cg_watch_list, CG, WATCH_LIST, GtkBox)

/* Call it once. */
void cg_watch_list_attach(CgWatchList *self, CgDebugger *debugger);

/* Watches the debugger's cell. */
void cg_watch_list_add_cell(CgWatchList *self);
