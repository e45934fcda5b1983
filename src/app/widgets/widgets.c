#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

GtkWidget *cg_row_label_new(const char *text)
{
    return g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                        PANGO_ELLIPSIZE_END, "max-width-chars", 1, "single-line-mode", TRUE, NULL);
}

void cg_widget_describe(GtkWidget *widget, const char *description)
{
    gtk_widget_set_tooltip_text(widget, description);
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   description, -1);
}

GtkWidget *cg_row_button_new(const char *icon_name, const char *name)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", icon_name, "has-frame", FALSE,
                                     "valign", GTK_ALIGN_CENTER, NULL);
    cg_widget_describe(button, name);
    return button;
}

void cg_widget_set_class(gpointer widget, const char *css_class, gboolean wanted)
{
    if (wanted)
        gtk_widget_add_css_class(widget, css_class);
    else
        gtk_widget_remove_css_class(widget, css_class);
}

char *cg_format_moment(gint64 unix_time)
{
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(unix_time);
    /* Translators: a date and a time, as for strftime(). */
    return time ? g_date_time_format(time, _("%-d %b %Y, %H:%M:%S")) : g_strdup("");
}
