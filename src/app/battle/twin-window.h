/* One round of two versions against the same opponent, in two cores that step together. */
#pragma once

#include "redcode/case.h"
#include "result/evidence.h"

#include <adwaita.h>

#define CG_TYPE_TWIN_WINDOW (cg_twin_window_get_type())
G_DECLARE_FINAL_TYPE(CgTwinWindow, cg_twin_window, CG, TWIN_WINDOW, AdwWindow)

/* Presents a new window over that of @parent, with which it closes. It copies its arguments.
 * @round is seen from the versions' side, as in their outcome tables. */
CgTwinWindow *cg_twin_window_open(GtkWidget *parent, const CgRules *rules,
                                  const CgNamedSource *old_version,
                                  const CgNamedSource *new_version, const CgNamedSource *opponent,
                                  CgCase round);
