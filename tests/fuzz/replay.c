/* Stands in for libFuzzer: runs a target on each file in a folder of seeds, whole and cut short. */
#include "fuzz/fuzz.h"

#include <glib.h>

#define N_CUTS 32

static void test_seed(gconstpointer path)
{
    g_autofree char *contents = NULL;
    gsize size;
    g_assert_true(g_file_get_contents(path, &contents, &size, NULL));
    for (gsize cut = 0; cut <= N_CUTS; cut++) {
        /* A copy of the exact size lets a sanitizer see any read past the end. */
        gsize length = size * cut / N_CUTS;
        g_autofree uint8_t *data = g_memdup2(contents, MAX(length, 1));
        LLVMFuzzerTestOneInput(data, length);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autoptr(GDir) seeds = argc == 2 ? g_dir_open(argv[1], 0, NULL) : NULL;
    if (!seeds) {
        g_printerr("Usage: %s FOLDER\n", argv[0]);
        return 2;
    }
    for (const char *name = g_dir_read_name(seeds); name; name = g_dir_read_name(seeds)) {
        g_autofree char *test = g_strconcat("/seed/", name, NULL);
        g_test_add_data_func_full(test, g_build_filename(argv[1], name, NULL), test_seed, g_free);
    }
    return g_test_run();
}
