#include "app/harness.h"

static void test_first_launch(void)
{
    CgWindow *window = cg_test_open_window();
    CgDocument *document = cg_workspace_get_current(cg_window_get_workspace(window));
    g_assert_cmpstr(cg_document_get_title(document), ==, "dwarf.red");
    cg_test_click(window, "Measurements");
    cg_test_screenshot(window, "first-launch");
    cg_test_close_window(window);
}

int main(int argc, char **argv)
{
    cg_test_app_init(&argc, &argv);
    g_test_add_func("/window/first-launch", test_first_launch);
    return g_test_run();
}
