#include "chart/layout.h"
#include "chart/lines.h"

#include <math.h>

/* The share of the distance between two keys that their bars fill. */
#define BAND_FILL 0.72
#define WIDEST_BAR 64
#define WIDEST_POINT_LANE 14
#define MOST_MARKERS_ON_A_LINE 32

/* A trace as it is drawn. "Along" is the direction of the keys, and "out" that of the values. */
typedef struct {
    CgDrawing *drawing;
    const CgTrace *trace;
    GArray *samples; /* those that the scales hold */
    CgInk ink;
    double lane_width;
    double shift;
    double spacing; /* the mean distance between samples */
} Pen;

static CgPoint point_at(const Pen *pen, double key, double aside, double value)
{
    const CgChartData *data = pen->drawing->data;
    double along = cg_scale_position(&data->key_scale, key) + pen->shift + aside;
    double out = cg_scale_position(&data->value_scale, value);
    return pen->drawing->chart->kind == CG_CHART_ROWS ? (CgPoint){out, along}
                                                      : (CgPoint){along, out};
}

static gboolean has_interval(const CgSample *sample)
{
    return sample->low < sample->high;
}

static void add_band(const Pen *pen)
{
    GArray *outline = g_array_new(FALSE, FALSE, sizeof(CgPoint));
    guint n = pen->samples->len;
    for (guint i = 0; i < 2 * n; i++) {
        const CgSample *sample = &g_array_index(pen->samples, CgSample, i < n ? i : 2 * n - 1 - i);
        double edge = i < n ? sample->high : sample->low;
        CgPoint point = point_at(pen, sample->key, 0, isnan(edge) ? sample->value : edge);
        g_array_append_val(outline, point);
    }
    CgInk ink = pen->ink;
    ink.transparency = 0.83;
    cg_scene_add(pen->drawing->scene, (CgShape){CG_SHAPE_AREA, ink, .points = outline});
}

static void add_line(const Pen *pen)
{
    GArray *points = g_array_new(FALSE, FALSE, sizeof(CgPoint));
    for (guint i = 0; i < pen->samples->len; i++) {
        const CgSample *sample = &g_array_index(pen->samples, CgSample, i);
        CgPoint point = point_at(pen, sample->key, 0, sample->value);
        g_array_append_val(points, point);
    }
    cg_scene_add(pen->drawing->scene,
                 (CgShape){CG_SHAPE_LINE, pen->ink, .points = points,
                           .stroke = pen->spacing < 3 ? 1.25 : 2,
                           .dashed = pen->trace->series->style == CG_STYLE_DASHED});
}

/* In a forest plot of differences, the few intervals that leave out zero are the finding. */
static gboolean is_inconclusive(const Pen *pen, const CgSample *sample)
{
    return pen->drawing->chart->kind == CG_CHART_ROWS &&
           pen->drawing->data->value_scale.kind == CG_VALUE_SIGNED && sample->low <= 0 &&
           sample->high >= 0;
}

/* An end that runs off the scale has no cap. */
static void add_whisker(const Pen *pen, const CgSample *sample, CgInk ink)
{
    CgScene *scene = pen->drawing->scene;
    gboolean crowded = pen->spacing < 9;
    ink.transparency = crowded || is_inconclusive(pen, sample) ? 0.6 : ink.transparency;
    cg_scene_segment(scene, point_at(pen, sample->key, 0, sample->low),
                     point_at(pen, sample->key, 0, sample->high), crowded ? 1 : 1.5, FALSE, ink);
    const double ends[] = {sample->low, sample->high};
    for (guint i = 0; i < G_N_ELEMENTS(ends) && !crowded; i++)
        if (cg_scale_holds(&pen->drawing->data->value_scale, ends[i]))
            cg_scene_segment(scene, point_at(pen, sample->key, -3.5, ends[i]),
                             point_at(pen, sample->key, 3.5, ends[i]), 1.5, FALSE, ink);
}

static void add_bar(const Pen *pen, const CgSample *sample)
{
    double half = fmax(0.5, pen->lane_width / 2 - (pen->lane_width > 6 ? 0.5 : 0));
    CgPoint a = point_at(pen, sample->key, -half, 0);
    CgPoint b = point_at(pen, sample->key, half, sample->value);
    CgBox box = {fmin(a.x, b.x), fmin(a.y, b.y), fabs(a.x - b.x), fabs(a.y - b.y)};
    cg_scene_fill(pen->drawing->scene, box, 1.5, pen->ink);
}

