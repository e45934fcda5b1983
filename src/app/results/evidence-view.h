/* What lies behind one step of a comparison: the two sources, the preflight and the map. */
#pragma once

#include "result/result.h"

#include <adwaita.h>

#define CG_TYPE_EVIDENCE_VIEW (cg_evidence_view_get_type())
G_DECLARE_FINAL_TYPE(CgEvidenceView, cg_evidence_view, CG, EVIDENCE_VIEW, GtkBox)

/* Keeps @result, and hides itself if that has no evidence. */
void cg_evidence_view_set(CgEvidenceView *self, const CgResult *result);
