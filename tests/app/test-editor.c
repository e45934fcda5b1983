#include "app/measuring.h"

#include "app/editor/diagnostic-marks.h"
#include "app/editor/export-dialog.h"
#include "app/editor/gauge-bar.h"
#include "app/editor/hints.h"
#include "app/editor/label-picker.h"
#include "store/history.h"

static const char wiper[] = ";redcode-94\n"
                            ";name Wiper\n"
                            ";author Test\n"
                            ";assert 1\n"
                            "bomb    dat     #0, #0\n"
                            "start   mov.i   bomb, <-3 ; a comment\n"
                            "        jmp     start\n"
                            "        end     start\n";

typedef struct {
    CgWindow *window;
    CgDocument *document;
    GtkTextBuffer *buffer;
    GtkWidget *page;
} Editor;

static void set_up(Editor *editor, gconstpointer unused)
{
    g_autofree char *path = cg_test_write_file("wiper.red", wiper);
    editor->window = cg_test_open_window();
    editor->document = cg_test_open_warrior(editor->window, path);
    editor->buffer = GTK_TEXT_BUFFER(cg_document_get_buffer(editor->document));
    editor->page = cg_test_editor_page(editor->window);
    CG_WAIT_UNTIL(cg_test_find_label(editor->page, "Length 3 of 100"));
}

static void tear_down(Editor *editor, gconstpointer unused)
{
    cg_test_close_window(editor->window);
}

static void type_at(Editor *editor, guint line, guint column, const char *text)
{
    GtkTextIter iter = cg_iter_at_place(editor->buffer, line, column);
    gtk_text_buffer_insert_interactive(editor->buffer, &iter, text, -1, TRUE);
}

static gboolean has_tag(GtkTextBuffer *buffer, guint line, guint column, const char *name)
{
    GtkTextIter iter = cg_iter_at_place(buffer, line, column);
    return gtk_text_iter_has_tag(
        &iter, gtk_text_tag_table_lookup(gtk_text_buffer_get_tag_table(buffer), name));
}

static void assert_cursor(Editor *editor, guint line, guint column)
{
    g_autofree char *place = g_strdup_printf("Line %u, column %u", line, column);
    g_assert_cmpstr(gtk_label_get_text(cg_test_find(editor->page, "cursor")), ==, place);
}

static GtkTextBuffer *listing_of(Editor *editor)
{
    return gtk_text_view_get_buffer(cg_test_find(editor->page, "listing-text"));
}

static void test_listing(Editor *editor, gconstpointer unused)
{
    type_at(editor, 7, 1, "for 2\nspl 1\nrof\n");
    CG_WAIT_UNTIL(cg_test_find_label(editor->page, "Length 5 of 100"));
    g_autofree char *text = NULL;
    g_object_get(listing_of(editor), "text", &text, NULL);
    g_assert_cmpstr(text, ==,
                    " 000  DAT.F  #    0, #    0\n"
                    "▸001  MOV.I  $   -1, <   -3\n"
                    " 002  SPL.B  $    1, $    0\n"
                    " 003  SPL.B  $    1, $    0\n"
                    " 004  JMP.B  $   -3, $    0");

    GtkTextIter iter = cg_iter_at_place(editor->buffer, 8, 1);
    gtk_text_buffer_place_cursor(editor->buffer, &iter);
    for (guint line = 1; line <= 5; line++)
        g_assert_cmpint(has_tag(listing_of(editor), line, 1, "followed"), ==,
                        line == 3 || line == 4);

    gtk_widget_grab_focus(cg_test_find(editor->page, "listing-text"));
    iter = cg_iter_at_place(listing_of(editor), 2, 3);
    gtk_text_buffer_place_cursor(listing_of(editor), &iter);
    assert_cursor(editor, 6, 1);
}

