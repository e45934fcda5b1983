#include "report/markup.h"

#include "chart/export.h"
#include "report/style-resource.h"

#include <glib/gi18n.h>

/* A chart with so many marks takes less room as pixels. */
#define LARGEST_SVG (500 << 10)

/* The string arguments are escaped. */
G_GNUC_PRINTF(2, 3) static void append(GString *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *markup = g_markup_vprintf_escaped(format, arguments);
    va_end(arguments);
    g_string_append(out, markup);
}

static void write_beginning(GString *out, const char *title)
{
    g_autoptr(GBytes) style = g_resource_lookup_data(cg_report_get_resource(), "/report/style.css",
                                                     G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    /* Translators: the code of your language, such as "de" or "pt-BR". */
    const char *language = C_("language of a report", "en");
    append(out,
           "<!DOCTYPE html>\n<html lang=\"%s\">\n<head>\n<meta charset=\"utf-8\">\n"
           "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
           "<meta http-equiv=\"Content-Security-Policy\""
           " content=\"default-src 'none'; style-src 'unsafe-inline'; img-src data:\">\n"
           "<meta name=\"generator\" content=\"Coregauge\">\n<title>%s</title>\n<style>\n",
           language, title);
    g_string_append_len(out, g_bytes_get_data(style, NULL), (gssize)g_bytes_get_size(style));
    append(out, "</style>\n</head>\n<body>\n<main>\n<h1>%s</h1>\n", title);
}

static void write_heading(GString *out, const char *text)
{
    append(out, "<h2>%s</h2>\n", text);
}

static void write_paragraph(GString *out, CgParagraphKind kind, const char *text)
{
    const char *const classes[] = {
        [CG_PARAGRAPH_PLAIN] = "plain",     [CG_PARAGRAPH_HYPOTHESIS] = "hypothesis",
        [CG_PARAGRAPH_VERDICT] = "verdict", [CG_PARAGRAPH_WARNING] = "warning",
        [CG_PARAGRAPH_ASIDE] = "aside",
    };
    append(out, "<p class=\"%s\">%s</p>\n", classes[kind], text);
}

/* Cairo numbers the glyphs and clips of every picture from 0, and a page has one set of ids. It
 * draws text as outlines, so a user's text cannot be mistaken for an id. */
static void append_svg(GString *out, GBytes *picture, const char *prefix)
{
    g_autoptr(GRegex) mention = g_regex_new(" id=\"|href=\"#|url\\(#", G_REGEX_RAW, 0, NULL);
    g_autofree char *prefixed = g_strconcat("\\g<0>", prefix, NULL);
    g_autofree char *svg = g_regex_replace(mention, g_bytes_get_data(picture, NULL),
                                           (gssize)g_bytes_get_size(picture), 0, prefixed, 0, NULL);
    g_string_append(out, strstr(svg, "<svg"));
}

static void append_png(GString *out, GBytes *picture)
{
    g_autofree char *data =
        g_base64_encode(g_bytes_get_data(picture, NULL), g_bytes_get_size(picture));
    g_string_append_printf(out, "<img alt=\"\" src=\"data:image/png;base64,%s\">\n", data);
}

static gboolean append_picture(GString *out, const CgChart *chart, CgTheme theme,
                               const char *prefix, GError **error)
{
    g_autoptr(GBytes) svg = cg_chart_export_overlay(chart, CG_PICTURE_SVG, theme, error);
    if (!svg)
        return FALSE;
    if (g_bytes_get_size(svg) <= LARGEST_SVG) {
        append_svg(out, svg, prefix);
        return TRUE;
    }
    g_autoptr(GBytes) png = cg_chart_export_overlay(chart, CG_PICTURE_PNG, theme, error);
    if (png)
        append_png(out, png);
    return png != NULL;
}

/* Both themes are in the page, and the style sheet shows one. */
static gboolean write_chart(GString *out, const CgChart *chart, guint number, GError **error)
{
    const char *const themes[] = {[CG_THEME_LIGHT] = "light", [CG_THEME_DARK] = "dark"};
    g_autofree char *title = cg_value_render(chart->title);
    append(out, "<figure role=\"img\" aria-label=\"%s\">\n", title);
    for (guint theme = 0; theme < G_N_ELEMENTS(themes); theme++) {
        g_autofree char *prefix = g_strdup_printf("%c%u-", *themes[theme], number);
        append(out, "<div class=\"%s\">\n", themes[theme]);
        if (!append_picture(out, chart, (CgTheme)theme, prefix, error))
            return FALSE;
        g_string_append(out, "</div>\n");
    }
    g_string_append(out, "</figure>\n");
    return TRUE;
}

static const char *column_class(const CgColumn *column)
{
    return column->numeric ? "number" : "text";
}

static void write_table(GString *out, const char *title, const GArray *columns, gboolean folded)
{
    const CgColumn *column = &g_array_index(columns, CgColumn, 0);
    if (folded)
        append(out, "<details>\n<summary>%s</summary>\n", title);
    else
        append(out, "<h3>%s</h3>\n", title);
    g_string_append(out, "<div class=\"scroll\"><table class=\"data\">\n<thead><tr>");
    for (guint i = 0; i < columns->len; i++)
        append(out, "<th class=\"%s\">%s</th>", column_class(&column[i]), column[i].heading);
    g_string_append(out, "</tr></thead>\n<tbody>\n");
    for (guint row = 0; row < column->cells->len; row++) {
        g_string_append(out, "<tr>");
        for (guint i = 0; i < columns->len; i++)
            append(out, "<td class=\"%s\">%s</td>", column_class(&column[i]),
                   (const char *)g_ptr_array_index(column[i].cells, row));
        g_string_append(out, "</tr>\n");
    }
    g_string_append(out,
                    folded ? "</tbody></table></div>\n</details>\n" : "</tbody></table></div>\n");
}

/* One mark runs from the first of the changed @words to the last. */
static void append_marked(GString *out, const char *line, const GArray *words, const char *element)
{
    gsize start = g_array_index(words, CgDiffWord, 0).start;
    gsize end = g_array_index(words, CgDiffWord, words->len - 1).end;
    g_autofree char *before = g_strndup(line, start);
    g_autofree char *changed = g_strndup(line + start, end - start);
    append(out, "%s<%s>%s</%s>%s", before, element, changed, element, line + end);
}

/* @element is "del" or "ins" for a changed line, else NULL. */
static void append_side(GString *out, char *const *lines, int index, const GArray *words,
                        const char *element)
{
    if (index < 0) {
        g_string_append(out, "<td class=\"gap\"></td><td class=\"gap\"></td>");
        return;
    }
    const char *class = element ? element : "same";
    append(out, "<td class=\"line %s\">%d</td><td class=\"%s\">", class, index + 1, class);
    if (words->len > 0)
        append_marked(out, lines[index], words, element);
    else
        append(out, "%s", lines[index]);
    g_string_append(out, "</td>");
}

static void write_changes(GString *out, const CgChanges *changes)
{
    append(out,
           "<table class=\"sources\">\n<colgroup><col class=\"line\"><col><col class=\"line\"><col>"
           "</colgroup>\n<thead><tr><th colspan=\"2\">%s</th><th colspan=\"2\">%s</th></tr></thead>"
           "\n<tbody>\n",
           changes->old_file, changes->new_file);
    for (guint i = 0; i < changes->rows->len; i++) {
        CgDiffRow row = g_array_index(changes->rows, CgDiffRow, i);
        g_autoptr(GArray) old = g_array_new(FALSE, FALSE, sizeof(CgDiffWord));
        g_autoptr(GArray) new = g_array_new(FALSE, FALSE, sizeof(CgDiffWord));
        if (row.changed && row.old_line >= 0 && row.new_line >= 0)
            cg_diff_words(changes->old_lines[row.old_line], changes->new_lines[row.new_line], old,
                          new);
        g_string_append(out, "<tr>");
        append_side(out, changes->old_lines, row.old_line, old, row.changed ? "del" : NULL);
        append_side(out, changes->new_lines, row.new_line, new, row.changed ? "ins" : NULL);
        g_string_append(out, "</tr>\n");
    }
    g_string_append(out, "</tbody></table>\n");
}

static void write_code(GString *out, const char *language, const char *code)
{
    append(out, "<pre><code>%s</code></pre>\n", code);
}

const CgMarkup cg_markup_html = {
    .begin = write_beginning,
    .heading = write_heading,
    .paragraph = write_paragraph,
    .chart = write_chart,
    .table = write_table,
    .changes = write_changes,
    .code = write_code,
    .ending = "</main>\n</body>\n</html>\n",
};
