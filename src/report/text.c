#include "report/report.h"

#include "base/text.h"
#include "report/changes.h"
#include "report/columns.h"
#include "report/terminal.h"
#include "studies/tune/tune.h"
#include "studies/winner.h"

#define GUTTER 2
#define MOST_CHANGED_LINES 12

/* A column of a table as the terminal shows it. */
typedef struct {
    const CgColumn *text;
    char **heading_lines;
    guint cell_width;
    guint width;
} Column;

static void clear_column(gpointer column)
{
    g_strfreev(((Column *)column)->heading_lines);
}

static Column measure_column(const CgColumn *text)
{
    Column column = {.text = text};
    for (guint row = 0; row < text->cells->len; row++)
        column.cell_width =
            MAX(column.cell_width, cg_terminal_width(g_ptr_array_index(text->cells, row)));
    return column;
}

/* Returns the width of the whole table. */
static guint wrap_headings(GArray *columns, guint heading_width)
{
    guint total = 0;
    for (guint i = 0; i < columns->len; i++) {
        Column *column = &g_array_index(columns, Column, i);
        g_strfreev(column->heading_lines);
        column->heading_lines =
            cg_terminal_wrap(column->text->heading, MAX(heading_width, column->cell_width));
        column->width = column->cell_width;
        for (char **line = column->heading_lines; *line; line++)
            column->width = MAX(column->width, cg_terminal_width(*line));
        total += column->width + (i > 0 ? GUTTER : 0);
    }
    return total;
}

static void append_repeated(GString *out, const char *text, guint times)
{
    for (guint i = 0; i < times; i++)
        g_string_append(out, text);
}

static void append_cell(GString *out, const Column *column, const char *text)
{
    guint padding = column->width - cg_terminal_width(text);
    append_repeated(out, " ", column->text->numeric ? padding : 0);
    g_string_append(out, text);
    append_repeated(out, " ", (column->text->numeric ? 0 : padding) + GUTTER);
}

static void end_line(GString *out)
{
    while (out->len > 0 && out->str[out->len - 1] == ' ')
        g_string_truncate(out, out->len - 1);
    g_string_append_c(out, '\n');
}

/* Headings of several lines stand on the rule, so the shorter ones start lower. */
static void append_headings(GString *out, const GArray *columns)
{
    guint depth = 0;
    for (guint i = 0; i < columns->len; i++)
        depth = MAX(depth, g_strv_length(g_array_index(columns, Column, i).heading_lines));
    for (guint left = depth; left > 0; left--) {
        for (guint i = 0; i < columns->len; i++) {
            const Column *column = &g_array_index(columns, Column, i);
            guint n_lines = g_strv_length(column->heading_lines);
            append_cell(out, column, left <= n_lines ? column->heading_lines[n_lines - left] : "");
        }
        end_line(out);
    }
    for (guint i = 0; i < columns->len; i++) {
        append_repeated(out, "─", g_array_index(columns, Column, i).width);
        append_repeated(out, " ", GUTTER);
    }
    end_line(out);
}

/* One blank line parts each block from the one before it. */
static void start_block(GString *out)
{
    if (out->len > 0 && !g_str_has_suffix(out->str + out->len - MIN(out->len, 2), "\n\n"))
        g_string_append_c(out, '\n');
}

static void append_sentence(GString *out, const CgValue *sentence, guint width)
{
    g_autofree char *text = cg_value_render(sentence);
    g_auto(GStrv) lines = cg_terminal_wrap(text, width);
    for (char **line = lines; *line; line++)
        g_string_append_printf(out, "%s\n", *line);
}

static void append_table(GString *out, const CgTable *table, guint width)
{
    g_autoptr(GArray) texts = cg_columns_render(table, G_MAXUINT);
    if (texts->len == 0)
        return;
    g_autoptr(GArray) columns = g_array_new(FALSE, FALSE, sizeof(Column));
    g_array_set_clear_func(columns, clear_column);
    for (guint i = 0; i < texts->len; i++) {
        Column column = measure_column(&g_array_index(texts, CgColumn, i));
        g_array_append_val(columns, column);
    }

    /* Headings give way to a narrow terminal; the cells are the data, and stay whole. */
    guint heading_width = 40;
    while (wrap_headings(columns, heading_width) > width && heading_width > 0)
        heading_width--;

    start_block(out);
    append_sentence(out, table->title, width);
    append_headings(out, columns);
    for (guint row = 0; row < cg_table_row_count(table); row++) {
        for (guint i = 0; i < columns->len; i++) {
            const Column *column = &g_array_index(columns, Column, i);
            append_cell(out, column, g_ptr_array_index(column->text->cells, row));
        }
        end_line(out);
    }
}

static void append_sentences(GString *out, const GArray *sentences, guint width)
{
    for (guint i = 0; i < sentences->len; i++)
        append_sentence(out, g_array_index(sentences, CgNamedValue, i).value, width);
}

static gboolean holds_code(const char *line)
{
    char first = line[strspn(line, " \t")];
    return first != ';' && first != '\0';
}

