/* CommonMark with GitHub's tables. */
#include "report/markup.h"

#include "chart/export.h"

#define SHORTEST_FENCE 3

/* Whether the character at @p could be read as markup. The set includes that of the common
 * extensions: tables, strike-through, formulas, emoji, mentions and bare links. */
static gboolean needs_escape(const char *line, const char *p)
{
    if (strchr("\\`*_[]<>&|~$#@^{}", *p))
        return TRUE;
    if (*p == ':')
        return p[1] != ' ' && p[1] != '\0';
    if (*p == '.' && p - line >= 3 && g_ascii_strncasecmp(p - 3, "www", 3) == 0)
        return TRUE;
    gboolean ends_number = p > line && p == line + strspn(line, G_CSET_DIGITS);
    if (ends_number && strchr(".)", *p))
        return p[1] == ' ' || p[1] == '\0';
    return p == line && strchr("+-=", *p) && !g_ascii_isdigit(p[1]);
}

/* On one line, so that the text cannot start a block of its own. */
static void append_text(GString *out, const char *before, const char *text, const char *after)
{
    g_autofree char *line = g_strstrip(g_strdelimit(g_strdup(text), "\t\n", ' '));
    g_string_append(out, before);
    for (const char *p = line; *p; p++) {
        if (needs_escape(line, p))
            g_string_append_c(out, '\\');
        g_string_append_c(out, *p);
    }
    g_string_append(out, after);
}

/* The fence is longer than any run of backticks inside it. */
static void append_code(GString *out, const char *language, const char *code)
{
    gsize length = SHORTEST_FENCE;
    for (const char *p = strchr(code, '`'); p; p = strchr(p, '`')) {
        gsize run = strspn(p, "`");
        length = MAX(length, run + 1);
        p += run;
    }
    g_autofree char *fence = g_strnfill(length, '`');
    g_string_append_printf(out, "\n%s%s\n%s\n%s\n", fence, language, code, fence);
}

static void write_beginning(GString *out, const char *title)
{
    append_text(out, "# ", title, "\n");
}

static void write_heading(GString *out, const char *text)
{
    append_text(out, "\n## ", text, "\n");
}

static void write_paragraph(GString *out, CgParagraphKind kind, const char *text)
{
    if (kind == CG_PARAGRAPH_VERDICT)
        append_text(out, "\n**", text, "**\n");
    else if (kind == CG_PARAGRAPH_HYPOTHESIS || kind == CG_PARAGRAPH_WARNING)
        append_text(out, "\n> ", text, "\n");
    else
        append_text(out, "\n", text, "\n");
}

/* Several viewers refuse an SVG in a data URI, and take a PNG. */
static gboolean write_chart(GString *out, const CgChart *chart, guint number G_GNUC_UNUSED,
                            GError **error)
{
    g_autoptr(GBytes) picture = cg_chart_export(chart, CG_PICTURE_PNG, error);
    if (!picture)
        return FALSE;
    g_autofree char *title = cg_value_render(chart->title);
    g_autofree char *data =
        g_base64_encode(g_bytes_get_data(picture, NULL), g_bytes_get_size(picture));
    append_text(out, "\n![", title, "]");
    g_string_append_printf(out, "(data:image/png;base64,%s)\n", data);
    return TRUE;
}

/* Backslashes escape nothing inside HTML, and some viewers still read Markdown there. */
static void append_summary(GString *out, const char *title)
{
    g_string_append(out, "\n<details>\n<summary>");
    for (const char *p = title; *p; p++) {
        if (*p == '\n' || needs_escape(title, p))
            g_string_append_printf(out, "&#%d;", *p);
        else
            g_string_append_c(out, *p);
    }
    g_string_append(out, "</summary>\n\n");
}

static void write_table(GString *out, const char *title, const GArray *columns, gboolean folded)
{
    const CgColumn *column = &g_array_index(columns, CgColumn, 0);
    if (folded)
        append_summary(out, title);
    else
        append_text(out, "\n### ", title, "\n\n");
    for (guint i = 0; i < columns->len; i++)
        append_text(out, "| ", column[i].heading, " ");
    g_string_append(out, "|\n");
    for (guint i = 0; i < columns->len; i++)
        g_string_append(out, column[i].numeric ? "|--:" : "|---");
    g_string_append(out, "|\n");
    for (guint row = 0; row < column->cells->len; row++) {
        for (guint i = 0; i < columns->len; i++)
            append_text(out, "| ", g_ptr_array_index(column[i].cells, row), " ");
        g_string_append(out, "|\n");
    }
    if (folded)
        g_string_append(out, "\n</details>\n");
}

static void write_changes(GString *out, const CgChanges *changes)
{
    g_autoptr(GArray) lines =
        cg_diff_unify(changes->rows, changes->old_lines, changes->new_lines, TRUE);
    g_autoptr(GString) diff = g_string_new(NULL);
    g_string_printf(diff, "--- %s\n+++ %s", changes->old_file, changes->new_file);
    for (guint i = 0; i < lines->len; i++) {
        const CgDiffLine *line = &g_array_index(lines, CgDiffLine, i);
        g_string_append_printf(diff, "\n%c%s", line->sign, line->text);
    }
    append_code(out, "diff", diff->str);
}

const CgMarkup cg_markup_markdown = {
    .begin = write_beginning,
    .heading = write_heading,
    .paragraph = write_paragraph,
    .chart = write_chart,
    .table = write_table,
    .changes = write_changes,
    .code = append_code,
    .ending = "",
};
