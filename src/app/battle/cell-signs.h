/* What is drawn over single cells of the core: rings, frames, the preview and instructions. */
#pragma once

#include "app/battle/cell-image.h"
#include "replay/preview.h"

/* @gap is the distance from the cell, in pixels. */
void cg_draw_ring(cairo_t *cr, const CgCellGrid *grid, const CgPalette *palette, guint32 address,
                  CgColour colour, double gap);

/* Frames the cells that @breakpoints, an array of CgBreakpoint, watch. */
void cg_draw_breakpoints(cairo_t *cr, const CgCellGrid *grid, const GArray *breakpoints);

/* A diamond about a point: hollow for a read, and filled for a write. */
void cg_draw_preview_sign(cairo_t *cr, const CgPalette *palette, gboolean written, double x,
                          double y, double radius);
void cg_draw_preview(cairo_t *cr, const CgCellGrid *grid, const CgPalette *palette,
                     const CgPreview *preview);

/* As much of each instruction within the clip as its cell has room for. */
void cg_draw_instructions(cairo_t *cr, const CgCellGrid *grid, const CgCellImage *image,
                          const CgInstruction *core, PangoLayout *layout);
