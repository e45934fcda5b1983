#include "app/measuring.h"

#include "app/editor/versions-dialog.h"
#include "app/results/result-page.h"
#include "store/versions.h"

static const char *const texts[] = {
    ";name Pebble\nadd #4, 3\nmov 2, @2\njmp -2\n",
    ";name Pebble\nadd #76, 3\nmov 2, @2\njmp -2\n",
    ";name Pebble\nadd #76, 3\nmov 2, @2\njmp -2\ndat 0, 0\n",
};

static void save_text(CgWindow *window, CgDocument *document, const char *text)
{
    cg_document_replace_source(document, text);
    gtk_widget_activate_action(GTK_WIDGET(window), "win.save", NULL);
    CG_WAIT_UNTIL(!cg_document_is_modified(document));
}

static gpointer open_versions(CgWindow *window, const char *expected)
{
    gtk_widget_activate_action(GTK_WIDGET(window), "win.versions", NULL);
    gpointer dialog = cg_test_find_type(NULL, CG_TYPE_VERSIONS_DIALOG);
    CG_WAIT_UNTIL(cg_test_find_label(dialog, expected));
    return dialog;
}

static void assert_source(CgDocument *document, const char *expected)
{
    g_autofree char *source = cg_document_dup_source(document);
    g_assert_cmpstr(source, ==, expected);
}

static void note_proposal(CgExperiment **proposal, const CgExperiment *experiment)
{
    *proposal = cg_experiment_copy(experiment);
}

static void compare_and_expect(CgWindow *window, gpointer dialog, const char *older,
                               const char *newer)
{
    CgWorkspace *workspace = cg_window_get_workspace(window);
    g_autoptr(CgExperiment) proposal = NULL;
    g_signal_connect_swapped(workspace, "propose-measurement", G_CALLBACK(note_proposal),
                             &proposal);
    cg_test_click(dialog, "Compare Scores…");
    CG_WAIT_UNTIL(proposal);
    g_signal_handlers_disconnect_by_data(workspace, &proposal);
    CgSource **warriors = (CgSource **)proposal->warriors.items->pdata;
    g_assert_cmpstr(proposal->kind, ==, "compare");
    g_assert_cmpstr(warriors[0]->text, ==, older);
    g_assert_cmpstr(warriors[1]->text, ==, newer);
    CG_WAIT_UNTIL(cg_test_find_label(window, "pebble.red@1"));
}

static void test_restore_and_compare(void)
{
    CgWindow *window = cg_test_open_window();
    g_autofree char *path = cg_test_write_file("pebble.red", texts[0]);
    CgDocument *document = cg_test_open_warrior(window, path);
    gtk_window_close(open_versions(window, "No Versions Yet"));
    save_text(window, document, texts[1]);
    save_text(window, document, texts[2]);

    gpointer dialog = open_versions(window, "Lines since version 2: +1 −0");
    GtkSelectionModel *selection = gtk_list_view_get_model(cg_test_find(dialog, "list"));
    g_assert_cmpuint(g_list_model_get_n_items(G_LIST_MODEL(selection)), ==, 3);
    gtk_selection_model_select_item(selection, 2, TRUE);
    CG_WAIT_UNTIL(cg_test_find_label(dialog, "Lines since version 1: +2 −1"));
    g_autofree char *preview = NULL;
    g_object_get(gtk_text_view_get_buffer(cg_test_find(dialog, "preview")), "text", &preview, NULL);
    g_assert_cmpstr(preview, ==,
                    "  ;name Pebble\n− add #4, 3\n+ add #76, 3\n  mov 2, @2\n  jmp -2\n"
                    "+ dat 0, 0\n");
    cg_test_screenshot(dialog, "versions");
    cg_test_click(dialog, "Restore");
    assert_source(document, texts[0]);
    g_assert_true(cg_document_is_modified(document));
    gtk_text_buffer_undo(GTK_TEXT_BUFFER(cg_document_get_buffer(document)));
    assert_source(document, texts[2]);

    dialog = open_versions(window, "Lines since version 2");
    gtk_drop_down_set_selected(cg_test_find(dialog, "other"), 3);
    compare_and_expect(window, dialog, texts[0], texts[1]);

    cg_document_replace_source(document, "mov 0, 1\n");
    dialog = open_versions(window, "Lines since version 3");
    gtk_selection_model_select_item(gtk_list_view_get_model(cg_test_find(dialog, "list")), 2, TRUE);
    compare_and_expect(window, dialog, texts[0], "mov 0, 1\n");
    cg_test_screenshot(window, "versions-wizard");
    cg_test_close_window(window);
}

static guint count_listed(gpointer dialog)
{
    return g_list_model_get_n_items(
        G_LIST_MODEL(gtk_list_view_get_model(cg_test_find(dialog, "list"))));
}

static gboolean has_note(CgWindow *window, const char *path, const char *words)
{
    g_autoptr(GPtrArray) found = cg_store_search_versions(
        cg_workspace_get_store(cg_window_get_workspace(window)), path, words, NULL);
    return found->len == 1;
}

static void test_notebook(void)
{
    CgWindow *window = cg_test_open_window();
    g_autofree char *path = cg_test_write_file("noted.red", texts[0]);
    CgDocument *document = cg_test_open_warrior(window, path);
    save_text(window, document, texts[1]);
    save_text(window, document, texts[2]);
    gpointer dialog = open_versions(window, "Lines since version 2");
    gtk_editable_set_text(cg_test_find(dialog, "note"), "A <wider> step & no bomb");
    gtk_window_close(dialog);
    CG_WAIT_UNTIL(has_note(window, path, "wider"));

    dialog = open_versions(window, "A <wider> step & no bomb");
    gtk_editable_set_text(cg_test_find(dialog, "search"), "lizard");
    cg_test_expect(dialog, "No version has these words");
    gtk_editable_set_text(cg_test_find(dialog, "search"), "76");
    CG_WAIT_UNTIL(count_listed(dialog) == 2);
    g_autoptr(CgExperiment) proposal = NULL;
    CgWorkspace *workspace = cg_window_get_workspace(window);
    g_signal_connect_swapped(workspace, "propose-measurement", G_CALLBACK(note_proposal),
                             &proposal);
    cg_test_click(dialog, "Score These…");
    CG_WAIT_UNTIL(proposal);
    g_signal_handlers_disconnect_by_data(workspace, &proposal);
    g_assert_cmpuint(proposal->warriors.items->len, ==, 2);

    cg_source_list_clear(&proposal->opponents);
    cg_source_list_init(&proposal->opponents);
    cg_source_list_add_text(&proposal->opponents, "suicide.red", "dat 0\n");
    proposal->budget = CG_BUDGET_EXACT;
    g_signal_emit_by_name(workspace, "start-measurement", proposal);
    CgRun *run = cg_result_page_get_run(cg_test_find_type(window, CG_TYPE_RESULT_PAGE));
    CG_WAIT_UNTIL(!cg_run_is_running(run));
    dialog = open_versions(window, "300.0 against suicide.red");
    cg_test_screenshot(dialog, "notebook");
    gtk_window_close(dialog);
    cg_test_close_window(window);
}

int main(int argc, char **argv)
{
    cg_test_app_init(&argc, &argv);
    g_test_add_func("/versions/restore-and-compare", test_restore_and_compare);
    g_test_add_func("/versions/notebook", test_notebook);
    return g_test_run();
}
