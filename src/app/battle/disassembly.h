/* The listing of a whole core: each cell's mark, address, label and instruction. It scrolls, in a
 * GtkScrolledWindow, and follows the cell that it is told to show. */
#pragma once

#include "app/battle/matchup.h"
#include "replay/preview.h"
#include "replay/replay.h"

#include <gtk/gtk.h>

/* Signal "cell-chosen" (int address, or -1 for none): by a click or a key.
 * Signal "cell-activated": the chosen cell, by a double click or Enter.
 * Signal "margin-clicked" (int address). */
#define CG_TYPE_DISASSEMBLY (cg_disassembly_get_type())
G_DECLARE_FINAL_TYPE(CgDisassembly, cg_disassembly, CG, DISASSEMBLY, GtkDrawingArea)

/* It holds references to @replay and the labels of @matchup. Both are NULL for no match. */
void cg_disassembly_load(CgDisassembly *self, CgReplay *replay, const CgMatchup *matchup);

/* Marks the cells that @breakpoints, an array of CgBreakpoint, watch. It holds a reference. */
void cg_disassembly_set_breakpoints(CgDisassembly *self, GArray *breakpoints);

/* Call it whenever the replay has moved. It scrolls only if the address or the instant is new. */
void cg_disassembly_show(CgDisassembly *self, guint32 address, const CgPreview *preview);

/* The line of the cell that is shown, such as "0004 imp MOV.I $0, $1". The caller frees it. */
char *cg_disassembly_dup_line(CgDisassembly *self);
