#include "app/hosts-page.h"

#include "app/widgets/widgets.h"
#include "remote/ssh/hosts.h"
#include "remote/ssh/parallel.h"

#include <glib/gi18n.h>

/* Each setting is the id of its object in hosts-page.ui. */
static const struct {
    const char *key;
    const char *property;
} bindings[] = {{"use-hosts", "active"}, {"worker-program", "text"}, {"hosts", "text"}};

static void show_status(GtkTextBuffer *buffer, GtkLabel *label)
{
    g_autofree char *text = NULL;
    g_object_get(buffer, "text", &text, NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) hosts = cg_hosts_parse(text, NULL, &error);
    guint n = hosts ? hosts->len : 0;
    if (n > 0)
        cg_parallel_check(&error);
    g_autofree char *count = n > 0 ? g_strdup_printf(ngettext("%u host", "%u hosts", n), n)
                                   : g_strdup(_("No hosts, so this machine plays everything."));
    gtk_label_set_text(label, error ? error->message : count);
    gtk_widget_set_css_classes(GTK_WIDGET(label),
                               (const char *[]){error ? "error" : "dim-label", NULL});
}

void cg_hosts_page_add(AdwPreferencesWindow *window, GSettings *settings)
{
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource(CG_RESOURCE_PATH "/hosts-page.ui");
    for (guint i = 0; i < G_N_ELEMENTS(bindings); i++)
        g_settings_bind(settings, bindings[i].key, gtk_builder_get_object(builder, bindings[i].key),
                        bindings[i].property, G_SETTINGS_BIND_DEFAULT);
    GtkTextBuffer *buffer = GTK_TEXT_BUFFER(gtk_builder_get_object(builder, "hosts"));
    GtkLabel *status = GTK_LABEL(gtk_builder_get_object(builder, "hosts-status"));
    g_signal_connect_object(buffer, "changed", G_CALLBACK(show_status), status, 0);
    show_status(buffer, status);
    adw_preferences_window_add(window,
                               ADW_PREFERENCES_PAGE(gtk_builder_get_object(builder, "hosts-page")));
}
