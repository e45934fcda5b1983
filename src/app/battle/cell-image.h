/* Cells as one small image, a pixel each, that is scaled up without smoothing. Crosses and dots
 * are stamped through masks of the same size, so the cost does not grow with their number. */
#pragma once

#include "app/battle/cell-grid.h"
#include "app/battle/palette.h"

typedef struct CgCellImage CgCellImage;

/* It borrows both arguments. Fill it, paint it once and free it. */
CgCellImage *cg_cell_image_new(const CgCellGrid *grid, const CgPalette *palette);
void cg_cell_image_free(CgCellImage *image);

/* @glow runs from 0 to 256, for a cell that has just been touched. */
void cg_cell_image_set_mark(CgCellImage *image, guint32 address, const CgMark *mark, guint glow);

/* Shows that a process of @warrior waits at a cell, over its mark. */
void cg_cell_image_set_process(CgCellImage *image, guint32 address, guint warrior);

CgColour cg_cell_image_get_colour(const CgCellImage *image, guint32 address);

void cg_cell_image_paint(CgCellImage *image, cairo_t *cr);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgCellImage, cg_cell_image_free)
