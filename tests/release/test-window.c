/* The window opens on what a release has left. test-release.py starts this program in the home
 * folder that record.py describes. */
#include "app/measuring.h"

#define GROUP "org/coregauge/Coregauge"

/* GSettings ignores a stored value whose key has changed its type, range or path. */
static void test_every_setting_is_read(void)
{
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_assert_true(g_key_file_load_from_file(file, ".config/glib-2.0/settings/keyfile",
                                            G_KEY_FILE_NONE, NULL));
    g_auto(GStrv) keys = g_key_file_get_keys(file, GROUP, NULL, NULL);
    g_assert_cmpuint(g_strv_length(keys), ==, 18);
    for (char **key = keys; *key; key++) {
        g_autofree char *stored = g_key_file_get_value(file, GROUP, *key, NULL);
        g_autoptr(GVariant) value = g_settings_get_user_value(cg_test_settings(), *key);
        g_assert_nonnull(value);
        g_autofree char *read = g_variant_print(value, FALSE);
        g_assert_cmpstr(read, ==, stored);
    }
}

static void assert_open(CgWorkspace *workspace, const char *title, const char *start,
                        gboolean is_modified)
{
    GListModel *documents = cg_workspace_get_documents(workspace);
    for (guint i = 0; i < g_list_model_get_n_items(documents); i++) {
        g_autoptr(CgDocument) document = g_list_model_get_item(documents, i);
        if (!g_str_equal(cg_document_get_title(document), title))
            continue;
        g_autofree char *source = cg_document_dup_source(document);
        g_assert_true(g_str_has_prefix(source, start));
        g_assert_cmpint(cg_document_is_modified(document), ==, is_modified);
        return;
    }
    g_error("%s is not open", title);
}

static void test_window_opens_as_it_was_left(void)
{
    CgWindow *window = cg_test_reopen_window();
    CgWorkspace *workspace = cg_window_get_workspace(window);
    cg_test_expect(window, "Recovered the unsaved text of 2 warriors");
    g_assert_cmpuint(g_list_model_get_n_items(cg_workspace_get_documents(workspace)), ==, 3);
    assert_open(workspace, "imp.red", ";redcode-94\n;name Imp\n", FALSE);
    assert_open(workspace, "stone.red", "; not saved yet\n;redcode-94nop\n;name Pebble v4\n", TRUE);
    assert_open(workspace, "Untitled 1",
                "; never saved\n;redcode-94\n;name Untitled 1\n;author Zoë", TRUE);
    g_assert_cmpuint(cg_workspace_get_field(workspace)->items->len, ==, 5);
    g_assert_true(adw_style_manager_get_dark(adw_style_manager_get_default()));

    gtk_widget_activate_action(GTK_WIDGET(window), "win.view", "s", "measurements");
    cg_test_expect(window, "Interrupted, or still running elsewhere");
    cg_test_click(window, "Finished");
    cg_test_expect(window, "Pebble v4 is better than Pebble v2 against this field, by 13.7 points");
    cg_test_screenshot(window, "release");
    cg_test_close_window(window);
}

int main(int argc, char **argv)
{
    cg_test_app_init(&argc, &argv);
    g_test_add_func("/release/settings", test_every_setting_is_read);
    g_test_add_func("/release/window", test_window_opens_as_it_was_left);
    return g_test_run();
}
