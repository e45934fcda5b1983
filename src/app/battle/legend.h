/* The key to the core view's marks, in the colours of the first two warriors. */
#pragma once

#include <gtk/gtk.h>

#define CG_TYPE_LEGEND (cg_legend_get_type())
G_DECLARE_FINAL_TYPE(CgLegend, cg_legend, CG, LEGEND, GtkBox)