static void test_error_marks(Editor *editor, gconstpointer unused)
{
    GtkSourceBuffer *buffer = GTK_SOURCE_BUFFER(editor->buffer);
    type_at(editor, 7, 17, "re");
    CG_WAIT_UNTIL(cg_test_find_label(editor->page, "1 error"));
    for (guint column = 16; column <= 24; column++)
        g_assert_cmpint(has_tag(editor->buffer, 7, column, "error"), ==,
                        column >= 17 && column < 24);
    const char *message =
        cg_assembly_first_error(cg_document_get_assembly(editor->document))->message;
    g_autofree char *tooltip = cg_diagnostic_marks_describe_line(buffer, 6);
    g_assert_cmpstr(tooltip, ==, message);

    cg_test_click(editor->page, message);
    assert_cursor(editor, 7, 17);
    cg_test_screenshot(editor->window, "editor-error");
    GtkTextIter end = cg_iter_at_place(editor->buffer, 8, 5);
    gtk_text_buffer_place_cursor(editor->buffer, &end);
    gtk_widget_activate_action(editor->page, "win.next-problem", NULL);
    assert_cursor(editor, 7, 17);

    gtk_text_buffer_undo(editor->buffer);
    CG_WAIT_UNTIL(cg_test_find_label(editor->page, "Ready for battle"));
    g_assert_false(has_tag(editor->buffer, 7, 17, "error"));
    g_assert_null(cg_diagnostic_marks_describe_line(buffer, 6));
    g_assert_false(gtk_widget_get_visible(cg_test_find(editor->page, "problems")));
}

static void test_hill(Editor *editor, gconstpointer unused)
{
    GtkDropDown *hills = cg_test_find(editor->page, "hill");
    gtk_drop_down_set_selected(hills, (guint)(cg_hill_find("nano") - cg_hill_at(0)));
    CG_WAIT_UNTIL(cg_test_find_label(editor->page, "Length 3 of 5"));
    g_autofree char *source = cg_document_dup_source(editor->document);
    g_assert_true(g_str_has_prefix(source, ";redcode-nano\n;name Wiper\n"));

    gtk_text_buffer_undo(editor->buffer);
    CG_WAIT_UNTIL(cg_test_find_label(editor->page, "Length 3 of 100"));
    g_assert_cmpuint(gtk_drop_down_get_selected(hills), ==, 0);

    gtk_text_buffer_set_text(editor->buffer, "mov 0, 1\r\n", -1);
    cg_document_set_hill(editor->document, cg_hill_find("tiny"));
    g_autofree char *headed = cg_document_dup_source(editor->document);
    g_assert_cmpstr(headed, ==, ";redcode-tiny\nmov 0, 1\n");

    /* An assertion chooses the hill, and a plain one is rewritten with the tag. */
    gtk_text_buffer_set_text(editor->buffer, ";redcode quiet\n;assert CORESIZE==800\njmp 0\n", -1);
    CG_WAIT_UNTIL(cg_test_find_label(editor->page, "Length 1 of 20"));
    gtk_drop_down_set_selected(hills, (guint)(cg_hill_find("lp") - cg_hill_at(0)));
    g_autofree char *moved = cg_document_dup_source(editor->document);
    g_assert_cmpstr(moved, ==,
                    ";redcode-lp quiet\n;assert CORESIZE == 8000 && MAXPROCESSES == 8\njmp 0\n");

    gtk_text_buffer_set_text(editor->buffer, ";assert CORESIZE < 100\njmp 0\n", -1);
    CG_WAIT_UNTIL(cg_test_find_label(editor->page, "Length 1 of 5"));
    gtk_drop_down_set_selected(hills, 0);
    CG_WAIT_UNTIL(cg_test_find_label(editor->page, "The tag says 94, but an assertion fails"));
    g_assert_true(cg_hill_at(gtk_drop_down_get_selected(hills)) == cg_hill_find("nano"));
    cg_test_screenshot(editor->page, "editor-hill-held");
}

static gboolean assembles_to(Editor *editor, guint32 b_field)
{
    const CgAssembly *assembly = cg_document_get_assembly(editor->document);
    return assembly->warrior && assembly->warrior->code[0].b == b_field;
}

static void test_pmars_preference(Editor *editor, gconstpointer unused)
{
    gtk_text_buffer_set_text(editor->buffer, "dat 10-2*3-1\n", -1);
    CG_WAIT_UNTIL(assembles_to(editor, 3));
    g_settings_set_string(cg_test_settings(), "pmars", "0.9.2");
    CG_WAIT_UNTIL(assembles_to(editor, 5));
    g_assert_cmpint(cg_document_get_rules(editor->document).pmars, ==, CG_PMARS_0_9_2);
    g_settings_reset(cg_test_settings(), "pmars");
    CG_WAIT_UNTIL(assembles_to(editor, 3));
}

