#include "app/battle/battle-view.h"
#include "app/measuring.h"
#include "app/results/chart-view.h"
#include "app/results/export.h"
#include "app/results/measurements-view.h"
#include "app/results/result-page.h"
#include "app/results/rounds-popover.h"
#include "app/results/watch-popover.h"
#include "app/widgets/table-view.h"
#include "app/wizard/pick-list.h"
#include "app/wizard/wizard.h"
#include "studies/study.h"

#include <glib/gstdio.h>

static CgWindow *ask_about_sniper(const char *study)
{
    CgWindow *window = cg_test_open_window();
    g_autofree char *sitter = cg_test_write_sitter();
    cg_test_open_sniper(window);
    cg_test_ask(window, cg_study_find(study)->question, sitter);
    return window;
}

/* Two warriors that harm nobody play each case for 500,000 cycles. */
static CgRun *start_long_run(CgWindow *window)
{
    g_autofree char *sitter = cg_test_write_sitter();
    g_autofree char *slow = cg_test_write_file("slow.red", ";redcode-94x\n;assert 1\n"
                                                           "spl 0\nadd #1, 2\njmp -1\ndat 0, 0\n");
    cg_test_open_warrior(window, slow);
    cg_test_ask(window, cg_study_find("noise")->question, sitter);
    CgRun *run = cg_test_start(window);
    CG_WAIT_UNTIL(cg_run_get_result(run) && cg_run_get_result(run)->rounds > 0);
    g_assert_true(cg_run_is_running(run));
    return run;
}

static void test_defaults_give_a_chart(void)
{
    CgWindow *window = cg_test_open_window();
    gtk_widget_activate_action(GTK_WIDGET(window), "win.view", "s", "measurements");
    cg_test_screenshot(window, "measurements-empty");
    cg_test_click(window, "New Measurement");
    CgRun *run = cg_test_start(window);
    CG_WAIT_UNTIL(cg_test_find_type(window, CG_TYPE_CHART_VIEW) || !cg_run_is_running(run));
    g_assert_nonnull(cg_test_find_type(window, CG_TYPE_CHART_VIEW));
    g_assert_cmpuint(cg_run_get_experiment(run)->opponents.items->len, >=, 12);
    cg_test_screenshot(window, "result-running");
    cg_test_close_window(window);
}

static void test_stop(void)
{
    CgWindow *window = cg_test_open_window();
    CgRun *run = start_long_run(window);
    cg_test_click(window, "Stop");
    cg_test_expect(window, "Stopped after");
    g_assert_cmpint(cg_run_get_result(run)->state, ==, CG_RESULT_STOPPED);
    g_assert_false(cg_run_get_result(run)->exact);
    cg_test_expect(window, "Add Rounds");
    cg_test_close_window(window);
}

static void count_finalized(gpointer counter)
{
    (*(guint *)counter)++;
}

/* LeakSanitizer judges the memory. Every other measurement is stopped before its first round. */
static void test_many_leak_nothing(void)
{
    CgWindow *window = cg_test_open_window();
    CgRun *run = start_long_run(window);
    g_autoptr(CgExperiment) experiment = cg_experiment_copy(cg_run_get_experiment(run));
    guint files = cg_test_count_files("/proc/self/fd");
    guint threads = cg_test_count_files("/proc/self/task");
    cg_run_stop(run);
    guint n = g_test_thorough() ? 500 : 6;
    guint finalized = 0;
    for (guint i = 0; i < n; i++, experiment->seed++) {
        cg_measurements_view_start(cg_test_find_type(window, CG_TYPE_MEASUREMENTS_VIEW),
                                   experiment);
        run = cg_result_page_get_run(cg_test_find_type(window, CG_TYPE_RESULT_PAGE));
        g_object_set_data_full(G_OBJECT(run), "test-alive", &finalized, count_finalized);
        CG_WAIT_UNTIL(i % 2 == 0 || cg_run_get_result(run));
        cg_run_stop(run);
        CG_WAIT_UNTIL(!cg_run_is_running(run));
    }
    CG_WAIT_UNTIL(cg_test_count_files("/proc/self/fd") <= files);
    CG_WAIT_UNTIL(cg_test_count_files("/proc/self/task") <= threads);
    cg_test_close_window(window);
    CG_WAIT_UNTIL(finalized == n);
}

