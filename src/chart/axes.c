#include "chart/layout.h"

#include <math.h>

#define NUMBER_WIDTH 110
#define ROOMY_DECADE 90
#define NUMBER_SPACING 10
#define LINE_PITCH 17
#define LEAST_WRAPPED_NAME 64
#define UPRIGHT_NAME_LENGTH 96

static CgRuler ruler_new(void)
{
    return (CgRuler){.ticks = g_array_new(FALSE, FALSE, sizeof(CgTick))};
}

void cg_ruler_clear(CgRuler *ruler)
{
    g_clear_pointer(&ruler->ticks, g_array_unref);
}

static void add_tick(CgRuler *ruler, double number, CgLabel label)
{
    CgTick tick = {number, label};
    g_array_append_val(ruler->ticks, tick);
}

static void set_numbers(CgDrawing *drawing, CgRuler *ruler, const CgScale *scale, guint intervals)
{
    g_autoptr(GPtrArray) numbers = cg_scale_ticks(scale, intervals);
    g_array_set_size(ruler->ticks, 0);
    for (guint i = 0; i < numbers->len; i++) {
        const CgValue *number = g_ptr_array_index(numbers, i);
        add_tick(ruler, number->number,
                 cg_scene_label(drawing->scene, number, CG_FONT_SMALL, NUMBER_WIDTH, 1));
    }
}

static void set_names(CgDrawing *drawing, CgRuler *ruler, const CgCategories *names, guint stride,
                      double width, int lines)
{
    g_array_set_size(ruler->ticks, 0);
    for (guint i = 0; i < names->values->len; i += stride) {
        const CgValue *name = g_ptr_array_index(names->values, i);
        CgLabel label = cg_scene_label(drawing->scene, name, CG_FONT_SMALL, width, lines);
        if (label.layout)
            pango_layout_set_alignment(label.layout, PANGO_ALIGN_CENTER);
        add_tick(ruler, i, label);
    }
}

static CgPoint largest_label(const CgRuler *ruler)
{
    CgPoint size = {0, 0};
    for (guint i = 0; i < ruler->ticks->len; i++) {
        CgLabel label = g_array_index(ruler->ticks, CgTick, i).label;
        size = (CgPoint){fmax(size.x, label.width), fmax(size.y, label.height)};
    }
    return size;
}

static void add_title(CgDrawing *drawing, CgRuler *ruler, const CgValue *title, double length,
                      gboolean upright)
{
    CgLabel label = cg_scene_label(drawing->scene, title, CG_FONT_BODY, length, 2);
    if (label.layout)
        pango_layout_set_alignment(label.layout, PANGO_ALIGN_CENTER);
    CgPoint largest = largest_label(ruler);
    ruler->title = upright ? cg_label_upright(label) : label;
    ruler->tick_depth = CG_LABEL_GAP + (upright ? largest.x : largest.y);
    ruler->depth = ceil(ruler->tick_depth + (title ? CG_LABEL_GAP + label.height : 0));
}

/* A label at the end of an axis moves inwards rather than leave the chart. */
static CgBox box_across(const CgDrawing *drawing, CgLabel label, double x, double y, double down)
{
    return cg_box_keep_inside(cg_label_box(label, x, y, 0.5, down),
                              cg_box_grow(drawing->bounds, -2, 0));
}

static gboolean numbers_fit(const CgDrawing *drawing, const CgRuler *ruler, const CgScale *scale)
{
    double right = -INFINITY;
    for (guint i = 0; i < ruler->ticks->len; i++) {
        const CgTick *tick = &g_array_index(ruler->ticks, CgTick, i);
        CgBox box = box_across(drawing, tick->label, cg_scale_position(scale, tick->number), 0, 0);
        if (box.x < right + NUMBER_SPACING)
            return FALSE;
        right = box.x + box.width;
    }
    return TRUE;
}

/* Where 2 and 5 cannot be named in every decade, they are named wherever they fit: short numbers
 * have room that long ones lack. */
static void name_between_decades(CgDrawing *drawing, CgRuler *ruler, const CgScale *scale)
{
    double decades = log10(scale->high / scale->low);
    if (decades < 1 || scale->to - scale->from < ROOMY_DECADE * decades)
        return;
    g_auto(CgRuler) all = ruler_new();
    set_numbers(drawing, &all, scale, (guint)ceil(3 * decades));
    guint next = 0;
    for (guint i = 0; i < all.ticks->len; i++) {
        CgTick tick = g_array_index(all.ticks, CgTick, i);
        while (next < ruler->ticks->len &&
               g_array_index(ruler->ticks, CgTick, next).number < tick.number)
            next++;
        g_array_insert_val(ruler->ticks, next, tick);
        if (!numbers_fit(drawing, ruler, scale))
            g_array_remove_index(ruler->ticks, next);
    }
}

CgRuler cg_ruler_numbers_across(CgDrawing *drawing, const CgScale *scale, const CgValue *title)
{
    CgRuler ruler = ruler_new();
    double length = scale->to - scale->from;
    guint intervals = (guint)fmax(3, length / (scale->logarithmic ? 40 : 50));
    do
        set_numbers(drawing, &ruler, scale, intervals);
    while (!numbers_fit(drawing, &ruler, scale) && --intervals > 0);
    if (scale->logarithmic)
        name_between_decades(drawing, &ruler, scale);
    add_title(drawing, &ruler, title, length, FALSE);
    return ruler;
}

CgRuler cg_ruler_numbers_down(CgDrawing *drawing, const CgScale *scale, guint intervals,
                              const CgValue *title, double length)
{
    CgRuler ruler = ruler_new();
    set_numbers(drawing, &ruler, scale, intervals);
    add_title(drawing, &ruler, title, length, TRUE);
    return ruler;
}

