#include "app/battle/battle-view.h"
#include "app/battle/disassembly.h"
#include "app/battle/timeline.h"
#include "harness.h"

/* It copies its loop to cell 100, and runs that there from cycle 4 on. */
#define BOOTER(directive)                                                                          \
    ";name <b>&\nmov 3, 100\nmov 3, 100\njmp 98\n" directive "add #1, 50\njmp -1\n"

/* From cell 1000, it bombs cell 101 in cycle 11. */
#define HUNTER ";name Hunter\ndjn 0, #10\nmov 2, -900\njmp 0\ndat 7, 7\n"

typedef struct {
    CgWindow *window;
    GtkWidget *view;
    CgDocument *document;
} Fixture;

static void expect(Fixture *f, const char *text)
{
    CG_WAIT_UNTIL(cg_test_find_label(f->view, text));
}

static void act(Fixture *f, const char *action)
{
    g_assert_true(gtk_widget_activate_action(f->view, action, NULL));
}

static void fill_in(guint field, const char *text)
{
    g_autofree char *name = g_strdup_printf("field-%u", field);
    gtk_editable_set_text(cg_test_find(NULL, name), text);
}

static void choose(guint choice)
{
    gtk_drop_down_set_selected(cg_test_find(NULL, "field-0"), choice);
}

static void accept(const char *verb)
{
    cg_test_click(cg_test_find_type(NULL, ADW_TYPE_MESSAGE_DIALOG), verb);
    CG_WAIT_UNTIL(!cg_test_find(NULL, "field-0"));
}

/* The number of a dialog's first field for text. */
static guint first_entry(void)
{
    return GTK_IS_DROP_DOWN(cg_test_find(NULL, "field-0"));
}

static void answer(Fixture *f, const char *action, const char *text, const char *verb)
{
    act(f, action);
    fill_in(first_entry(), text);
    accept(verb);
}

static void show_page(Fixture *f, int page)
{
    gtk_notebook_set_current_page(cg_test_find(f->view, "pages"), page);
}

static void edit(Fixture *f, const char *source)
{
    gtk_text_buffer_set_text(GTK_TEXT_BUFFER(cg_document_get_buffer(f->document)), source, -1);
}

static void assert_cell(Fixture *f, const char *expected)
{
    g_autofree char *line = cg_disassembly_dup_line(cg_test_find(f->view, "disassembly"));
    g_assert_cmpstr(line, ==, expected);
}

static GtkTextBuffer *source_buffer(Fixture *f)
{
    return gtk_text_view_get_buffer(cg_test_find_type(f->view, GTK_SOURCE_TYPE_VIEW));
}

static void assert_marked(Fixture *f, int line)
{
    cg_test_wait_for_frame(f->window);
    g_autoptr(GSList) marks = gtk_source_buffer_get_source_marks_at_line(
        GTK_SOURCE_BUFFER(source_buffer(f)), line - 1, NULL);
    g_assert_nonnull(marks);
}

/* Saves a screenshot in each style and size, if any are wanted. */
static void photograph(Fixture *f, const char *state)
{
    for (int i = 0; i < 4 && g_getenv("COREGAUGE_SCREENSHOTS"); i++) {
        g_autofree char *name = g_strdup_printf("debugger-%s-%d", state, i);
        cg_test_resize(f->window, i < 2 ? 800 : 1200, i < 2 ? 600 : 760);
        cg_test_set_dark(i % 2 == 0);
        cg_test_screenshot(f->window, name);
    }
}

/* The tests share one window, which under the sanitizers takes longer to open than they to run. */
static void set_up(Fixture *f, gconstpointer source)
{
    f->window = cg_test_find_type(NULL, CG_TYPE_WINDOW);
    if (!f->window) {
        g_autofree char *path = cg_test_write_file("subject.red", "");
        f->window = cg_test_open_window();
        cg_test_open_warrior(f->window, path);
    }
    f->view = cg_test_find_type(f->window, CG_TYPE_BATTLE_VIEW);
    f->document = cg_workspace_get_current(cg_window_get_workspace(f->window));
    cg_battle_view_set_opponent(CG_BATTLE_VIEW(f->view),
                                &(CgSource){.file = (char *)"h.red", .text = (char *)HUNTER});
    gtk_widget_activate_action(f->view, "win.view", "s", "battle");
    edit(f, "jmp nowhere");
    expect(f, "nowhere");
    edit(f, source);
    expect(f, "Cycle 0 of");
    gtk_spin_button_set_value(cg_test_find(f->view, "position"), 1000);
    cg_test_wait_for_frame(f->window);
}

