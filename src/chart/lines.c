#include "chart/lines.h"

#include <math.h>

#define MOST_UNFOLDED_LINES 120

/* The groups of a folded chart share these. With more groups, it has no headings. */
#define NAMED_AT_EACH_END 16
#define FOLD_LINES 8
#define FOLD_MARKS 2000
#define MOST_FOLDED_GROUPS 16

static void add_line(CgChartData *data, CgRowLineKind kind, const CgValue *name, guint row)
{
    CgRowLine line = {cg_value_ref(name), kind, row};
    g_array_append_val(data->lines, line);
}

static void name_rows(CgChartData *data, const CgChart *chart, const guint *rows, guint n,
                      double *keys)
{
    for (guint i = 0; i < n; i++) {
        keys[rows[i]] = data->lines->len;
        add_line(data, CG_LINE_ROW, cg_table_lookup(chart->table, rows[i], chart->key), rows[i]);
    }
}

static void fold_rows(CgChartData *data, const guint *rows, guint n, guint n_groups, double *keys)
{
    const double inset = 0.2;
    guint n_lines = MAX(FOLD_LINES / n_groups, 1);
    guint stride = 1 + n * n_groups / FOLD_MARKS;
    double top = data->lines->len - 0.5 + inset;
    for (guint i = 0; i < n; i++)
        keys[rows[i]] = i % stride == 0 ? top + (n_lines - 2 * inset) * (i + 0.5) / n : NAN;
    g_autoptr(CgValue) count = cg_plural("{n} more", "{n} more", n);
    for (guint i = 0; i < n_lines; i++)
        add_line(data, CG_LINE_FOLD, i == (n_lines - 1) / 2 ? count : NULL, 0);
}

static double value_of(const CgChart *chart, guint row)
{
    const CgValue *value =
        chart->series->len > 0
            ? cg_table_lookup(chart->table, row, g_array_index(chart->series, CgSeries, 0).column)
            : NULL;
    return value && cg_value_is_number(value) && !isnan(value->number) ? value->number : -INFINITY;
}

static int compare_highest_first(gconstpointer a, gconstpointer b, gpointer chart)
{
    double first = value_of(chart, *(const guint *)a);
    double second = value_of(chart, *(const guint *)b);
    return (first < second) - (first > second);
}

static void add_folded(CgChartData *data, const CgChart *chart, GArray *group, guint n_groups,
                       double *keys)
{
    g_array_sort_with_data(group, compare_highest_first, (gpointer)chart);
    const guint *rows = (const guint *)group->data;
    guint named = NAMED_AT_EACH_END / n_groups;
    if (group->len <= 2 * named + FOLD_LINES / n_groups + 1) {
        name_rows(data, chart, rows, group->len, keys);
        return;
    }
    name_rows(data, chart, rows, named, keys);
    fold_rows(data, rows + named, group->len - 2 * named, n_groups, keys);
    name_rows(data, chart, rows + group->len - named, named, keys);
}

void cg_chart_read_lines(CgChartData *data, const CgChart *chart, double *keys)
{
    guint n_rows = cg_table_row_count(chart->table);
    guint n_groups = data->groups.values->len;
    gboolean folds = n_rows + n_groups > MOST_UNFOLDED_LINES;
    gboolean grouped = !folds || n_groups <= MOST_FOLDED_GROUPS;
    n_groups = grouped ? n_groups : 1;
    for (guint group = 0; group < n_groups; group++) {
        const CgValue *heading = grouped ? g_ptr_array_index(data->groups.values, group) : NULL;
        if (heading || group > 0) {
            add_line(data, CG_LINE_HEADING, heading, 0);
            data->has_headings = TRUE;
        }
        g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(guint));
        for (guint row = 0; row < n_rows; row++)
            if (!grouped || data->groups.of_row[row] == group)
                g_array_append_val(rows, row);
        if (folds)
            add_folded(data, chart, rows, n_groups, keys);
        else
            name_rows(data, chart, (const guint *)rows->data, rows->len, keys);
    }
}

gboolean cg_chart_is_folded(const CgChartData *data, double key)
{
    return data->lines->len > 0 &&
           g_array_index(data->lines, CgRowLine, (guint)(key + 0.5)).kind == CG_LINE_FOLD;
}
