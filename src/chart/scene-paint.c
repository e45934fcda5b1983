#include "chart/scene.h"

#include <math.h>

/* A regular polygon or a star, sized to look as heavy as the circle. */
typedef struct {
    guint corners; /* 0 for the circle */
    double turn;   /* of the first corner, clockwise from the top */
    double reach;
    double waist; /* of every second corner, as a share of the reach */
} Outline;

/* One fewer than there are colours, so that the pairs do not repeat with the palette. */
static const Outline outlines[] = {
    {0, 0, 1, 1},      {4, G_PI / 4, 1.25, 1}, {3, 0, 1.4, 1},           {4, 0, 1.3, 1},
    {3, G_PI, 1.4, 1}, {10, 0, 1.5, 0.5},      {8, G_PI / 4, 1.55, 0.4},
};

static void trace_marker(cairo_t *cr, CgBox box, guint series)
{
    const Outline *outline = &outlines[series % G_N_ELEMENTS(outlines)];
    double radius = box.width / 2;
    CgPoint centre = {box.x + radius, box.y + radius};
    if (outline->corners == 0)
        cairo_arc(cr, centre.x, centre.y, radius, 0, 2 * G_PI);
    for (guint i = 0; i < outline->corners; i++) {
        double angle = outline->turn + 2 * G_PI * i / outline->corners;
        double reach = radius * outline->reach * (i % 2 ? outline->waist : 1);
        cairo_line_to(cr, centre.x + reach * sin(angle), centre.y - reach * cos(angle));
    }
    cairo_close_path(cr);
}

static void trace_box(cairo_t *cr, CgBox box, double rounding)
{
    double r = fmin(rounding, fmin(box.width, box.height) / 2);
    if (r <= 0) {
        cairo_rectangle(cr, box.x, box.y, box.width, box.height);
        return;
    }
    CgBox inner = cg_box_grow(box, -r, -r);
    cairo_arc(cr, inner.x + inner.width, inner.y, r, -G_PI / 2, 0);
    cairo_arc(cr, inner.x + inner.width, inner.y + inner.height, r, 0, G_PI / 2);
    cairo_arc(cr, inner.x, inner.y + inner.height, r, G_PI / 2, G_PI);
    cairo_arc(cr, inner.x, inner.y, r, G_PI, 3 * G_PI / 2);
    cairo_close_path(cr);
}

static void show_label(cairo_t *cr, CgLabel label, CgBox box)
{
    PangoRectangle extents;
    pango_layout_get_extents(label.layout, NULL, &extents);
    cairo_save(cr);
    cairo_translate(cr, box.x, label.upright ? box.y + box.height : box.y);
    if (label.upright)
        cairo_rotate(cr, -G_PI / 2);
    cairo_move_to(cr, -pango_units_to_double(extents.x), 0);
    pango_cairo_show_layout(cr, label.layout);
    cairo_restore(cr);
}

static void set_ink(cairo_t *cr, CgTheme theme, CgInk ink)
{
    CgRgba colour = cg_palette_colour(theme, ink);
    cairo_set_source_rgba(cr, colour.red, colour.green, colour.blue, colour.alpha);
}

static void paint_shape(const CgShape *shape, cairo_t *cr, CgTheme theme)
{
    cairo_new_path(cr);
    if (shape->kind == CG_SHAPE_BOX)
        trace_box(cr, shape->box, shape->rounding);
    else if (shape->kind == CG_SHAPE_MARKER)
        trace_marker(cr, shape->box, shape->ink.series);
    for (guint i = 0; shape->points && i < shape->points->len; i++) {
        CgPoint point = g_array_index(shape->points, CgPoint, i);
        cairo_line_to(cr, point.x, point.y);
    }
    if (shape->kind == CG_SHAPE_MARKER && shape->stroke > 0) {
        set_ink(cr, theme, CG_INK(SURFACE));
        cairo_fill_preserve(cr);
    }

    set_ink(cr, theme, shape->ink);
    if (shape->kind == CG_SHAPE_LABEL) {
        show_label(cr, shape->label, shape->box);
    } else if (shape->stroke > 0) {
        const double dashes[] = {3 + shape->stroke, 3};
        cairo_set_dash(cr, dashes, shape->dashed ? G_N_ELEMENTS(dashes) : 0, 0);
        cairo_set_line_width(cr, shape->stroke);
        cairo_stroke(cr);
    } else {
        cairo_fill(cr);
    }
}

void cg_scene_paint(const CgScene *scene, cairo_t *cr, CgTheme theme)
{
    double left, top, right, bottom;
    cairo_clip_extents(cr, &left, &top, &right, &bottom);
    CgBox visible = cg_box_grow((CgBox){left, top, right - left, bottom - top}, 8, 8);

    cairo_save(cr);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
    for (guint i = 0; i < scene->shapes->len; i++) {
        const CgShape *shape = &g_array_index(scene->shapes, CgShape, i);
        if (shape->points || cg_box_overlaps(shape->box, visible))
            paint_shape(shape, cr, theme);
    }
    cairo_new_path(cr);
    cairo_restore(cr);
}
