#include "app/measuring.h"

#include "app/document/draft.h"
#include "app/widgets/widgets.h"
#include "app/window-private.h"
#include "base/paths.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#define NOBODY 65534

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

static void test_field_search(void)
{
    CgWindow *window = cg_test_open_window();
    GtkWidget *field = cg_test_find(window->sidebar, "field");
    GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(field));
    for (int i = 0; i < 300; i++) {
        g_autofree char *name = g_strdup_printf("many/%03d.red", i);
        g_autofree char *source = g_strdup_printf(";redcode\n ; NAME Rock <%d> \r\ndat 0\n", i);
        g_free(cg_test_write_file(name, source));
    }
    gtk_adjustment_set_value(scroll, 100);
    g_autoptr(GFile) folder = g_file_new_build_filename(g_get_home_dir(), "many", NULL);
    cg_workspace_choose_field(window->workspace, folder);
    cg_test_expect(field, "Rock <0>");
    cg_test_wait_for_frame(window);
    g_assert_cmpfloat(gtk_adjustment_get_value(scroll), ==, 0);

    GtkEditable *search = cg_test_find(window, "field_search");
    gtk_editable_set_text(search, "zzz");
    cg_test_expect(field, "No warrior matches");
    gtk_editable_set_text(search, "<287 ROCK");
    g_signal_emit_by_name(search, "activate");
    CG_WAIT_UNTIL(g_str_equal(cg_document_get_title(current(window)), "287.red"));
    cg_test_close_window(window);
}

static gboolean has_focus_in(CgWindow *window, gpointer widget)
{
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(window));
    return focus && gtk_widget_is_sensitive(focus) &&
           (focus == widget || gtk_widget_is_ancestor(focus, widget));
}