static GdkRGBA color_at(Editor *editor, guint line, guint column)
{
    GtkTextIter start, end, iter = cg_iter_at_place(editor->buffer, line, column);
    gtk_text_buffer_get_bounds(editor->buffer, &start, &end);
    gtk_source_buffer_ensure_highlight(GTK_SOURCE_BUFFER(editor->buffer), &start, &end);
    g_autoptr(GSList) tags = gtk_text_iter_get_tags(&iter);
    GdkRGBA found = {0};
    for (GSList *link = tags; link; link = link->next) {
        g_autoptr(GdkRGBA) color = NULL;
        g_object_get(link->data, "foreground-rgba", &color, NULL);
        if (color)
            found = *color;
    }
    return found;
}

static void test_highlighting(Editor *editor, gconstpointer unused)
{
    GdkRGBA colors[2][4];
    const guint columns[] = {9, 23, 25, 31}; /* opcode, mode, number, comment */
    for (int dark = 0; dark < 2; dark++) {
        cg_test_set_dark(dark);
        for (guint i = 0; i < G_N_ELEMENTS(columns); i++) {
            colors[dark][i] = color_at(editor, 6, columns[i]);
            g_assert_true(gdk_rgba_is_opaque(&colors[dark][i]));
            for (guint j = 0; j < i; j++)
                g_assert_false(gdk_rgba_equal(&colors[dark][i], &colors[dark][j]));
        }
    }
    g_assert_cmpfloat(colors[TRUE][0].green, >, colors[FALSE][0].green);
}

static void act(Editor *editor, const char *action)
{
    g_assert_true(gtk_widget_activate_action(editor->page, action, NULL));
}

static void put_cursor(Editor *editor, guint line, guint column)
{
    GtkTextIter iter = cg_iter_at_place(editor->buffer, line, column);
    gtk_text_buffer_place_cursor(editor->buffer, &iter);
}

static void write_source(Editor *editor, const char *source)
{
    cg_document_replace_source(editor->document, source);
    CG_WAIT_UNTIL(cg_document_is_assembly_fresh(editor->document));
}

static void assert_source(Editor *editor, const char *expected)
{
    g_autofree char *source = cg_document_dup_source(editor->document);
    g_assert_cmpstr(source, ==, expected);
}

static const char looped[] = "step equ 2*38\n"
                             "gap equ step+1\n"
                             "start add #gap, bomb\n"
                             "for 2\n"
                             "mov bomb, <start\n"
                             "rof\n"
                             "bomb dat 0\n";

static void assert_followed(Editor *editor, guint line, const char *expected)
{
    put_cursor(editor, line, 1);
    for (guint i = 0; expected[i]; i++)
        g_assert_cmpint(has_tag(listing_of(editor), i + 1, 1, "followed"), ==, expected[i] == 'x');
}

static void test_listing_through_for_and_equ(Editor *editor, gconstpointer unused)
{
    write_source(editor, looped);
    assert_followed(editor, 1, "x...");
    assert_followed(editor, 4, ".xx.");
    assert_followed(editor, 7, "...x");
    act(editor, "win.switch-pane");
    g_assert_true(gtk_widget_is_focus(cg_test_find(editor->page, "listing-text")));
    act(editor, "win.switch-pane");
    g_assert_true(gtk_widget_is_focus(cg_test_find(editor->page, "source")));

    write_source(editor, ";redcode-nano\nfor 7\ndat 0\nrof\n");
    GtkWidget *length = GTK_WIDGET(cg_test_find_label(editor->page, "Length 7 of 5"));
    g_assert_true(gtk_widget_has_css_class(length, "error"));
}

static void assert_hint(Editor *editor, guint line, guint column, const char *expected)
{
    GtkTextIter iter = cg_iter_at_place(editor->buffer, line, column);
    g_autofree char *markup = cg_hints_at(editor->document, &iter);
    g_autofree char *text = NULL;
    g_assert_true(pango_parse_markup(markup, -1, 0, NULL, &text, NULL, NULL));
    g_assert_nonnull(strstr(text, expected));
}

static void test_hints(Editor *editor, gconstpointer unused)
{
    write_source(editor, looped);
    assert_hint(editor, 3, 13, "77");
    assert_hint(editor, 5, 1, "B: <-1");
    put_cursor(editor, 3, 13);
    act(editor, "win.explain");
    cg_test_expect(editor->page, "gap  ");
}

