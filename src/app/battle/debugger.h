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
    CgValue *remark;     /* see cg_debugger_tell() */

    /* Of the instruction at cg_debugger_next_address(); empty while the round runs fast. */
    CgPreview preview;
    gboolean has_preview;

    /* Private. */
    gint64 last_change;
    gboolean was_moving;
};

CgDebugger *cg_debugger_new(CgPlayback *playback, CgCoreView *core);

/* Takes @matchup and holds a reference to @replay; both are NULL for no match. */
void cg_debugger_load(CgDebugger *self, CgMatchup *matchup, CgReplay *replay);

/* For a pane that is disposed of: disconnects it, and drops its reference. */
void cg_debugger_detach(CgDebugger **debugger, gpointer pane);

/* Takes @remark, and shows it until the round runs. NULL takes it away. */
void cg_debugger_tell(CgDebugger *self, CgValue *remark);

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

/* These two take no notice of a breakpoint's condition and count. */
gboolean cg_debugger_has_breakpoint(CgDebugger *self, CgBreakpoint place);
void cg_debugger_toggle_breakpoint(CgDebugger *self, CgBreakpoint place);

/* Adds a copy of @breakpoint, in place of the one at @index unless that is -1. */
void cg_debugger_replace_breakpoint(CgDebugger *self, int index, CgBreakpoint breakpoint);
void cg_debugger_remove_breakpoint(CgDebugger *self, guint index);
void cg_debugger_clear_breakpoints(CgDebugger *self);