static void test_focus(void)
{
    CgWindow *window = cg_test_open_window();
    gtk_widget_activate_action(GTK_WIDGET(window), "win.view", "s", "battle");
    CG_WAIT_UNTIL(has_focus_in(window, cg_test_find(window->battle, "core")));

    /* The Review page finds the error late, and disables the button that has the focus. */
    gtk_text_buffer_set_text(GTK_TEXT_BUFFER(cg_document_get_buffer(current(window))),
                             "jmp nowhere", -1);
    act(window, "win.new-measurement");
    GtkWidget *wizard = cg_test_find(window, "CgWizard");
    gtk_widget_activate_action(wizard, "wizard.jump", "u", 99);
    cg_test_expect(wizard, "cannot run as it is");
    CG_WAIT_UNTIL(has_focus_in(window, wizard));

    gtk_widget_activate_action(GTK_WIDGET(window), "win.view", "s", "editor");
    CG_WAIT_UNTIL(has_focus_in(window, window->editor));
    gtk_widget_grab_focus(GTK_WIDGET(window->new_button));
    gtk_widget_activate_action(GTK_WIDGET(window), "win.view", "s", "measurements");
    CG_WAIT_UNTIL(has_focus_in(window, wizard));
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
    CG_WAIT_UNTIL(
        strstr(((CgSource *)cg_workspace_get_field(workspace)->items->pdata[0])->text, "nop"));
    cg_test_click(window, "Battle against pixie.red");
    g_assert_true(gtk_widget_get_mapped(cg_test_find(window, "CgBattleView")));

    act(window, "win.bundled-field");
    CG_WAIT_UNTIL(cg_test_find_label(window, "Bundled Field"));
    g_assert_cmpuint(cg_workspace_get_field(workspace)->items->len, >, 1);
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

static void count_save(CgDocument *document, const GError *error, const GError *store_error,
                       gpointer count)
{
    g_assert_no_error(error);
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
        cg_document_save(document, file, store, count_save, &saves);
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

static gboolean has_source(CgDocument *document, const char *expected)
{
    g_autofree char *source = cg_document_dup_source(document);
    return g_str_equal(source, expected);
}

static void test_markup_in_names(void)
{
    CgWindow *window = cg_test_open_window();
    g_autofree char *path = cg_test_write_file("odd/<b>&_.red", ";name <b>&\nmov 0, 1\n");
    type(cg_test_open_warrior(window, path), "\n");
    g_assert_cmpstr(gtk_window_get_title(GTK_WINDOW(window)), ==, "• <b>&_.red – Coregauge");
    cg_test_expect(cg_test_find(window, "documents"), "<b>&_.red");
    cg_test_expect(cg_test_editor_page(window), "<b>&_.red");
    act(window, "win.versions");
    cg_test_expect(cg_test_find(NULL, "CgVersionsDialog"), "<b>&_.red");
    gtk_window_close(cg_test_find(NULL, "CgVersionsDialog"));
    act(window, "win.close-warrior");
    cg_test_expect(wait_for_dialog(ADW_TYPE_MESSAGE_DIALOG), "“<b>&_.red” has changes");
    answer("Discard");

    act(window, "win.choose-recent");
    cg_test_click(window, "<b>&_.red in odd");
    CG_WAIT_UNTIL(count_documents(window) == 2);
    act(window, "win.close-warrior");
    g_assert_no_errno(g_remove(path));
    act(window, "win.choose-recent");
    cg_test_click(window, "<b>&_.red in odd");
    cg_test_expect(window, "<b>&_.red: No such file");
    g_auto(GStrv) recent = g_settings_get_strv(cg_test_settings(), "recent-files");
    g_assert_null(recent[0]);
    cg_test_close_window(window);
}

static void test_templates(void)
{
    CgWindow *window = cg_test_open_window();
    act(window, "win.preferences");
    gpointer preferences = wait_for_dialog(ADW_TYPE_PREFERENCES_WINDOW);
    gtk_editable_set_text(cg_test_find(preferences, "author"), "Ada");
    gtk_spin_button_set_value(cg_test_find(preferences, "threads"), 3);
    adw_combo_row_set_selected(cg_test_find(preferences, "style"), 2);
    g_assert_cmpuint(cg_workspace_get_resources(window->workspace).n_threads, ==, 3);
    g_assert_true(adw_style_manager_get_dark(adw_style_manager_get_default()));
    CG_WAIT_UNTIL(cg_test_find_label(preferences, "Always used"));
    cg_test_wait_for_frame(preferences);
    GtkAdjustment *scrolled = gtk_scrolled_window_get_vadjustment(
        cg_test_find_type(preferences, GTK_TYPE_SCROLLED_WINDOW));
    gtk_adjustment_set_value(scrolled, gtk_adjustment_get_upper(scrolled));
    cg_test_screenshot(preferences, "preferences");
    gtk_window_close(preferences);

    const char *const templates[] = {"Blank Warrior", "Bomber", "Paper",           "Scanner",
                                     "Core Clear",    "Imp",    "P-space Switcher"};
    for (guint i = 0; i < G_N_ELEMENTS(templates); i++) {
        act(window, "win.choose-template");
        cg_test_click(window->new_button, templates[i]);
        CG_WAIT_UNTIL(count_documents(window) == i + 2 &&
                      cg_document_get_assembly(current(window)));
        const CgWarrior *warrior = cg_document_get_assembly(current(window))->warrior;
        g_autofree char *name = g_strdup_printf("Untitled %u", i + 1);
        g_assert_cmpstr(warrior->name, ==, name);
        g_assert_cmpstr(warrior->author, ==, "Ada");
        g_assert_null(cg_document_get_file(current(window)));
    }

    g_autofree char *path = cg_test_write_file("two faced.red", "");
    g_autoptr(GFile) file = g_file_new_for_path(path);
    cg_window_save_to(window, current(window), file, CG_THEN_STAY);
    CG_WAIT_UNTIL(cg_document_get_file(current(window)));
    g_assert_nonnull(strstr(cg_document_get_saved_source(current(window)), "\n;name two faced\n"));
    g_assert_false(cg_document_is_modified(current(window)));

    g_autofree char *taken = cg_test_write_file("Untitled 7.red", "");
    g_autoptr(GFile) taken_file = g_file_new_for_path(taken);
    cg_window_save_to(window, current(window), taken_file, CG_THEN_STAY);
    CG_WAIT_UNTIL(g_file_equal(cg_document_get_file(current(window)), taken_file));
    g_autofree char *next = cg_workspace_dup_new_title(cg_window_get_workspace(window));
    g_assert_cmpstr(next, ==, "Untitled 8");

    /* The eighth row lies past the height of the list. */
    GtkScrolledWindow *scroller = cg_test_find(window, "documents_scroller");
    CG_WAIT_UNTIL(gtk_adjustment_get_value(gtk_scrolled_window_get_vadjustment(scroller)) > 0);
    cg_test_close_window(window);
}

static void drop(CgWindow *window, const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_auto(GValue) files = G_VALUE_INIT;
    g_value_set_boxed(g_value_init(&files, GDK_TYPE_FILE_LIST), &(GSList){file});
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(GTK_WIDGET(window->toasts));
    g_autoptr(GObject) target = g_list_model_get_item(controllers, 0);
    gboolean accepted = FALSE;
    g_signal_emit_by_name(target, "drop", &files, 0.0, 0.0, &accepted);
    g_assert_true(accepted);
}

static void test_drop(void)
{
    CgWindow *window = cg_test_open_window();
    g_autofree char *path = cg_test_write_file("dropped/imp.red", "mov 0, 1\n");
    g_autofree char *folder = g_path_get_dirname(path);
    drop(window, path);
    CG_WAIT_UNTIL(has_source(current(window), "mov 0, 1\n"));
    drop(window, folder);
    cg_test_expect(window, "Field: dropped");
    cg_test_close_window(window);
}

static void note_message(char **noted, const char *message)
{
    *noted = g_strdup(message);
}

static void assert_refused(CgWindow *window, const char *path, const char *reason)
{
    g_autofree char *message = NULL;
    g_signal_connect_swapped(window->workspace, "message", G_CALLBACK(note_message), &message);
    drop(window, path);
    CG_WAIT_UNTIL(message);
    g_signal_handlers_disconnect_by_data(window->workspace, &message);
    g_assert_true(g_str_has_prefix(message, path));
    g_assert_nonnull(strstr(message, reason));
    g_assert_cmpuint(count_documents(window), ==, 1);
}

static void test_refusals(void)
{
    CgWindow *window = cg_test_open_window();
    g_autofree char *binary = cg_test_write_file("binary.red", "\177ELF\2\1\1\3\4\5\6\7");
    assert_refused(window, binary, "binary");
    g_autofree char *huge = cg_test_write_file("huge.red", "mov 0, 1\n");
    g_assert_no_errno(truncate(huge, 8LL << 30));
    assert_refused(window, huge, "larger than the limit");
    g_autofree char *line = g_strnfill(CG_MAX_EDITABLE_LINE + 1, ';');
    g_autofree char *wide = cg_test_write_file("wide.red", line);
    assert_refused(window, wide, ":1: the line is longer");
    g_autofree char *pipe = g_build_filename(g_get_home_dir(), "pipe.red", NULL);
    g_assert_no_errno(mkfifo(pipe, 0600));
    assert_refused(window, pipe, "not an ordinary file");
    cg_test_close_window(window);
}

static void test_following_the_disk(void)
{
    CgWindow *window = cg_test_open_window();
    g_autofree char *path = cg_test_write_file("shared.red", "dat 1\n");
    CgDocument *document = cg_test_open_warrior(window, path);
    g_free(cg_test_write_file("shared.red", "dat 2\n"));
    CG_WAIT_UNTIL(has_source(document, "dat 2\n"));
    g_assert_false(cg_document_is_modified(document));

    type(document, "; mine\n");
    g_free(cg_test_write_file("shared.red", "dat 3\r\n"));
    cg_test_expect(window, "Another program has changed the file");
    g_assert_true(has_source(document, "; mine\ndat 2\n"));
    cg_test_click(window, "Reload");
    g_assert_true(has_source(document, "dat 3\n"));
    g_assert_null(cg_test_find_label(window, "Another program"));

    g_assert_no_errno(g_remove(path));
    cg_test_expect(window, "The file is gone");
    g_assert_true(cg_document_is_modified(document));
    act(window, "win.save");
    CG_WAIT_UNTIL(!cg_document_is_modified(document));
    assert_file_holds(path, "dat 3\r\n");
    cg_test_close_window(window);
}

static void test_save_onto_open_file(void)
{
    CgWindow *window = cg_test_open_window();
    g_autofree char *path = cg_test_write_file("taken.red", "dat 1\n");
    g_autoptr(GFile) file = g_file_new_for_path(path);
    CgDocument *other = cg_test_open_warrior(window, path);
    type(other, "; unsaved\n");
    act(window, "win.new");
    CgDocument *document = current(window);
    cg_document_replace_source(document, "dat 2\n");
    cg_window_save_to(window, document, file, CG_THEN_STAY);
    cg_test_expect(NULL, "“taken.red” is open with unsaved changes");
    answer("Cancel");
    assert_file_holds(path, "dat 1\n");

    cg_document_revert(other);
    cg_window_save_to(window, document, file, CG_THEN_STAY);
    CG_WAIT_UNTIL(count_documents(window) == 2);
    g_assert_true(cg_workspace_find(window->workspace, file) == document);
    assert_file_holds(path, "dat 2\n");
    cg_test_close_window(window);
}

static guint count_drafts(void)
{
    g_autofree char *folder = cg_drafts_folder();
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    guint n = 0;
    for (const char *name; (name = g_dir_read_name(listing));)
        n += g_str_has_suffix(name, ".draft");
    return n;
}

static CgDocument *find_source(CgWindow *window, const char *source)
{
    for (guint i = 0; i < count_documents(window); i++) {
        g_autoptr(CgDocument) document =
            g_list_model_get_item(cg_workspace_get_documents(window->workspace), i);
        if (has_source(document, source))
            return document;
    }
    return NULL;
}

/* Destroying the window writes nothing more, so it stands for a crash. */
static void test_drafts(void)
{
    const char *untitled = "  ; =\\ [é]\n\tjmp 0 \n";
    CgWindow *window = cg_test_open_window();
    g_autofree char *path = cg_test_write_file("crash.red", "; caf\xe9\r\n");
    type(cg_test_open_warrior(window, path), "dat 1\n");
    act(window, "win.new");
    cg_document_replace_source(current(window), untitled);
    CG_WAIT_UNTIL(count_drafts() == 2);

    int lock;
    g_autoptr(GPtrArray) of_a_second_program = cg_drafts_claim(&lock);
    g_assert_cmpuint(of_a_second_program->len, ==, 0);
    close(lock);
    cg_test_close_window(window);

    window = cg_test_reopen_window();
    cg_test_expect(window, "Recovered the unsaved text of 2 warriors");
    g_assert_cmpuint(count_documents(window), ==, 3);
    cg_window_save(window, find_source(window, "dat 1\n; café\n"), CG_THEN_STAY);
    CG_WAIT_UNTIL(count_drafts() == 1);
    assert_file_holds(path, "dat 1\r\n; caf\xe9\r\n");
    cg_window_close_document(window, find_source(window, untitled), CG_THEN_CLOSE_DOCUMENT);
    answer("Discard");
    CG_WAIT_UNTIL(count_drafts() == 0);
    cg_test_close_window(window);
}

static void test_open_files_come_back(void)
{
    CgWindow *window = cg_test_open_window();
    g_autofree char *first = cg_test_write_file("first.red", "dat 1\n");
    g_autofree char *second = cg_test_write_file("second.red", "dat 2\n");
    CgDocument *edited = cg_test_open_warrior(window, first);
    cg_test_open_warrior(window, second);
    type(edited, "; given up\n");
    g_object_add_weak_pointer(G_OBJECT(window), (gpointer *)&window);
    gtk_window_close(GTK_WINDOW(window));
    answer("Discard");
    CG_WAIT_UNTIL(!window);

    g_assert_no_errno(g_remove(second));
    window = cg_test_reopen_window();
    cg_test_expect(window, "second.red: No such file");
    g_assert_cmpuint(count_documents(window), ==, 2);
    g_assert_true(has_source(current(window), "dat 1\n"));
    cg_test_close_window(window);
}

static void assert_save_failed(CgWindow *window, const char *path, int cause)
{
    g_autofree char *folder = g_path_get_dirname(path);
    GtkWidget *dialog = wait_for_dialog(ADW_TYPE_MESSAGE_DIALOG);
    cg_test_expect(dialog, path);
    cg_test_expect(dialog, g_strerror(cause));
    answer("Cancel");
    g_assert_true(cg_document_is_modified(current(window)));
    assert_file_holds(path, "dat 1\n");
    g_assert_cmpuint(cg_test_count_files(folder), ==, 1);
}

/* A limit on the size of files fails a write half-way, as a full disk does. */
static void test_full_disk(void)
{
    CgWindow *window = cg_test_open_window();
    g_autofree char *path = cg_test_write_file("full/imp.red", "dat 1\n");
    g_autofree char *lines = g_strnfill(100000, ' ');
    for (char *end = lines; *end; end += 1000)
        *end = '\n';
    type(cg_test_open_warrior(window, path), lines);
    struct rlimit limit;
    g_assert_no_errno(getrlimit(RLIMIT_FSIZE, &limit));
    (void)signal(SIGXFSZ, SIG_IGN);
    g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &(struct rlimit){50000, limit.rlim_max}));
    cg_test_expect(window, "Unsaved text would not survive a crash");
    act(window, "win.save");
    assert_save_failed(window, path, EFBIG);
    g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &limit));
    cg_test_close_window(window);
}

