#include "chart/layout.h"

#include <math.h>

#define N_STOPS 9
#define PADDING 4

typedef struct {
    double position;
    gboolean plumb;
} Line;

static gboolean find_line(const CgDrawing *drawing, const CgGuide *guide, Line *line)
{
    const CgChartData *data = drawing->data;
    const CgScale *scale = guide->on_key_axis ? &data->key_scale : &data->value_scale;
    line->position = cg_scale_position(scale, guide->position);
    line->plumb = !guide->on_key_axis == (drawing->chart->kind == CG_CHART_ROWS);
    return cg_scale_holds(scale, guide->position);
}

void cg_layout_guide_lines(CgDrawing *drawing)
{
    for (guint i = 0; i < drawing->chart->guides->len; i++) {
        Line line;
        if (find_line(drawing, &g_array_index(drawing->chart->guides, CgGuide, i), &line))
            cg_layout_rule(drawing, line.position, line.plumb, TRUE, CG_INK(MUTED));
    }
}

/* Stops run from the top or the right end of the line, and each has two sides. */
static CgBox candidate(CgBox frame, Line line, CgLabel label, guint stop, guint side)
{
    double along = stop / (N_STOPS - 1.0);
    CgBox inner = cg_box_grow(frame, -PADDING - 1, -2);
    CgBox box = line.plumb ? cg_label_box(label, line.position + (side ? -1 : 1) * (PADDING + 3),
                                          inner.y + along * inner.height, side, along)
                           : cg_label_box(label, inner.x + (1 - along) * inner.width,
                                          line.position + (side ? 4 : -4), 1 - along, !side);
    return cg_box_keep_inside(box, inner);
}

static void place_label(CgDrawing *drawing, const CgValue *text, Line line)
{
    CgBox frame = drawing->frame;
    double wider_side = fmax(line.position - frame.x, frame.x + frame.width - line.position);
    double width = (line.plumb ? wider_side : frame.width) - 4 * PADDING;
    CgLabel label = cg_scene_label(drawing->scene, text, CG_FONT_SMALL, width, 2);

    CgBox best = {0};
    guint least = G_MAXUINT;
    for (guint i = 0; i < 2 * N_STOPS && least > 0; i++) {
        CgBox box = candidate(frame, line, label, i / 2, i % 2);
        CgBox backing = cg_box_grow(box, PADDING, 1);
        guint clutter = cg_scene_clutter(drawing->scene, backing);
        if (clutter < least && !cg_scene_has_label_in(drawing->scene, backing)) {
            least = clutter;
            best = box;
        }
    }
    if (least == G_MAXUINT)
        return;
    cg_scene_fill(drawing->scene, cg_box_grow(best, PADDING, 1), 4,
                  (CgInk){CG_INK_SURFACE, .transparency = 0.12});
    cg_scene_place(drawing->scene, label, best, CG_INK(TEXT));
}

void cg_layout_guide_labels(CgDrawing *drawing)
{
    for (guint i = 0; i < drawing->chart->guides->len; i++) {
        const CgGuide *guide = &g_array_index(drawing->chart->guides, CgGuide, i);
        Line line;
        if (guide->label && find_line(drawing, guide, &line))
            place_label(drawing, guide->label, line);
    }
}
