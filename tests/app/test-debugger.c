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

static void answer(Fixture *f, const char *action, const char *text, const char *verb)
{
    act(f, action);
    gtk_editable_set_text(cg_test_find(NULL, "answer"), text);
    cg_test_click(cg_test_find_type(NULL, ADW_TYPE_MESSAGE_DIALOG), verb);
    CG_WAIT_UNTIL(!cg_test_find(NULL, "answer"));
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
    cg_test_click(f->view, "Break When This Cell Is Written (Shift+W)");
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

static void test_why(Fixture *f, gconstpointer unused)
{
    act(f, "playback.finish");
    cg_test_click(f->view, "Why Did I Die?");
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

static void test_bad_answers(Fixture *f, gconstpointer unused)
{
    static const char *const attempts[][2] = {
        {"debug.edit-cell", "mov <b>&"}, {"debug.edit-cell", ""},    {"debug.go-to-cell", "8000"},
        {"debug.go-to-cycle", "-1"},     {"debug.break-cycle", "0"}, {"debug.break-cycle", "1e3"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(attempts); i++) {
        act(f, attempts[i][0]);
        AdwMessageDialog *dialog = cg_test_find_type(NULL, ADW_TYPE_MESSAGE_DIALOG);
        gtk_editable_set_text(cg_test_find(dialog, "answer"), attempts[i][1]);
        g_assert_false(adw_message_dialog_get_response_enabled(dialog, "accept"));
        gtk_window_destroy(GTK_WINDOW(dialog));
    }
    act(f, "debug.edit-cell");
    edit(f, "mov");
    CG_WAIT_UNTIL(!cg_test_find(NULL, "answer"));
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
