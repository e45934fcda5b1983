#include "app/battle/battle-view.h"
#include "app/battle/cell-grid.h"
#include "app/battle/core-view.h"
#include "app/battle/disassembly.h"
#include "harness.h"

/* Two of these tie, unless they are 4000 cells apart: then the first to move wins. */
#define SNIPER "mov 2, 4000\njmp 0\ndat 0, 0\n"
#define FATAL_POSITION 4000

enum {
    START_WARRIOR = 2,
    START_OPPONENT
};

typedef struct {
    CgWindow *window;
    GtkWidget *view;
    CgDocument *document;
} Fixture;

static const CgSource rival = {.file = (char *)"rival.red",
                               .text = (char *)";name <Rival>\n" SNIPER};

static void wait_for(Fixture *f, const char *text)
{
    CG_WAIT_UNTIL(cg_test_find_label(f->view, text));
}

static void activate(Fixture *f, const char *action)
{
    g_assert_true(gtk_widget_activate_action(f->view, action, NULL));
}

static void show_view(Fixture *f, const char *name)
{
    gtk_widget_activate_action(f->view, "win.view", "s", name);
    cg_test_wait_for_frame(f->window);
}

static void edit(Fixture *f, const char *source)
{
    gtk_text_buffer_set_text(GTK_TEXT_BUFFER(cg_document_get_buffer(f->document)), source, -1);
}

static void place(Fixture *f, int position, guint start_rule)
{
    gtk_spin_button_set_value(cg_test_find(f->view, "position"), position);
    gtk_drop_down_set_selected(cg_test_find(f->view, "start_rule"), start_rule);
}

static char *dup_cycle(Fixture *f)
{
    return g_strdup(gtk_label_get_text(cg_test_find(f->view, "cycle")));
}

static gboolean moves(Fixture *f)
{
    g_autofree char *before = dup_cycle(f);
    for (int i = 0; i < 4; i++)
        cg_test_wait_for_frame(f->window);
    g_autofree char *after = dup_cycle(f);
    return !g_str_equal(before, after);
}

static void assert_line(Fixture *f, const char *expected)
{
    g_autofree char *line = cg_disassembly_dup_line(cg_test_find(f->view, "disassembly"));
    g_assert_cmpstr(line, ==, expected);
}

static void assert_tally(Fixture *f, const char *card, const char *expected)
{
    GtkLabel *tally = cg_test_find(cg_test_find(f->view, card), "tally");
    g_assert_cmpstr(gtk_label_get_text(tally), ==, expected);
}

static void set_up(Fixture *f, gconstpointer unused)
{
    g_autofree char *path = cg_test_write_file("sniper.red", ";name Sniper\n" SNIPER);
    f->window = cg_test_open_window();
    f->view = cg_test_find_type(f->window, CG_TYPE_BATTLE_VIEW);
    f->document = cg_test_open_warrior(f->window, path);
    cg_battle_view_set_opponent(CG_BATTLE_VIEW(f->view), &rival);
    show_view(f, "battle");
    wait_for(f, "Cycle 0 of 80,000");
}

static void tear_down(Fixture *f, gconstpointer unused)
{
    cg_test_close_window(f->window);
}

static void test_transport(Fixture *f, gconstpointer unused)
{
    place(f, 1000, START_WARRIOR);
    g_assert_false(moves(f));
    assert_line(f, "0000 MOV.I $2, $4000");
    cg_test_click(f->view, "Step One Instruction (S)");
    wait_for(f, "Cycle 1 of");
    assert_line(f, "0001 JMP.B $0, $0");

    cg_test_click(f->view, "Run (Space)");
    g_assert_true(moves(f));
    show_view(f, "editor");
    g_assert_false(moves(f));
    show_view(f, "battle");
    g_assert_true(moves(f));
    cg_test_click(f->view, "Pause (Space)");
    g_assert_false(moves(f));

    cg_test_click(f->view, "Run to the End (E)");
    wait_for(f, "Tie:");
    wait_for(f, "Cycle 80,000 of 80,000");
    cg_test_click(f->view, "Restart the Round (R)");
    wait_for(f, "Cycle 0 of");
    g_assert_null(cg_test_find_label(f->view, "Tie:"));

    for (int i = 0; i < 20; i++)
        activate(f, "playback.slower");
    wait_for(f, "2 cycles/s");
    gtk_range_set_value(cg_test_find(f->view, "speed_scale"), 100);
    wait_for(f, "Flat out");
    activate(f, "playback.toggle");
    wait_for(f, "Tie:");
}