static void tear_down(Fixture *f, gconstpointer unused)
{
    act(f, "debug.clear-breakpoints");
    show_page(f, 0);
}

static void test_line_breakpoint(Fixture *f, gconstpointer unused)
{
    GtkTextIter iter;
    gtk_text_buffer_get_iter_at_line(source_buffer(f), &iter, 5);
    gtk_text_buffer_place_cursor(source_buffer(f), &iter);
    act(f, "battle.break-line");
    act(f, "playback.toggle");
    expect(f, "Breakpoint: Line 6 of <b>&. <b>& is about to run cell 101.");
    expect(f, "Cycle 4 of");
    assert_marked(f, 6);
    photograph(f, "breakpoint");

    cg_test_click(f->view, "Step Back (B)");
    cg_test_click(f->view, "Step Back (B)");
    expect(f, "<b>& is at cell 100, line 5");
    expect(f, "Cycle 3 of");
    assert_marked(f, 5);
    g_assert_null(cg_test_find_label(f->view, "Breakpoint:"));

    show_page(f, 3);
    edit(f, "\n\n" BOOTER(""));
    expect(f, "Line 8 of <b>&");
    photograph(f, "breaks");
    cg_test_click(f->view, "Remove “Line 8 of <b>&”");
    expect(f, "No breakpoints.");
    photograph(f, "no-breaks");
}

static void test_break_directive(Fixture *f, gconstpointer unused)
{
    act(f, "playback.finish");
    expect(f, "Breakpoint: Line 6 of");
    expect(f, "Cycle 3 of");
    edit(f, BOOTER(";debug off\n;break\n"));
    expect(f, "Cycle 0 of");
    act(f, "playback.finish");
    expect(f, "Hunter wins");
}

static void test_other_breakpoints(Fixture *f, gconstpointer unused)
{
    answer(f, "debug.break-cycle", "7", "Add");
    answer(f, "debug.go-to-cell", "150", "Go");
    act(f, "debug.break-write");
    act(f, "debug.break-death");
    act(f, "playback.finish");
    expect(f, "Breakpoint: Cell 150 is written. <b>& has just run cell 100.");
    expect(f, "Last written by <b>& in cycle 4, from cell 100.");
    assert_cell(f, "0150 DAT.F $0, $1");
    act(f, "debug.break-write");
    act(f, "playback.finish");
    expect(f, "Breakpoint: Cycle 7 ends.");
    act(f, "playback.finish");
    expect(f, "Breakpoint: <b>& dies.");
}

static double top_of(Fixture *f, const char *name)
{
    double x, y;
    cg_test_wait_for_frame(f->window);
    gtk_widget_translate_coordinates(cg_test_find(f->view, name), f->view, 0, 0, &x, &y);
    return y;
}

static void test_why(Fixture *f, gconstpointer unused)
{
    double tabs = top_of(f, "pages"), listing = top_of(f, "disassembly");
    act(f, "playback.finish");
    cg_test_click(f->view, "Why Did I Die?");
    g_assert_cmpfloat(top_of(f, "pages"), ==, tabs);
    g_assert_cmpfloat(top_of(f, "disassembly"), ==, listing);
    expect(f, "<b>& dies in cycle 13, running DAT.F $7, $7 at cell 101. Hunter wrote cell 101 in "
              "cycle 11, from cell 1001.");
    expect(f, "Cycle 11 of");
    expect(f, "Comes from line 5 of Hunter.");
    photograph(f, "why");

    answer(f, "debug.edit-cell", "jmp -1", "Set");
    expect(f, "Edited by you in cycle 11.");
    act(f, "playback.step-back");
    act(f, "playback.step-back");
    act(f, "playback.finish");
    expect(f, "Tie:");
    act(f, "debug.go-to-write");
    expect(f, "Cycle 11 of");
    act(f, "playback.restart");
    act(f, "playback.finish");
    expect(f, "Hunter wins");
}

