#include "asm/reformat.h"

#include "asm/bounds.h"
#include "asm/line-parts.h"

#define LEAST_OPCODE_COLUMN 8
#define OPCODE_WIDTH 8
#define LEAST_COMMENT_COLUMN 32

/* One long label or expression must not push every other line to the right. */
#define MOST_OPCODE_COLUMN 16
#define MOST_COMMENT_COLUMN 56

/* With more words before its keyword, a line is taken for prose. */
#define MAX_LABELS 2

char *cg_toggle_comment(const char *source, guint first, guint last)
{
    g_auto(GStrv) lines = g_strsplit(source, "\n", -1);
    guint count = g_strv_length(lines);
    gboolean has_code = FALSE;
    for (guint i = first; i <= last && i < count; i++)
        has_code |= !strchr(";", *cg_skip_blanks(lines[i]));

    for (guint i = first; i <= last && i < count; i++) {
        g_autofree char *old = lines[i];
        const char *start = cg_skip_blanks(old);
        if (*start == '\0')
            lines[i] = g_strdup(old);
        else if (has_code)
            lines[i] = g_strconcat("; ", old, NULL);
        else
            lines[i] =
                g_strdup_printf("%.*s%s", (int)(start - old), old, start + 1 + (start[1] == ' '));
    }
    return g_strjoinv("\n", lines);
}

/* Lines that a backslash joins are left alone, since their blanks can part words. */
static gboolean can_align(char **lines, guint index)
{
    CgLineParts parts = cg_line_parts(lines[index]);
    return parts.keyword != CG_KEYWORD_NONE && parts.n_labels <= MAX_LABELS &&
           !strchr(lines[index], '\\') && (index == 0 || !g_str_has_suffix(lines[index - 1], "\\"));
}

static void append_at(GString *text, gsize column, const char *line, CgSpan span)
{
    if (span.from == span.to)
        return;
    while (text->len < column || (text->len > 0 && text->str[text->len - 1] != ' '))
        g_string_append_c(text, ' ');
    g_string_append_len(text, line + span.from, (gssize)(span.to - span.from));
}

static GString *align_code(const char *line, gsize opcode_column)
{
    CgLineParts parts = cg_line_parts(line);
    g_autofree char *written = cg_span_dup(line, parts.operands);
    g_auto(GStrv) operands = g_strsplit(written, ",", -1);
    for (char **operand = operands; *operand; operand++)
        g_strstrip(*operand);
    g_autofree char *spaced = g_strchomp(g_strjoinv(", ", operands));

    GString *code = g_string_new(NULL);
    append_at(code, 0, line, parts.labels);
    append_at(code, opcode_column, line, parts.operation);
    append_at(code, opcode_column + OPCODE_WIDTH, spaced, (CgSpan){0, strlen(spaced)});
    return code;
}

static void widen(gsize *column, gsize taken, gsize most)
{
    if (taken < most)
        *column = MAX(*column, taken + 1);
}

/* The columns suit the whole source, so that lines aligned apart still agree. */
static void find_columns(char **lines, gsize *opcode_column, gsize *comment_column)
{
    *opcode_column = LEAST_OPCODE_COLUMN;
    *comment_column = LEAST_COMMENT_COLUMN;
    for (guint i = 0; lines[i]; i++) {
        CgSpan labels = cg_line_parts(lines[i]).labels;
        if (can_align(lines, i))
            widen(opcode_column, labels.to - labels.from, MOST_OPCODE_COLUMN);
    }
    for (guint i = 0; lines[i]; i++) {
        if (can_align(lines, i) && strchr(lines[i], ';')) {
            g_autoptr(GString) code = align_code(lines[i], *opcode_column);
            widen(comment_column, code->len, MOST_COMMENT_COLUMN);
        }
    }
}

char *cg_align_lines(const char *source, guint first, guint last)
{
    g_auto(GStrv) lines = g_strsplit(source, "\n", -1);
    guint count = g_strv_length(lines);
    gsize opcode_column, comment_column;
    find_columns(lines, &opcode_column, &comment_column);
    for (guint i = first; i <= last && i < count; i++) {
        if (!can_align(lines, i))
            continue;
        g_autoptr(GString) line = align_code(lines[i], opcode_column);
        append_at(line, comment_column, lines[i], cg_line_parts(lines[i]).comment);
        if (line->len < CG_PMARS_MAX_LINE) {
            g_free(lines[i]);
            lines[i] = g_strdup(line->str);
        }
    }
    return g_strjoinv("\n", lines);
}
