#include "app/harness.h"

#include "base/paths.h"

#include <glib/gstdio.h>

static CgDocument *current(CgWindow *window)
{
    return cg_workspace_get_current(cg_window_get_workspace(window));
}

static guint count_documents(CgWindow *window)
{
    return g_list_model_get_n_items(cg_workspace_get_documents(cg_window_get_workspace(window)));
}

static void act(CgWindow *window, const char *action)
{
    g_assert_true(gtk_widget_activate_action(GTK_WIDGET(window), action, NULL));
}

static void type(CgDocument *document, const char *text)
{
    gtk_text_buffer_insert_at_cursor(GTK_TEXT_BUFFER(cg_document_get_buffer(document)), text, -1);
}

static void assert_file_holds(const char *path, const char *expected)
{
    g_autofree char *contents = NULL;
    g_assert_true(g_file_get_contents(path, &contents, NULL, NULL));
    g_assert_cmpstr(contents, ==, expected);
}

static gpointer wait_for_dialog(GType type)
{
    CG_WAIT_UNTIL(cg_test_find_type(NULL, type));
    return cg_test_find_type(NULL, type);
}

static void answer(const char *label)
{
    cg_test_click(wait_for_dialog(ADW_TYPE_MESSAGE_DIALOG), label);
}

static void test_first_launch(void)
{
    CgWindow *window = cg_test_open_window();
    g_assert_cmpstr(gtk_window_get_title(GTK_WINDOW(window)), ==, "dwarf.red – Coregauge");
    g_assert_nonnull(cg_test_find_label(window, "Ready for battle"));
    cg_test_screenshot(window, "editor-light");
    cg_test_set_dark(TRUE);
    cg_test_screenshot(window, "editor-dark");
    cg_test_resize(window, 800, 600);
    g_assert_false(gtk_revealer_get_reveal_child(cg_test_find(window, "sidebar")));
    cg_test_screenshot(window, "editor-small-dark");
    cg_test_set_dark(FALSE);
    act(window, "win.show-sidebar");
    cg_test_resize(window, 800, 600);
    cg_test_screenshot(window, "editor-small-light");

    cg_test_click(window, "battle_button");
    g_assert_true(gtk_widget_get_mapped(cg_test_find(window, "CgBattleView")));
    cg_test_close_window(window);
}

static void test_several_warriors(void)
{
    CgWindow *window = cg_test_open_window();
    g_autofree char *path = cg_test_write_file("<b>&.red", "mov 0, 1\n");
    CgDocument *document = cg_test_open_warrior(window, path);
    act(window, "win.new");
    g_assert_true(cg_test_open_warrior(window, path) == document);
    g_assert_cmpuint(count_documents(window), ==, 3);

    act(window, "win.previous-warrior");
    g_assert_cmpstr(cg_document_get_title(current(window)), ==, "dwarf.red");
    cg_test_click(cg_test_find(window, "documents"), "<b>&.red");
    g_assert_true(current(window) == document);

    for (int i = 0; i < 3; i++)
        cg_test_click(window, "Close Warrior");
    g_assert_null(current(window));
    CG_WAIT_UNTIL(cg_test_find_label(window, "No Warrior Open"));
    g_assert_false(g_action_group_get_action_enabled(G_ACTION_GROUP(window), "save"));
    cg_test_screenshot(window, "editor-empty");
    cg_test_close_window(window);
}

static void test_missing_file(void)
{
    CgWindow *window = cg_test_open_window();
    g_autoptr(GFile) file = g_file_new_build_filename(g_get_home_dir(), "<i>missing.red", NULL);
    cg_workspace_open(cg_window_get_workspace(window), file);
    CG_WAIT_UNTIL(cg_test_find_label(window, "<i>missing.red"));
    g_assert_cmpuint(count_documents(window), ==, 1);
    cg_test_close_window(window);
}

