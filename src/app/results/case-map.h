/* The map of two versions' outcomes, with a cursor that only rests on cases in which they differ.
 * The pointer and the arrow keys move it. */
#pragma once

#include "app/results/map-painter.h"

#include <adwaita.h>

/* Signal "moved": the cursor is on another case.
 * Signal "activate": the player wants to see the case under the cursor. */
#define CG_TYPE_CASE_MAP (cg_case_map_get_type())
G_DECLARE_FINAL_TYPE(CgCaseMap, cg_case_map, CG, CASE_MAP, GtkWidget)

/* It borrows the tables and the names until the next call. */
void cg_case_map_set(CgCaseMap *self, const CgMapContent *content);

/* CG_NO_CASE if no case differs. */
CgCase cg_case_map_get_cursor(CgCaseMap *self);

/* To the next (1) or the previous (-1) differing case. */
void cg_case_map_step(CgCaseMap *self, int step);