static void test_going_to_labels(Editor *editor, gconstpointer unused)
{
    write_source(editor, looped);
    put_cursor(editor, 3, 19);
    act(editor, "win.go-to-definition");
    assert_cursor(editor, 7, 1);

    const struct {
        const char *typed;
        guint line;
    } jumps[] = {{"TAR", 3}, {"5", 5}, {"g", 2}};
    for (guint i = 0; i < G_N_ELEMENTS(jumps); i++) {
        act(editor, "win.go-to-label");
        gpointer entry = cg_test_find_type(cg_test_find_type(editor->page, CG_TYPE_LABEL_PICKER),
                                           GTK_TYPE_SEARCH_ENTRY);
        gtk_editable_set_text(entry, jumps[i].typed);
        g_signal_emit_by_name(entry, "activate");
        assert_cursor(editor, jumps[i].line, 1);
        CG_WAIT_UNTIL(!cg_test_find_type(editor->page, CG_TYPE_LABEL_PICKER));
        g_assert_true(gtk_widget_is_focus(cg_test_find(editor->page, "source")));
    }
}

/* Real key events, for what only a key does. */
static void xdotool(const char *arguments)
{
    g_autofree char *command = g_strconcat("xdotool ", arguments, NULL);
    int status;
    g_assert_true(g_spawn_command_line_sync(command, NULL, NULL, &status, NULL));
    g_assert_cmpint(status, ==, 0);
}

static gboolean holds(Editor *editor, const char *text)
{
    g_autofree char *source = cg_document_dup_source(editor->document);
    return strstr(source, text) != NULL;
}

static void test_completion(Editor *editor, gconstpointer unused)
{
    write_source(editor, "bomber dat 0\nmov 1, ");
    put_cursor(editor, 2, 8);
    xdotool("search --onlyvisible --name Coregauge windowfocus --sync");
    CG_WAIT_UNTIL(gtk_window_is_active(GTK_WINDOW(editor->window)));
    cg_test_wait_for_frame(editor->window);
    xdotool("key b");
    CG_WAIT_UNTIL(holds(editor, "mov 1, b"));
    cg_test_expect(editor->page, "bomber");
    xdotool("key Tab");
    CG_WAIT_UNTIL(holds(editor, "mov 1, bomber"));
    xdotool("key ctrl+slash");
    CG_WAIT_UNTIL(holds(editor, "\n; mov 1, bomber"));
}

static void test_find_and_replace(Editor *editor, gconstpointer unused)
{
    write_source(editor, looped);
    put_cursor(editor, 1, 1);
    act(editor, "win.replace");
    gtk_editable_set_text(cg_test_find(editor->page, "wanted"), "bomb");
    cg_test_expect(editor->page, "1 of 3");
    act(editor, "win.find-previous");
    cg_test_expect(editor->page, "3 of 3");
    act(editor, "win.find-next");
    assert_cursor(editor, 3, 17);

    gtk_editable_set_text(cg_test_find(editor->page, "replacement"), "shell");
    cg_test_click(editor->page, "Replace");
    g_assert_true(holds(editor, "#gap, shell\nfor 2\nmov bomb"));
    cg_test_click(editor->page, "Replace All");
    g_assert_false(holds(editor, "bomb"));
    cg_test_expect(editor->page, "No matches");
    gtk_text_buffer_undo(editor->buffer);
    gtk_text_buffer_undo(editor->buffer);
    assert_source(editor, looped);

    gtk_widget_activate_action(cg_test_find(editor->page, "wanted"), "options.regex-enabled", NULL);
    gtk_editable_set_text(cg_test_find(editor->page, "wanted"), "(");
    cg_test_expect(editor->page, "Bad pattern");
    cg_test_click(editor->page, "Replace All");
    assert_source(editor, looped);
    cg_test_click(editor->page, "Close Search");
    g_assert_true(gtk_widget_is_focus(cg_test_find(editor->page, "source")));
}

