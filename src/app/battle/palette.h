/* The colours of a battle. The first two warriors are blue and orange, which every common kind of
 * colour vision tells apart; marks differ in lightness and shape, never in hue alone. */
#pragma once

#include "replay/replay.h"

#include <gtk/gtk.h>

typedef guint32 CgColour; /* 0xRRGGBB */

#define CG_BREAKPOINT_COLOUR 0xed333b

typedef struct {
    CgColour backdrop;              /* around and between the cells */
    CgColour ink;                   /* the strongest contrast to the backdrop */
    CgColour will_read, will_write; /* the preview of an instruction */
    CgColour warriors[CG_MAX_WARRIORS];
    CgColour glows[CG_MAX_WARRIORS];
    CgColour marks[CG_MAX_WARRIORS][CG_N_MARKS];
} CgPalette;

/* For the application's light or dark style, as it is now. */
void cg_palette_init(CgPalette *palette);

/* The same, and paints the backdrop. */
void cg_palette_begin_drawing(CgPalette *palette, cairo_t *cr);

/* Redraws @widget whenever the style changes. */
void cg_palette_watch(GtkWidget *widget);

/* @share runs from 0, which gives @from, to 256, which gives @to. */
static inline CgColour cg_colour_mix(CgColour from, CgColour to, guint share)
{
    guint32 red_blue = (from & 0xff00ff) * (256 - share) + (to & 0xff00ff) * share;
    guint32 green = (from & 0x00ff00) * (256 - share) + (to & 0x00ff00) * share;
    return (red_blue >> 8 & 0xff00ff) | (green >> 8 & 0x00ff00);
}

void cg_colour_set_source(cairo_t *cr, CgColour colour, double alpha);

/* Black or white. */
CgColour cg_colour_legible_on(CgColour ground);
