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

char **cg_split_lines(const char *text)
{
    char **lines = g_strsplit(text, "\n", -1);
    guint n = g_strv_length(lines);
    if (n > 0 && *lines[n - 1] == '\0')
        g_clear_pointer(&lines[n - 1], g_free);
    return lines;
}