static void test_comment_and_align(Editor *editor, gconstpointer unused)
{
    write_source(editor, "a mov 0,1\njmp a\ndat 0\n");
    GtkTextIter start = cg_iter_at_place(editor->buffer, 1, 3),
                end = cg_iter_at_place(editor->buffer, 3, 1);
    gtk_text_buffer_select_range(editor->buffer, &start, &end);
    act(editor, "win.toggle-comment");
    assert_source(editor, "; a mov 0,1\n; jmp a\ndat 0\n");
    act(editor, "win.toggle-comment");
    put_cursor(editor, 1, 1);
    act(editor, "win.align");
    assert_source(editor, "a       mov     0, 1\n        jmp     a\n        dat     0\n");
    gtk_text_buffer_undo(editor->buffer);
    assert_source(editor, "a mov 0,1\njmp a\ndat 0\n");
}

static void note_experiment(CgExperiment **noted, const CgExperiment *experiment)
{
    *noted = cg_experiment_copy(experiment);
}

static const char *source_at(const CgSourceList *sources, guint index)
{
    return ((const CgSource *)g_ptr_array_index(sources->items, index))->text;
}

static gboolean field_ends_with(CgWorkspace *workspace, const char *folder)
{
    const GPtrArray *paths = cg_workspace_get_field(workspace)->paths;
    return paths->len == 1 && g_str_has_suffix(paths->pdata[0], folder);
}

static void test_bundled_field_follows(Editor *editor, gconstpointer unused)
{
    CgWorkspace *workspace = cg_window_get_workspace(editor->window);
    act(editor, "win.bundled-field");
    write_source(editor, ";redcode-nano\njmp 0\n");
    CG_WAIT_UNTIL(field_ends_with(workspace, "warriors/fields/nano"));
    write_source(editor, ";redcode-94\njmp 0\n");
    CG_WAIT_UNTIL(field_ends_with(workspace, "warriors/fields/94nop"));
    write_source(editor, ";redcode-lp\njmp 0\n");
    CG_WAIT_UNTIL(field_ends_with(workspace, "warriors/field"));
    write_source(editor, ";redcode-88\njmp 0\n");
    CG_WAIT_UNTIL(field_ends_with(workspace, "warriors/fields/88"));
    act(editor, "win.starter-field");
    CG_WAIT_UNTIL(field_ends_with(workspace, "warriors/field"));
}

static void test_strengthen(Editor *editor, gconstpointer unused)
{
    g_autoptr(CgExperiment) started = NULL;
    g_signal_connect_swapped(cg_window_get_workspace(editor->window), "start-measurement",
                             G_CALLBACK(note_experiment), &started);
    write_source(editor, looped);
    gtk_widget_activate_action(GTK_WIDGET(editor->window), "win.view", "s", "hills");
    act(editor, "win.strengthen");
    CG_WAIT_UNTIL(started);
    g_assert_cmpstr(started->kind, ==, "tune");
    g_assert_cmpstr(source_at(&started->warriors, 0), ==, looped);
    g_assert_cmpuint(started->variations->len, ==, 0);
    g_assert_cmpuint(started->seconds, ==, 60);
}

static void test_tune(Editor *editor, gconstpointer unused)
{
    g_autoptr(CgExperiment) preset = NULL;
    g_signal_connect_swapped(cg_window_get_workspace(editor->window), "propose-measurement",
                             G_CALLBACK(note_experiment), &preset);
    write_source(editor, looped);
    put_cursor(editor, 7, 1);
    act(editor, "win.tune");
    cg_test_expect(editor->window, "Put the cursor on an EQU");

    put_cursor(editor, 1, 11);
    gtk_widget_activate_action(cg_test_find(editor->page, "source"), "menu.popup", NULL);
    cg_test_click(editor->page, "Tune step…");
    CG_WAIT_UNTIL(preset);
    g_assert_cmpstr(preset->kind, ==, "tune");
    g_assert_cmpstr(source_at(&preset->warriors, 0), ==, looped);
    g_assert_cmpstr(preset->variations->pdata[0], ==, "step=1..7999");
    g_assert_true(gtk_widget_get_mapped(cg_test_find(editor->window, "CgWizard")));
}

static gpointer open_export(Editor *editor, const char *expected)
{
    act(editor, "win.export");
    gpointer dialog = cg_test_find_type(NULL, CG_TYPE_EXPORT_DIALOG);
    cg_test_expect(dialog, expected);
    return dialog;
}