static void look_at_hosts(GtkWindow *preferences, const char *name, gboolean dark)
{
    cg_test_set_dark(dark);
    cg_test_screenshot(preferences, name);
    cg_test_set_dark(FALSE);
}

static void enter_hosts(CgWindow *window, const char *hosts, const char *worker)
{
    gtk_widget_activate_action(GTK_WIDGET(window), "win.preferences", NULL);
    AdwPreferencesWindow *preferences = cg_test_find_type(NULL, ADW_TYPE_PREFERENCES_WINDOW);
    adw_preferences_window_set_visible_page_name(preferences, "hosts-page");
    cg_test_expect(preferences, "No hosts");
    GtkTextBuffer *list = gtk_text_view_get_buffer(cg_test_find(preferences, "host-list"));
    gtk_text_buffer_insert_at_cursor(list, ":\n<b>;", -1);
    cg_test_expect(preferences, "Line 2: “<b>;” is not a host");
    look_at_hosts(GTK_WINDOW(preferences), "hosts-faulty", TRUE);
    gtk_text_buffer_set_text(list, hosts, -1);
    gtk_editable_set_text(cg_test_find(preferences, "worker-program"), worker);
    gtk_switch_set_active(cg_test_find(preferences, "use-hosts"), TRUE);
    cg_test_expect(preferences, "2 hosts");
    look_at_hosts(GTK_WINDOW(preferences), "hosts", FALSE);
    gtk_window_destroy(GTK_WINDOW(preferences));
}

/* One host is this machine, and the other's login command does not exist. */
static void test_hosts(void)
{
    g_autofree char *parallel = g_find_program_in_path("parallel");
    if (!parallel) {
        g_test_skip("needs GNU parallel");
        return;
    }
    g_autofree char *worker = cg_test_write_file(
        "worker", "#!/bin/sh\n\"$COREGAUGE_CLI\" \"$@\" && [ $2 = --threads ] && : >\"$0.done\"\n");
    g_autofree char *done = g_strconcat(worker, ".done", NULL);
    g_assert_no_errno(g_chmod(worker, 0700));
    CgWindow *window = cg_test_open_window();
    enter_hosts(window, "1/:\nno-such-ssh lab", worker);

    CgRun *run = start_long_run(window);
    cg_test_expect(window, "Playing without lab: “no-such-ssh” is not installed");
    CG_WAIT_UNTIL(g_file_test(done, G_FILE_TEST_EXISTS));
    cg_test_screenshot(window, "hosts-running");
    cg_test_click(window, "Stop");
    cg_test_expect(window, "Stopped after");
    g_assert_null(cg_named_values_find(cg_run_get_result(run)->warnings, "backend"));
    GSettings *settings = cg_workspace_get_settings(cg_window_get_workspace(window));
    g_settings_reset(settings, "use-hosts");
    cg_test_close_window(window);
}

static void test_remove_or_close_while_running(void)
{
    CgWindow *window = cg_test_open_window();
    CgRun *run = start_long_run(window);
    g_object_add_weak_pointer(G_OBJECT(run), (gpointer *)&run);
    GtkWidget *view = cg_test_find_type(window, CG_TYPE_MEASUREMENTS_VIEW);
    cg_test_click(view, "More");
    cg_test_click(view, "Delete…");
    cg_test_click(NULL, "Delete");
    CG_WAIT_UNTIL(!run);

    run = start_long_run(window);
    g_object_add_weak_pointer(G_OBJECT(run), (gpointer *)&run);
    cg_test_click(window, "All Measurements");
    cg_test_screenshot(window, "measurements-list");
    cg_test_close_window(window);
    g_assert_null(run);
}

