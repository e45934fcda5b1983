#include "chart/layout.h"

#include <math.h>

#define BAR_WIDTH 12
#define BAR_GAP 14
#define BAR_LENGTH 220
#define BAR_INTERVALS 6

double cg_grid_height(const CgDrawing *drawing)
{
    const CgChartData *data = drawing->data;
    return CLAMP(32.0 * data->groups.values->len, 140, 640) + CG_AXIS_DEPTH +
           cg_ruler_extra_depth(&data->keys, 0.6 * drawing->bounds.width);
}

/* Both sides of a guide have one slope, so that equal colours mean equal distances. */
static CgInk ink_at(const CgDrawing *drawing, double fraction)
{
    const GArray *guides = drawing->chart->guides;
    if (guides->len == 0)
        return (CgInk){CG_INK_SEQUENTIAL, .level = fraction};
    double neutral =
        cg_scale_fraction(&drawing->data->value_scale, g_array_index(guides, CgGuide, 0).position);
    return (CgInk){CG_INK_DIVERGING, .level = (fraction - neutral) / fmax(neutral, 1 - neutral)};
}

static void add_colour_bar(CgDrawing *drawing, CgBox bar)
{
    int n_slices = (int)bar.height;
    for (int i = 0; i < n_slices; i++) {
        /* Each slice runs under the next, so that no seam shows at any zoom. */
        CgBox slice = {bar.x, bar.y + i, bar.width, MIN(2, n_slices - i)};
        cg_scene_fill(drawing->scene, slice, 0, ink_at(drawing, 1 - (i + 0.5) / n_slices));
    }
}

/* Small cells have their edges on whole pixels, or their seams would show as a pattern. */
static CgBox cell_box(CgPoint at, CgPoint half, gboolean roomy)
{
    double left = round(at.x - half.x);
    double top = round(at.y - half.y);
    CgBox box = {left, top, fmax(1, round(at.x + half.x) - left),
                 fmax(1, round(at.y + half.y) - top)};
    return roomy ? (CgBox){box.x, box.y, box.width - 1, box.height - 1} : box;
}

static void add_cells(CgDrawing *drawing, const CgScale *down)
{
    const CgChartData *data = drawing->data;
    const CgTrace *trace = &g_array_index(data->traces, CgTrace, 0);
    gboolean roomy = fmin(drawing->reach.x, drawing->reach.y) >= 6;
    for (guint i = 0; i < trace->samples->len; i++) {
        const CgSample *sample = &g_array_index(trace->samples, CgSample, i);
        CgTarget target = {sample->row,
                           {cg_scale_position(&data->key_scale, sample->key),
                            cg_scale_position(down, data->groups.of_row[sample->row])},
                           ink_at(drawing, cg_scale_fraction(&data->value_scale, sample->value)),
                           trace->series};
        g_array_append_val(drawing->targets, target);
        cg_scene_fill(drawing->scene, cell_box(target.at, drawing->reach, roomy), roomy ? 2 : 0,
                      target.ink);
    }
}

/* A line shows through where a row has no cell, which tells a gap from the palest value. */
static void add_tracks(CgDrawing *drawing, const CgScale *down)
{
    const CgChartData *data = drawing->data;
    guint n_rows = data->groups.values->len;
    if (g_array_index(data->traces, CgTrace, 0).samples->len >= n_rows * data->keys.values->len)
        return;
    for (guint i = 0; i < n_rows; i++)
        cg_layout_rule(drawing, cg_scale_position(down, i), FALSE, FALSE, CG_INK(GRID));
}

/* All cells show their values or none does, so that none stands out by having fewer digits. */
static void add_values(CgDrawing *drawing)
{
    g_autoptr(GArray) labels = g_array_new(FALSE, FALSE, sizeof(CgLabel));
    for (guint i = 0; i < drawing->targets->len; i++) {
        const CgTarget *target = &g_array_index(drawing->targets, CgTarget, i);
        const CgValue *value =
            cg_table_lookup(drawing->chart->table, target->row, target->series->column);
        CgLabel label = cg_scene_label(drawing->scene, value, CG_FONT_SMALL, 400, 1);
        if (label.width + 5 > 2 * drawing->reach.x || label.height + 1 > 2 * drawing->reach.y)
            return;
        g_array_append_val(labels, label);
    }
    for (guint i = 0; i < labels->len; i++) {
        const CgTarget *target = &g_array_index(drawing->targets, CgTarget, i);
        CgLabel label = g_array_index(labels, CgLabel, i);
        CgInk ink = target->ink;
        ink.contrasting = TRUE;
        cg_scene_place(drawing->scene, label,
                       cg_label_box(label, target->at.x - 0.5, target->at.y - 0.5, 0.5, 0.5), ink);
    }
}

/* Names speak for themselves; numbers need their column's heading. */
static const CgValue *group_title(const CgDrawing *drawing)
{
    const CgChart *chart = drawing->chart;
    int column = cg_table_find_column(chart->table, chart->group);
    if (column < 0 || !(drawing->data->groups.numeric || chart->key_axis.label))
        return NULL;
    return cg_table_column(chart->table, (guint)column)->value;
}

void cg_layout_grid(CgDrawing *drawing, CgBox room)
{
    const CgChart *chart = drawing->chart;
    CgChartData *data = drawing->data;
    CgScale *values = &data->value_scale;

    double length = fmax(1, room.height - CG_AXIS_DEPTH);
    g_auto(CgRuler) left =
        cg_ruler_names_down(drawing, &data->groups, group_title(drawing), length);
    g_auto(CgRuler) right = cg_ruler_numbers_down(
        drawing, values, BAR_INTERVALS, chart->value_axis.label, fmin(length, BAR_LENGTH));
    double width = fmax(1, floor(room.width - left.depth - BAR_GAP - BAR_WIDTH - right.depth));
    g_auto(CgRuler) bottom =
        cg_ruler_names_across(drawing, &data->keys, chart->key_axis.label, width);

    CgBox frame = {room.x + left.depth, room.y, width, fmax(1, floor(room.height - bottom.depth))};
    CgBox bar = {frame.x + width + BAR_GAP, frame.y, BAR_WIDTH, fmin(frame.height, BAR_LENGTH)};
    CgScale down = cg_scale_new_steps(data->groups.values->len);
    down.from = values->to = frame.y;
    down.to = frame.y + frame.height;
    values->from = bar.y + bar.height;
    data->key_scale.from = frame.x;
    data->key_scale.to = frame.x + width;
    drawing->frame = frame;
    drawing->reach =
        (CgPoint){width / data->keys.values->len / 2, frame.height / data->groups.values->len / 2};
    drawing->weight = (CgPoint){1, 1};

    cg_ruler_place(drawing, &bottom, &data->key_scale, frame, CG_SIDE_BOTTOM);
    cg_ruler_place(drawing, &left, &down, frame, CG_SIDE_LEFT);
    cg_ruler_place(drawing, &right, values, bar, CG_SIDE_RIGHT);
    add_colour_bar(drawing, bar);
    add_tracks(drawing, &down);
    add_cells(drawing, &down);
    add_values(drawing);
}
