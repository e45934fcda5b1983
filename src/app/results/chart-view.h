/* A chart on screen. It shows the values under the pointer, and follows the light or dark style. */
#pragma once

#include "result/result.h"

#include <adwaita.h>

#define CG_TYPE_CHART_VIEW (cg_chart_view_get_type())
G_DECLARE_FINAL_TYPE(CgChartView, cg_chart_view, CG, CHART_VIEW, GtkWidget)

CgChartView *cg_chart_view_new(void);

/* Copies @chart, and keeps @result, whose table it borrows. */
void cg_chart_view_set(CgChartView *self, const CgResult *result, const CgChart *chart);

/* NULL before the first. */
const CgChart *cg_chart_view_get_chart(CgChartView *self);
