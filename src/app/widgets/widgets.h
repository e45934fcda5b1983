/* Small helpers for building widgets. */
#pragma once

#include <gtk/gtk.h>

#define CG_RESOURCE_PATH "/org/coregauge/Coregauge"

/* Plain text that takes the row's spare width, and is cut short when there is too little. */
GtkWidget *cg_row_label_new(const char *text);

/* A flat button that a tooltip, and a screen reader, calls @name. */
GtkWidget *cg_row_button_new(const char *icon_name, const char *name);

/* Gives @widget the same tooltip and accessible name. */
void cg_widget_describe(GtkWidget *widget, const char *description);

void cg_widget_set_class(gpointer widget, const char *css_class, gboolean wanted);

/* The local date and time, to the second. Empty if the calendar has no such day. */
char *cg_format_moment(gint64 unix_time);

/* Calls @handler with the GObject @self as its first argument, for as long as @self lives. */
#define cg_connect(instance, signal, handler, self)                                                \
    g_signal_connect_object((instance), (signal), G_CALLBACK(handler), (self), G_CONNECT_SWAPPED)
