/* Each kind of question, from the wizard to what its result offers; and the history of answers. */
#include "app/battle/twin-window.h"
#include "app/measuring.h"
#include "app/results/case-map.h"
#include "app/results/chart-card.h"
#include "app/results/measurements-view.h"
#include "app/results/result-page.h"
#include "app/wizard/past-versions.h"
#include "app/wizard/pick-list.h"
#include "redcode/rule-fields.h"
#include "store/cache.h"
#include "studies/facts.h"
#include "studies/study.h"

/* It must stay text wherever it is shown. */
#define ODD_NAME "<b>&_"

/* It beats the sitter at positions 20 to 3 + reach, and ties at the others of the 761. */
static char *sniper_source(const char *name, guint reach)
{
    return g_strdup_printf(";redcode-tiny\n;name %s\n;assert 1\n"
                           "reach equ %u ; cells\n"
                           "first equ 1\n"
                           "loop mov bomb, >bomb\n"
                           "     djn loop, #reach\n"
                           "     jmp 0\n"
                           "bomb dat 0, first\n",
                           name, reach);
}

static char *write_sniper(const char *file, const char *name, guint reach)
{
    g_autofree char *source = sniper_source(name, reach);
    return cg_test_write_file(file, source);
}

static CgDocument *open_sniper(CgWindow *window, const char *file, guint reach)
{
    g_autofree char *path = write_sniper(file, ODD_NAME, reach);
    return cg_test_open_warrior(window, path);
}

static void ask(CgWindow *window, const char *study)
{
    g_autofree char *sitter = cg_test_write_sitter();
    cg_test_ask(window, cg_study_find(study)->question, sitter);
}

/* Takes @path. */
static void pick(CgWindow *window, const char *list_name, char *path)
{
    CgPickList *list = cg_test_find(window, list_name);
    cg_pick_list_add_path(list, path);
    CG_WAIT_UNTIL(!cg_pick_list_is_reading(list));
    g_free(path);
}

static CgStore *store_of(CgWindow *window)
{
    return cg_workspace_get_store(cg_window_get_workspace(window));
}

static void expect_finding(CgWindow *window, const char *text)
{
    cg_test_expect(cg_test_find(window, "finding"), text);
}

static void assert_marked(GtkTextView *view, const char *expected)
{
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(view);
    GtkTextTag *tag = gtk_text_tag_table_lookup(gtk_text_buffer_get_tag_table(buffer), "changed");
    GtkTextIter start;
    gtk_text_buffer_get_start_iter(buffer, &start);
    g_assert_true(gtk_text_iter_forward_to_tag_toggle(&start, tag));
    GtkTextIter end = start;
    gtk_text_iter_forward_to_tag_toggle(&end, tag);
    g_autofree char *marked = gtk_text_iter_get_text(&start, &end);
    g_assert_cmpstr(marked, ==, expected);
    g_assert_false(gtk_text_iter_forward_to_tag_toggle(&end, tag));
}

/* A click at the far right snaps to the last position that differs. */
static void click_on_map(CgWindow *window)
{
    GtkWidget *map = cg_test_find_type(window, CG_TYPE_CASE_MAP);
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(map);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_GESTURE_CLICK(controller))
            g_signal_emit_by_name(controller, "released", 1, gtk_widget_get_width(map) - 20.0,
                                  40.0);
    }
    GtkWindow *twins = cg_test_find_type(NULL, CG_TYPE_TWIN_WINDOW);
    cg_test_expect(twins, "is loaded at 499");
    cg_test_click(twins, "Run to the End (E)");
    cg_test_expect(cg_test_find(twins, "old_side"), "Tie");
    cg_test_expect(cg_test_find(twins, "new_side"), ODD_NAME " wins");
    gtk_window_destroy(twins);
}

