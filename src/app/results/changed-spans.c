#include "app/results/changed-spans.h"

#include "base/diff.h"

static gboolean belong_together(gunichar a, gunichar b)
{
    return (g_unichar_isalnum(a) && g_unichar_isalnum(b)) ||
           (g_unichar_isspace(a) && g_unichar_isspace(b));
}

static char **split_words(const char *line)
{
    GPtrArray *words = g_ptr_array_new();
    while (*line) {
        const char *end = g_utf8_next_char(line);
        while (belong_together(g_utf8_get_char(line), g_utf8_get_char(end)))
            end = g_utf8_next_char(end);
        g_ptr_array_add(words, g_strndup(line, (gsize)(end - line)));
        line = end;
    }
    g_ptr_array_add(words, NULL);
    return (char **)g_ptr_array_free(words, FALSE);
}

static void pass_word(GArray *spans, int *offset, char **words, int index, gboolean changed)
{
    if (index < 0)
        return;
    CgSpan span = {*offset, *offset + (int)g_utf8_strlen(words[index], -1)};
    if (changed)
        g_array_append_val(spans, span);
    *offset = span.end;
}

/* Whether at least half of the words of the shorter line are in the other one too. */
static gboolean are_alike(const GArray *rows, char **old_words, char **new_words)
{
    guint in_old = 0;
    guint in_new = 0;
    guint in_both = 0;
    for (guint i = 0; i < rows->len; i++) {
        const CgDiffRow *row = &g_array_index(rows, CgDiffRow, i);
        gboolean old = row->old_line >= 0 && *old_words[row->old_line] != ' ';
        in_old += (guint)old;
        in_new += row->new_line >= 0 && *new_words[row->new_line] != ' ';
        in_both += old && !row->changed;
    }
    return in_both > 0 && 2 * in_both >= MIN(in_old, in_new);
}

void cg_find_changed_spans(const char *old, const char *new, GArray *old_spans, GArray *new_spans)
{
    g_auto(GStrv) old_words = split_words(old);
    g_auto(GStrv) new_words = split_words(new);
    g_autoptr(GArray) rows = cg_diff_lines(old_words, new_words);
    if (!are_alike(rows, old_words, new_words))
        return;
    int old_offset = 0;
    int new_offset = 0;
    for (guint i = 0; i < rows->len; i++) {
        const CgDiffRow *row = &g_array_index(rows, CgDiffRow, i);
        pass_word(old_spans, &old_offset, old_words, row->old_line, row->changed);
        pass_word(new_spans, &new_offset, new_words, row->new_line, row->changed);
    }
}