static void add_point(const Pen *pen, CgPoint at)
{
    guint n = pen->samples->len;
    gboolean cloud = pen->spacing < 9 && n > 100;
    CgInk ink = pen->ink;
    ink.transparency = cloud ? (n > 2000 ? 0.65 : 0.25) : 0;
    cg_scene_marker(pen->drawing->scene, at, cloud ? (n > 2000 ? 1.5 : 2.5) : 4, FALSE, ink);
}

static void add_sample(const Pen *pen, const CgSample *sample)
{
    CgStyle style = pen->trace->series->style;
    CgTarget target = {sample->row, point_at(pen, sample->key, 0, sample->value), pen->ink,
                       pen->trace->series};
    g_array_append_val(pen->drawing->targets, target);

    if (cg_chart_is_folded(pen->drawing->data, sample->key)) {
        CgInk faint = pen->ink;
        faint.transparency = 0.45;
        cg_scene_marker(pen->drawing->scene, target.at, 1.5, FALSE, faint);
        return;
    }
    if (style == CG_STYLE_BARS) {
        add_bar(pen, sample);
        if (has_interval(sample))
            add_whisker(pen, sample, CG_INK(TEXT));
        return;
    }
    /* A line of one sample has no length for a band. */
    if (has_interval(sample) && (style == CG_STYLE_POINTS || pen->samples->len == 1))
        add_whisker(pen, sample, pen->ink);
    if (style == CG_STYLE_POINTS)
        add_point(pen, target.at);
    else if (pen->samples->len <= MOST_MARKERS_ON_A_LINE && pen->spacing >= 14)
        cg_scene_marker(pen->drawing->scene, target.at, 3, style == CG_STYLE_DASHED, pen->ink);
}

static gboolean has_bars(const CgChart *chart)
{
    for (guint i = 0; i < chart->series->len; i++)
        if (g_array_index(chart->series, CgSeries, i).style == CG_STYLE_BARS)
            return TRUE;
    return FALSE;
}

static double lane_width(const CgDrawing *drawing)
{
    const CgChartData *data = drawing->data;
    const CgScale *keys = &data->key_scale;
    double length = fabs(keys->to - keys->from);
    double band = keys->logarithmic ? length / (2.0 * data->keys.values->len)
                                    : length * data->key_gap / (keys->high - keys->low);
    return fmin(BAND_FILL * band / MAX(data->n_lanes, 1),
                has_bars(drawing->chart) ? WIDEST_BAR : WIDEST_POINT_LANE);
}

static Pen pen_new(CgDrawing *drawing, const CgTrace *trace)
{
    const CgChartData *data = drawing->data;
    Pen pen = {drawing, trace, g_array_new(FALSE, FALSE, sizeof(CgSample)),
               (CgInk){CG_INK_SERIES, trace->colour}, lane_width(drawing)};
    for (guint i = 0; i < trace->samples->len; i++) {
        const CgSample *sample = &g_array_index(trace->samples, CgSample, i);
        if (cg_scale_holds(&data->key_scale, sample->key) &&
            cg_scale_holds(&data->value_scale, sample->value))
            g_array_append_vals(pen.samples, sample, 1);
    }
    if (trace->lane >= 0)
        pen.shift = (trace->lane - (data->n_lanes - 1) / 2.0) * pen.lane_width;
    guint places = data->lines->len > 0 ? data->lines->len : pen.samples->len;
    pen.spacing = fabs(data->key_scale.to - data->key_scale.from) / MAX(places, 1);
    return pen;
}

static void add_trace(const Pen *pen)
{
    const CgSeries *series = pen->trace->series;
    if (series->style == CG_STYLE_LINE || series->style == CG_STYLE_DASHED) {
        if (series->low && series->high)
            add_band(pen);
        add_line(pen);
    }
    for (guint i = 0; i < pen->samples->len; i++)
        add_sample(pen, &g_array_index(pen->samples, CgSample, i));
}

void cg_layout_marks(CgDrawing *drawing)
{
    /* What hides most goes underneath. */
    const CgStyle order[] = {CG_STYLE_BARS, CG_STYLE_DASHED, CG_STYLE_LINE, CG_STYLE_POINTS};
    for (guint layer = 0; layer < G_N_ELEMENTS(order); layer++) {
        for (guint i = 0; i < drawing->data->traces->len; i++) {
            const CgTrace *trace = &g_array_index(drawing->data->traces, CgTrace, i);
            if (trace->series->style != order[layer])
                continue;
            Pen pen = pen_new(drawing, trace);
            add_trace(&pen);
            g_array_unref(pen.samples);
        }
        if (order[layer] == CG_STYLE_BARS)
            cg_layout_guide_lines(drawing);
    }
}