/* The step should be 4. With 5, the 1,599th bomb falls on the loop's last line. */
#define FAULTY_BOMBER                                                                              \
    ";name Bomber\nloop add #5, bomb\nmov bomb, @bomb\njmp loop\nnop 0\nnop 0\nnop 0\n"            \
    "nop 0\nbomb dat #0, #0\n"

static void watch(Fixture *f, const char *formula)
{
    show_page(f, 4);
    GtkEditable *entry = cg_test_find(cg_test_find(f->view, "watches"), "entry");
    gtk_editable_set_text(entry, formula);
    g_signal_emit_by_name(entry, "activate");
}

static void test_planted_bug(Fixture *f, gconstpointer unused)
{
    cg_battle_view_set_opponent(
        CG_BATTLE_VIEW(f->view),
        &(CgSource){.file = (char *)"s.red", .text = (char *)";name Sitter\njmp 0"});
    CG_WAIT_UNTIL(cg_test_find_label(cg_test_find(f->view, "opponent_card"), "Sitter"));
    gtk_spin_button_set_value(cg_test_find(f->view, "position"), 1000);
    act(f, "playback.finish");
    expect(f, "Sitter wins");
    act(f, "playback.restart");

    act(f, "debug.new-breakpoint");
    choose(CG_BREAK_WRITE);
    fill_in(1, "loop");
    fill_in(2, "loop+2");
    fill_in(3, "op == dat && warrior == 1");
    cg_test_screenshot(cg_test_find(NULL, "field-0"), "debugger-breakpoint-dialog");
    accept("Add");
    watch(f, "bomb.b");
    watch(f, "@bomb");
    act(f, "playback.finish");
    expect(f, "Breakpoint: One of cells 0–2 is written, if op == dat && warrior == 1. Bomber has "
              "just run cell 1.");
    expect(f, "Cycle 4,796 of");
    expect(f, "0002 DAT.F #0, #-5");
    assert_cell(f, "0002 bomb DAT.F #0, #-5");

    /* The pointer is aimed at the loop, and the ADD before has aimed it. */
    act(f, "playback.step-back");
    expect(f, "Next: 1  ◇ reads 7  ◆ writes 2");
    photograph(f, "bug");
    answer(f, "debug.go-to-cell", "bomb", "Go");
    act(f, "debug.break-write");
    act(f, "debug.run-back");
    expect(f, "Breakpoint: Cell 7 is written. Bomber has just run cell 0.");
    expect(f, "Cycle 4,795 of");
    act(f, "debug.break-write");
    act(f, "playback.step-back");

    answer(f, "debug.edit-cell", "dat #0, #0", "Set");
    answer(f, "debug.go-to-cell", "loop", "Go");
    answer(f, "debug.edit-cell", "add #4, 7", "Set");
    act(f, "playback.finish");
    expect(f, "Tie:");
}

static void test_conditions(Fixture *f, gconstpointer unused)
{
    act(f, "debug.new-breakpoint");
    fill_in(3, "150.b % 2 == 1");
    fill_in(4, "2");
    accept("Add");
    act(f, "playback.finish");
    expect(f, "Breakpoint: 150.b % 2 == 1 becomes true, from hit 2 on.");
    expect(f, "Cycle 8 of");

    show_page(f, 3);
    cg_test_click(f->view, "150.b % 2 == 1 becomes true, from hit 2 on");
    fill_in(4, "1");
    accept("Set");
    act(f, "debug.run-back");
    expect(f, "Cycle 4 of");
    act(f, "debug.run-back");
    expect(f, "Cycle 0 of");
}

