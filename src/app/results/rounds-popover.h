/* The popover that plays an ended measurement on, with a larger budget. */
#pragma once

#include "app/results/run.h"

#include <adwaita.h>

#define CG_TYPE_ROUNDS_POPOVER (cg_rounds_popover_get_type())
G_DECLARE_FINAL_TYPE(CgRoundsPopover, cg_rounds_popover, CG, ROUNDS_POPOVER, GtkPopover)

/* It borrows @run. */
GtkWidget *cg_rounds_popover_new(CgRun *run);
