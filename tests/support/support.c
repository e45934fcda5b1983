#include "support/support.h"

void cg_test_init(int *argc, char ***argv)
{
    g_test_init(argc, argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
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
    g_assert_true(
        g_file_set_contents_full(path, contents, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    return path;
}

const CgRules *cg_test_rules(const char *hill)
{
    return &cg_hill_find(hill)->rules;
}