/* A watch or a condition whose label is gone says so, and works again once it is back. */
static void test_lost_label(Fixture *f, gconstpointer source)
{
    watch(f, "Bomb");
    expect(f, "Did you mean “bomb”?");
    watch(f, "bomb.b - 70");
    act(f, "debug.new-breakpoint");
    fill_in(3, "bomb.b == 10");
    accept("Add");
    edit(f, "jmp 0");
    expect(f, "“bomb” is unknown here.");
    show_page(f, 3);
    expect(f, "Off: “bomb” is unknown here.");
    edit(f, source);
    show_page(f, 4);
    expect(f, "-70");
    act(f, "playback.finish");
    expect(f, "-60");
    cg_test_click(f->view, "Remove “bomb.b - 70”");
}

static void test_trace_directive(Fixture *f, gconstpointer unused)
{
    static const char *const stops[] = {"Line 3 of", "Line 4 of", "Line 7 of"};
    for (gsize i = 0; i < G_N_ELEMENTS(stops); i++) {
        act(f, "playback.finish");
        expect(f, stops[i]);
    }
    edit(f, BOOTER(";debug static\n;trace\n"));
    expect(f, "Cycle 0 of");
    act(f, "playback.finish");
    expect(f, "Hunter wins");
}

static void test_listing(Fixture *f, gconstpointer unused)
{
    GtkAdjustment *scroll = gtk_scrollable_get_vadjustment(cg_test_find(f->view, "disassembly"));
    answer(f, "debug.go-to-cycle", "2", "Go");
    answer(f, "debug.find-instruction", "ADD*#1,", "Go");
    answer(f, "debug.find-instruction", "add", "Go");
    assert_cell(f, "0100 loop ADD.AB #1, $50");
    double line = gtk_adjustment_get_step_increment(scroll);
    g_assert_cmpfloat(gtk_adjustment_get_value(scroll), ==, 100 * line);

    /* It stays where the player has scrolled it, until the round moves. */
    gtk_adjustment_set_value(scroll, G_MAXINT);
    act(f, "debug.break-death");
    g_assert_cmpfloat(gtk_adjustment_get_value(scroll), ==, 7999 * line);
    act(f, "playback.step");
    g_assert_cmpfloat(gtk_adjustment_get_value(scroll), ==, 100 * line);

    edit(f, ";redcode-nano\nloop add #-27, bomb\nmov bomb, @bomb\ndjn.f loop, <-9\nbomb spl #-39, "
            "}-39\n");
    expect(f, "of 800");
    answer(f, "debug.go-to-cycle", "22", "Go");
    photograph(f, "nano");
}

static void test_queue_and_pspace_edits(Fixture *f, gconstpointer unused)
{
    show_page(f, 2);
    act(f, "debug.edit-pspace");
    fill_in(0, "7");
    fill_in(1, "-3");
    accept("Set");
    expect(f, "[7]=-3");

    show_page(f, 1);
    act(f, "debug.edit-queue");
    choose(2);
    CG_WAIT_UNTIL(cg_test_find_label(NULL, "The last process cannot be removed."));
    choose(1);
    fill_in(2, "second");
    accept("Set");
    expect(f, "2\t2\t1\tNOP.F $1, $0");
    act(f, "debug.edit-queue");
    fill_in(2, "-1");
    accept("Set");
    expect(f, "1\t1\t7999\tDAT.F $0, $0");
    act(f, "debug.edit-queue");
    choose(3);
    accept("Set");
    act(f, "playback.finish");
    cg_test_click(f->view, "Why Did I Die?");
    expect(f, "You put the process there.");
}

static void test_find_round(Fixture *f, gconstpointer unused)
{
    act(f, "battle.find-round");
    choose(1);
    fill_in(1, "14");
    accept("Find");
    expect(f, "Found: Hunter at 999, and <b>& moves first. <b>& dies in cycle 12,");
    photograph(f, "found");
    cg_test_click(f->view, "Find Next");
    expect(f, "Found: Hunter at 999, and Hunter moves first.");

    act(f, "battle.find-round");
    choose(1);
    fill_in(1, "3");
    accept("Find");
    expect(f, "None of the 15,602 cases");

    act(f, "battle.find-round");
    choose(4);
    fill_in(2, "6");
    accept("Find");
    expect(f, "Found: Hunter at");
    assert_marked(f, 6);

    answer(f, "debug.go-to-cell", "5000", "Go");
    act(f, "debug.break-execute");
    act(f, "battle.find-round");
    choose(5);
    accept("Find");
    expect(f, "Searching:");
    cg_test_click(f->view, "Stop Searching (Esc)");
    g_assert_null(cg_test_find_label(f->view, "Searching:"));
}

