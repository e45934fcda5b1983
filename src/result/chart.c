#include "result/chart.h"

static void clear_series(gpointer data)
{
    cg_value_unref(((CgSeries *)data)->label);
}

static void clear_guide(gpointer data)
{
    cg_value_unref(((CgGuide *)data)->label);
}

CgChart *cg_chart_new(const char *id, CgChartKind kind, CgValue *title, const CgTable *table,
                      const char *key)
{
    CgChart *chart = g_new0(CgChart, 1);
    chart->id = g_intern_string(id);
    chart->kind = kind;
    chart->title = title;
    chart->table = table;
    chart->key = g_intern_string(key);
    chart->series = g_array_new(FALSE, FALSE, sizeof(CgSeries));
    g_array_set_clear_func(chart->series, clear_series);
    chart->guides = g_array_new(FALSE, FALSE, sizeof(CgGuide));
    g_array_set_clear_func(chart->guides, clear_guide);
    return chart;
}

static CgAxis copy_axis(CgAxis axis)
{
    axis.label = cg_value_ref(axis.label);
    return axis;
}

CgChart *cg_chart_copy(const CgChart *chart)
{
    CgChart *copy =
        cg_chart_new(chart->id, chart->kind, cg_value_ref(chart->title), chart->table, chart->key);
    copy->subtitle = cg_value_ref(chart->subtitle);
    copy->group = chart->group;
    copy->name = chart->name;
    copy->key_axis = copy_axis(chart->key_axis);
    copy->value_axis = copy_axis(chart->value_axis);
    for (guint i = 0; i < chart->series->len; i++) {
        CgSeries series = g_array_index(chart->series, CgSeries, i);
        series.label = cg_value_ref(series.label);
        cg_chart_add_series(copy, series);
    }
    for (guint i = 0; i < chart->guides->len; i++) {
        CgGuide guide = g_array_index(chart->guides, CgGuide, i);
        guide.label = cg_value_ref(guide.label);
        cg_chart_add_guide(copy, guide);
    }
    return copy;
}

void cg_chart_free(CgChart *chart)
{
    cg_value_unref(chart->title);
    cg_value_unref(chart->subtitle);
    cg_value_unref(chart->key_axis.label);
    cg_value_unref(chart->value_axis.label);
    g_array_unref(chart->series);
    g_array_unref(chart->guides);
    g_free(chart);
}

void cg_chart_add_series(CgChart *chart, CgSeries series)
{
    series.column = g_intern_string(series.column);
    series.low = g_intern_string(series.low);
    series.high = g_intern_string(series.high);
    g_array_append_val(chart->series, series);
}

void cg_chart_add_guide(CgChart *chart, CgGuide guide)
{
    g_array_append_val(chart->guides, guide);
}
