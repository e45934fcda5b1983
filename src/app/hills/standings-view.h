/* A hill's standings as a list, with each score's interval drawn on one scale. */
#pragma once

#include "studies/hill/hill.h"

#include <adwaita.h>

/* Signals "selection-changed" and "activated". */
#define CG_TYPE_STANDINGS_VIEW (cg_standings_view_get_type())
G_DECLARE_FINAL_TYPE(CgStandingsView, cg_standings_view, CG, STANDINGS_VIEW, AdwBin)

/* Shows @result, which may be NULL, in place: the selection stays with its warrior. A challenger is
 * kept in view. */
void cg_standings_view_set(CgStandingsView *self, const CgResult *result);

/* NULL if none is selected. It lasts until the next result. */
const CgStanding *cg_standings_view_get_selected(CgStandingsView *self);