/* Permissions do not bind root, who therefore saves as another user. */
static void test_read_only_folder(void)
{
    CgWindow *window = cg_test_open_window();
    g_autofree char *path = cg_test_write_file("locked/imp.red", "dat 1\n");
    g_autofree char *folder = g_path_get_dirname(path);
    type(cg_test_open_warrior(window, path), "; mine\n");
    g_assert_no_errno(g_chmod(g_get_home_dir(), 0711));
    g_assert_no_errno(g_chmod(folder, 0555));
    uid_t user = geteuid();
    if (user != 0 || seteuid(NOBODY) == 0) {
        act(window, "win.save");
        wait_for_dialog(ADW_TYPE_MESSAGE_DIALOG);
        g_assert_no_errno(seteuid(user));
        assert_save_failed(window, path, EACCES);
    } else {
        g_test_skip("There is no user but root");
    }
    g_assert_no_errno(g_chmod(folder, 0755));
    cg_test_close_window(window);
}

static void collect_actions(GMenuModel *menu, GHashTable *names)
{
    for (int i = 0; i < g_menu_model_get_n_items(menu); i++) {
        char *name;
        if (g_menu_model_get_item_attribute(menu, i, "action", "s", &name))
            g_hash_table_add(names, name);
        g_autoptr(GMenuLinkIter) links = g_menu_model_iterate_item_links(menu, i);
        for (GMenuModel *link; g_menu_link_iter_get_next(links, NULL, &link); g_object_unref(link))
            collect_actions(link, names);
    }
}

