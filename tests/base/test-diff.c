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

static void assert_unified(gboolean with_unchanged, const char *expected)
{
    g_auto(GStrv) old = cg_split_lines("a\nb\nc\nd\ne\n");
    g_auto(GStrv) new = cg_split_lines("x\ny\nz\nc\ne\n");
    g_autoptr(GArray) rows = cg_diff_lines(old, new);
    g_autoptr(GArray) lines = cg_diff_unify(rows, old, new, with_unchanged);
    g_autoptr(GString) shown = g_string_new(NULL);
    for (guint i = 0; i < lines->len; i++) {
        const CgDiffLine *line = &g_array_index(lines, CgDiffLine, i);
        g_string_append_printf(shown, "%c%u%s,", line->sign, line->number, line->text);
    }
    g_assert_cmpstr(shown->str, ==, expected);
}

static void test_unified(void)
{
    assert_unified(TRUE, "-1a,-2b,+1x,+2y,+3z, 4c,-4d, 5e,");
    assert_unified(FALSE, "-1a,-2b,+1x,+2y,+3z,-4d,");
}

static char *without_brackets(const char *marked)
{
    g_auto(GStrv) parts = g_strsplit_set(marked, "[]", -1);
    return g_strjoinv("", parts);
}

static void assert_marks(const char *line, const GArray *spans, const char *expected)
{
    g_autoptr(GString) marked = g_string_new(line);
    for (guint i = spans->len; i-- > 0;) {
        g_string_insert_c(marked, (gssize)g_array_index(spans, CgDiffWord, i).end, ']');
        g_string_insert_c(marked, (gssize)g_array_index(spans, CgDiffWord, i).start, '[');
    }
    g_assert_cmpstr(marked->str, ==, expected);
}

/* Both lines have brackets around each changed word. */
static void assert_words(const char *old_marked, const char *new_marked, gboolean alike)
{
    g_autofree char *old = without_brackets(old_marked);
    g_autofree char *new = without_brackets(new_marked);
    g_autoptr(GArray) old_spans = g_array_new(FALSE, FALSE, sizeof(CgDiffWord));
    g_autoptr(GArray) new_spans = g_array_new(FALSE, FALSE, sizeof(CgDiffWord));
    g_assert_cmpint(cg_diff_words(old, new, old_spans, new_spans), ==, alike);
    assert_marks(old, old_spans, old_marked);
    assert_marks(new, new_spans, new_marked);
}

static void test_words(void)
{
    assert_words("step equ [3044]", "step equ [3048]", TRUE);
    assert_words("mov [<]a, [1]", "mov [>]a, [22]", TRUE);
    assert_words("jmp go", "jmp go[,][ ][5]", TRUE);
    assert_words("jmp[ ]go", "jmp[   ]go", TRUE);
    assert_words("; größer → [früh]", "; größer → [spät]", TRUE);
    assert_words("[spl] [0]", "[jmp] [go]", FALSE);
    assert_words("", "[dat]", FALSE);
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/diff/rows", test_rows);
    g_test_add_func("/diff/unified", test_unified);
    g_test_add_func("/diff/words", test_words);
    return g_test_run();
}