static void test_export(Editor *editor, gconstpointer unused)
{
    write_source(editor, ";redcode-nano\n;name <b>&\nfor 6\ndat 0\nrof\n");
    gpointer dialog = open_export(editor, "Length: 6, of at most 5");
    g_assert_nonnull(cg_test_find_label(dialog, "Name: <b>&"));
    g_assert_nonnull(cg_test_find_label(dialog, "Sign it"));
    g_assert_false(gtk_widget_is_sensitive(cg_test_find(dialog, "copy")));
    gtk_window_close(dialog);

    write_source(editor, wiper);
    dialog = open_export(editor, "It assembles without warnings");
    cg_test_click(dialog, "Load File");
    cg_export_dialog_write(cg_document_get_file(editor->document), dialog);
    cg_test_expect(dialog, "That file is open");
    g_autoptr(GFile) file = g_file_new_build_filename(g_get_home_dir(), "flat.red", NULL);
    cg_export_dialog_write(file, dialog);
    cg_test_expect(editor->window, "Exported “flat.red”");
    g_autofree char *text = cg_source_read(g_file_peek_path(file), NULL, NULL);
    g_assert_true(
        g_str_has_suffix(text, "ORG 1\nDAT.F  #0, #0\nMOV.I  $-1, <-3\nJMP.B  $-1, $0\nEND\n"));
}

/* Against the sitter, it wins wherever it reaches: at @reach - 16 of 761 positions. */
static char *sniper_reaching(guint reach)
{
    return g_strdup_printf(
        ";redcode-tiny\nloop mov bomb, >bomb\ndjn loop, #%u\njmp 0\nbomb dat 0, 1\n", reach);
}

static CgLiveGauge *set_up_gauge(Editor *editor)
{
    CgWorkspace *workspace = cg_window_get_workspace(editor->window);
    g_autofree char *sitter = cg_test_write_file("sitters/sitter.red", "jmp 0\n");
    g_autofree char *path = g_path_get_dirname(sitter);
    g_autoptr(GFile) folder = g_file_new_for_path(path);
    cg_workspace_choose_field(workspace, folder);
    CG_WAIT_UNTIL(cg_workspace_get_field_folder(workspace));
    g_autofree char *saved = sniper_reaching(396);
    write_source(editor, saved);
    act(editor, "win.save");
    act(editor, "win.live-gauge");
    cg_test_expect(editor->page, "No edits since the last save");
    return cg_gauge_bar_get_gauge(cg_test_find(editor->page, "gauge"));
}

static void measure_sniper(Editor *editor, CgLiveGauge *gauge, guint reach, const char *expected)
{
    g_autofree char *draft = sniper_reaching(reach);
    write_source(editor, draft);
    CG_WAIT_UNTIL(cg_live_gauge_get_reading(gauge)->state == CG_READING_FINISHED);
    g_assert_nonnull(cg_test_find_label(editor->page, expected));
    g_assert_cmpfloat_with_epsilon(cg_live_gauge_get_reading(gauge)->difference.estimate,
                                   200.0 * ((int)reach - 396) / 761, 1e-6);
}

static guint count_history(Editor *editor)
{
    g_autoptr(GPtrArray) history = cg_store_list_measurements(
        cg_workspace_get_store(cg_window_get_workspace(editor->window)), 0, 100, NULL);
    return history->len;
}

