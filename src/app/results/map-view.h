/* The map of a comparison's outcomes, with its choice of opponent. A case opens in a twin window.
 */
#pragma once

#include "result/result.h"

#include <adwaita.h>

#define CG_TYPE_MAP_VIEW (cg_map_view_get_type())
G_DECLARE_FINAL_TYPE(CgMapView, cg_map_view, CG, MAP_VIEW, GtkBox)

/* Shows two of the versions in the evidence of @result, which it keeps. It hides itself if the
 * evidence has no tables. */
void cg_map_view_set(CgMapView *self, const CgResult *result, guint old, guint new);
