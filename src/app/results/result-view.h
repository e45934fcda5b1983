/* Any result, from its finding down to its command. A later result renews it in place. */
#pragma once

#include "result/result.h"

#include <adwaita.h>

#define CG_TYPE_RESULT_VIEW (cg_result_view_get_type())
G_DECLARE_FINAL_TYPE(CgResultView, cg_result_view, CG, RESULT_VIEW, GtkBox)

/* Shows @next_step under the finding. */
void cg_result_view_add_next_step(CgResultView *self, GtkWidget *next_step);

/* With the first result, @gain fills the entry for a gain if there is one; it may be 0. */
void cg_result_view_set(CgResultView *self, const CgResult *result, double gain);

/* NULL before the first. */
const CgResult *cg_result_view_get_result(CgResultView *self);

/* A copy of the result's chart at @index, with the player's gain marked. */
CgChart *cg_result_view_dup_chart(CgResultView *self, guint index);