static void test_field(void)
{
    CgWindow *window = cg_test_open_window();
    CgWorkspace *workspace = cg_window_get_workspace(window);
    g_autofree char *path = cg_test_write_file("rivals/imps/pixie.red", "mov 0, 1\n");
    g_autoptr(GFile) folder = g_file_new_build_filename(g_get_home_dir(), "rivals", NULL);
    cg_workspace_choose_field(workspace, folder);
    cg_test_click(window, "pixie.red");
    CG_WAIT_UNTIL(count_documents(window) == 2);
    g_assert_cmpstr(g_file_peek_path(cg_document_get_file(current(window))), ==, path);

    type(current(window), "nop 0\n");
    act(window, "win.save");
    CG_WAIT_UNTIL(strstr(
        ((CgEntrant *)cg_workspace_get_field(workspace)->entrants->pdata[0])->source, "nop"));
    cg_test_click(window, "Battle against pixie.red");
    g_assert_true(gtk_widget_get_mapped(cg_test_find(window, "CgBattleView")));

    act(window, "win.bundled-field");
    CG_WAIT_UNTIL(cg_test_find_label(window, "Bundled Field"));
    g_assert_cmpuint(cg_workspace_get_field(workspace)->entrants->len, >, 1);
    cg_test_close_window(window);
}

static void test_save_keeps_format(void)
{
    CgWindow *window = cg_test_open_window();
    g_autofree char *path = cg_test_write_file("latin.red", "; caf\xe9\r\nmov 0, 1\r\n");
    CgDocument *document = cg_test_open_warrior(window, path);
    type(document, "; für\n");
    g_assert_true(g_str_has_prefix(gtk_window_get_title(GTK_WINDOW(window)), "• latin.red"));
    cg_test_click(window, "Save");
    CG_WAIT_UNTIL(!cg_document_is_modified(document));
    assert_file_holds(path, "; f\xfcr\r\n; caf\xe9\r\nmov 0, 1\r\n");
    cg_test_close_window(window);
}

static void test_format_warning(void)
{
    CgWindow *window = cg_test_open_window();
    g_autofree char *path = cg_test_write_file("notepad.red", "\ufeffmov 0, 1\r\n");
    cg_test_open_warrior(window, path);
    CG_WAIT_UNTIL(cg_test_find_label(window, "byte-order mark"));
    cg_test_close_window(window);
}

static void count_save(GObject *document, GAsyncResult *result, gpointer count)
{
    g_assert_true(cg_document_save_finish(CG_DOCUMENT(document), result, NULL, NULL));
    ++*(int *)count;
}

static void test_typing_while_saving(void)
{
    g_autofree char *path = cg_test_write_file("busy.red", "");
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(CgDocument) document = cg_document_new("Busy", "");
    g_autoptr(CgStore) store = cg_store_new(NULL);
    int saves = 0;
    for (int i = 0; i < 3; i++) {
        cg_document_save_async(document, file, store, count_save, &saves);
        type(document, "x");
    }
    CG_WAIT_UNTIL(saves == 3);
    assert_file_holds(path, "xx");
    g_assert_true(cg_document_is_modified(document));
}

static gboolean offers_file(GtkFileChooser *chooser)
{
    g_autoptr(GFile) folder = gtk_file_chooser_get_current_folder(chooser);
    g_autoptr(GFile) file = folder ? gtk_file_chooser_get_file(chooser) : NULL;
    return file != NULL;
}

static void test_bundled_is_copied(void)
{
#ifdef __SANITIZE_ADDRESS__
    g_test_skip("GTK 4.8's file chooser leaks");
    return;
#endif
    CgWindow *window = cg_test_open_window();
    CgDocument *document = current(window);
    g_autofree char *original = cg_document_dup_source(document);
    type(document, "; mine\n");
    act(window, "win.save");
    GtkFileChooser *chooser = wait_for_dialog(GTK_TYPE_FILE_CHOOSER_DIALOG);
    CG_WAIT_UNTIL(offers_file(chooser));
    cg_test_click(chooser, "Save");
    CG_WAIT_UNTIL(!cg_document_is_modified(document));

    g_autofree char *bundled = cg_bundled_path("warriors/examples/dwarf.red");
    g_autofree char *copy = g_build_filename(g_get_home_dir(), "dwarf.red", NULL);
    g_autofree char *edited = g_strconcat("; mine\n", original, NULL);
    assert_file_holds(bundled, original);
    assert_file_holds(copy, edited);
    g_assert_false(cg_document_is_bundled(document));
    cg_test_close_window(window);
}

