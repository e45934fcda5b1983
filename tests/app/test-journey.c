/* The whole path of a player: open a warrior, watch it fight, and chart the noise of its tests. */
#include "app/battle/battle-view.h"
#include "app/measuring.h"
#include "app/results/chart-view.h"
#include "app/widgets/table-view.h"

#define NOISE "How noisy is my test?"

static void watch_battle(CgWindow *window, const char *opponent)
{
    g_autofree char *source = NULL;
    g_assert_true(g_file_get_contents(opponent, &source, NULL, NULL));
    CgBattleView *view = cg_test_find_type(window, CG_TYPE_BATTLE_VIEW);
    cg_battle_view_set_opponent(view, &(CgSource){.file = (char *)opponent, .text = source});
    gtk_widget_activate_action(GTK_WIDGET(window), "win.view", "s", "battle");
    cg_test_expect(cg_test_find(view, "opponent_card"), "Sitter");
    gtk_spin_button_set_value(cg_test_find(view, "position"), 399);
    cg_test_click(view, "Run to the End (E)");
    cg_test_expect(view, "Sniper wins");
}

static void walk_through_wizard(CgWindow *window, const char *opponent)
{
    cg_test_ask(window, NOISE, opponent);
    cg_test_screenshot(window, "wizard-warriors");
    cg_test_click(window, "Next");
    cg_test_screenshot(window, "wizard-rules");
    cg_test_click(window, "Next");
    cg_test_expect(window, "1,522 cases for each pairing");
    cg_test_screenshot(window, "wizard-budget");
    cg_test_click(window, "Next");
    cg_test_expect(window, "1,522 rounds in all, likely to take");
    cg_test_expect(window, "--hill tiny");
    cg_test_screenshot(window, "wizard-review");
}

static double at_rounds(const CgTable *table, double rounds, const char *column)
{
    guint row = 0;
    while (cg_table_lookup(table, row, "rounds")->number != rounds)
        g_assert_cmpuint(++row, <, cg_table_row_count(table));
    return cg_table_lookup(table, row, column)->number;
}

static void test_from_file_to_chart(void)
{
    CgWindow *window = cg_test_open_window();
    g_autofree char *sitter = cg_test_write_sitter();
    cg_test_open_sniper(window);
    watch_battle(window, sitter);
    walk_through_wizard(window, sitter);
    cg_test_measure(window);

    /* 760 wins and 762 ties: the score is 199.9, and a round's deviation 100 points. */
    cg_test_expect(window, "Exact, from all 1,522 rounds");
    cg_test_expect(window, "199.9");
    cg_test_expect(cg_test_find(window, "finding"), "test of Sniper with 200 rounds in all");
    CgChartView *view = cg_test_find_type(window, CG_TYPE_CHART_VIEW);
    g_assert_true(gtk_widget_get_mapped(GTK_WIDGET(view)));
    g_assert_cmpint(gtk_widget_get_height(GTK_WIDGET(view)), >, 200);
    const CgTable *curve = cg_chart_view_get_chart(view)->table;
    g_assert_cmpfloat_with_epsilon(at_rounds(curve, 100, "detectable"), 23.26, 0.05);
    g_assert_cmpfloat_with_epsilon(at_rounds(curve, 100, "spread"), 39.2, 4);
    cg_test_expect(cg_test_find_type(window, CG_TYPE_TABLE_VIEW), "23.3");
    cg_test_screenshot(window, "result");

    cg_test_set_dark(TRUE);
    cg_test_resize(window, 800, 600);
    cg_test_screenshot(window, "result-small");
    GtkWidget *scroller = gtk_widget_get_ancestor(GTK_WIDGET(view), GTK_TYPE_SCROLLED_WINDOW);
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller)),
                             G_MAXINT);
    cg_test_screenshot(window, "result-end");
    cg_test_close_window(window);
}

int main(int argc, char **argv)
{
    cg_test_app_init(&argc, &argv);
    g_test_add_func("/journey/from-file-to-chart", test_from_file_to_chart);
    return g_test_run();
}
