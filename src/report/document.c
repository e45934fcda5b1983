#include "report/report.h"

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "report/markup.h"
#include "studies/winner.h"

#include <glib/gi18n.h>

/* A longer table would bury what follows it, so it is folded like a detail. */
#define MOST_OPEN_ROWS 30

/* Nobody reads on from there, and browsers slow down. */
#define MOST_ROWS 2000

typedef struct {
    const CgMarkup *markup;
    GString *out;
} Document;

gboolean cg_report_format_for_path(const char *path, CgReportFormat *format, GError **error)
{
    g_autofree char *lower = g_ascii_strdown(path, -1);
    if (g_str_has_suffix(lower, ".html") || g_str_has_suffix(lower, ".htm")) {
        *format = CG_REPORT_HTML;
        return TRUE;
    }
    if (g_str_has_suffix(lower, ".md") || g_str_has_suffix(lower, ".markdown")) {
        *format = CG_REPORT_MARKDOWN;
        return TRUE;
    }
    g_autofree char *name = cg_text_printable(path);
    return cg_fail(error, CG_ERROR_USAGE, _("%s: the name of a report must end in .html or .md"),
                   name);
}

static void add_sentence(Document *document, CgParagraphKind kind, const CgValue *sentence)
{
    g_autofree char *text = cg_value_render(sentence);
    if (*text)
        document->markup->paragraph(document->out, kind, text);
}

static void add_sentences(Document *document, const GArray *sentences)
{
    for (guint i = 0; i < sentences->len; i++)
        add_sentence(document, CG_PARAGRAPH_PLAIN, g_array_index(sentences, CgNamedValue, i).value);
}

static void add_summary(Document *document, const CgResult *result)
{
    g_autoptr(CgValue) provenance = cg_report_provenance(result);
    g_autoptr(CgValue) hypothesis = cg_report_hypothesis(result);
    add_sentence(document, CG_PARAGRAPH_ASIDE, provenance);
    add_sentence(document, CG_PARAGRAPH_HYPOTHESIS, hypothesis);
    add_sentence(document, CG_PARAGRAPH_VERDICT, result->finding);
    add_sentences(document, result->notes);
    for (guint i = 0; i < result->warnings->len; i++) {
        g_autoptr(CgValue) warning = cg_report_warning(result, i);
        add_sentence(document, CG_PARAGRAPH_WARNING, warning);
    }
}

static CgValue *title_of(const CgTable *table)
{
    guint n_rows = cg_table_row_count(table);
    if (n_rows <= MOST_ROWS)
        return cg_value_ref(table->title);
    return cg_phrase("{title}: the first {shown} of {count} rows. CSV and JSON have them all.",
                     "title", cg_value_ref(table->title), "shown", cg_integer(MOST_ROWS), "count",
                     cg_integer(n_rows));
}

static void add_tables(Document *document, const GPtrArray *tables, gboolean folded)
{
    for (guint i = 0; i < tables->len; i++) {
        const CgTable *table = g_ptr_array_index(tables, i);
        if ((table->detail || cg_table_row_count(table) > MOST_OPEN_ROWS) != folded)
            continue;
        g_autoptr(CgValue) heading = title_of(table);
        g_autofree char *title = cg_value_render(heading);
        g_autoptr(GArray) columns = cg_columns_render(table, MOST_ROWS);
        if (columns->len > 0)
            document->markup->table(document->out, title, columns, folded);
    }
}

static gboolean add_results(Document *document, const CgResult *result, GError **error)
{
    if (result->charts->len > 0 || result->tables->len > 0)
        document->markup->heading(document->out, _("Results"));
    for (guint i = 0; i < result->charts->len; i++)
        if (!document->markup->chart(document->out, g_ptr_array_index(result->charts, i), i, error))
            return FALSE;
    add_tables(document, result->tables, FALSE);
    add_tables(document, result->tables, TRUE);
    return TRUE;
}

static void add_changes(Document *document, const CgResult *result)
{
    for (guint step = 0; step < cg_changes_step_count(result); step++) {
        g_autoptr(CgChanges) changes = cg_changes_new(result, step);
        g_autofree char *title = cg_value_render(changes->title);
        document->markup->heading(document->out, title);
        document->markup->changes(document->out, changes);
    }
}

static void add_winner(Document *document, const CgResult *result)
{
    const char *source = cg_result_best_source(result);
    if (!source)
        return;
    g_autofree char *printable = cg_text_printable(source);
    document->markup->heading(document->out, _("The best warrior"));
    document->markup->code(document->out, "redcode", g_strchomp(printable));
}

static void add_method(Document *document, const CgResult *result)
{
    if (result->method->len > 0)
        document->markup->heading(document->out, _("Method"));
    add_sentences(document, result->method);
    if (result->command) {
        g_autofree char *command = cg_text_printable(result->command);
        document->markup->heading(document->out, _("To reproduce it"));
        document->markup->code(document->out, "sh", command);
    }
}

char *cg_report_document(const CgResult *result, CgReportFormat format, GError **error)
{
    g_autoptr(GString) out = g_string_new(NULL);
    Document document = {format == CG_REPORT_HTML ? &cg_markup_html : &cg_markup_markdown, out};
    g_autofree char *title = cg_value_render(result->title);
    document.markup->begin(out, title);
    add_summary(&document, result);
    if (!add_results(&document, result, error))
        return NULL;
    add_changes(&document, result);
    add_winner(&document, result);
    add_method(&document, result);
    g_string_append(out, document.markup->ending);
    return g_string_free(g_steal_pointer(&out), FALSE);
}

gboolean cg_report_save(const CgResult *result, const char *path, GError **error)
{
    CgReportFormat format = CG_REPORT_HTML;
    if (!cg_report_format_for_path(path, &format, error))
        return FALSE;
    g_autofree char *document = cg_report_document(result, format, error);
    return document && cg_file_replace(path, document, strlen(document), error);
}
