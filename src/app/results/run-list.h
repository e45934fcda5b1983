/* The list of measurements, or an invitation to the first one. */
#pragma once

#include <adwaita.h>

/* @runs holds CgRun. An ancestor provides the actions "measurements.new" and "measurements.open",
 * which takes a position. */
GtkWidget *cg_run_list_new(GListModel *runs);
