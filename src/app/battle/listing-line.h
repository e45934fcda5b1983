/* One line of the core's listing. */
#pragma once

#include "app/battle/palette.h"
#include "replay/preview.h"

/* What all lines are drawn from. */
typedef struct {
    const CgInstant *instant;
    const GPtrArray *symbols;  /* as in CgMatchup */
    const GArray *breakpoints; /* may be NULL */
    const CgPreview *preview;
    CgPalette palette;
    PangoLayout *layout;
    int width, pitch;
} CgListingStyle;

/* A click left of this is on the margin, where breakpoints are marked. */
#define CG_LISTING_MARGIN 26

/* The label of the line of source that the cell comes from, however often copied, or NULL. */
const char *cg_cell_label(const CgInstant *instant, const GPtrArray *symbols, guint32 address);

/* Such as "0004 imp MOV.I $0, $1"; without a label if @symbols is NULL. The caller frees it. */
char *cg_listing_line_text(const CgInstant *instant, const GPtrArray *symbols, guint32 address);

/* Sets the columns of the style's layout. */
void cg_listing_set_columns(const CgListingStyle *style);

/* @process is a warrior with a process at the cell, or -1. */
void cg_listing_line_draw(const CgListingStyle *style, cairo_t *cr, guint32 address, int process,
                          int y);
