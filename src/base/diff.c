#include "base/diff.h"

/* Beyond this many pairs of lines, all between the common head and tail counts as changed. */
#define MAX_COMPARISONS 4000000

typedef struct {
    char *const *lines[2];
    int next[2];
    GArray *rows;
} Walk;

/* Marks all before the two lines as changed. */
static void change_up_to(Walk *walk, int old_line, int new_line)
{
    while (walk->next[0] < old_line || walk->next[1] < new_line) {
        CgDiffRow row = {walk->next[0] < old_line ? walk->next[0]++ : -1,
                         walk->next[1] < new_line ? walk->next[1]++ : -1, TRUE};
        g_array_append_val(walk->rows, row);
    }
}

static void match(Walk *walk, int old_line, int new_line)
{
    change_up_to(walk, old_line, new_line);
    CgDiffRow row = {walk->next[0]++, walk->next[1]++, FALSE};
    g_array_append_val(walk->rows, row);
}

/* Matches a longest common subsequence of the next @n old and @m new lines. */
static void match_common(Walk *walk, int n, int m)
{
    const int first = walk->next[0];
    char *const *a = walk->lines[0] + first;
    char *const *b = walk->lines[1] + first;
    const gsize stride = (gsize)m + 1;
    g_autofree guint16 *common = g_new0(guint16, (n + 1) * stride);
    for (int i = n - 1; i >= 0; i--) {
        for (int j = m - 1; j >= 0; j--) {
            guint16 *here = &common[i * stride + j];
            *here = g_str_equal(a[i], b[j]) ? here[stride + 1] + 1 : MAX(here[stride], here[1]);
        }
    }
    for (int i = 0, j = 0; i < n && j < m;) {
        const guint16 *here = &common[i * stride + j];
        if (g_str_equal(a[i], b[j]))
            match(walk, first + i++, first + j++);
        else if (here[stride] >= here[1])
            i++;
        else
            j++;
    }
}

GArray *cg_diff_lines(char *const *old_lines, char *const *new_lines)
{
    Walk walk = {{old_lines, new_lines}, {0, 0}, g_array_new(FALSE, FALSE, sizeof(CgDiffRow))};
    int n = (int)g_strv_length((char **)old_lines);
    int m = (int)g_strv_length((char **)new_lines);
    int head = 0;
    for (; head < MIN(n, m) && g_str_equal(old_lines[head], new_lines[head]); head++)
        match(&walk, head, head);
    int tail = 0;
    while (head + tail < MIN(n, m) && g_str_equal(old_lines[n - 1 - tail], new_lines[m - 1 - tail]))
        tail++;

    if ((gint64)(n - head - tail) * (m - head - tail) <= MAX_COMPARISONS)
        match_common(&walk, n - head - tail, m - head - tail);
    for (; tail > 0; tail--)
        match(&walk, n - tail, m - tail);
    change_up_to(&walk, n, m);
    return walk.rows;
}

static void insert_line(GArray *lines, guint position, char sign, char *const *source, int index)
{
    CgDiffLine line = {sign, (guint)index + 1, source[index]};
    g_array_insert_val(lines, position, line);
}

GArray *cg_diff_unify(const GArray *rows, char *const *old_lines, char *const *new_lines,
                      gboolean with_unchanged)
{
    GArray *lines = g_array_new(FALSE, FALSE, sizeof(CgDiffLine));
    guint next_removed = 0;
    for (guint i = 0; i < rows->len; i++) {
        CgDiffRow row = g_array_index(rows, CgDiffRow, i);
        if (row.changed && row.old_line >= 0)
            insert_line(lines, next_removed++, '-', old_lines, row.old_line);
        if (row.new_line >= 0 && (row.changed || with_unchanged))
            insert_line(lines, lines->len, row.changed ? '+' : ' ', new_lines, row.new_line);
        if (!row.changed)
            next_removed = lines->len;
    }
    return lines;
}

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

static void pass_word(GArray *spans, gsize *offset, char **words, int index, gboolean changed)
{
    if (index < 0)
        return;
    CgDiffWord span = {*offset, *offset + strlen(words[index])};
    if (changed)
        g_array_append_val(spans, span);
    *offset = span.end;
}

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

gboolean cg_diff_words(const char *old, const char *new, GArray *old_spans, GArray *new_spans)
{
    g_auto(GStrv) old_words = split_words(old);
    g_auto(GStrv) new_words = split_words(new);
    g_autoptr(GArray) rows = cg_diff_lines(old_words, new_words);
    gsize old_offset = 0;
    gsize new_offset = 0;
    for (guint i = 0; i < rows->len; i++) {
        const CgDiffRow *row = &g_array_index(rows, CgDiffRow, i);
        pass_word(old_spans, &old_offset, old_words, row->old_line, row->changed);
        pass_word(new_spans, &new_offset, new_words, row->new_line, row->changed);
    }
    return are_alike(rows, old_words, new_words);
}

char **cg_split_lines(const char *text)
{
    char **lines = g_strsplit(text, "\n", -1);
    guint n = g_strv_length(lines);
    if (n > 0 && *lines[n - 1] == '\0')
        g_clear_pointer(&lines[n - 1], g_free);
    return lines;
}
