#include "base/diff.h"
#include "support/support.h"

static void assert_diff(const char *old_text, const char *new_text, const char *expected)
{
    g_auto(GStrv) old = cg_split_lines(old_text);
    g_auto(GStrv) new = cg_split_lines(new_text);
    g_autoptr(GArray) rows = cg_diff_lines(old, new);
    g_autoptr(GString) shown = g_string_new(NULL);
    for (guint i = 0; i < rows->len; i++) {
        const CgDiffRow *row = &g_array_index(rows, CgDiffRow, i);
        g_string_append_printf(shown, "%s%c%s ", row->old_line < 0 ? "" : old[row->old_line],
                               row->changed ? '>' : '=',
                               row->new_line < 0 ? "" : new[row->new_line]);
    }
    g_assert_cmpstr(g_strchomp(shown->str), ==, expected);
}

static void test_rows(void)
{
    assert_diff("", "", "");
    assert_diff("a\nb\n", "a\nb", "a=a b=b");
    assert_diff("a\nb\nc\n", "a\nx\ny\nc\n", "a=a b>x >y c=c");
    assert_diff("a\nb\nc\nd\n", "b\nd\ne\n", "a> b=b c> d=d >e");
    assert_diff("a\na\n", "a\n", "a=a a>");
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/diff/rows", test_rows);
    return g_test_run();
}