static void test_gain(void)
{
    CgWindow *window = ask_about_sniper("noise");
    cg_test_measure(window);
    CgChartView *view = cg_test_find_type(window, CG_TYPE_CHART_VIEW);
    GtkEditable *entry = cg_test_find(window, "gain-entry");

    /* (1.645 × √2 × 100 / 10)² is 541.2. */
    gtk_editable_set_text(entry, "10");
    cg_test_expect(window, "10-point gain, test each version for about 542 rounds");
    const GArray *guides = cg_chart_view_get_chart(view)->guides;
    g_assert_cmpfloat(g_array_index(guides, CgGuide, 0).position, ==, 10);
    g_assert_cmpfloat(g_array_index(guides, CgGuide, 1).position, ==, 542);
    cg_test_screenshot(window, "result-gain");

    gtk_editable_set_text(entry, " 2,5");
    cg_test_expect(window, "2.5-point gain");
    const char *nonsense[] = {"ten", "-3", "0", "nan", "1e9", "4x"};
    for (guint i = 0; i < G_N_ELEMENTS(nonsense); i++) {
        gtk_editable_set_text(entry, nonsense[i]);
        g_assert_nonnull(cg_test_find_label(window, "A gain is a number"));
        g_assert_cmpuint(cg_chart_view_get_chart(view)->guides->len, ==, 0);
    }
    cg_test_close_window(window);
}

static void test_add_rounds_and_run_again(void)
{
    CgWindow *window = ask_about_sniper("score");
    cg_test_click(window, "Budget");
    gtk_spin_button_set_value(cg_test_spin_button(window, "A number of rounds"), 100);
    gtk_spin_button_set_value(cg_test_spin_button(window, "The same seed"), 7);
    CgRun *run = cg_test_measure(window);
    g_assert_cmpuint(cg_run_get_result(run)->rounds, ==, 100);

    cg_test_click(window, "Add Rounds");
    cg_test_click(cg_test_find_type(window, CG_TYPE_ROUNDS_POPOVER), "Play");
    cg_test_expect(window, "Finished after 400 rounds");
    g_assert_cmpuint(cg_run_get_result(run)->seed, ==, 7);

    cg_test_click(window, "More");
    cg_test_click(window, "Run Again…");
    CgRun *again = cg_test_measure(window);
    g_assert_true(again != run);
    g_assert_cmpstr(cg_run_get_result(again)->command, ==, cg_run_get_result(run)->command);

    cg_test_click(window, "Add Rounds");
    cg_test_click(window, "Play Every Case");
    cg_test_expect(window, "Exact, from all 1,522 rounds");
    cg_test_expect(cg_test_find(window, "finding"), "199.9");

    cg_test_click(window, "All Measurements");
    cg_test_click(window, "Finished after 400 rounds");
    cg_test_expect(cg_test_find(window, "result-status"), "Finished after 400 rounds");
    cg_test_close_window(window);
}

static void test_wizard_explains_problems(void)
{
    CgWindow *window = cg_test_open_window();
    CgDocument *sniper = cg_test_open_sniper(window);
    cg_test_resize(window, 800, 600);
    cg_test_ask(window, cg_study_find("score")->question, "/no/such/<b>file.red");
    cg_test_expect(window, "/no/such/<b>file.red");
    cg_test_click(window, "Review");
    cg_test_expect(window, "needs at least one opponent");

    GtkWidget *opponents = cg_test_find(window, "wizard-opponents");
    cg_test_click(opponents, "Add");
    cg_test_click(opponents, cg_document_get_title(sniper));
    cg_test_click(window, "Next");
    cg_test_click(window, "Change single rules");
    gtk_spin_button_set_value(cg_test_spin_button(window, "Least distance"), 10);
    cg_test_click(window, "Review");
    cg_test_expect(window, "Warriors could overlap");
    cg_test_screenshot(window, "wizard-contradiction");
    gtk_spin_button_set_value(cg_test_spin_button(window, "Least distance"), 30);

    GtkTextBuffer *buffer = GTK_TEXT_BUFFER(cg_document_get_buffer(sniper));
    gtk_text_buffer_set_text(buffer, ";redcode-tiny\njmp nowhere\n", -1);
    cg_test_click(window, "Review");
    cg_test_expect(window, "--distance 30");
    cg_test_expect(window, "cannot run as it is");
    cg_test_expect(cg_test_find_type(window, CG_TYPE_WIZARD), "sniper.red:2:");
    cg_test_screenshot(window, "wizard-error");
    cg_test_click(window, "Cancel");
    cg_test_expect(window, "New Measurement");
    cg_test_close_window(window);
}

