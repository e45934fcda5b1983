/* From the editor to what hurts a warrior, to a round, and back to its lines. */
#include "app/battle/battle-view-private.h"
#include "app/editor/hints.h"
#include "app/editor/hit-lines.h"
#include "app/measuring.h"
#include "app/results/result-page.h"
#include "app/widgets/table-view.h"
#include "store/classes.h"
#include "studies/profile/profile.h"

#define SITTER ";redcode-tiny\n;name Sitter\n; It only waits.\njmp 0\n"
#define SWEEPER ";name Sweeper\nmov 2, >3\njmp -1\ndat 0\ndat 0, 2\n"

static CgRun *profile_current(CgWindow *window)
{
    cg_test_click(window, "What Hurts Me?");
    CG_WAIT_UNTIL(cg_test_find_type(window, CG_TYPE_RESULT_PAGE));
    CgRun *run = cg_result_page_get_run(cg_test_find_type(window, CG_TYPE_RESULT_PAGE));
    CG_WAIT_UNTIL(!cg_run_is_running(run));
    cg_test_expect(window, "The lines that are hit first");
    return run;
}

static void use_field(CgWindow *window, const char *file)
{
    CgWorkspace *workspace = cg_window_get_workspace(window);
    g_autofree char *folder = g_path_get_dirname(file);
    g_autoptr(GFile) chosen = g_file_new_for_path(folder);
    cg_workspace_choose_field(workspace, chosen);
    CG_WAIT_UNTIL(cg_workspace_get_field_folder(workspace));
}

static void activate_row(CgWindow *window, const char *title)
{
    GtkWidget *label = GTK_WIDGET(cg_test_find_label(window, title));
    GtkWidget *table = gtk_widget_get_ancestor(label, CG_TYPE_TABLE_VIEW);
    g_signal_emit_by_name(cg_test_find_type(table, GTK_TYPE_COLUMN_VIEW), "activate", 0);
}

static void show_view(CgWindow *window, const char *name)
{
    gtk_widget_activate_action(GTK_WIDGET(window), "win.view", "s", name);
    cg_test_wait_for_frame(window);
}

static void test_profile(void)
{
    CgWindow *window = cg_test_open_window();
    g_autofree char *sweeper = cg_test_write_file("sweepers/sweeper.red", SWEEPER);
    g_autofree char *path = cg_test_write_file("sitter.red", SITTER);
    use_field(window, sweeper);
    CgDocument *document = cg_test_open_warrior(window, path);
    GtkSourceBuffer *buffer = cg_document_get_buffer(document);
    CgRun *run = profile_current(window);
    cg_test_look(window, "profile");
    CgTypicalRound round;
    g_assert_true(
        cg_typical_round(cg_result_find_table(cg_run_get_result(run), "lines"), 0, &round));

    /* The round opens in the cycle of the hit: the line has just become a DAT. */
    activate_row(window, "The lines that are hit first");
    CgBattleView *battle = cg_test_find_type(window, CG_TYPE_BATTLE_VIEW);
    CG_WAIT_UNTIL(battle->replay && cg_replay_cycle(battle->replay) == round.hit_cycle);
    g_assert_false(cg_playback_is_running(battle->playback));
    g_assert_cmpint(cg_stepper_core(cg_replay_instant(battle->replay)->stepper)[0].opcode, ==,
                    CG_OP_DAT);

    show_view(window, "measurements");
    cg_test_click(window, "Show the Lines in the Editor");
    cg_test_expect(window, "The shaded lines are hit first");
    cg_test_look(window, "hit-lines");
    g_assert_null(cg_hit_lines_describe(buffer, 2));
    g_assert_nonnull(strstr(cg_hit_lines_describe(buffer, 3), "100%"));
    GtkTextIter start;
    gtk_text_buffer_get_start_iter(GTK_TEXT_BUFFER(buffer), &start);
    gtk_text_buffer_insert(GTK_TEXT_BUFFER(buffer), &start, "\n", 1);
    gtk_text_buffer_get_iter_at_line(GTK_TEXT_BUFFER(buffer), &start, 4);
    g_autofree char *hint = cg_hints_at(document, &start);
    g_assert_nonnull(strstr(hint, "wiped by a clear"));
    cg_test_click(window, "Remove the Shading");
    g_assert_null(cg_hit_lines_describe(buffer, 4));

    /* The text has changed, so its lines are shown in a copy. */
    show_view(window, "measurements");
    cg_test_click(window, "Show the Lines in the Editor");
    cg_test_expect(window, "sitter.red as measured");
    CgDocument *copy = cg_workspace_get_current(cg_window_get_workspace(window));
    g_assert_nonnull(cg_hit_lines_describe(cg_document_get_buffer(copy), 3));
    g_assert_null(cg_hit_lines_describe(buffer, 4));

    show_view(window, "measurements");
    gtk_widget_activate_action(cg_test_find_type(window, CG_TYPE_RESULT_PAGE), "measurements.list",
                               NULL);
    cg_test_click(window, "Search");
    GtkEditable *search =
        cg_test_find_type(cg_test_find(window, "overview"), GTK_TYPE_SEARCH_ENTRY);
    gtk_editable_set_text(search, "lizard");
    cg_test_expect(window, "Nothing Found");
    gtk_editable_set_text(search, "SITT hurts");
    cg_test_expect(window, "What hurts Sitter against Sweeper");
    cg_test_look(window, "history-search");
    cg_test_close_window(window);
}

static void test_correct_class(void)
{
    CgWindow *window = cg_test_open_window();
    g_autofree char *path = cg_test_write_file("imp.red", "mov 0, 1\n");
    CgDocument *document = cg_test_open_warrior(window, path);
    GtkMenuButton *button = cg_test_find_type(
        cg_test_find(cg_test_editor_page(window), "behaviour"), GTK_TYPE_MENU_BUTTON);
    CG_WAIT_UNTIL(g_strcmp0(gtk_menu_button_get_label(button), "imp") == 0);
    gtk_widget_activate_action(GTK_WIDGET(button), "class.correct", "s", "scanner");
    CG_WAIT_UNTIL(g_str_equal(gtk_menu_button_get_label(button), "scanner"));
    g_autoptr(CgCorrections) corrections =
        cg_store_load_corrections(cg_workspace_get_store(cg_window_get_workspace(window)), NULL);
    CgClass stored = CG_CLASS_UNKNOWN;
    cg_corrections_find(corrections, cg_document_get_assembly(document)->warrior, &stored);
    g_assert_cmpint(stored, ==, CG_CLASS_SCANNER);
    gtk_widget_activate_action(GTK_WIDGET(button), "class.correct", "s", "");
    CG_WAIT_UNTIL(g_str_equal(gtk_menu_button_get_label(button), "imp"));
    cg_test_close_window(window);
}

int main(int argc, char **argv)
{
    cg_test_app_init(&argc, &argv);
    g_test_add_func("/profile/from-editor-to-round-and-back", test_profile);
    g_test_add_func("/profile/correct-class", test_correct_class);
    return g_test_run();
}