static void test_compare_with_a_past_version(void)
{
    CgWindow *window = cg_test_open_window();
    CgDocument *document = open_sniper(window, ODD_NAME ".red", 396);
    g_autofree char *draft = sniper_source(ODD_NAME, 496);
    cg_document_replace_source(document, draft);
    ask(window, "compare");
    cg_test_expect(window, "needs at least 2 warriors");
    cg_test_click(cg_test_find(window, "wizard-warriors"), "Add");
    cg_test_click(window, "Past Versions…");
    CG_WAIT_UNTIL(cg_test_find_type(NULL, CG_TYPE_PAST_VERSIONS));
    gpointer dialog = cg_test_find_type(NULL, CG_TYPE_PAST_VERSIONS);
    cg_test_expect(dialog, "Version 1");
    cg_test_screenshot(dialog, "compare-past-versions");
    cg_test_click(dialog, "Add");
    cg_test_expect(window, "Version 1, from the store");
    cg_test_look(window, "compare-warriors");

    cg_test_click(window, "Budget");
    cg_test_click(window, "Exact");
    gtk_editable_set_text(cg_test_find(window, "wizard-hypothesis"), "<i>Further & better");
    gtk_spin_button_set_value(cg_test_spin_button(window, "Margin"), 0.5);
    cg_test_look(window, "compare-budget");
    cg_test_click(window, "Review");
    cg_test_expect(window, "--margin 0.5");
    cg_test_expect(window, "1 opponent");
    cg_test_look(window, "compare-review");

    /* 100 more positions of 761 give 3 points in place of 1. */
    cg_test_measure(window);
    expect_finding(window, "is better than");
    expect_finding(window, "26.3");
    cg_test_expect(cg_test_find_type(window, CG_TYPE_RESULT_PAGE), "<i>Further & better");
    cg_test_expect(window, "1 instruction differs");
    assert_marked(cg_test_find(window, "diff-old"), "396");
    assert_marked(cg_test_find(window, "diff-new"), "496");
    cg_test_expect(window, "does better in 200 and worse in 0");
    cg_test_look(window, "compare-result");
    click_on_map(window);
    cg_test_close_window(window);
}

static void test_series(void)
{
    CgWindow *window = cg_test_open_window();
    open_sniper(window, "v1.red", 100);
    ask(window, "compare");
    pick(window, "wizard-warriors", write_sniper("v2.red", "Second", 101));
    pick(window, "wizard-warriors", write_sniper("v3.red", "Third", 500));
    cg_test_click(window, "Budget");
    gtk_spin_button_set_value(cg_test_spin_button(window, "A number of rounds"), 100);
    cg_test_measure(window);
    expect_finding(window, "Third is better than " ODD_NAME);
    gtk_drop_down_set_selected(cg_test_find(window, "evidence-step"), 2);
    cg_test_expect(window, "Second → Third");

    cg_test_expect(cg_test_find(window, "exact-cost"), " rounds in all, likely to take ");
    cg_test_click(window, "Find the Exact Difference");
    cg_test_expect(window, "Exact, from all");
    cg_test_expect(window, "does better in 798 and worse in 0");
    GtkWidget *card = cg_test_find_type(window, CG_TYPE_CHART_CARD);
    g_assert_null(cg_test_find_label(card, "Third"));
    cg_test_click(card, "Show as a Table");
    cg_test_expect(card, "Third");
    cg_test_look(window, "series-result");
    cg_test_close_window(window);
}

static void test_duel_on_several_hills(void)
{
    CgWindow *window = cg_test_open_window();
    open_sniper(window, "duellist.red", 30);
    gtk_widget_activate_action(GTK_WIDGET(window), "win.new-measurement", NULL);
    cg_test_click(window, cg_study_find("duel")->question);
    cg_test_click(window, "Next");
    pick(window, "wizard-warriors", cg_test_write_sitter());
    cg_test_click(window, "Next");
    cg_test_click(cg_test_find(window, "wizard-more-hills"), "nano");
    cg_test_look(window, "duel-rules");
    cg_test_click(window, "Next");
    gtk_spin_button_set_value(cg_test_spin_button(window, "A number of rounds"), 100);
    const CgResult *result = cg_run_get_result(cg_test_measure(window));
    g_assert_nonnull(strstr(result->command, "--hill tiny --hill nano"));
    g_assert_cmpuint(cg_table_row_count(result->tables->pdata[0]), ==, 2);
    cg_test_look(window, "duel-result");
    cg_test_close_window(window);
}