static gboolean has_measurement_thread(void)
{
    g_autoptr(GDir) threads = g_dir_open("/proc/self/task", 0, NULL);
    for (const char *id; (id = g_dir_read_name(threads));) {
        g_autofree char *path = g_build_filename("/proc/self/task", id, "comm", NULL);
        g_autofree char *name = NULL;
        if (g_file_get_contents(path, &name, NULL, NULL) && g_str_equal(name, "measurement\n"))
            return TRUE;
    }
    return FALSE;
}

/* Left alone, each of these pilots would assemble its field for about half an hour. */
static void test_pilot_ends_with_its_page(void)
{
    CgWindow *window = cg_test_open_window();
    g_autoptr(CgExperiment) experiment = cg_experiment_new("score");
    cg_source_list_add_text(&experiment->warriors, "imp.red", "mov 0, 1\n");
    for (int i = 0; i < 30000; i++)
        cg_source_list_add_text(&experiment->opponents, "slow.red", CG_TEST_SLOW_TO_ASSEMBLE);
    g_signal_emit_by_name(cg_window_get_workspace(window), "propose-measurement", experiment);
    CG_WAIT_UNTIL(has_measurement_thread());
    cg_test_click(window, "Review"); /* a second pilot replaces the first */
    cg_test_click(window, "Back");
    CG_WAIT_UNTIL(!has_measurement_thread());

    cg_test_click(window, "Review");
    CG_WAIT_UNTIL(has_measurement_thread());
    gtk_widget_activate_action(GTK_WIDGET(window), "win.view", "s", "editor");
    CG_WAIT_UNTIL(!has_measurement_thread());

    gtk_widget_activate_action(GTK_WIDGET(window), "win.view", "s", "measurements");
    CG_WAIT_UNTIL(has_measurement_thread());
    cg_test_close_window(window);
    CG_WAIT_UNTIL(!has_measurement_thread());
}

static void test_failure_shows_its_reason(void)
{
    CgWindow *window = ask_about_sniper("score");
    CgDocument *sniper = cg_workspace_get_current(cg_window_get_workspace(window));
    cg_test_click(window, "Review");
    cg_test_expect(window, "500 rounds in all, likely to take");
    gtk_text_buffer_set_text(GTK_TEXT_BUFFER(cg_document_get_buffer(sniper)), "jmp nowhere\n", -1);
    cg_test_click(window, "Start");
    cg_test_expect(window, "This measurement failed");
    cg_test_expect(cg_test_find_type(window, CG_TYPE_MEASUREMENTS_VIEW), "sniper.red:1:");
    cg_test_close_window(window);
}

static void note_round(CgFoundRound *noted, const CgFoundRound *found)
{
    *noted = *found;
}

/* The display's late news that a popover has closed would close it again, so this lets frames pass.
 */
static void ask_for_round(CgWindow *window, const char *outcome, const char *opponent)
{
    gtk_widget_activate_action(GTK_WIDGET(window), "win.view", "s", "measurements");
    cg_test_wait_for_frame(window);
    cg_test_click(window, "Watch a Round");
    cg_test_wait_for_frame(window);
    cg_test_click(window, outcome);
    cg_test_click(cg_test_find_type(window, CG_TYPE_WATCH_POPOVER), opponent);
}

static CgFoundRound watch(CgWindow *window, const char *outcome, const char *opponent)
{
    CgFoundRound found = {0};
    gpointer view = cg_test_find_type(window, CG_TYPE_MEASUREMENTS_VIEW);
    gulong handler = g_signal_connect_swapped(view, "watch-round", G_CALLBACK(note_round), &found);
    ask_for_round(window, outcome, opponent);
    CG_WAIT_UNTIL(found.warrior);
    g_signal_handler_disconnect(view, handler);
    return found;
}

