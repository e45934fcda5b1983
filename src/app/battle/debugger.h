/* What the debugger's panes share: the match on the stage, the breakpoints, and the warrior, the
 * process and the cell that the player is looking at. Its fields are for reading. */
#pragma once

#include "app/battle/core-view.h"
#include "app/battle/matchup.h"
#include "app/battle/narration.h"
#include "app/battle/playback.h"

/* Signal "loaded": there is a new match, or none.
 * Signal "changed": the panes are out of date. While a round runs fast, it comes only a few times a
 * second.
 * Signal "breakpoints-changed". */
#define CG_TYPE_DEBUGGER (cg_debugger_get_type())
G_DECLARE_FINAL_TYPE(CgDebugger, cg_debugger, CG, DEBUGGER, GObject)

struct _CgDebugger {
    GObject parent_instance;
    CgPlayback *playback;
    CgCoreView *core;
    CgReplay *replay;    /* NULL while there is no match */
    CgMatchup *matchup;  /* the latest there was, whose lines the breakpoints name */
    CgNames names;       /* the matchup's */
    GArray *breakpoints; /* CgBreakpoint */
    guint inspected;     /* the warrior whose source, queue and P-space are shown */
    gboolean explaining; /* the player has asked for the cause of the victim's death */

    /* Private. */
    gint64 last_change;
    gboolean was_running;
};

CgDebugger *cg_debugger_new(CgPlayback *playback, CgCoreView *core);

/* Takes @matchup and holds a reference to @replay; both are NULL for no match. Line breakpoints
 * follow their lines through an edit, and each ";break" sets one. */
void cg_debugger_load(CgDebugger *self, CgMatchup *matchup, CgReplay *replay);

/* All that follows needs a match. */

const char *cg_debugger_source(CgDebugger *self, guint warrior);

void cg_debugger_inspect(CgDebugger *self, guint warrior);

/* The place of the followed process in the inspected warrior's queue, or -1. */
int cg_debugger_find_followed(CgDebugger *self);

/* What the followed process runs next, or else the inspected warrior's head. */
guint32 cg_debugger_next_address(CgDebugger *self);

/* The cell that the player points at, or else that next address. */
guint32 cg_debugger_cell(CgDebugger *self);

/* The inspected warrior if it dies in this round, or else the first to die, or else -1. */
int cg_debugger_victim(CgDebugger *self);

/* Pauses after @step instructions, with a cell selected. */
void cg_debugger_visit(CgDebugger *self, guint32 step, guint32 address);

/* Goes to the write that killed the victim's last process, or to its last step if none did. */
void cg_debugger_explain(CgDebugger *self);

gboolean cg_debugger_has_breakpoint(CgDebugger *self, CgBreakpoint breakpoint);
void cg_debugger_set_breakpoint(CgDebugger *self, CgBreakpoint breakpoint, gboolean set);
void cg_debugger_clear_breakpoints(CgDebugger *self);
