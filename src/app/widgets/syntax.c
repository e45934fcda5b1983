#include "app/widgets/syntax.h"

#include "app/widgets/widgets.h"
#include "base/paths.h"

#include <adwaita.h>

void cg_syntax_init(void)
{
    /* GtkSourceView 5.6 cannot read a style scheme from a resource. */
    g_autofree char *folder = cg_bundled_path("data/syntax");
    gtk_source_language_manager_prepend_search_path(gtk_source_language_manager_get_default(),
                                                    folder);
    gtk_source_style_scheme_manager_prepend_search_path(
        gtk_source_style_scheme_manager_get_default(), folder);
}

static void follow_style(GtkSourceBuffer *buffer)
{
    gboolean dark = adw_style_manager_get_dark(adw_style_manager_get_default());
    GtkSourceStyleScheme *scheme = gtk_source_style_scheme_manager_get_scheme(
        gtk_source_style_scheme_manager_get_default(), dark ? "coregauge-dark" : "coregauge-light");
    gtk_source_buffer_set_style_scheme(buffer, scheme);
}

void cg_syntax_highlight(GtkSourceBuffer *buffer)
{
    GtkSourceLanguageManager *languages = gtk_source_language_manager_get_default();
    gtk_source_buffer_set_language(buffer,
                                   gtk_source_language_manager_get_language(languages, "redcode"));
    cg_connect(adw_style_manager_get_default(), "notify::dark", follow_style, buffer);
    follow_style(buffer);
}
