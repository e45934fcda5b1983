/* Two sources side by side, with the lines and the characters that differ marked. */
#pragma once

#include "result/evidence.h"

#include <adwaita.h>

#define CG_TYPE_DIFF_VIEW (cg_diff_view_get_type())
G_DECLARE_FINAL_TYPE(CgDiffView, cg_diff_view, CG, DIFF_VIEW, GtkBox)

/* Copies what it needs. The same sources leave the selection and the scroll position as they are.
 */
void cg_diff_view_set(CgDiffView *self, const CgNamedSource *old, const CgNamedSource *new);

/* Whether it also shows the lines that are far from any change. */
void cg_diff_view_set_whole(CgDiffView *self, gboolean whole);
