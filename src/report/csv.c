#include "report/report.h"

#include "base/text.h"

#include <math.h>

/* The fewest digits that read back as the same number. */
static void append_number(GString *out, double number)
{
    const char *const formats[] = {"%.15g", "%.16g", "%.17g"};
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    for (guint i = 0; i < G_N_ELEMENTS(formats); i++) {
        g_ascii_formatd(digits, sizeof digits, formats[i], number);
        if (g_ascii_strtod(digits, NULL) == number)
            break;
    }
    g_string_append(out, digits);
}

/* Some spreadsheets skip leading white space before they look for a formula. */
static gboolean reads_as_formula(const char *text)
{
    char first = text[strspn(text, " \t\n")];
    return *text == '\t' || (first && strchr("=+-@", first));
}

static void append_text(GString *out, const char *text)
{
    g_autofree char *printable = cg_text_printable(text);
    g_autoptr(GString) field = g_string_new(printable);
    if (reads_as_formula(printable))
        g_string_prepend_c(field, '\'');
    /* Semicolons and tabs part the fields where the comma is the decimal mark. */
    if (strpbrk(printable, ",\"\n;\t")) {
        g_string_replace(field, "\"", "\"\"", 0);
        g_string_append_printf(out, "\"%s\"", field->str);
    } else {
        g_string_append(out, field->str);
    }
}

static void append_cell(GString *out, const CgValue *cell)
{
    if (!cell)
        return;
    if (cg_value_is_number(cell)) {
        if (isfinite(cell->number))
            append_number(out, cell->number);
    } else if (cell->kind == CG_VALUE_BOOLEAN) {
        g_string_append(out, cell->number != 0 ? "true" : "false");
    } else if (cell->kind == CG_VALUE_PHRASE) {
        g_autofree char *text = cg_value_render_neutral(cell);
        append_text(out, text);
    } else {
        append_text(out, cell->text);
    }
}

char *cg_report_csv(const CgTable *table)
{
    GString *out = g_string_new(NULL);
    guint n_columns = table->columns->len;
    for (guint column = 0; column < n_columns; column++) {
        append_text(out, cg_table_column(table, column)->name);
        g_string_append(out, column + 1 < n_columns ? "," : "\r\n");
    }
    for (guint row = 0; row < cg_table_row_count(table); row++) {
        for (guint column = 0; column < n_columns; column++) {
            append_cell(out, cg_table_cell(table, row, column));
            g_string_append(out, column + 1 < n_columns ? "," : "\r\n");
        }
    }
    return g_string_free(out, FALSE);
}
