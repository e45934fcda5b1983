#include "chart/draw.h"

#include "chart/layout.h"

#include <math.h>

/* Twice this, as in a PNG or on a dense screen, is within Cairo's limit of 32,767 pixels. */
#define TALLEST 16000
#define SMALLEST_ROOM 60
#define EMPTY_HEIGHT 120

static const struct {
    void (*lay_out)(CgDrawing *drawing, CgBox room);
    double (*height)(const CgDrawing *drawing);
} kinds[] = {
    [CG_CHART_PLOT] = {cg_layout_plot, cg_plot_height},
    [CG_CHART_ROWS] = {cg_layout_rows, cg_rows_height},
    [CG_CHART_GRID] = {cg_layout_grid, cg_grid_height},
};

static CgDrawing *blank_drawing(const CgChart *chart, double width, double height,
                                gboolean for_screen)
{
    CgDrawing *drawing = g_new0(CgDrawing, 1);
    drawing->chart = chart;
    drawing->data = cg_chart_data_new(chart);
    drawing->scene = cg_scene_new(for_screen);
    drawing->bounds = (CgBox){0, 0, width, height};
    drawing->targets = g_array_new(FALSE, FALSE, sizeof(CgTarget));
    return drawing;
}

double cg_chart_natural_height(const CgChart *chart, double width)
{
    g_autoptr(CgDrawing) drawing = blank_drawing(chart, width, TALLEST, TRUE);
    CgBox room = cg_layout_header(drawing);
    /* A plot keeps its height while it waits for data, so that the page does not jump. */
    gboolean shrinks = drawing->data->empty && chart->kind != CG_CHART_PLOT;
    double body = shrinks ? EMPTY_HEIGHT : kinds[chart->kind].height(drawing);
    return fmin(TALLEST, ceil(TALLEST - room.height + body));
}

static void lay_out_nothing(CgDrawing *drawing, CgBox room)
{
    g_autoptr(CgValue) text = cg_phrase("No data to show");
    CgLabel label = cg_scene_label(drawing->scene, text, CG_FONT_BODY, room.width, 1);
    cg_scene_fill(drawing->scene, room, 8, (CgInk){CG_INK_GRID, .transparency = 0.6});
    cg_scene_place(drawing->scene, label,
                   cg_label_box(label, room.x + room.width / 2, room.y + room.height / 2, 0.5, 0.5),
                   CG_INK(MUTED));
}

CgDrawing *cg_layout_chart(const CgChart *chart, double width, double height, gboolean for_screen)
{
    CgDrawing *drawing = blank_drawing(chart, width, height, for_screen);
    CgBox room = cg_layout_header(drawing);
    if (room.width < SMALLEST_ROOM || room.height < SMALLEST_ROOM)
        return drawing;
    if (drawing->data->empty)
        lay_out_nothing(drawing, room);
    else
        kinds[chart->kind].lay_out(drawing, room);
    return drawing;
}

CgDrawing *cg_drawing_new(const CgChart *chart, double width, double height)
{
    return cg_layout_chart(chart, width, height, TRUE);
}

void cg_drawing_free(CgDrawing *drawing)
{
    cg_chart_data_free(drawing->data);
    cg_scene_free(drawing->scene);
    g_array_unref(drawing->targets);
    g_free(drawing);
}

void cg_drawing_paint(const CgDrawing *drawing, cairo_t *cr, CgTheme theme, const CgChartHit *hover)
{
    cg_scene_paint(drawing->scene, cr, theme);
    if (hover)
        cg_hover_paint(drawing, cr, theme, hover);
}

gboolean cg_drawing_hit(const CgDrawing *drawing, double x, double y, CgChartHit *hit)
{
    /* A row is also found by its name, left of the frame. */
    double slack = drawing->chart->kind == CG_CHART_ROWS ? drawing->bounds.width : CG_LABEL_GAP;
    CgBox pointer = {x, y, 0, 0};
    if (!cg_box_overlaps(pointer, cg_box_grow(drawing->frame, slack, CG_LABEL_GAP)) ||
        !cg_box_overlaps(pointer, drawing->bounds))
        return FALSE;

    double least = INFINITY;
    for (guint i = 0; i < drawing->targets->len; i++) {
        const CgTarget *target = &g_array_index(drawing->targets, CgTarget, i);
        double dx = fabs(target->at.x - x);
        double dy = fabs(target->at.y - y);
        if (dx > drawing->reach.x || dy > drawing->reach.y)
            continue;
        double distance = hypot(dx * drawing->weight.x, dy * drawing->weight.y);
        if (distance < least) {
            least = distance;
            *hit = (CgChartHit){target->row, target->at.x, target->at.y};
        }
    }
    return isfinite(least);
}
