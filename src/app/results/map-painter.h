/* Draws the map of two versions' outcomes, and says which case lies under a point. Each starter has
 * a block: a band for each version, and between them the cases in which they differ. */
#pragma once

#include "app/results/case-pair.h"
#include "chart/palette.h"

#include <pango/pangocairo.h>

#define CG_MAP_HEIGHT 306

typedef struct {
    CgRules rules;
    CgCasePair pair;
    const char *old_name;
    const char *new_name;
} CgMapContent;

/* What the legend explains. */
typedef enum {
    CG_MAP_WIN,
    CG_MAP_TIE,
    CG_MAP_LOSS,
    CG_MAP_BETTER,
    CG_MAP_WORSE,
    CG_N_MAP_MARKS,
} CgMapMark;

/* @layout gives the font; its text and width are changed. */
void cg_map_paint(const CgMapContent *content, cairo_t *cr, PangoLayout *layout, int width,
                  CgTheme theme);
void cg_map_paint_cursor(const CgMapContent *content, cairo_t *cr, int width, CgTheme theme,
                         CgCase c);
void cg_map_paint_swatch(CgMapMark mark, cairo_t *cr, int size, CgTheme theme);

/* The nearest case to any point. */
CgCase cg_map_case_at(const CgMapContent *content, int width, double x, double y);
