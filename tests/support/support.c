#include "support/support.h"

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#include <stdio.h>

/* GLib 2.74 abandons the names of each test's user folders on purpose, and their stacks are too
 * bare for a suppression. The line that it prints after a test is the only hook between tests. */
static void print_and_excuse_user_folders(const char *text)
{
    if (g_str_has_prefix(text, "ok ")) {
        const void *names[] = {
            g_get_home_dir(),         g_get_user_cache_dir(),     g_get_user_config_dir(),
            g_get_user_data_dir(),    g_get_user_state_dir(),     g_get_user_runtime_dir(),
            g_get_system_data_dirs(), g_get_system_config_dirs(),
        };
        for (guint i = 0; i < G_N_ELEMENTS(names); i++)
            __lsan_ignore_object(names[i]);
    }
    fputs(text, stdout);
    fflush(stdout);
}
#endif

void cg_test_init(int *argc, char ***argv)
{
    g_test_init(argc, argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
#ifdef __SANITIZE_ADDRESS__
    if (glib_check_version(2, 76, 0) != NULL)
        g_set_print_handler(print_and_excuse_user_folders);
#endif
}

char *cg_test_shared_path(const char *relative)
{
    const char *shared = g_getenv("COREGAUGE_SHARED");
    if (!shared || !g_file_test(shared, G_FILE_TEST_IS_DIR)) {
        g_test_skip("needs ../shared");
        return NULL;
    }
    return g_build_filename(shared, relative, NULL);
}

char *cg_test_write_file(const char *relative, const char *contents)
{
    char *path = g_build_filename(g_get_home_dir(), relative, NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
    g_assert_true(g_file_set_contents(path, contents, -1, NULL));
    return path;
}

const CgRules *cg_test_rules(const char *hill)
{
    return &cg_hill_find(hill)->rules;
}
