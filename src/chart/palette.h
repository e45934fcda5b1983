/* The charts' colours in both themes. Series start from Okabe and Ito's palette, which stays
 * distinct for colour-blind people. */
#pragma once

#include <glib.h>

typedef enum {
    CG_THEME_LIGHT,
    CG_THEME_DARK,
} CgTheme;

typedef struct {
    double red, green, blue, alpha;
} CgRgba;

typedef enum {
    CG_INK_TEXT,
    CG_INK_MUTED,
    CG_INK_AXIS,
    CG_INK_GRID,
    CG_INK_SURFACE, /* cards, and the backing of labels */
    CG_INK_SERIES,
    CG_INK_SEQUENTIAL, /* level from 0 to 1 */
    CG_INK_DIVERGING,  /* level from -1 to 1 */
} CgInkRole;

/* A colour by its purpose, so that one layout serves both themes. */
typedef struct {
    CgInkRole role;
    guint series; /* wraps round the palette */
    double level;
    double transparency;
    gboolean contrasting; /* black or white instead, whichever reads better on that colour */
} CgInk;

#define CG_INK(name) ((CgInk){.role = CG_INK_##name})

CgRgba cg_palette_colour(CgTheme theme, CgInk ink);