/* Where steps are too close for all to be named, every so many are. */
static guint stride_for(double needed, double band)
{
    return (guint)fmax(1, ceil(needed / band));
}

CgRuler cg_ruler_names_across(CgDrawing *drawing, const CgCategories *names, const CgValue *title,
                              double length)
{
    CgRuler ruler = ruler_new();
    double band = length / MAX(names->values->len, 1);
    guint stride = stride_for(LINE_PITCH, band);
    set_names(drawing, &ruler, names, stride, fmax(band - CG_LABEL_GAP, UPRIGHT_NAME_LENGTH), 1);
    double widest = largest_label(&ruler).x;

    if (names->numeric) {
        stride = stride_for(widest + (band < widest + 4 ? NUMBER_SPACING : 4), band);
        set_names(drawing, &ruler, names, stride, NUMBER_WIDTH, 1);
    } else if (band >= LEAST_WRAPPED_NAME) {
        set_names(drawing, &ruler, names, 1, band - CG_LABEL_GAP, 2);
    } else if (widest + CG_LABEL_GAP > band) {
        for (guint i = 0; i < ruler.ticks->len; i++) {
            CgTick *tick = &g_array_index(ruler.ticks, CgTick, i);
            tick->label = cg_label_upright(tick->label);
        }
    }
    add_title(drawing, &ruler, title, length, FALSE);
    return ruler;
}

double cg_ruler_extra_depth(const CgCategories *names, double length)
{
    gboolean upright = !names->numeric && length < LEAST_WRAPPED_NAME * names->values->len;
    return upright ? 0.75 * UPRIGHT_NAME_LENGTH : 0;
}

CgRuler cg_ruler_names_down(CgDrawing *drawing, const CgCategories *names, const CgValue *title,
                            double length)
{
    CgRuler ruler = ruler_new();
    guint stride = stride_for(LINE_PITCH, length / MAX(names->values->len, 1));
    set_names(drawing, &ruler, names, stride, drawing->bounds.width / 4, 1);
    add_title(drawing, &ruler, title, length, TRUE);
    return ruler;
}

/* Where a label stands at @along the axis and @distance out from it. */
static CgBox box_beside(const CgDrawing *drawing, CgLabel label, CgBox beside, CgSide side,
                        double along, double distance)
{
    if (side == CG_SIDE_LEFT)
        return cg_label_box(label, beside.x - distance, along, 1, 0.5);
    if (side == CG_SIDE_RIGHT)
        return cg_label_box(label, beside.x + beside.width + distance, along, 0, 0.5);
    if (side == CG_SIDE_TOP)
        return box_across(drawing, label, along, beside.y - distance, 1);
    return box_across(drawing, label, along, beside.y + beside.height + distance, 0);
}

static void place_if_free(CgDrawing *drawing, CgLabel label, CgBox box, CgInk ink)
{
    if (!cg_scene_has_label_in(drawing->scene, box))
        cg_scene_place(drawing->scene, label, box, ink);
}

void cg_ruler_place(CgDrawing *drawing, const CgRuler *ruler, const CgScale *scale, CgBox beside,
                    CgSide side)
{
    for (guint i = 0; i < ruler->ticks->len; i++) {
        const CgTick *tick = &g_array_index(ruler->ticks, CgTick, i);
        double along = cg_scale_position(scale, tick->number);
        place_if_free(drawing, tick->label,
                      box_beside(drawing, tick->label, beside, side, along, CG_LABEL_GAP),
                      CG_INK(MUTED));
    }
    /* The top only repeats the numbers of a tall chart. */
    if (side == CG_SIDE_TOP)
        return;
    CgBox box = box_beside(drawing, ruler->title, beside, side, (scale->from + scale->to) / 2,
                           ruler->tick_depth + CG_LABEL_GAP);
    place_if_free(drawing, ruler->title, box, CG_INK(TEXT));
}

void cg_layout_rule(CgDrawing *drawing, double position, gboolean plumb, gboolean dashed, CgInk ink)
{
    CgBox frame = drawing->frame;
    CgPoint from = {plumb ? position : frame.x, plumb ? frame.y : position};
    CgPoint to = {from.x + (plumb ? 0 : frame.width), from.y + (plumb ? frame.height : 0)};
    cg_scene_rule(drawing->scene, from, to, dashed, ink);
}

/* Fainter lines at 2 and 5 show that an axis is logarithmic where only decades can be named. */
static void add_minor_grid(CgDrawing *drawing, const CgRuler *ruler, const CgScale *scale,
                           gboolean plumb)
{
    g_autoptr(GPtrArray) minor = cg_scale_ticks(scale, (guint)(fabs(scale->to - scale->from) / 14));
    if (minor->len <= ruler->ticks->len || scale->high < 10 * scale->low)
        return;
    for (guint i = 0; i < minor->len; i++) {
        const CgValue *tick = g_ptr_array_index(minor, i);
        cg_layout_rule(drawing, cg_scale_position(scale, tick->number), plumb, FALSE,
                       (CgInk){CG_INK_GRID, .transparency = 0.5});
    }
}

void cg_ruler_add_grid(CgDrawing *drawing, const CgRuler *ruler, const CgScale *scale,
                       gboolean plumb)
{
    if (scale->logarithmic)
        add_minor_grid(drawing, ruler, scale, plumb);
    for (guint i = 0; i < ruler->ticks->len; i++) {
        double number = g_array_index(ruler->ticks, CgTick, i).number;
        gboolean parts_signs = number == 0 && scale->low < 0 && scale->high > 0;
        CgInk ink = parts_signs ? (CgInk){CG_INK_AXIS, .transparency = 0.4} : CG_INK(GRID);
        cg_layout_rule(drawing, cg_scale_position(scale, number), plumb, FALSE, ink);
    }
}
