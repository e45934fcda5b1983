/* Draws the core of a replay, and lets the player zoom, pan and point at a cell. It never plays:
 * whoever runs the replay queues the redraw. */
#pragma once

#include "replay/preview.h"
#include "replay/replay.h"

#include <gtk/gtk.h>

/* Signal "cell-changed": cg_core_view_get_cell() has a new answer. */
#define CG_TYPE_CORE_VIEW (cg_core_view_get_type())
G_DECLARE_FINAL_TYPE(CgCoreView, cg_core_view, CG, CORE_VIEW, GtkDrawingArea)

/* It holds a reference to @replay, which may be NULL. */
void cg_core_view_set_replay(CgCoreView *self, CgReplay *replay);

/* For how many cycles a touched cell glows. */
void cg_core_view_set_afterglow(CgCoreView *self, guint cycles);

/* Selects a cell, as a click or the arrow keys do; -1 for none. */
void cg_core_view_select(CgCoreView *self, int address);

/* Zooms in (1) or out (-1) about the selected cell, or fits the whole core (0). */
void cg_core_view_zoom(CgCoreView *self, int direction);

/* Pans, if it has to, so that a cell is in sight. */
void cg_core_view_reveal(CgCoreView *self, guint32 address);

/* Frames the cells that @breakpoints, an array of CgBreakpoint, watch. It holds a reference. */
void cg_core_view_set_breakpoints(CgCoreView *self, GArray *breakpoints);

/* Gives a double ring to the cell of the followed process; -1 for none. */
void cg_core_view_set_followed(CgCoreView *self, int address);

/* Marks the cells that an instruction will read and write. */
void cg_core_view_set_preview(CgCoreView *self, const CgPreview *preview);

/* Points at the same cells as @other, whose core has the same size. */
void cg_core_view_point_like(CgCoreView *self, CgCoreView *other);

/* The cell under the pointer, or else the selected one, or else -1. */
int cg_core_view_get_cell(CgCoreView *self);
