/* The popover that chooses a round of a measurement to watch, and finds it. */
#pragma once

#include "app/results/run.h"
#include "studies/round-search.h"

#include <adwaita.h>

/* Signal "found" (const CgFoundRound *). Closing it gives up a search. */
#define CG_TYPE_WATCH_POPOVER (cg_watch_popover_get_type())
G_DECLARE_FINAL_TYPE(CgWatchPopover, cg_watch_popover, CG, WATCH_POPOVER, GtkPopover)

/* It borrows both, and @run must have a result. Without opponents, the warriors meet each other. */
GtkWidget *cg_watch_popover_new(CgStore *store, CgRun *run);
