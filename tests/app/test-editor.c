#include "app/harness.h"

#include "app/editor/diagnostic-marks.h"

static const char runner[] = ";redcode-94\n"
                             ";name Runner\n"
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
    g_autofree char *path = cg_test_write_file("runner.red", runner);
    editor->window = cg_test_open_window();
    editor->document = cg_test_open_warrior(editor->window, path);
    editor->buffer = GTK_TEXT_BUFFER(cg_document_get_buffer(editor->document));
    editor->page = gtk_stack_get_visible_child(
        cg_test_find(cg_test_find(editor->window, "CgEditorView"), "pages"));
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
    gtk_drop_down_set_selected(hills, CG_N_HILLS - 1);
    CG_WAIT_UNTIL(cg_test_find_label(editor->page, "Length 3 of 5"));
    g_autofree char *source = cg_document_dup_source(editor->document);
    g_assert_true(g_str_has_prefix(source, ";redcode-nano\n;name Runner\n"));

    gtk_text_buffer_undo(editor->buffer);
    CG_WAIT_UNTIL(cg_test_find_label(editor->page, "Length 3 of 100"));
    g_assert_cmpuint(gtk_drop_down_get_selected(hills), ==, 0);

    gtk_text_buffer_set_text(editor->buffer, "mov 0, 1\r\n", -1);
    cg_document_set_hill(editor->document, cg_hill_find("tiny"));
    g_autofree char *headed = cg_document_dup_source(editor->document);
    g_assert_cmpstr(headed, ==, ";redcode-tiny\nmov 0, 1\n");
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

int main(int argc, char **argv)
{
    cg_test_app_init(&argc, &argv);
    g_test_add("/editor/listing", Editor, NULL, set_up, test_listing, tear_down);
    g_test_add("/editor/error-marks", Editor, NULL, set_up, test_error_marks, tear_down);
    g_test_add("/editor/hill", Editor, NULL, set_up, test_hill, tear_down);
    g_test_add("/editor/highlighting", Editor, NULL, set_up, test_highlighting, tear_down);
    return g_test_run();
}