static void test_warrior_chooses_hill(void)
{
    CgWindow *window = cg_test_open_window();
    g_autofree char *sitter = cg_test_write_sitter();
    g_autofree char *own = cg_test_write_file("<small>.red", ";assert CORESIZE == 80\nmov 0, 1\n");
    cg_test_open_warrior(window, own);
    cg_test_ask(window, cg_study_find("score")->question, sitter);
    cg_test_click(window, "Rules");
    cg_test_expect(window, "Rules: nano, on which the assertion of <small>.red holds.");
    cg_test_screenshot(window, "wizard-rules-chosen");
    cg_test_click(window, cg_hill_find("tiny")->title);
    cg_test_expect(window, "Rules: tiny, as set for this measurement; <small>.red is written for");
    cg_test_click(window, cg_hill_find("nano")->title);
    cg_test_measure(window);
    cg_test_expect(window, "Rules: nano, on which the assertion of <small>.red holds.");
    cg_test_screenshot(window, "result-hill-chosen");
    cg_test_close_window(window);
}

/* The sitter loses to the sniper where that is loaded 401 or more cells after it. */
static void test_watch_a_lost_round(void)
{
    CgWindow *window = cg_test_open_window();
    g_autofree char *sniper = cg_document_dup_path(cg_test_open_sniper(window));
    g_autofree char *sitter = cg_test_write_sitter();
    cg_test_open_warrior(window, sitter);
    cg_test_ask(window, cg_study_find("score")->question, sniper);
    cg_test_click(window, "Rules");
    cg_test_click(window, cg_hill_find("tiny")->title);
    cg_test_measure(window);

    CgFoundRound first = watch(window, "Lost", "Sniper");
    g_assert_cmpuint(cg_case_position(&first.rules, first.round), >=, 401);
    gpointer battle = cg_test_find_type(window, CG_TYPE_BATTLE_VIEW);
    cg_test_click(battle, "Run to the End (E)");
    cg_test_expect(battle, "Sniper wins");

    CgFoundRound second = watch(window, "Lost", "Sniper");
    g_assert_cmpuint(second.number, >, first.number);
    CgFoundRound tied = watch(window, "Tied", "Sniper");
    g_assert_cmpuint(cg_case_position(&tied.rules, tied.round), <=, 400);

    ask_for_round(window, "Won", "Sniper");
    cg_test_expect(window, "Sitter won no round against Sniper");
    cg_test_close_window(window);
}

/* It gives up whenever its last round was a tie, so it loses only if that round is played first. */
static void test_watch_a_round_of_a_match(void)
{
    CgWindow *window = cg_test_open_window();
    g_autofree char *idle = cg_test_write_file("idle.red", ";name Idle\n;assert 1\njmp 0\n");
    g_autofree char *moody = cg_test_write_file("moody.red", ";redcode-nano\n;assert 1\n"
                                                             "ldp.ab #0, #0\n"
                                                             "sne.ab #2, -1\n"
                                                             "dat 0, 0\n"
                                                             "jmp 0\n");
    cg_test_open_warrior(window, moody);
    cg_test_ask(window, cg_study_find("score")->question, idle);
    cg_test_measure(window);
    g_assert_cmpuint(watch(window, "Lost", "Idle").number, ==, 1);
    gpointer battle = cg_test_find_type(window, CG_TYPE_BATTLE_VIEW);
    cg_test_click(battle, "Run to the End (E)");
    cg_test_expect(battle, "Idle wins");
    cg_test_close_window(window);
}

