/* The live gauge's reading, under the source. The gauge plays only while this is on screen. */
#pragma once

#include "app/editor/live-gauge.h"

#include <adwaita.h>

#define CG_TYPE_GAUGE_BAR (cg_gauge_bar_get_type())
G_DECLARE_FINAL_TYPE(CgGaugeBar, cg_gauge_bar, CG, GAUGE_BAR, AdwBin)

/* Call it once, before the bar is shown. */
void cg_gauge_bar_watch(CgGaugeBar *self, CgWorkspace *workspace, CgDocument *document);

CgLiveGauge *cg_gauge_bar_get_gauge(CgGaugeBar *self);
