/* Keeps the wheel with the page that it scrolls. */
#pragma once

#include <gtk/gtk.h>

/* From now on a list, a number or a slider within a scrolling page of @window takes the wheel only
 * while it has the focus, or the pointer is on its scroll bar. */
void cg_window_keep_wheel_on_pages(GtkWindow *window);