static void test_watch_a_round_of_a_duel(void)
{
    CgWindow *window = cg_test_open_window();
    g_autofree char *sitter = cg_test_write_sitter();
    cg_test_open_sniper(window);
    gtk_widget_activate_action(GTK_WIDGET(window), "win.new-measurement", NULL);
    cg_test_click(window, cg_study_find("duel")->question);
    cg_test_click(window, "Next");
    CgPickList *warriors = cg_test_find(window, "wizard-warriors");
    cg_pick_list_add_path(warriors, sitter);
    CG_WAIT_UNTIL(!cg_pick_list_is_reading(warriors));
    cg_test_click(window, "Budget");
    gtk_spin_button_set_value(cg_test_spin_button(window, "A number of rounds"), 100);
    cg_test_measure(window);
    for (guint i = 0; i < 3; i++) {
        CgFoundRound won = watch(window, "Won", "Sitter");
        g_assert_cmpuint(cg_case_position(&won.rules, won.round), <=, 399);
    }
    cg_test_close_window(window);
}

static void keep_message(char **kept, const char *message)
{
    *kept = g_strdup(message);
}

/* Takes @export. */
static void assert_exports(CgWindow *window, CgExport *export, const char *name,
                           const char *expected)
{
    g_autofree char *path = cg_test_write_file(name, "");
    g_autoptr(GFile) file = g_file_new_for_path(path);
    CgWorkspace *workspace = cg_window_get_workspace(window);
    g_autofree char *message = NULL;
    gulong handler =
        g_signal_connect_swapped(workspace, "message", G_CALLBACK(keep_message), &message);
    cg_export_write(export, file, workspace);
    CG_WAIT_UNTIL(message);
    g_signal_handler_disconnect(workspace, handler);
    g_assert_true(g_str_has_prefix(message, "Exported"));
    g_autofree char *contents = NULL;
    g_assert_true(g_file_get_contents(path, &contents, NULL, NULL));
    g_assert_nonnull(strstr(contents, expected));
}

static void test_export(void)
{
    CgWindow *window = ask_about_sniper("noise");
    const CgResult *result = cg_run_get_result(cg_test_measure(window));
    const CgChart *chart = g_ptr_array_index(result->charts, 0);
    assert_exports(window, cg_export_new(result, "html"), "a.html", "<svg");
    assert_exports(window, cg_export_new(result, "html"), "a.md", "\n## ");
    assert_exports(window, cg_export_new(result, "json"), "a.json", "\"detectable\"");
    assert_exports(window, cg_export_new_csv(result, chart->table), "a.csv", "rounds,spread");
    assert_exports(window, cg_export_new_chart(result, chart, "svg"), "a", "<svg");
    assert_exports(window, cg_export_new_chart(result, chart, "svg"), "a.pdf", "%PDF");

    /* A menu that outlives its window makes a pending tooltip fail. */
    cg_test_click(window, "Export");
    cg_test_expect(window, "Report as HTML…");
    cg_test_wait_for_frame(window);
    gpointer menu =
        gtk_widget_get_native(GTK_WIDGET(cg_test_find_label(window, "Report as HTML…")));
    g_object_add_weak_pointer(menu, &menu);
    cg_test_close_window(window);
    g_assert_null(menu);
}

static CgResult *long_table(guint n_rows, guint offset)
{
    CgResult *result = cg_result_new("score");
    CgTable *table = cg_result_add_table(result, "long", cg_text("Long"));
    cg_table_add_column(table, "name", cg_text("Name"));
    cg_table_add_column(table, "value", cg_text("Value"));
    for (guint i = 0; i < n_rows; i++) {
        g_autofree char *name = g_strdup_printf("<%u>", i);
        cg_table_add(table, cg_text(name), cg_integer(i + offset));
    }
    return result;
}

