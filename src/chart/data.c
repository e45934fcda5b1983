#include "chart/data.h"

#include "chart/lines.h"

#include <math.h>

/* Beyond these, the arithmetic of scales would overflow or underflow. */
#define LARGEST 1e100
#define SMALLEST 1e-100

static double drawable(double number)
{
    if (fabs(number) > LARGEST)
        return copysign(INFINITY, number);
    return fabs(number) < SMALLEST ? 0 : number;
}

static double number_of(const CgValue *value)
{
    return cg_value_is_number(value) ? drawable(value->number) : NAN;
}

const CgValue *cg_chart_cell(const CgTable *table, guint row, const char *column)
{
    const CgValue *cell = cg_table_lookup(table, row, column);
    return cell && cell->kind == CG_VALUE_TEXT && !*cell->text ? NULL : cell;
}

static char *identity_of(const CgValue *value)
{
    if (cg_value_is_number(value))
        return g_strdup_printf("%a", value->number);
    return value && value->text ? g_strdup(value->text) : cg_value_render_neutral(value);
}

/* What is no number comes last. */
static int compare_numbers(double a, double b)
{
    if (isnan(a) || isnan(b))
        return !!isnan(a) - !!isnan(b);
    return (a > b) - (a < b);
}

static int compare_cells(gconstpointer a, gconstpointer b, gpointer data)
{
    const CgValue *const *cells = data;
    return compare_numbers(number_of(cells[*(const guint *)a]),
                           number_of(cells[*(const guint *)b]));
}

static CgCategories read_categories(const CgTable *table, const char *column)
{
    guint n_rows = cg_table_row_count(table);
    CgCategories categories = {g_ptr_array_new(), g_new0(guint, n_rows), TRUE};
    g_autofree const CgValue **cells = g_new0(const CgValue *, n_rows);
    g_autofree guint *order = g_new0(guint, n_rows);
    for (guint row = 0; row < n_rows; row++) {
        order[row] = row;
        cells[row] = cg_chart_cell(table, row, column);
        if (cells[row] && !cg_value_is_number(cells[row]))
            categories.numeric = FALSE;
    }
    if (categories.numeric && n_rows > 0)
        g_qsort_with_data(order, (int)n_rows, sizeof *order, compare_cells, cells);

    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < n_rows; i++) {
        char *identity = identity_of(cells[order[i]]);
        gpointer index = NULL;
        if (!g_hash_table_lookup_extended(seen, identity, NULL, &index)) {
            index = GUINT_TO_POINTER(categories.values->len);
            g_ptr_array_add(categories.values, (gpointer)cells[order[i]]);
        }
        g_hash_table_insert(seen, identity, index);
        categories.of_row[order[i]] = GPOINTER_TO_UINT(index);
    }
    return categories;
}

static double *read_keys(CgChartData *data, const CgChart *chart)
{
    guint n_rows = cg_table_row_count(chart->table);
    double *keys = g_new0(double, n_rows);
    if (chart->kind == CG_CHART_ROWS) {
        cg_chart_read_lines(data, chart, keys);
        return keys;
    }
    for (guint row = 0; row < n_rows; row++)
        keys[row] = data->stepped ? data->keys.of_row[row]
                                  : number_of(cg_table_lookup(chart->table, row, chart->key));
    return keys;
}

static int compare_samples(gconstpointer a, gconstpointer b)
{
    return compare_numbers(((const CgSample *)a)->key, ((const CgSample *)b)->key);
}

static void read_series(CgChartData *data, const CgChart *chart, const CgSeries *series,
                        const double *keys)
{
    guint first = data->traces->len;
    guint n = data->traces_per_series;
    for (guint group = 0; group < n; group++) {
        CgTrace trace = {series, series->colour * (data->one_colour ? 1 : n) + group, -1,
                         g_array_new(FALSE, FALSE, sizeof(CgSample))};
        g_array_append_val(data->traces, trace);
    }
    for (guint row = 0; row < cg_table_row_count(chart->table); row++) {
        CgSample sample = {row, keys[row],
                           number_of(cg_table_lookup(chart->table, row, series->column)),
                           number_of(cg_table_lookup(chart->table, row, series->low)),
                           number_of(cg_table_lookup(chart->table, row, series->high))};
        if (!isfinite(sample.key) || !isfinite(sample.value))
            continue;
        guint trace = first + (n > 1 ? data->groups.of_row[row] : 0);
        g_array_append_val(g_array_index(data->traces, CgTrace, trace).samples, sample);
        data->empty = FALSE;
    }
    for (guint i = first; i < data->traces->len; i++)
        g_array_sort(g_array_index(data->traces, CgTrace, i).samples, compare_samples);
}

/* Bars stand side by side, and so do points on a step. Traces of one colour share a lane. */
static void assign_lanes(CgChartData *data)
{
    g_autoptr(GHashTable) lanes = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < data->traces->len; i++) {
        const CgTrace *trace = &g_array_index(data->traces, CgTrace, i);
        CgStyle style = trace->series->style;
        gpointer colour = GUINT_TO_POINTER(trace->colour);
        if ((style == CG_STYLE_BARS || (style == CG_STYLE_POINTS && data->stepped)) &&
            !g_hash_table_contains(lanes, colour))
            g_hash_table_insert(lanes, colour, GUINT_TO_POINTER(++data->n_lanes));
    }
    for (guint i = 0; i < data->traces->len; i++) {
        CgTrace *trace = &g_array_index(data->traces, CgTrace, i);
        trace->lane =
            GPOINTER_TO_INT(g_hash_table_lookup(lanes, GUINT_TO_POINTER(trace->colour))) - 1;
    }
}

