/* A chart on screen. It shows the values under the pointer, and follows the light or dark style. */
#pragma once

#include "chart/palette.h"
#include "result/result.h"

#include <adwaita.h>

#define CG_TYPE_CHART_VIEW (cg_chart_view_get_type())
G_DECLARE_FINAL_TYPE(CgChartView, cg_chart_view, CG, CHART_VIEW, GtkWidget)

/* Copies @chart, and keeps @result, whose table it borrows. */
void cg_chart_view_set(CgChartView *self, const CgResult *result, const CgChart *chart);

/* NULL before the first. */
const CgChart *cg_chart_view_get_chart(CgChartView *self);

/* The height that the chart asks for, and how much of it to show; 0 shows all. */
int cg_chart_view_get_full_height(CgChartView *self);
void cg_chart_view_cut_off(CgChartView *self, int height);

/* For any widget that draws in the charts' colours. */
CgTheme cg_theme_in_use(void);
void cg_redraw_with_theme(GtkWidget *widget);