static void test_long_table_sorts_and_renews_in_place(void)
{
    g_autoptr(CgResult) first = long_table(10000, 0);
    g_autoptr(CgResult) second = long_table(10001, 50000);
    g_autoptr(CgResult) third = long_table(3, 70000);
    CgTableView *view = cg_table_view_new(first, first->tables->pdata[0]);
    GtkWindow *window = g_object_new(GTK_TYPE_WINDOW, "child", view, NULL);
    gtk_window_present(window);
    cg_test_expect(view, "<0>");
    g_assert_null(cg_test_find_label(view, "<9999>"));

    GtkColumnView *columns = cg_test_find_type(view, GTK_TYPE_COLUMN_VIEW);
    g_autoptr(GtkColumnViewColumn) value =
        g_list_model_get_item(gtk_column_view_get_columns(columns), 1);
    GtkLabel *top = cg_test_find_label(view, "<0>");
    gtk_column_view_sort_by_column(columns, value, GTK_SORT_DESCENDING);
    g_assert_cmpstr(gtk_label_get_text(top), ==, "<9999>");

    GtkAdjustment *scroll = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(columns));
    cg_test_wait_for_frame(window);
    gtk_adjustment_set_value(scroll, 20);
    g_assert_true(cg_table_view_update(view, second, second->tables->pdata[0]));
    cg_test_wait_for_frame(window);
    g_assert_cmpstr(gtk_label_get_text(top), ==, "<10000>");
    g_assert_cmpfloat_with_epsilon(gtk_adjustment_get_value(scroll), 20, 1.5);

    g_assert_true(cg_table_view_update(view, third, third->tables->pdata[0]));
    cg_test_expect(view, "70,002");
    gtk_window_destroy(window);
}

static void test_scroll_bar_covers_no_row(void)
{
    g_autoptr(CgResult) result = cg_result_new("score");
    CgTable *table = cg_result_add_table(result, "wide", cg_text("Wide"));
    const char *const ids[] = {"a", "b", "c", "d"};
    for (guint i = 0; i < G_N_ELEMENTS(ids); i++)
        cg_table_add_column(table, ids[i], cg_text("A heading that takes up a lot of room"));
    cg_table_add(table, cg_integer(1), cg_integer(2), cg_integer(3), cg_integer(4));
    CgTableView *view = cg_table_view_new(result, table);
    gtk_widget_set_valign(GTK_WIDGET(view), GTK_ALIGN_START);
    GtkWindow *window = g_object_new(GTK_TYPE_WINDOW, "child", view, "default-width", 300,
                                     "default-height", 300, NULL);
    gtk_window_present(window);
    GtkScrolledWindow *scroller = cg_test_find_type(view, GTK_TYPE_SCROLLED_WINDOW);
    GtkAdjustment *across = gtk_scrolled_window_get_hadjustment(scroller);
    GtkAdjustment *down = gtk_scrolled_window_get_vadjustment(scroller);
    CG_WAIT_UNTIL(gtk_adjustment_get_upper(across) > gtk_adjustment_get_page_size(across));
    cg_test_wait_for_frame(window);
    g_assert_cmpfloat(gtk_adjustment_get_page_size(down), >=, gtk_adjustment_get_upper(down));
    gtk_window_destroy(window);
}

int main(int argc, char **argv)
{
    cg_test_app_init(&argc, &argv);
    g_test_add_func("/measurements/warrior-chooses-hill", test_warrior_chooses_hill);
    g_test_add_func("/measurements/defaults", test_defaults_give_a_chart);
    g_test_add_func("/measurements/stop", test_stop);
    g_test_add_func("/measurements/many-leak-nothing", test_many_leak_nothing);
    g_test_add_func("/measurements/hosts", test_hosts);
    g_test_add_func("/measurements/remove-or-close", test_remove_or_close_while_running);
    g_test_add_func("/measurements/gain", test_gain);
    g_test_add_func("/measurements/add-rounds", test_add_rounds_and_run_again);
    g_test_add_func("/measurements/problems", test_wizard_explains_problems);
    g_test_add_func("/measurements/pilot", test_pilot_ends_with_its_page);
    g_test_add_func("/measurements/failure", test_failure_shows_its_reason);
    g_test_add_func("/measurements/lost-round", test_watch_a_lost_round);
    g_test_add_func("/measurements/round-of-a-match", test_watch_a_round_of_a_match);
    g_test_add_func("/measurements/round-of-a-duel", test_watch_a_round_of_a_duel);
    g_test_add_func("/measurements/export", test_export);
    g_test_add_func("/measurements/long-table", test_long_table_sorts_and_renews_in_place);
    g_test_add_func("/measurements/wide-table", test_scroll_bar_covers_no_row);
    return g_test_run();
}
