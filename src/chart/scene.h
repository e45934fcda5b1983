/* A list of shapes and labels in painting order. Layout fills it once, and it can then be painted
 * in any theme on any surface. The scene owns everything in it, labels included. */
#pragma once

#include "chart/palette.h"
#include "result/value.h"

#include <pango/pangocairo.h>

typedef struct {
    double x, y;
} CgPoint;

typedef struct {
    double x, y, width, height;
} CgBox;

typedef enum {
    CG_FONT_TITLE,
    CG_FONT_BODY,
    CG_FONT_STRONG,
    CG_FONT_SMALL,
} CgFont;

/* Measured text, which is not shown until it is placed. */
typedef struct {
    PangoLayout *layout;
    double width, height; /* as it stands, upright or not */
    gboolean upright;     /* reads from bottom to top */
} CgLabel;

typedef enum {
    CG_SHAPE_LINE,
    CG_SHAPE_AREA,
    CG_SHAPE_BOX,
    CG_SHAPE_MARKER,
    CG_SHAPE_LABEL,
} CgShapeKind;

typedef struct {
    CgShapeKind kind;
    CgInk ink;
    CgBox box;       /* of a box, a marker or a label */
    GArray *points;  /* CgPoint, of a line or an area */
    double stroke;   /* a line's width; a box or a marker with one is hollow */
    double rounding; /* of a box's corners */
    gboolean dashed;
    CgLabel label;
} CgShape;

typedef struct {
    PangoContext *context;
    GPtrArray *layouts;
    GArray *shapes; /* CgShape */
} CgScene;

/* At a screen's resolution, letters are evenly spaced only if each stands on a whole pixel. */
CgScene *cg_scene_new(gboolean for_screen);
void cg_scene_free(CgScene *scene);

/* Ellipsised where @lines lines of @width do not hold it. A NULL @text takes no room. */
CgLabel cg_scene_label(CgScene *scene, const CgValue *text, CgFont font, double width, int lines);
CgLabel cg_label_upright(CgLabel label);

/* Where @label stands when the point that is @across and @down it, from 0 to 1, is at @x, @y. */
CgBox cg_label_box(CgLabel label, double x, double y, double across, double down);

/* Takes the shape's points. */
void cg_scene_add(CgScene *scene, CgShape shape);
void cg_scene_place(CgScene *scene, CgLabel label, CgBox box, CgInk ink);
void cg_scene_fill(CgScene *scene, CgBox box, double rounding, CgInk ink);
void cg_scene_segment(CgScene *scene, CgPoint from, CgPoint to, double stroke, gboolean dashed,
                      CgInk ink);

/* A level or plumb hairline, moved onto whole pixels. */
void cg_scene_rule(CgScene *scene, CgPoint from, CgPoint to, gboolean dashed, CgInk ink);

/* Its outline follows the ink's series, so that colour is never the only difference. */
void cg_scene_marker(CgScene *scene, CgPoint at, double radius, gboolean hollow, CgInk ink);

gboolean cg_scene_has_label_in(const CgScene *scene, CgBox box);

/* How many marks and stretches of line something put in @box would hide, the grid aside. */
guint cg_scene_clutter(const CgScene *scene, CgBox box);

void cg_scene_paint(const CgScene *scene, cairo_t *cr, CgTheme theme);

CgBox cg_box_grow(CgBox box, double x, double y);
gboolean cg_box_overlaps(CgBox a, CgBox b);

/* @box moved the least that puts it inside @bounds. */
CgBox cg_box_keep_inside(CgBox box, CgBox bounds);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgScene, cg_scene_free)
