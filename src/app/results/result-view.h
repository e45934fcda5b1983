/* Any result, from its finding down to its command. A later result renews it in place. */
#pragma once

#include "result/result.h"

#include <adwaita.h>

#define CG_TYPE_RESULT_VIEW (cg_result_view_get_type())
G_DECLARE_FINAL_TYPE(CgResultView, cg_result_view, CG, RESULT_VIEW, GtkBox)

/* @gain fills the entry for a gain, where the result has one; it may be 0. */
CgResultView *cg_result_view_new(double gain);

void cg_result_view_set(CgResultView *self, const CgResult *result);

/* NULL before the first. */
const CgResult *cg_result_view_get_result(CgResultView *self);

/* The result's chart at @index as it is shown, with the player's gain marked. */
const CgChart *cg_result_view_get_chart(CgResultView *self, guint index);
