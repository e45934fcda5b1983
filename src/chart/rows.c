#include "chart/layout.h"

#include <math.h>

#define GUIDE_STRIP 20
#define TOP_AXIS_DEPTH 18
#define LINES_NEEDING_TOP_AXIS 24
#define WIDEST_PITCH 44
#define INDENT 10
#define COLUMN_GAP 14

static double guide_strip(const CgChart *chart)
{
    for (guint i = 0; i < chart->guides->len; i++)
        if (g_array_index(chart->guides, CgGuide, i).label)
            return GUIDE_STRIP;
    return 0;
}

static double top_axis_depth(const CgChartData *data)
{
    return data->lines->len > LINES_NEEDING_TOP_AXIS ? TOP_AXIS_DEPTH : 0;
}

double cg_rows_height(const CgDrawing *drawing)
{
    const CgChartData *data = drawing->data;
    double pitch = fmax(data->lines->len > 40 ? 20 : 26, 13 * data->n_lanes + 6);
    return MAX(data->lines->len, 2) * pitch + top_axis_depth(data) + guide_strip(drawing->chart) +
           CG_AXIS_DEPTH;
}

/* The labels of one line: its name, and its value where there is just one to show. */
typedef struct {
    CgLabel name;
    CgLabel value;
} Labels;

/* Returns the widths of both columns. */
static CgPoint measure_lines(CgDrawing *drawing, CgBox room, Labels *labels)
{
    const CgChart *chart = drawing->chart;
    const GArray *lines = drawing->data->lines;
    const char *column =
        chart->series->len == 1 ? g_array_index(chart->series, CgSeries, 0).column : NULL;
    CgFont font = room.height / lines->len < 20 ? CG_FONT_SMALL : CG_FONT_BODY;
    CgPoint widths = {0, 0};
    for (guint i = 0; i < lines->len; i++) {
        const CgRowLine *line = &g_array_index(lines, CgRowLine, i);
        labels[i].name = cg_scene_label(drawing->scene, line->name,
                                        line->kind == CG_LINE_HEADING ? CG_FONT_STRONG : font,
                                        0.3 * room.width, 1);
        widths.x = fmax(widths.x, labels[i].name.width);
        if (line->kind != CG_LINE_ROW)
            continue;
        labels[i].value = cg_scene_label(
            drawing->scene, cg_table_lookup(chart->table, line->row, column), font, 90, 1);
        widths.y = fmax(widths.y, labels[i].value.width);
    }
    return widths;
}

/* Where lines are closer than their labels are high, some go unnamed. */
static void place_lines(CgDrawing *drawing, CgBox room, const Labels *labels, double indent)
{
    const CgChartData *data = drawing->data;
    CgScene *scene = drawing->scene;
    CgBox frame = drawing->frame;
    double taken = -INFINITY;
    for (guint i = 0; i < data->lines->len; i++) {
        CgRowLineKind kind = g_array_index(data->lines, CgRowLine, i).kind;
        double y = cg_scale_position(&data->key_scale, i);
        double half = fmax(labels[i].name.height, labels[i].value.height) / 2;
        if (y - half < taken || y + half > frame.y + frame.height + CG_LABEL_GAP)
            continue;
        taken = y + half;
        double left = room.x + (kind == CG_LINE_HEADING ? 0 : indent);
        CgLabel name = labels[i].name;
        CgLabel value = labels[i].value;
        cg_scene_place(scene, name, cg_label_box(name, left, y, 0, 0.5),
                       kind == CG_LINE_FOLD ? CG_INK(MUTED) : CG_INK(TEXT));
        cg_scene_place(scene, value, cg_label_box(value, room.x + room.width, y, 1, 0.5),
                       CG_INK(MUTED));
        if (kind == CG_LINE_ROW)
            cg_layout_rule(drawing, y, FALSE, FALSE, (CgInk){CG_INK_GRID, .transparency = 0.35});
    }
}

void cg_layout_rows(CgDrawing *drawing, CgBox room)
{
    const CgChart *chart = drawing->chart;
    CgChartData *data = drawing->data;
    CgScale *keys = &data->key_scale;
    CgScale *values = &data->value_scale;

    g_autofree Labels *labels = g_new0(Labels, data->lines->len);
    CgPoint widths = measure_lines(drawing, room, labels);
    double indent = data->has_headings ? INDENT : 0;
    double left = ceil(indent + widths.x + COLUMN_GAP);
    double width = fmax(1, floor(room.width - left - widths.y - COLUMN_GAP));
    cg_scale_round(values, (guint)(width / 50));
    values->from = room.x + left;
    values->to = values->from + width;
    g_auto(CgRuler) ruler = cg_ruler_numbers_across(drawing, values, chart->value_axis.label);

    double top = room.y + top_axis_depth(data);
    double strip = guide_strip(chart);
    double widest = fmax(WIDEST_PITCH, 16 * data->n_lanes) * MAX(data->lines->len, 2);
    double height = CLAMP(floor(room.y + room.height - ruler.depth - top - strip), 1, widest);
    drawing->frame = (CgBox){values->from, top, width, strip + height};
    keys->from = top + strip;
    keys->to = keys->from + height;

    cg_ruler_add_grid(drawing, &ruler, values, TRUE);
    cg_layout_rule(drawing, keys->to, FALSE, FALSE, CG_INK(AXIS));
    place_lines(drawing, room, labels, indent);
    cg_ruler_place(drawing, &ruler, values, drawing->frame, CG_SIDE_BOTTOM);
    if (top > room.y)
        cg_ruler_place(drawing, &ruler, values, drawing->frame, CG_SIDE_TOP);
    cg_layout_marks(drawing);
    cg_layout_guide_labels(drawing);
    drawing->reach = (CgPoint){INFINITY, height / data->lines->len / 2};
    drawing->weight = (CgPoint){0.001, 1};
}