static void test_every_action_is_in_reach(void)
{
    CgWindow *window = cg_test_open_window();
    g_autoptr(GHashTable) in_menu = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    collect_actions(gtk_menu_button_get_menu_model(cg_test_find(window, "menu_button")), in_menu);
    g_autoptr(GBytes) shortcuts =
        g_resources_lookup_data(CG_RESOURCE_PATH "/gtk/help-overlay.ui", 0, NULL);
    g_auto(GStrv) names = g_action_group_list_actions(G_ACTION_GROUP(window));
    for (char **name = names; *name; name++) {
        if (g_action_group_get_action_parameter_type(G_ACTION_GROUP(window), *name))
            continue;
        g_autofree char *action = g_strconcat("win.", *name, NULL);
        g_autofree char *element = g_strconcat(">", action, "<", NULL);
        g_auto(GStrv) keys = gtk_application_get_accels_for_action(
            gtk_window_get_application(GTK_WINDOW(window)), action);
        gboolean opens_menu =
            g_str_equal(*name, "choose-template") || g_str_equal(*name, "choose-recent");
        if (!keys[0] || !strstr(g_bytes_get_data(shortcuts, NULL), element) ||
            !(opens_menu || g_hash_table_contains(in_menu, action)))
            g_test_fail_printf("%s lacks keys, a line among the shortcuts or a menu entry", action);
    }
    cg_test_close_window(window);
}

