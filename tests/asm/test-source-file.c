#include "asm/source-file.h"
#include "support/support.h"

static void test_round_trips(void)
{
    const char *source = ";name Café\ndat 0\n";
    g_autofree char *path = cg_test_write_file("a.red", "");
    for (guint i = 0; i < 12; i++) {
        CgSourceFormat saved = {i % 4, i / 4, i % 4 != CG_ENCODING_LATIN1 && i >= 4};
        CgSourceFormat found;
        g_assert_true(cg_source_write(path, source, &saved, NULL));
        g_autofree char *read = cg_source_read(path, &found, NULL);
        g_assert_cmpstr(read, ==, source);
        g_assert_cmpmem(&found, sizeof found, &saved, sizeof saved);
    }
}

static void test_padding_and_binary(void)
{
    g_autoptr(GBytes) padded = g_bytes_new_static("dat 0\r\n\x1A\0\n", 10);
    g_autofree char *source = cg_source_decode(padded, "a", NULL, NULL);
    g_assert_cmpstr(source, ==, "dat 0\n");
    g_autoptr(GBytes) binary = g_bytes_new_static("\177ELF\2\0\0\0\0>", 10);
    g_assert_null(cg_source_decode(binary, "a", NULL, NULL));
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/source-file/round-trips", test_round_trips);
    g_test_add_func("/source-file/padding-and-binary", test_padding_and_binary);
    return g_test_run();
}
