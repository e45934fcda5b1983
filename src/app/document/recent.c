#include "app/document/recent.h"

#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

#define MAX_RECENT 10

static void rewrite(GSettings *settings, GFile *file, gboolean first)
{
    g_autofree char *uri = g_file_get_uri(file);
    g_auto(GStrv) old = g_settings_get_strv(settings, "recent-files");
    const char *uris[MAX_RECENT + 1] = {first ? uri : NULL};
    for (guint i = 0, n = first; old[i] && n < MAX_RECENT; i++)
        if (!g_str_equal(old[i], uri))
            uris[n++] = old[i];
    g_settings_set_strv(settings, "recent-files", uris);
}

void cg_recent_add(GSettings *settings, CgDocument *document)
{
    if (!cg_document_is_bundled(document))
        rewrite(settings, cg_document_get_file(document), TRUE);
}

void cg_recent_remove(GSettings *settings, GFile *file)
{
    rewrite(settings, file, FALSE);
}

static void append_file(GMenu *menu, const char *uri)
{
    g_autofree char *path = g_filename_from_uri(uri, NULL, NULL);
    if (!path)
        return;
    g_autofree char *parent = g_path_get_dirname(path);
    g_autofree char *folder = g_filename_display_basename(parent);
    g_autofree char *name = g_filename_display_basename(path);
    g_autoptr(GString) label = g_string_new(NULL);
    /* Translators: a file and its folder. */
    g_string_printf(label, _("%s in %s"), name, folder);
    g_string_replace(label, "_", "__", 0); /* a lone one would mark a mnemonic */
    g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
    g_menu_item_set_action_and_target(item, "win.open-uri", "s", uri);
    g_menu_append_item(menu, item);
}

static void fill(GMenu *menu, const char *key, GSettings *settings)
{
    g_auto(GStrv) uris = g_settings_get_strv(settings, key);
    g_menu_remove_all(menu);
    for (char **uri = uris; *uri; uri++)
        append_file(menu, *uri);
    if (!*uris)
        g_menu_append(menu, _("No Recent Files"), "win.nothing");
}

void cg_recent_bind_menu(GSettings *settings, GMenu *menu)
{
    cg_connect(settings, "changed::recent-files", fill, menu);
    fill(menu, "recent-files", settings);
}
