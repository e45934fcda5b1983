/* The popover that chooses a pairing of an experiment to watch. */
#pragma once

#include "measure/experiment.h"

#include <adwaita.h>

/* Signal "chosen" (const CgEntrant *warrior, const CgEntrant *opponent). */
#define CG_TYPE_WATCH_POPOVER (cg_watch_popover_get_type())
G_DECLARE_FINAL_TYPE(CgWatchPopover, cg_watch_popover, CG, WATCH_POPOVER, GtkPopover)

/* It borrows @experiment. Without opponents, the warriors meet each other. */
GtkWidget *cg_watch_popover_new(const CgExperiment *experiment);
