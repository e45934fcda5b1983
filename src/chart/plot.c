#include "chart/layout.h"

#include <math.h>

#define TICK_PITCH 34
#define SCATTER_REACH 40

double cg_plot_height(const CgDrawing *drawing)
{
    const CgChartData *data = drawing->data;
    double width = drawing->bounds.width;
    return CLAMP(width * 0.48, 280, 400) + cg_ruler_extra_depth(&data->keys, 0.85 * width);
}

static gboolean is_scatter(const CgDrawing *drawing)
{
    for (guint i = 0; i < drawing->chart->series->len; i++)
        if (g_array_index(drawing->chart->series, CgSeries, i).style == CG_STYLE_POINTS)
            return !drawing->data->stepped;
    return FALSE;
}

/* Along a curve the pointer picks a key; in a scatter it picks a point. */
static void set_reach(CgDrawing *drawing)
{
    gboolean scatter = is_scatter(drawing);
    drawing->reach = (CgPoint){scatter ? SCATTER_REACH : INFINITY, INFINITY};
    drawing->weight = (CgPoint){1, scatter ? 1 : 0.05};
}

void cg_layout_plot(CgDrawing *drawing, CgBox room)
{
    const CgChart *chart = drawing->chart;
    CgChartData *data = drawing->data;
    CgScale *keys = &data->key_scale;
    CgScale *values = &data->value_scale;

    double height = fmax(1, room.height - CG_AXIS_DEPTH);
    guint intervals = (guint)fmax(3, height / (values->logarithmic ? 26 : TICK_PITCH));
    cg_scale_round(values, intervals);
    g_auto(CgRuler) left =
        cg_ruler_numbers_down(drawing, values, intervals, chart->value_axis.label, height);

    double width = fmax(1, room.width - left.depth - CG_LABEL_GAP);
    if (!data->stepped)
        cg_scale_pad(keys, 0.025);
    keys->from = room.x + left.depth;
    keys->to = keys->from + width;
    g_auto(CgRuler) bottom =
        data->stepped ? cg_ruler_names_across(drawing, &data->keys, chart->key_axis.label, width)
                      : cg_ruler_numbers_across(drawing, keys, chart->key_axis.label);

    drawing->frame = (CgBox){keys->from, room.y, width, fmax(1, floor(room.height - bottom.depth))};
    values->from = room.y + drawing->frame.height;
    values->to = room.y;

    cg_ruler_add_grid(drawing, &left, values, FALSE);
    if (!data->stepped)
        cg_ruler_add_grid(drawing, &bottom, keys, TRUE);
    cg_layout_rule(drawing, values->from, FALSE, FALSE, CG_INK(AXIS));
    cg_ruler_place(drawing, &bottom, keys, drawing->frame, CG_SIDE_BOTTOM);
    cg_ruler_place(drawing, &left, values, drawing->frame, CG_SIDE_LEFT);
    cg_layout_marks(drawing);
    cg_layout_guide_labels(drawing);
    set_reach(drawing);
}