/* With every group on keys of its own, as when each bar is coloured by class, none needs room. */
static gboolean keys_are_shared(const CgChartData *data, const CgChart *chart)
{
    return !data->one_colour || data->keys.values->len < cg_table_row_count(chart->table);
}

static double least_key_gap(const CgCategories *keys)
{
    double gap = INFINITY;
    for (guint i = 1; i < keys->values->len; i++) {
        double distance = number_of(g_ptr_array_index(keys->values, i)) -
                          number_of(g_ptr_array_index(keys->values, i - 1));
        if (distance > 0)
            gap = fmin(gap, distance);
    }
    return isfinite(gap) ? gap : 1;
}

static void note_kind(CgExtent *extent, const CgValue *cell)
{
    if (extent->kind == CG_VALUE_INTEGER)
        extent->kind = cell->kind;
}

static void choose_scales(CgChartData *data, const CgChart *chart)
{
    CgExtent keys = CG_EXTENT_EMPTY;
    CgExtent values = CG_EXTENT_EMPTY;
    gboolean bars = FALSE;
    for (guint t = 0; t < data->traces->len; t++) {
        const CgTrace *trace = &g_array_index(data->traces, CgTrace, t);
        gboolean is_bar = trace->series->style == CG_STYLE_BARS && chart->kind != CG_CHART_GRID;
        double room = is_bar && !chart->key_axis.logarithmic ? data->key_gap / 2 : 0;
        bars |= is_bar;
        for (guint i = 0; i < trace->samples->len; i++) {
            const CgSample *sample = &g_array_index(trace->samples, CgSample, i);
            cg_extent_add(&keys, sample->key - room);
            cg_extent_add(&keys, sample->key + room);
            cg_extent_add(&values, sample->value);
            if (chart->kind != CG_CHART_GRID) {
                cg_extent_add(&values, sample->low);
                cg_extent_add(&values, sample->high);
            }
            note_kind(&values, cg_table_lookup(chart->table, sample->row, trace->series->column));
            if (!data->stepped)
                note_kind(&keys, cg_table_lookup(chart->table, sample->row, chart->key));
        }
    }
    for (guint i = 0; i < chart->guides->len; i++) {
        const CgGuide *guide = &g_array_index(chart->guides, CgGuide, i);
        cg_extent_add(guide->on_key_axis ? &keys : &values, drawable(guide->position));
    }
    data->value_scale =
        cg_scale_new(values, chart->value_axis.logarithmic, chart->value_axis.from_zero || bars);
    if (chart->kind == CG_CHART_ROWS)
        data->key_scale = cg_scale_new_steps(data->lines->len);
    else if (data->stepped)
        data->key_scale = cg_scale_new_steps(data->keys.values->len);
    else
        data->key_scale =
            cg_scale_new(keys, chart->key_axis.logarithmic, chart->key_axis.from_zero);
}

static void clear_line(gpointer line)
{
    cg_value_unref(((CgRowLine *)line)->name);
}

static void clear_trace(gpointer data)
{
    g_array_unref(((CgTrace *)data)->samples);
}

CgChartData *cg_chart_data_new(const CgChart *chart)
{
    CgChartData *data = g_new0(CgChartData, 1);
    data->keys = read_categories(chart->table, chart->key);
    data->groups = read_categories(chart->table, chart->group);
    data->lines = g_array_new(FALSE, FALSE, sizeof(CgRowLine));
    g_array_set_clear_func(data->lines, clear_line);
    data->traces = g_array_new(FALSE, FALSE, sizeof(CgTrace));
    g_array_set_clear_func(data->traces, clear_trace);
    data->traces_per_series = chart->kind == CG_CHART_PLOT ? MAX(data->groups.values->len, 1) : 1;
    data->stepped = chart->kind != CG_CHART_PLOT || !data->keys.numeric;
    data->key_gap = data->stepped ? 1 : least_key_gap(&data->keys);
    data->empty = TRUE;

    const CgSeries *series = (const CgSeries *)chart->series->data;
    guint n_series = MIN(chart->series->len, chart->kind == CG_CHART_GRID ? 1 : G_MAXUINT);
    data->one_colour = TRUE;
    for (guint i = 0; i < n_series; i++)
        data->one_colour &= series[i].colour == series[0].colour;
    g_autofree double *keys = read_keys(data, chart);
    for (guint i = 0; i < n_series; i++)
        read_series(data, chart, &series[i], keys);
    if (keys_are_shared(data, chart))
        assign_lanes(data);
    choose_scales(data, chart);
    return data;
}

static void clear_categories(CgCategories *categories)
{
    g_ptr_array_unref(categories->values);
    g_free(categories->of_row);
}

void cg_chart_data_free(CgChartData *data)
{
    clear_categories(&data->keys);
    clear_categories(&data->groups);
    g_array_unref(data->lines);
    g_array_unref(data->traces);
    g_free(data);
}
