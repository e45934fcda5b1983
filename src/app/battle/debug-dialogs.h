/* The debugger's dialogs, over the window that holds @parent. Each pauses the round, and closes if
 * another match is loaded. */
#pragma once

#include "app/battle/debugger.h"

typedef enum {
    CG_ASK_CYCLE_TO_VISIT,
    CG_ASK_CYCLE_TO_BREAK_AT,
    CG_ASK_CELL_TO_SELECT,
    CG_ASK_INSTRUCTION, /* for the debugger's cell */
} CgQuestion;

/* Asks for one line of text, and acts on it. */
void cg_debugger_ask(CgDebugger *debugger, GtkWidget *parent, CgQuestion question);

/* The table behind the timeline. */
void cg_debugger_show_counts(CgDebugger *debugger, GtkWidget *parent);
