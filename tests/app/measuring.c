#include "app/measuring.h"

#include "app/results/result-page.h"
#include "app/wizard/pick-list.h"

CgDocument *cg_test_open_sniper(CgWindow *window)
{
    g_autofree char *path = cg_test_write_file("sniper.red", ";redcode-tiny\n"
                                                             ";name Sniper\n"
                                                             ";assert CORESIZE == 800\n"
                                                             "loop mov bomb, >bomb\n"
                                                             "     djn loop, #396\n"
                                                             "     jmp 0\n"
                                                             "bomb dat 0, 1\n");
    return cg_test_open_warrior(window, path);
}

char *cg_test_write_sitter(void)
{
    return cg_test_write_file("sitter.red", ";name Sitter\n;assert 1\njmp 0\n");
}

void cg_test_ask(CgWindow *window, const char *question, const char *opponents)
{
    gtk_widget_activate_action(GTK_WIDGET(window), "win.new-measurement", NULL);
    cg_test_click(window, question);
    cg_test_screenshot(window, "wizard-question");
    cg_test_click(window, "Next");
    CgPickList *list = cg_test_find(window, "wizard-opponents");
    cg_test_click(list, "Remove");
    cg_pick_list_add_path(list, opponents);
    CG_WAIT_UNTIL(!cg_pick_list_is_reading(list));
}

CgRun *cg_test_start(CgWindow *window)
{
    cg_test_click(window, "Review");
    cg_test_click(window, "Start");
    return cg_result_page_get_run(cg_test_find_type(window, CG_TYPE_RESULT_PAGE));
}

CgRun *cg_test_measure(CgWindow *window)
{
    CgRun *run = cg_test_start(window);
    CG_WAIT_UNTIL(!cg_run_is_running(run));
    cg_test_wait_for_frame(window);
    return run;
}

void cg_test_expect(gpointer root, const char *text)
{
    g_test_message("Expect “%s”", text);
    CG_WAIT_UNTIL(cg_test_find_label(root, text));
}

GtkSpinButton *cg_test_spin_button(CgWindow *window, const char *text)
{
    CG_WAIT_UNTIL(cg_test_find_label(window, text));
    GtkWidget *label = GTK_WIDGET(cg_test_find_label(window, text));
    return cg_test_find_type(gtk_widget_get_ancestor(label, ADW_TYPE_ACTION_ROW),
                             GTK_TYPE_SPIN_BUTTON);
}

void cg_test_look(CgWindow *window, const char *name)
{
    if (!g_getenv("COREGAUGE_SCREENSHOTS"))
        return;
    g_autofree char *small = g_strconcat(name, "-small", NULL);
    cg_test_set_dark(TRUE);
    cg_test_resize(window, 800, 600);
    cg_test_screenshot(window, small);
    cg_test_set_dark(FALSE);
    cg_test_resize(window, 1200, 760);
    cg_test_screenshot(window, name);
}