static void test_position_and_starter(Fixture *f, gconstpointer unused)
{
    place(f, FATAL_POSITION, START_WARRIOR);
    activate(f, "playback.finish");
    wait_for(f, "Sniper wins");
    place(f, FATAL_POSITION, START_OPPONENT);
    activate(f, "playback.finish");
    wait_for(f, "<Rival> wins");
    assert_tally(f, "warrior_card", "Won 0 · Tied 0 · Lost 1");

    cg_core_view_select(cg_test_find(f->view, "core"), FATAL_POSITION + 1);
    assert_line(f, "4001 JMP.B $0, $0");
}

static void test_rounds(Fixture *f, gconstpointer unused)
{
    place(f, FATAL_POSITION, 0);
    activate(f, "battle.next-round");
    wait_for(f, "<Rival> wins");
    wait_for(f, "Round 2");
    activate(f, "battle.next-round");
    wait_for(f, "Sniper wins");
    assert_tally(f, "warrior_card", "Won 2 · Tied 0 · Lost 1");
    assert_tally(f, "opponent_card", "Won 1 · Tied 0 · Lost 2");
}

static void test_edits(Fixture *f, gconstpointer unused)
{
    edit(f, "jmp 0\nmov 0, nowhere\n");
    wait_for(f, "sniper.red does not assemble.\nLine 2, column 8: ");
    edit(f, ";name Mayfly\ndat 0, 0\n");
    activate(f, "win.battle");
    wait_for(f, "<Rival> wins");
    wait_for(f, "Mayfly");

    cg_battle_view_set_opponent(CG_BATTLE_VIEW(f->view),
                                &(CgSource){.file = (char *)"a&b.red", .text = (char *)"mov"});
    wait_for(f, "a&b.red does not assemble.");
}

static void test_open_opponent(Fixture *f, gconstpointer unused)
{
    GListModel *documents = cg_workspace_get_documents(cg_window_get_workspace(f->window));
    guint index;
    g_assert_true(g_list_store_find(G_LIST_STORE(documents), f->document, &index));
    gtk_drop_down_set_selected(cg_test_find(f->view, "drop_down"), index);
    wait_for(f, "Sniper (2)");
    edit(f, ";name Mayfly\ndat 0, 0\n");
    wait_for(f, "Mayfly (2)");
    place(f, 1000, START_WARRIOR);
    activate(f, "playback.step");
    wait_for(f, "Mayfly (2) wins");
}

static void test_recalled_round(Fixture *f, gconstpointer unused)
{
    const CgRules *rules = cg_test_rules("lp");
    const CgSource old = {.file = (char *)"old.red", .text = (char *)SNIPER};
    cg_battle_view_show_round(CG_BATTLE_VIEW(f->view), rules, &old, &rival,
                              cg_case_make(rules, FATAL_POSITION, 0), NULL, 0);
    wait_for(f, "old.red wins");
    activate(f, "win.battle");
    wait_for(f, "Following Sniper");
    g_assert_true(gtk_toggle_button_get_active(cg_test_find(f->view, "random_position")));
}

