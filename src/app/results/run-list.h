/* The list of measurements, or an invitation to the first one. */
#pragma once

#include <adwaita.h>

/* @runs holds CgRun. An ancestor provides the actions "measurements.new", ".reload", ".clear-cache"
 * and ".open", which takes a position. */
GtkWidget *cg_run_list_new(GListModel *runs);
