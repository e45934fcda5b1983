/* The process counts over the whole round, as a chart along which the player drags. */
#pragma once

#include "app/battle/debugger.h"

#define CG_TYPE_TIMELINE (cg_timeline_get_type())
G_DECLARE_FINAL_TYPE(CgTimeline, cg_timeline, CG, TIMELINE, GtkDrawingArea)

/* Call it once. */
void cg_timeline_attach(CgTimeline *self, CgDebugger *debugger);

/* Pauses at the cycle that is drawn at @x, as a click does. */
void cg_timeline_point_at(CgTimeline *self, double x);