static gboolean needs_name(GtkWidget *widget)
{
    return (GTK_IS_BUTTON(widget) && gtk_button_get_icon_name(GTK_BUTTON(widget))) ||
           GTK_IS_MENU_BUTTON(widget) || GTK_IS_ENTRY(widget) || GTK_IS_TEXT_VIEW(widget) ||
           GTK_IS_DROP_DOWN(widget) || GTK_IS_DRAWING_AREA(widget) || GTK_IS_LEVEL_BAR(widget);
}

static guint check_names(GtkWidget *widget)
{
    if (needs_name(widget)) {
        g_assert_true(gtk_test_accessible_has_property(GTK_ACCESSIBLE(widget),
                                                       GTK_ACCESSIBLE_PROPERTY_LABEL));
        return 1;
    }
    guint n = 0;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        n += check_names(child);
    return n;
}

static void test_accessible_names(void)
{
    CgWindow *window = cg_test_open_window();
    g_assert_cmpuint(check_names(GTK_WIDGET(window->editor)), >, 10);
    g_assert_cmpuint(check_names(GTK_WIDGET(window->sidebar)), >, 10);
    g_assert_cmpuint(check_names(cg_test_find_type(window, ADW_TYPE_HEADER_BAR)), >, 4);
    cg_test_close_window(window);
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
    g_test_add_func("/window/field-search", test_field_search);
    g_test_add_func("/window/focus", test_focus);
    g_test_add_func("/window/save-keeps-format", test_save_keeps_format);
    g_test_add_func("/window/format-warning", test_format_warning);
    g_test_add_func("/window/typing-while-saving", test_typing_while_saving);
    g_test_add_func("/window/bundled-is-copied", test_bundled_is_copied);
    g_test_add_func("/window/failed-save", test_failed_save);
    g_test_add_func("/window/closing-asks", test_closing_asks);
    g_test_add_func("/window/help", test_help);
    g_test_add_func("/window/markup-in-names", test_markup_in_names);
    g_test_add_func("/window/templates", test_templates);
    g_test_add_func("/window/drop", test_drop);
    g_test_add_func("/window/refusals", test_refusals);
    g_test_add_func("/window/following-the-disk", test_following_the_disk);
    g_test_add_func("/window/save-onto-open-file", test_save_onto_open_file);
    g_test_add_func("/window/drafts", test_drafts);
    g_test_add_func("/window/open-files-come-back", test_open_files_come_back);
    g_test_add_func("/window/every-action-is-in-reach", test_every_action_is_in_reach);
    g_test_add_func("/window/accessible-names", test_accessible_names);
    g_test_add_func("/window/read-only-folder", test_read_only_folder);
    g_test_add_func("/window/full-disk", test_full_disk);
    return g_test_run();
}