static void test_failed_save(void)
{
    CgWindow *window = cg_test_open_window();
    g_autofree char *path = cg_test_write_file("gone/imp.red", "mov 0, 1\n");
    g_autofree char *folder = g_path_get_dirname(path);
    CgDocument *document = cg_test_open_warrior(window, path);
    g_assert_no_errno(g_remove(path));
    g_assert_no_errno(g_rmdir(folder));
    type(document, "; precious\n");

    act(window, "win.close-warrior");
    answer("Save");
    CG_WAIT_UNTIL(cg_test_find_label(NULL, "Could Not Save “imp.red”"));
    cg_test_screenshot(wait_for_dialog(ADW_TYPE_MESSAGE_DIALOG), "failed-save");
    answer("Cancel");
    g_assert_true(current(window) == document);
    g_assert_true(cg_document_is_modified(document));
    g_autofree char *source = cg_document_dup_source(document);
    g_assert_cmpstr(source, ==, "; precious\nmov 0, 1\n");
    cg_test_close_window(window);
}

static void test_closing_asks(void)
{
    CgWindow *window = cg_test_open_window();
    g_autofree char *dropped = cg_test_write_file("dropped.red", "mov 0, 1\n");
    g_autofree char *kept = cg_test_write_file("kept.red", "mov 0, 1\n");
    type(cg_test_open_warrior(window, dropped), "; one\n");
    type(cg_test_open_warrior(window, kept), "; two\n");

    act(window, "app.quit");
    answer("Cancel");
    g_assert_cmpuint(count_documents(window), ==, 3);

    g_object_add_weak_pointer(G_OBJECT(window), (gpointer *)&window);
    gtk_window_close(GTK_WINDOW(window));
    answer("Discard");
    CG_WAIT_UNTIL(cg_test_find_label(NULL, "“kept.red” has changes"));
    answer("Save");
    CG_WAIT_UNTIL(!window);
    assert_file_holds(dropped, "mov 0, 1\n");
    assert_file_holds(kept, "; two\nmov 0, 1\n");
}

static void test_help(void)
{
    CgWindow *window = cg_test_open_window();
    act(window, "win.show-help-overlay");
    CG_WAIT_UNTIL(cg_test_find_label(wait_for_dialog(GTK_TYPE_SHORTCUTS_WINDOW), "F5"));
    cg_test_screenshot(wait_for_dialog(GTK_TYPE_SHORTCUTS_WINDOW), "shortcuts");
    gtk_window_close(wait_for_dialog(GTK_TYPE_SHORTCUTS_WINDOW));
    act(window, "app.about");
    CG_WAIT_UNTIL(cg_test_find_label(wait_for_dialog(ADW_TYPE_ABOUT_WINDOW), CG_VERSION));
    gtk_window_close(wait_for_dialog(ADW_TYPE_ABOUT_WINDOW));
    cg_test_close_window(window);
}

int main(int argc, char **argv)
{
    cg_test_app_init(&argc, &argv);
    g_test_add_func("/window/first-launch", test_first_launch);
    g_test_add_func("/window/several-warriors", test_several_warriors);
    g_test_add_func("/window/missing-file", test_missing_file);
    g_test_add_func("/window/field", test_field);
    g_test_add_func("/window/save-keeps-format", test_save_keeps_format);
    g_test_add_func("/window/format-warning", test_format_warning);
    g_test_add_func("/window/typing-while-saving", test_typing_while_saving);
    g_test_add_func("/window/bundled-is-copied", test_bundled_is_copied);
    g_test_add_func("/window/failed-save", test_failed_save);
    g_test_add_func("/window/closing-asks", test_closing_asks);
    g_test_add_func("/window/help", test_help);
    return g_test_run();
}