static void append_changes(GString *out, const CgChanges *changes, guint width, guint most_lines)
{
    g_autoptr(GArray) lines =
        cg_diff_unify(changes->rows, changes->old_lines, changes->new_lines, FALSE);
    if (lines->len == 0)
        return;
    start_block(out);
    append_sentence(out, changes->title, width);
    guint n_shown = 0;
    for (guint i = 0; i < lines->len && n_shown < most_lines; i++) {
        const CgDiffLine *line = &g_array_index(lines, CgDiffLine, i);
        /* Where room is short, a change log at the top must not crowd out the code. */
        if (lines->len > most_lines && !holds_code(line->text))
            continue;
        /* Eight cells stand before the text, so its tabs line up as in the file. */
        g_string_append_printf(out, "%c %4u  %s", line->sign, line->number, line->text);
        end_line(out);
        n_shown++;
    }
    if (n_shown < lines->len) {
        g_autoptr(CgValue) rest =
            cg_plural("{n} more line differs; --verbose shows it.",
                      "{n} more lines differ; --verbose shows them.", lines->len - n_shown);
        append_sentence(out, rest, width);
    }
}

static void append_steps(GString *out, const CgResult *result, guint width, gboolean verbose)
{
    guint n_steps = cg_changes_step_count(result);
    for (guint step = 0; step < n_steps && (verbose || n_steps == 1); step++) {
        g_autoptr(CgChanges) changes = cg_changes_new(result, step);
        append_changes(out, changes, width, verbose ? G_MAXUINT : MOST_CHANGED_LINES);
    }
}

/* A tuned warrior is known to the player, and the table of values says what is new in it. */
static void append_winner(GString *out, const CgResult *result, gboolean verbose)
{
    const char *source = cg_result_best_source(result);
    if (!source || (cg_result_is_tuning(result) && !verbose))
        return;
    g_autofree char *printable = cg_text_printable(source);
    start_block(out);
    g_string_append(out, g_strchomp(printable));
    end_line(out);
}

CgValue *cg_report_hypothesis(const CgResult *result)
{
    if (!result->hypothesis || !*result->hypothesis)
        return NULL;
    return cg_phrase("Hypothesis: {hypothesis}", "hypothesis", cg_text(result->hypothesis));
}

CgValue *cg_report_warning(const CgResult *result, guint index)
{
    CgValue *warning = cg_value_ref(g_array_index(result->warnings, CgNamedValue, index).value);
    return cg_phrase("Warning: {warning}", "warning", warning);
}

CgValue *cg_report_provenance(const CgResult *result)
{
    /* A seed is typed back in, so its digits are not grouped. */
    g_autofree char *digits = g_strdup_printf("%" G_GUINT32_FORMAT, result->seed);
    CgValue *seed = cg_text(digits);
    guint64 rounds = cg_result_total_rounds(result);
    if (result->state == CG_RESULT_RUNNING)
        return cg_plural("{n} round so far. Seed {seed}.", "{n} rounds so far. Seed {seed}.",
                         rounds, "seed", seed);
    if (result->state == CG_RESULT_STOPPED)
        return cg_plural("{n} round, stopped early. Seed {seed}.",
                         "{n} rounds, stopped early. Seed {seed}.", rounds, "seed", seed);
    if (result->exact)
        return cg_plural("{n} round, exact. Seed {seed}.", "{n} rounds, exact. Seed {seed}.",
                         rounds, "seed", seed);
    return cg_plural("{n} round, sampled. Seed {seed}.", "{n} rounds, sampled. Seed {seed}.",
                     rounds, "seed", seed);
}

char *cg_report_text(const CgResult *result, guint width, gboolean verbose)
{
    GString *out = g_string_new(NULL);
    g_autoptr(CgValue) hypothesis = cg_report_hypothesis(result);
    append_sentence(out, result->title, width);
    append_sentence(out, hypothesis, width);
    start_block(out);
    append_sentence(out, result->finding, width);
    append_sentences(out, result->notes, width);
    start_block(out);
    for (guint i = 0; i < result->warnings->len; i++) {
        g_autoptr(CgValue) warning = cg_report_warning(result, i);
        append_sentence(out, warning, width);
    }
    append_steps(out, result, width, verbose);
    append_winner(out, result, verbose);
    for (guint i = 0; i < result->tables->len; i++) {
        const CgTable *table = g_ptr_array_index(result->tables, i);
        if (verbose || !table->detail)
            append_table(out, table, width);
    }
    if (verbose) {
        start_block(out);
        append_sentences(out, result->method, width);
    }
    start_block(out);
    g_autoptr(CgValue) provenance = cg_report_provenance(result);
    append_sentence(out, provenance, G_MAXUINT);
    return g_string_free(out, FALSE);
}

char *cg_report_table_text(const CgTable *table, guint width)
{
    GString *out = g_string_new(NULL);
    append_table(out, table, width);
    return g_string_free(out, FALSE);
}
