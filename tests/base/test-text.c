#include "base/text.h"
#include "support/support.h"

static void test_printable(void)
{
    g_autofree char *text = cg_text_printable("a\033[2Jb\tc\xc2\x9b\xff é\xe2\x80\xae\r\n");
    g_assert_cmpstr(text, ==, "a\uFFFD[2Jb\tc\uFFFD\uFFFD é\uFFFD\uFFFD\n");
}

static void test_shell_word(void)
{
    const char *const words[][2] = {
        {"field/imp.red", "field/imp.red"},
        {"", "''"},
        {"$(x)", "'$(x)'"},
        {"=1+1", "'=1+1'"},
        {"é\033\xff", "'é'\"$(printf '\\033')\"\"$(printf '\\377')\""},
        {"it's", "'it'\\''s'"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(words); i++) {
        g_autofree char *word = cg_text_shell_word(words[i][0]);
        g_assert_cmpstr(word, ==, words[i][1]);
    }
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/text/printable", test_printable);
    g_test_add_func("/text/shell-word", test_shell_word);
    return g_test_run();
}