static void test_bad_answers(Fixture *f, gconstpointer unused)
{
    static const char *const attempts[][2] = {
        {"debug.edit-cell", "mov <b>&"}, {"debug.edit-cell", ""},    {"debug.go-to-cell", "8000"},
        {"debug.go-to-cycle", "-1"},     {"debug.break-cycle", "0"}, {"debug.break-cycle", "1e3"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(attempts); i++) {
        act(f, attempts[i][0]);
        AdwMessageDialog *dialog = cg_test_find_type(NULL, ADW_TYPE_MESSAGE_DIALOG);
        fill_in(first_entry(), attempts[i][1]);
        g_assert_false(adw_message_dialog_get_response_enabled(dialog, "accept"));
        gtk_window_destroy(GTK_WINDOW(dialog));
    }
    act(f, "debug.edit-cell");
    edit(f, "mov");
    CG_WAIT_UNTIL(!cg_test_find(NULL, "field-0"));
    photograph(f, "notice");
}

static void test_timeline(Fixture *f, gconstpointer unused)
{
    CgTimeline *timeline = cg_test_find(f->view, "timeline");
    cg_timeline_point_at(timeline, gtk_widget_get_width(GTK_WIDGET(timeline)));
    expect(f, "Cycle 13 of");
    act(f, "playback.previous-cycle");
    expect(f, "Cycle 12 of");
    cg_timeline_point_at(timeline, 0);
    expect(f, "Cycle 0 of");
    answer(f, "debug.go-to-cycle", "5", "Go");
    act(f, "playback.next-cycle");
    expect(f, "Cycle 6 of");

    act(f, "debug.counts");
    CG_WAIT_UNTIL(cg_test_find_label(NULL, "Processes in round 1"));
    GtkRoot *table = gtk_widget_get_root(GTK_WIDGET(cg_test_find_label(NULL, "Processes in")));
    CG_WAIT_UNTIL(cg_test_find_label(table, "13"));
    g_assert_nonnull(cg_test_find_label(table, "<b>&"));
    gtk_window_destroy(GTK_WINDOW(table));
}

static void test_processes(Fixture *f, gconstpointer unused)
{
    act(f, "playback.next-cycle");
    show_page(f, 1);
    cg_test_click(f->view, "3\t2\t2\tNOP.F $1, $0");
    expect(f, "following process 2");
    act(f, "playback.step");
    assert_cell(f, "0003 NOP.F $2, $0");
    photograph(f, "queue");
    act(f, "playback.step-back");
    assert_cell(f, "0002 NOP.F $1, $0");
    act(f, "playback.step-back");
    expect(f, "following process 1");
    assert_cell(f, "0000 SPL.B $2, $0");
    act(f, "debug.next-warrior");
    expect(f, "Hunter: choose a process");
}

static void test_pspace(Fixture *f, gconstpointer unused)
{
    show_page(f, 2);
    expect(f, "[0]=-1");
    act(f, "battle.next-round");
    expect(f, "<b>&, now in round 2\n[0]=0  [7]=10");
    expect(f, "After round 1\n[0]=0  [7]=5");
    photograph(f, "pspace");
}

static void test_alone(Fixture *f, gconstpointer unused)
{
    gtk_widget_activate_action(f->view, "battle.mode", "s", "alone");
    expect(f, "It first hits its own code in cycle 8, at cell 1.");
    expect(f, "dies in cycle 11,");
    cg_test_click(f->view, "Self-Hit");
    expect(f, "Cycle 8 of");
    photograph(f, "alone");
    edit(f, "mov 0, 1");
    expect(f, "is still alive after 80,000 cycles. It has not hit its own code");
}

static void test_melee(Fixture *f, gconstpointer unused)
{
    g_autofree char *path = NULL;
    for (int i = 0; i < CG_MAX_WARRIORS + 4; i++) {
        g_autofree char *name = g_strdup_printf("crowd/%02d.red", i);
        g_free(path);
        path = cg_test_write_file(name, i % 2 ? ";name <i>&\ndat 0" : ";name Idle\ndjn 0, #20");
    }
    g_autofree char *parent = g_path_get_dirname(path);
    g_autoptr(GFile) folder = g_file_new_for_path(parent);
    CgWorkspace *workspace = cg_window_get_workspace(f->window);
    cg_workspace_choose_field(workspace, folder);
    CG_WAIT_UNTIL(cg_workspace_get_field(workspace)->items->len == CG_MAX_WARRIORS + 4);

    gtk_widget_activate_action(f->view, "battle.mode", "s", "melee");
    cg_test_click(f->view, "5 opponents");
    cg_test_click(f->view, "None");
    expect(f, "No Battle Yet");
    cg_test_click(f->view, "The Field");
    gtk_popover_popdown(cg_test_find_type(cg_test_find(f->view, "melee"), GTK_TYPE_POPOVER));
    expect(f, "35 opponents");
    expect(f, "Idle (36)");
    act(f, "playback.next-cycle");
    cg_test_click(f->view, "■ <i>&\tdied in 1\t0–0–0");
    expect(f, "<i>& dies in cycle 1,");
    photograph(f, "melee");
    act(f, "debug.why");
    expect(f, "That is its first instruction.");

    act(f, "battle.next-round");
    expect(f, "Round 2");
    expect(f, "\t0–0–2");
}

int main(int argc, char **argv)
{
    static const struct {
        const char *path;
        void (*run)(Fixture *f, gconstpointer unused);
        const char *source;
    } tests[] = {
        {"/debugger/line-breakpoint", test_line_breakpoint, BOOTER("")},
        {"/debugger/break-directive", test_break_directive, BOOTER(";break\n")},
        {"/debugger/other-breakpoints", test_other_breakpoints, BOOTER("")},
        {"/debugger/why", test_why, BOOTER("")},
        {"/debugger/conditions", test_conditions, BOOTER("")},
        {"/debugger/lost-label", test_lost_label, FAULTY_BOMBER},
        {"/debugger/planted-bug", test_planted_bug, FAULTY_BOMBER},
        {"/debugger/trace-directive", test_trace_directive,
         "nop 0\n;trace\nnop 0\nnop 0\n;trace off\n;break\nnop 0\njmp 0\n"},
        {"/debugger/listing", test_listing, BOOTER("loop ")},
        {"/debugger/queue-and-pspace-edits", test_queue_and_pspace_edits, "jmp 0\nsecond nop 1\n"},
        {"/debugger/find-round", test_find_round, BOOTER("")},
        {"/debugger/bad-answers", test_bad_answers, BOOTER("")},
        {"/debugger/timeline", test_timeline, BOOTER("")},
        {"/debugger/processes", test_processes, "spl 2\njmp 0\nnop 1\nnop 2\njmp 0\n"},
        {"/debugger/pspace", test_pspace, ";name <b>&\nldp.ab #7, 3\nadd #5, 2\nstp.b 1, #7\n"},
        {"/debugger/alone", test_alone, "add #2666, 3\nmov 2, @2\njmp -2\ndat #0, #0\n"},
        {"/debugger/melee", test_melee, "jmp 0\n"},
    };
    cg_test_app_init(&argc, &argv);
    for (gsize i = 0; i < G_N_ELEMENTS(tests); i++)
        g_test_add(tests[i].path, Fixture, tests[i].source, set_up, tests[i].run, tear_down);
    int status = g_test_run();
    CgWindow *window = cg_test_find_type(NULL, CG_TYPE_WINDOW);
    if (window)
        cg_test_close_window(window);
    return status;
}
