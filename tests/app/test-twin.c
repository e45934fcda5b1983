#include "app/battle/disassembly.h"
#include "app/battle/twin-window.h"
#include "harness.h"

#define NAMED_SOURCE(name, source)                                                                 \
    (&(CgNamedSource){(char *)(name), (char *)(name ".red"), (char *)(source)})

/* After three idle cycles it bombs one cell. */
#define SNIPER(target) ";name Sniper\nnop 0\nnop 0\nnop 0\nmov 2, " target "-3\njmp 0\ndat 1, 1\n"

static CgTwinWindow *open_twins(CgWindow *window, const char *old_source, const char *new_source)
{
    const CgRules *rules = cg_test_rules("94");
    return cg_twin_window_open(
        GTK_WIDGET(window), rules, NAMED_SOURCE("v<1>", old_source), NAMED_SOURCE("v2", new_source),
        NAMED_SOURCE("idle", ";name Idle\njmp 0"), cg_case_make(rules, 4000, 1));
}

static void assert_line(GtkWidget *side, const char *expected)
{
    g_autofree char *line = cg_disassembly_dup_line(cg_test_find(side, "disassembly"));
    g_assert_cmpstr(line, ==, expected);
}

static void test_together(void)
{
    CgWindow *window = cg_test_open_window();
    CgTwinWindow *twins = open_twins(window, SNIPER("3000"), SNIPER("4000"));
    GtkWidget *old_side = cg_test_find(twins, "old_side");
    GtkWidget *new_side = cg_test_find(twins, "new_side");
    CG_WAIT_UNTIL(cg_test_find_label(twins, "first differ in cycle 4, at cell 3000."));
    g_assert_nonnull(cg_test_find_label(twins, "idle is loaded at 4000, and moves first"));
    g_assert_nonnull(cg_test_find_label(old_side, "Old: v<1>"));

    cg_test_click(twins, "Step One Instruction (S)");
    g_assert_nonnull(cg_test_find_label(old_side, "Cycle 1 of"));
    g_assert_nonnull(cg_test_find_label(new_side, "Cycle 1 of"));

    cg_test_click(twins, "Run to the End (E)");
    CG_WAIT_UNTIL(cg_test_find_label(old_side, "Tie:"));
    g_assert_nonnull(cg_test_find_label(new_side, "Sniper wins"));
    cg_test_screenshot(twins, "twins");

    cg_test_click(twins, "First Difference");
    CG_WAIT_UNTIL(cg_test_find_label(old_side, "Cycle 4 of"));
    g_assert_nonnull(cg_test_find_label(new_side, "Cycle 4 of"));
    assert_line(old_side, "3000 DAT.F $1, $1");
    assert_line(new_side, "3000 DAT.F $0, $0");

    cg_test_click(twins, "Step Back (B)");
    assert_line(old_side, "3000 DAT.F $0, $0");

    g_object_add_weak_pointer(G_OBJECT(twins), (gpointer *)&twins);
    cg_test_close_window(window);
    CG_WAIT_UNTIL(!twins);
}

static void test_no_difference(void)
{
    CgWindow *window = cg_test_open_window();
    CgTwinWindow *twins = open_twins(window, "jmp 0, 1", "jmp 0, 2");
    CG_WAIT_UNTIL(cg_test_find_label(twins, "never differ"));
    gtk_window_destroy(GTK_WINDOW(twins));

    twins = open_twins(window, "nop 0\njmp 0", "nop 0\ndat 0");
    CG_WAIT_UNTIL(cg_test_find_label(twins, "until one round ends, in cycle 2."));
    gtk_window_destroy(GTK_WINDOW(twins));
    cg_test_close_window(window);
}

static void test_faults(void)
{
    CgWindow *window = cg_test_open_window();
    gpointer closed_at_once = open_twins(window, "jmp 0", "jmp 0");
    g_object_add_weak_pointer(closed_at_once, &closed_at_once);
    gtk_window_destroy(closed_at_once);
    CG_WAIT_UNTIL(closed_at_once == NULL);

    CgTwinWindow *twins = open_twins(window, "jmp 0", "jmp nowhere");
    CG_WAIT_UNTIL(cg_test_find_label(twins, "v2.red does not assemble."));
    gtk_window_destroy(GTK_WINDOW(twins));
    cg_test_close_window(window);
}

int main(int argc, char **argv)
{
    cg_test_app_init(&argc, &argv);
    g_test_add_func("/twin/together", test_together);
    g_test_add_func("/twin/no-difference", test_no_difference);
    g_test_add_func("/twin/faults", test_faults);
    return g_test_run();
}