static void test_gauge(Editor *editor, gconstpointer unused)
{
    CgLiveGauge *gauge = set_up_gauge(editor);
    guint n_measurements = count_history(editor);
    measure_sniper(editor, gauge, 296, "Worse than the saved version");
    measure_sniper(editor, gauge, 596, "Try 2. A gain found after many tries");
    g_assert_nonnull(cg_test_find_label(editor->page, "+52.6"));
    g_assert_cmpuint(count_history(editor), ==, n_measurements);

    g_autoptr(CgExperiment) started = NULL;
    g_signal_connect_swapped(cg_window_get_workspace(editor->window), "start-measurement",
                             G_CALLBACK(note_experiment), &started);
    guint32 seed = cg_live_gauge_get_reading(gauge)->result->seed;
    cg_test_click(editor->page, "Confirm");
    cg_test_expect(cg_test_find(editor->window, "CgMeasurementsView"), "is better than");
    /* The gauge has stored every case. */
    g_assert_cmpint(started->budget, ==, CG_BUDGET_EXACT);
    g_assert_cmpuint(started->seed, !=, seed);
    g_assert_nonnull(strstr(source_at(&started->warriors, 0), "#396"));
    g_assert_nonnull(strstr(source_at(&started->warriors, 1), "#596"));

    gtk_widget_activate_action(editor->page, "win.view", "s", "editor");
    cg_test_expect(editor->page, "Confirmed on fresh rounds.");
    type_at(editor, 2, 1, "; confirmed\n");
    CG_WAIT_UNTIL(cg_document_is_assembly_fresh(editor->document));
    cg_test_expect(editor->page, "Confirmed on fresh rounds.");
    g_assert_false(gtk_widget_get_visible(cg_test_find(editor->page, "confirm")));
    act(editor, "win.save");
    cg_test_expect(editor->page, "No edits since the last save");
    g_assert_cmpuint(cg_live_gauge_get_reading(gauge)->tries, ==, 0);
    type_at(editor, 2, 1, "; a remark\n");
    cg_test_expect(editor->page, "The same program as the saved version");
    type_at(editor, 2, 1, "jmp nowhere\n");
    cg_test_expect(editor->page, "The gauge waits until the draft assembles");
}

static void test_gauge_gives_way(Editor *editor, gconstpointer unused)
{
    CgLiveGauge *gauge = cg_gauge_bar_get_gauge(cg_test_find(editor->page, "gauge"));
    act(editor, "win.live-gauge");
    type_at(editor, 7, 1, "nop 0\n");
    CG_WAIT_UNTIL(cg_live_gauge_is_playing(gauge));
    type_at(editor, 7, 6, "1");
    g_assert_false(cg_live_gauge_is_playing(gauge));

    CG_WAIT_UNTIL(cg_live_gauge_is_playing(gauge));
    act(editor, "win.live-gauge");
    g_assert_false(cg_live_gauge_is_playing(gauge));
    g_assert_false(gtk_widget_get_visible(cg_test_find(editor->page, "gauge")));
    act(editor, "win.live-gauge");
    CG_WAIT_UNTIL(cg_live_gauge_is_playing(gauge));
    gtk_widget_activate_action(editor->page, "win.view", "s", "measurements");
    g_assert_false(cg_live_gauge_is_playing(gauge));

    /* The window closes while it plays. */
    gtk_widget_activate_action(editor->page, "win.view", "s", "editor");
    CG_WAIT_UNTIL(cg_live_gauge_is_playing(gauge));
}

int main(int argc, char **argv)
{
    cg_test_app_init(&argc, &argv);
    g_test_add("/editor/listing", Editor, NULL, set_up, test_listing, tear_down);
    g_test_add("/editor/error-marks", Editor, NULL, set_up, test_error_marks, tear_down);
    g_test_add("/editor/hill", Editor, NULL, set_up, test_hill, tear_down);
    g_test_add("/editor/pmars-preference", Editor, NULL, set_up, test_pmars_preference, tear_down);
    g_test_add("/editor/highlighting", Editor, NULL, set_up, test_highlighting, tear_down);
    g_test_add("/editor/listing-through-for-and-equ", Editor, NULL, set_up,
               test_listing_through_for_and_equ, tear_down);
    g_test_add("/editor/hints", Editor, NULL, set_up, test_hints, tear_down);
    g_test_add("/editor/going-to-labels", Editor, NULL, set_up, test_going_to_labels, tear_down);
    g_test_add("/editor/find-and-replace", Editor, NULL, set_up, test_find_and_replace, tear_down);
    g_test_add("/editor/comment-and-align", Editor, NULL, set_up, test_comment_and_align,
               tear_down);
    g_test_add("/editor/tune", Editor, NULL, set_up, test_tune, tear_down);
    g_test_add("/editor/bundled-field", Editor, NULL, set_up, test_bundled_field_follows,
               tear_down);
    g_test_add("/editor/strengthen", Editor, NULL, set_up, test_strengthen, tear_down);
    g_test_add("/editor/export", Editor, NULL, set_up, test_export, tear_down);
    g_test_add("/editor/gauge", Editor, NULL, set_up, test_gauge, tear_down);
    g_test_add("/editor/gauge-gives-way", Editor, NULL, set_up, test_gauge_gives_way, tear_down);
    g_test_add("/editor/completion", Editor, NULL, set_up, test_completion, tear_down);
    return g_test_run();
}
