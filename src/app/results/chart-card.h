/* A chart on a page, with its table a click away. A very tall one shows only its top until the
 * player asks for all of it. */
#pragma once

#include "result/result.h"

#include <adwaita.h>

#define CG_TYPE_CHART_CARD (cg_chart_card_get_type())
G_DECLARE_FINAL_TYPE(CgChartCard, cg_chart_card, CG, CHART_CARD, GtkBox)

/* As cg_chart_view_set(). */
void cg_chart_card_set(CgChartCard *self, const CgResult *result, const CgChart *chart);