/* It names no rule, so it holds for each row that the table gains. */
static void test_every_rule_has_a_row(void)
{
    CgWindow *window = cg_test_open_window();
    open_sniper(window, "ruled.red", 30);
    ask(window, "score");
    cg_test_click(window, "Next");
    cg_test_click(window, "Change single rules");
    CgRules expected = *cg_test_rules("tiny");
    for (guint i = 0; i < cg_rule_count(); i++) {
        const CgRuleField *rule = cg_rule_at(i);
        if (!rule->option)
            continue;
        GtkSpinButton *entry = cg_test_spin_button(window, rule->title);
        GtkAdjustment *range = gtk_spin_button_get_adjustment(entry);
        g_assert_cmpfloat(gtk_adjustment_get_lower(range), ==, rule->least);
        g_assert_cmpfloat(gtk_adjustment_get_upper(range), ==, rule->most);
        g_assert_cmpuint(gtk_spin_button_get_value_as_int(entry), ==, cg_rule_get(&expected, rule));
        cg_rules_change(&expected, rule, cg_rule_get(&expected, rule) + 1);
        gtk_spin_button_set_value(entry, cg_rule_get(&expected, rule));
    }
    expected.pmars = CG_PMARS_0_9_2;
    adw_combo_row_set_selected(cg_test_find(window, "pmars"), expected.pmars);
    cg_test_look(window, "single-rules");
    const CgRules *chosen = &cg_run_get_experiment(cg_test_measure(window))->rules;
    g_assert_cmpmem(chosen, sizeof *chosen, &expected, sizeof expected);
    cg_test_close_window(window);
}

static char *write_hill(void)
{
    g_free(write_sniper("hill/short.red", "Short", 50));
    g_free(write_sniper("hill/middle.red", "Middle", 200));
    g_autofree char *last = write_sniper("hill/long.red", "Long", 700);
    return g_path_get_dirname(last);
}

static void test_challenger_on_a_hill(void)
{
    CgWindow *window = cg_test_open_window();
    open_sniper(window, "challenger.red", 350);
    ask(window, "rank");
    pick(window, "wizard-warriors", write_hill());
    cg_test_click(window, "Each other");
    g_assert_false(gtk_widget_get_visible(cg_test_find(window, "wizard-opponents")));
    cg_test_look(window, "rank-warriors");
    cg_test_click(window, "Budget");
    cg_test_click(window, "Exact");
    CgRun *run = cg_test_measure(window);
    expect_finding(window, ODD_NAME " would take place 2 of 4");
    g_assert_cmpuint(
        cg_result_pairing_rounds(cg_run_get_result(run), cg_run_get_experiment(run), NULL), ==,
        1522);
    cg_test_look(window, "rank-result");
    cg_test_close_window(window);
}

static void assert_reach(CgDocument *document, guint reach)
{
    g_autofree char *expected = sniper_source(ODD_NAME, reach);
    g_autofree char *source = cg_document_dup_source(document);
    g_assert_cmpstr(source, ==, expected);
}

static void propose_tuning(CgWindow *window, CgDocument *document, const char *variation)
{
    g_autoptr(CgExperiment) preset = cg_experiment_new("tune");
    g_autofree char *path = cg_document_dup_path(document);
    g_autofree char *sitter = cg_test_write_sitter();
    preset->rules = *cg_test_rules("tiny");
    cg_source_list_add_path(&preset->warriors, path, NULL);
    cg_source_list_add_path(&preset->opponents, sitter, NULL);
    g_ptr_array_add(preset->variations, g_strdup(variation));
    g_signal_emit_by_name(cg_window_get_workspace(window), "propose-measurement", preset);
}

static void choose_values(CgWindow *window)
{
    cg_test_expect(window, "That makes 799 variants.");
    cg_test_expect(window, "Now 1");
    GtkWidget *label = GTK_WIDGET(cg_test_find_label(window, "Now 100"));
    GtkEditable *values =
        cg_test_find_type(gtk_widget_get_ancestor(label, ADW_TYPE_ACTION_ROW), GTK_TYPE_ENTRY);
    gtk_editable_set_text(values, "<9..1");
    cg_test_expect(window, "Cannot read “reach=<9..1”");
    gtk_editable_set_text(values, "50..650:150,7");
    gtk_editable_set_text(cg_test_find(window, "wizard-condition"), "nobody<1");
    cg_test_expect(window, "may name only the varied constants");
    gtk_editable_set_text(cg_test_find(window, "wizard-condition"), "reach<600");
    cg_test_expect(window, "That makes 6 variants, before the condition.");
    cg_test_look(window, "tune-constants");
}

