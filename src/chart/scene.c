#include "chart/scene.h"

#include <math.h>

static void clear_shape(gpointer data)
{
    g_clear_pointer(&((CgShape *)data)->points, g_array_unref);
}

/* Unhinted metrics are the same at every scale, so what is measured here holds on any surface. */
static PangoContext *context_new(gboolean for_screen)
{
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context, for_screen);
    return context;
}

CgScene *cg_scene_new(gboolean for_screen)
{
    CgScene *scene = g_new0(CgScene, 1);
    scene->context = context_new(for_screen);
    scene->layouts = g_ptr_array_new_with_free_func(g_object_unref);
    scene->shapes = g_array_new(FALSE, FALSE, sizeof(CgShape));
    g_array_set_clear_func(scene->shapes, clear_shape);
    return scene;
}

void cg_scene_free(CgScene *scene)
{
    g_array_unref(scene->shapes);
    g_ptr_array_unref(scene->layouts);
    g_object_unref(scene->context);
    g_free(scene);
}

static void set_font(PangoLayout *layout, CgFont font)
{
    static const double sizes[] = {
        [CG_FONT_TITLE] = 17, [CG_FONT_BODY] = 13, [CG_FONT_STRONG] = 13, [CG_FONT_SMALL] = 12};
    PangoFontDescription *description = pango_font_description_new();
    pango_font_description_set_family_static(description, "Cantarell,Sans");
    pango_font_description_set_absolute_size(description, sizes[font] * PANGO_SCALE);
    if (font == CG_FONT_TITLE || font == CG_FONT_STRONG)
        pango_font_description_set_weight(description, PANGO_WEIGHT_BOLD);
    pango_layout_set_font_description(layout, description);
    pango_font_description_free(description);
}

CgLabel cg_scene_label(CgScene *scene, const CgValue *text, CgFont font, double width, int lines)
{
    if (!text)
        return (CgLabel){0};
    g_autofree char *plain = g_strdelimit(cg_value_render(text), "\t\n", ' ');
    PangoLayout *layout = pango_layout_new(scene->context);
    g_ptr_array_add(scene->layouts, layout);
    set_font(layout, font);
    pango_layout_set_single_paragraph_mode(layout, TRUE);
    pango_layout_set_text(layout, plain, -1);
    pango_layout_set_width(layout, pango_units_from_double(MAX(width, 1)));
    pango_layout_set_height(layout, -lines);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    /* Names of versions and files differ at their ends. */
    gboolean is_name = text->kind == CG_VALUE_TEXT && lines == 1;
    pango_layout_set_ellipsize(layout, is_name ? PANGO_ELLIPSIZE_MIDDLE : PANGO_ELLIPSIZE_END);

    PangoRectangle extents;
    pango_layout_get_extents(layout, NULL, &extents);
    return (CgLabel){layout, pango_units_to_double(extents.width),
                     pango_units_to_double(extents.height), FALSE};
}

CgLabel cg_label_upright(CgLabel label)
{
    return (CgLabel){label.layout, label.height, label.width, TRUE};
}

CgBox cg_label_box(CgLabel label, double x, double y, double across, double down)
{
    return (CgBox){x - across * label.width, y - down * label.height, label.width, label.height};
}

void cg_scene_add(CgScene *scene, CgShape shape)
{
    g_array_append_val(scene->shapes, shape);
}

void cg_scene_place(CgScene *scene, CgLabel label, CgBox box, CgInk ink)
{
    if (label.layout)
        cg_scene_add(scene, (CgShape){CG_SHAPE_LABEL, ink, box, .label = label});
}

void cg_scene_fill(CgScene *scene, CgBox box, double rounding, CgInk ink)
{
    cg_scene_add(scene, (CgShape){CG_SHAPE_BOX, ink, box, .rounding = rounding});
}

void cg_scene_segment(CgScene *scene, CgPoint from, CgPoint to, double stroke, gboolean dashed,
                      CgInk ink)
{
    GArray *points = g_array_sized_new(FALSE, FALSE, sizeof(CgPoint), 2);
    g_array_append_val(points, from);
    g_array_append_val(points, to);
    cg_scene_add(
        scene, (CgShape){CG_SHAPE_LINE, ink, .points = points, .stroke = stroke, .dashed = dashed});
}

void cg_scene_rule(CgScene *scene, CgPoint from, CgPoint to, gboolean dashed, CgInk ink)
{
    if (from.x == to.x)
        from.x = to.x = floor(from.x) + 0.5;
    else
        from.y = to.y = floor(from.y) + 0.5;
    cg_scene_segment(scene, from, to, 1, dashed, ink);
}

void cg_scene_marker(CgScene *scene, CgPoint at, double radius, gboolean hollow, CgInk ink)
{
    CgBox box = cg_box_grow((CgBox){at.x, at.y, 0, 0}, radius, radius);
    cg_scene_add(scene, (CgShape){CG_SHAPE_MARKER, ink, box, .stroke = hollow ? 1.5 : 0});
}

gboolean cg_scene_has_label_in(const CgScene *scene, CgBox box)
{
    for (guint i = 0; i < scene->shapes->len; i++) {
        const CgShape *shape = &g_array_index(scene->shapes, CgShape, i);
        if (shape->kind == CG_SHAPE_LABEL && cg_box_overlaps(shape->box, box))
            return TRUE;
    }
    return FALSE;
}

/* A segment crosses a box if their bounds overlap and its line passes between the corners. */
static gboolean crosses(CgPoint a, CgPoint b, CgBox box)
{
    double dx = b.x - a.x;
    double dy = b.y - a.y;
    if (!cg_box_overlaps((CgBox){MIN(a.x, b.x), MIN(a.y, b.y), fabs(dx), fabs(dy)}, box))
        return FALSE;
    double offset = dx * (box.y + box.height / 2 - a.y) - dy * (box.x + box.width / 2 - a.x);
    return 2 * fabs(offset) <= fabs(dx) * box.height + fabs(dy) * box.width;
}

guint cg_scene_clutter(const CgScene *scene, CgBox box)
{
    guint clutter = 0;
    for (guint i = 0; i < scene->shapes->len; i++) {
        const CgShape *shape = &g_array_index(scene->shapes, CgShape, i);
        if (shape->ink.role == CG_INK_GRID)
            continue;
        if (!shape->points)
            clutter += cg_box_overlaps(shape->box, box);
        for (guint p = 1; shape->points && p < shape->points->len; p++)
            clutter += crosses(g_array_index(shape->points, CgPoint, p - 1),
                               g_array_index(shape->points, CgPoint, p), box);
    }
    return clutter;
}

CgBox cg_box_grow(CgBox box, double x, double y)
{
    return (CgBox){box.x - x, box.y - y, box.width + 2 * x, box.height + 2 * y};
}

gboolean cg_box_overlaps(CgBox a, CgBox b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

CgBox cg_box_keep_inside(CgBox box, CgBox bounds)
{
    box.x = fmax(bounds.x, fmin(box.x, bounds.x + bounds.width - box.width));
    box.y = fmax(bounds.y, fmin(box.y, bounds.y + bounds.height - box.height));
    return box;
}