/* The warrior counts in P-space the rounds in which it gets to move, and shoots in the second. */
static void test_recalled_match(Fixture *f, gconstpointer unused)
{
    const CgRules *rules = cg_test_rules("94");
    const CgSource counter = {.file = (char *)"counter.red",
                              .text = (char *)"ldp.ab #1, n\nadd #1, n\nstp.b n, #1\n"
                                              "n sne #2, #0\nmov 2, 1001-4\njmp 0\n"};
    const CgCase earlier[] = {cg_case_make(rules, 4000, 1), cg_case_make(rules, 1000, 0)};
    cg_battle_view_show_round(CG_BATTLE_VIEW(f->view), rules, &counter, &rival,
                              cg_case_make(rules, 1000, 0), earlier, G_N_ELEMENTS(earlier));
    wait_for(f, "counter.red wins");
    wait_for(f, "Round 3");
    assert_tally(f, "warrior_card", "Won 1 · Tied 1 · Lost 1");
}

static void test_small_window(Fixture *f, gconstpointer unused)
{
    int width, height;
    gtk_widget_measure(f->view, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
    gtk_widget_measure(f->view, GTK_ORIENTATION_VERTICAL, -1, &height, NULL, NULL, NULL);
    g_assert_cmpint(width, <=, 800 - 220);
    g_assert_cmpint(height, <=, 600 - 50);
}

static void test_grid(void)
{
    const guint32 sizes[] = {2, 80, 800, 8000, 8191, 55440, CG_MAX_CORE_SIZE};
    for (int i = 0; i < 500; i++) {
        guint32 size = sizes[i % G_N_ELEMENTS(sizes)];
        int width = g_test_rand_int_range(200, 2000), height = g_test_rand_int_range(200, 1200);
        CgCellGrid grid = cg_cell_grid_fit(size, width, height);
        g_assert_cmpuint(grid.columns * grid.rows, >=, size);
        g_assert_cmpfloat(grid.x + grid.columns * grid.cell_width, <=, width + 1e-6);
        g_assert_cmpfloat(grid.y + grid.rows * grid.cell_height, <=, height + 1e-6);

        int address = g_test_rand_int_range(0, (int)size);
        double x, y;
        cg_cell_grid_locate(&grid, address, &x, &y);
        g_assert_cmpint(
            cg_cell_grid_address_at(&grid, x + grid.cell_width / 2, y + grid.cell_height / 2), ==,
            address);
        g_assert_cmpint(cg_cell_grid_address_at(&grid, grid.x - 1, y), ==, -1);

        int row = address / grid.columns;
        grid = cg_cell_grid_zoom(grid, g_test_rand_int_range(2, 20), address % grid.columns + 0.5,
                                 row + 0.5, width, height);
        cg_cell_grid_locate(&grid, address, &x, &y);
        x += grid.cell_width / 2;
        y += grid.cell_height / 2;
        g_assert_true(x > 0 && x < width && y > 0 && y < height);
        g_assert_cmpint(cg_cell_grid_address_at(&grid, x, y), ==, address);
    }
}

int main(int argc, char **argv)
{
    cg_test_app_init(&argc, &argv);
    g_test_add_func("/battle/grid", test_grid);
    g_test_add("/battle/transport", Fixture, NULL, set_up, test_transport, tear_down);
    g_test_add("/battle/placement", Fixture, NULL, set_up, test_position_and_starter, tear_down);
    g_test_add("/battle/rounds", Fixture, NULL, set_up, test_rounds, tear_down);
    g_test_add("/battle/edits", Fixture, NULL, set_up, test_edits, tear_down);
    g_test_add("/battle/open-opponent", Fixture, NULL, set_up, test_open_opponent, tear_down);
    g_test_add("/battle/recalled-round", Fixture, NULL, set_up, test_recalled_round, tear_down);
    g_test_add("/battle/recalled-match", Fixture, NULL, set_up, test_recalled_match, tear_down);
    g_test_add("/battle/small-window", Fixture, NULL, set_up, test_small_window, tear_down);
    return g_test_run();
}