static void test_tune_apply_undo(void)
{
    CgWindow *window = cg_test_open_window();
    CgWorkspace *workspace = cg_window_get_workspace(window);
    CgDocument *document = open_sniper(window, "tuned.red", 100);
    propose_tuning(window, document, "reach");
    choose_values(window);
    cg_test_click(window, "Warriors");
    pick(window, "wizard-held-out", cg_test_write_file("other.red", ";assert 1\njmp 0, 5\n"));
    cg_test_look(window, "tune-warriors");
    cg_test_click(window, "Review");
    cg_test_expect(window, "reach=50..650:150,7, where reach<600");
    cg_test_look(window, "tune-review");
    cg_test_measure(window);
    expect_finding(window, "reach = 500 is better than the original");
    cg_test_expect(window, "Finished after");
    cg_test_expect(window, "held-out opponent the difference");
    cg_test_look(window, "tune-result");

    cg_test_click(window, "Apply to the Warrior");
    assert_reach(document, 500);
    gtk_text_buffer_undo(GTK_TEXT_BUFFER(cg_document_get_buffer(document)));
    assert_reach(document, 100);

    cg_workspace_close(workspace, document);
    gtk_widget_activate_action(GTK_WIDGET(window), "win.view", "s", "measurements");
    cg_test_click(window, "Apply to the Warrior");
    CG_WAIT_UNTIL(cg_document_is_modified(cg_workspace_get_current(workspace)));
    assert_reach(cg_workspace_get_current(workspace), 500);
    cg_test_close_window(window);
}

static void test_evolve_stop_open(void)
{
    CgWindow *window = cg_test_open_window();
    CgWorkspace *workspace = cg_window_get_workspace(window);
    g_autoptr(CgExperiment) preset = cg_experiment_new("evolve");
    preset->rules = *cg_test_rules("nano");
    preset->seed = 1;
    cg_source_list_add_text(&preset->opponents, "clear.red", "spl 0\nmov 2, <-1\njmp -1\n");
    cg_source_list_add_text(&preset->opponents, "stone.red", "spl 0\nmov <9, 3\nadd #7, -1\n");
    cg_source_list_add_text(&preset->holdout, "back.red", "spl 0\nmov <-9, {-1\ndjn -1, <30\n");
    g_signal_emit_by_name(workspace, "propose-measurement", preset);
    cg_test_click(window, "Budget");
    gtk_editable_set_text(cg_test_find(window, "wizard-weights"), "paper=2, stone=0.5");
    cg_test_look(window, "evolve-budget");
    cg_test_click(window, "Review");
    cg_test_expect(window, "--weight paper=2 --weight stone=0.5 --time 120s");
    cg_test_look(window, "evolve-review");
    CgRun *run = cg_test_start(window);
    CG_WAIT_UNTIL(cg_run_get_result(run) &&
                  cg_named_values_find(cg_run_get_result(run)->figures, "generations")->number > 5);
    cg_test_expect(window, "is not confirmed");
    cg_test_look(window, "evolve-running");
    cg_test_click(window, "Stop");
    cg_test_expect(window, "Stopped after");
    expect_finding(window, "The evolved warrior scores");
    cg_test_look(window, "evolve-result");

    g_autofree char *shown = NULL;
    g_object_get(gtk_text_view_get_buffer(cg_test_find(window, "best-source")), "text", &shown,
                 NULL);
    g_assert_true(g_str_has_prefix(shown, ";redcode-nano\n"));
    cg_test_click(window, "Open in the Editor");
    g_autofree char *opened = cg_document_dup_source(cg_workspace_get_current(workspace));
    g_assert_cmpstr(g_strchomp(opened), ==, shown);
    cg_test_close_window(window);
}

