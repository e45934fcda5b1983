/* Draws a chart description on any Cairo surface. */
#pragma once

#include "chart/palette.h"
#include "result/chart.h"

#include <cairo.h>

/* A chart laid out at one size. It borrows the chart, and stays on the thread that made it. */
typedef struct CgDrawing CgDrawing;

/* What lies under the pointer. */
typedef struct {
    guint row; /* of the chart's table */
    double x;  /* where its mark is drawn */
    double y;
} CgChartHit;

/* The height that suits @chart at @width: a list of rows needs more room than a plot. */
double cg_chart_natural_height(const CgChart *chart, double width);

CgDrawing *cg_drawing_new(const CgChart *chart, double width, double height);
void cg_drawing_free(CgDrawing *drawing);

/* Leaves the background as it is. With @hover, also marks that row and shows its values. */
void cg_drawing_paint(const CgDrawing *drawing, cairo_t *cr, CgTheme theme,
                      const CgChartHit *hover);

gboolean cg_drawing_hit(const CgDrawing *drawing, double x, double y, CgChartHit *hit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgDrawing, cg_drawing_free)
