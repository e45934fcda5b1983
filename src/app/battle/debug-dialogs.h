/* The debugger's dialogs. Each pauses the round, and closes if another match is loaded. */
#pragma once

#include "app/battle/debugger.h"

/* go-dialogs.c */
void cg_debugger_ask_cycle(CgDebugger *debugger);
void cg_debugger_ask_cell(CgDebugger *debugger);
void cg_debugger_ask_pattern(CgDebugger *debugger);

/* edit-dialogs.c: these are about the debugger's cell, or the inspected warrior. */
void cg_debugger_edit_cell(CgDebugger *debugger);
void cg_debugger_edit_pspace(CgDebugger *debugger);
void cg_debugger_edit_queue(CgDebugger *debugger);

/* breakpoint-dialog.c */
void cg_debugger_new_breakpoint(CgDebugger *debugger, CgBreakKind kind);
void cg_debugger_edit_breakpoint(CgDebugger *debugger, guint index);

/* counts-window.c: the table behind the timeline. */
void cg_debugger_show_counts(CgDebugger *debugger);