static void test_study(void)
{
    CgWindow *window = cg_test_open_window();
    open_sniper(window, "studied.red", 350);
    ask(window, "wrong-verdict");
    pick(window, "wizard-warriors", write_hill());
    cg_test_click(window, "Question");
    cg_test_look(window, "question");
    cg_test_click(window, "Review");
    cg_test_expect(window, "coregauge-cli study wrong-verdict");
    const CgResult *result = cg_run_get_result(cg_test_measure(window));
    g_assert_true(result->exact);
    g_autofree char *advice = cg_value_render(result->finding);
    expect_finding(window, advice);
    g_assert_nonnull(cg_test_find_type(window, CG_TYPE_CHART_CARD));
    cg_test_look(window, "study-result");
    cg_test_close_window(window);
}

/* As the command line does, through a store of its own. It is left as if it had been killed. */
static gint64 interrupt_elsewhere(void)
{
    g_autoptr(CgStore) store = cg_store_new(NULL);
    g_autoptr(CgExperiment) experiment = cg_experiment_new("score");
    g_autofree char *source = sniper_source(ODD_NAME, 396);
    experiment->rules = *cg_test_rules("tiny");
    experiment->budget = CG_BUDGET_EXACT;
    cg_source_list_add_text(&experiment->warriors, "gone.red", source);
    cg_source_list_add_text(&experiment->opponents, "also-gone.red", ";assert 1\njmp 0\n");
    CgHistoryWriter *history = cg_store_history(store);
    return history->begin(history, experiment);
}

static gboolean is_latest(CgWindow *window, gint64 id, CgResultState state)
{
    g_autoptr(GPtrArray) entries = cg_store_list_measurements(store_of(window), 0, 1, NULL);
    const CgHistoryEntry *latest = entries->pdata[0];
    return latest->id == id && latest->state == state;
}

static CgWindow *open_history(void)
{
    CgWindow *window = cg_test_open_window();
    gtk_widget_activate_action(GTK_WIDGET(window), "win.view", "s", "measurements");
    return window;
}

static void choose_more(CgWindow *window, const char *entry)
{
    cg_test_click(cg_test_find_type(window, CG_TYPE_MEASUREMENTS_VIEW), "More");
    cg_test_click(window, entry);
}

static void test_history(void)
{
    gint64 id = interrupt_elsewhere();
    CgWindow *window = open_history();
    cg_test_click(window, "Interrupted, or still running elsewhere");
    cg_test_click(window, "Resume");
    cg_test_expect(window, "Exact, from all 1,522 rounds");
    g_assert_true(is_latest(window, id, CG_RESULT_FINISHED));
    cg_test_close_window(window);

    window = open_history();
    cg_test_expect(window, "199.9");
    cg_test_look(window, "history");
    choose_more(window, "Clear the Cache…");
    cg_test_click(NULL, "Clear");
    cg_test_expect(window, "Cleared the cache");
    g_assert_cmpint(cg_store_cache_size(store_of(window), NULL), ==, 0);
    cg_test_click(window, "Finished");
    expect_finding(window, "199.9");

    choose_more(window, "Repeat Unchanged");
    CG_WAIT_UNTIL(is_latest(window, id + 1, CG_RESULT_FINISHED));
    expect_finding(window, "199.9");
    choose_more(window, "Delete…");
    cg_test_click(NULL, "Delete");
    CG_WAIT_UNTIL(is_latest(window, id, CG_RESULT_FINISHED));
    cg_test_close_window(window);
}

int main(int argc, char **argv)
{
    cg_test_app_init(&argc, &argv);
    g_test_add_func("/questions/compare", test_compare_with_a_past_version);
    g_test_add_func("/questions/series", test_series);
    g_test_add_func("/questions/duel", test_duel_on_several_hills);
    g_test_add_func("/questions/rules", test_every_rule_has_a_row);
    g_test_add_func("/questions/rank", test_challenger_on_a_hill);
    g_test_add_func("/questions/tune", test_tune_apply_undo);
    g_test_add_func("/questions/evolve", test_evolve_stop_open);
    g_test_add_func("/questions/study", test_study);
    g_test_add_func("/questions/history", test_history);
    return g_test_run();
}
