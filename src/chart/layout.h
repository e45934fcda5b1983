/* What the parts of a chart's layout share. Nothing outside chart/ and its tests includes it. */
#pragma once

#include "chart/data.h"
#include "chart/draw.h"
#include "chart/scene.h"

#define CG_CHART_MARGIN 16
#define CG_LABEL_GAP 7

/* What a bottom axis usually takes: heights are chosen before its labels are measured. */
#define CG_AXIS_DEPTH 48

/* A mark that the pointer can find. */
typedef struct {
    guint row;
    CgPoint at;
    CgInk ink;
    const CgSeries *series;
} CgTarget;

struct CgDrawing {
    const CgChart *chart;
    CgChartData *data;
    CgScene *scene;
    CgBox bounds;
    CgBox frame;     /* where the marks are */
    GArray *targets; /* CgTarget */
    CgPoint reach;   /* how far from a target the pointer may be */
    CgPoint weight;  /* how much each direction counts in finding the nearest */
};

/* The labels along an axis, measured so that room can be made for them. */
typedef struct {
    GArray *ticks; /* CgTick */
    CgLabel title;
    double tick_depth;
    double depth; /* all that it needs, across its direction */
} CgRuler;

typedef struct {
    double number;
    CgLabel label;
} CgTick;

typedef enum {
    CG_SIDE_LEFT,
    CG_SIDE_RIGHT,
    CG_SIDE_TOP,
    CG_SIDE_BOTTOM,
} CgSide;

/* draw.c: cg_drawing_new(), for a screen or for a picture that is seen at any size. */
CgDrawing *cg_layout_chart(const CgChart *chart, double width, double height, gboolean for_screen);

/* header.c: adds the title, subtitle and legend, and returns the room under them. */
CgBox cg_layout_header(CgDrawing *drawing);

/* plot.c, rows.c and grid.c: each fills @room, and knows the height that it would like. */
void cg_layout_plot(CgDrawing *drawing, CgBox room);
void cg_layout_rows(CgDrawing *drawing, CgBox room);
void cg_layout_grid(CgDrawing *drawing, CgBox room);
double cg_plot_height(const CgDrawing *drawing);
double cg_rows_height(const CgDrawing *drawing);
double cg_grid_height(const CgDrawing *drawing);

/* axes.c. A ruler for the bottom needs its scale's positions set; one for a side does not. */
CgRuler cg_ruler_numbers_across(CgDrawing *drawing, const CgScale *scale, const CgValue *title);
CgRuler cg_ruler_numbers_down(CgDrawing *drawing, const CgScale *scale, guint intervals,
                              const CgValue *title, double length);
CgRuler cg_ruler_names_across(CgDrawing *drawing, const CgCategories *names, const CgValue *title,
                              double length);
CgRuler cg_ruler_names_down(CgDrawing *drawing, const CgCategories *names, const CgValue *title,
                            double length);
void cg_ruler_clear(CgRuler *ruler);

/* The further depth to allow where @names may have to stand upright along @length. */
double cg_ruler_extra_depth(const CgCategories *names, double length);

void cg_ruler_place(CgDrawing *drawing, const CgRuler *ruler, const CgScale *scale, CgBox beside,
                    CgSide side);
void cg_ruler_add_grid(CgDrawing *drawing, const CgRuler *ruler, const CgScale *scale,
                       gboolean plumb);

/* A line over the whole frame. */
void cg_layout_rule(CgDrawing *drawing, double position, gboolean plumb, gboolean dashed,
                    CgInk ink);

/* guides.c: the labels come last, and go where the marks leave room. */
void cg_layout_guide_lines(CgDrawing *drawing);
void cg_layout_guide_labels(CgDrawing *drawing);

/* marks.c: adds every trace and its targets, and the guides' lines just above the bars. */
void cg_layout_marks(CgDrawing *drawing);

/* hover.c */
void cg_hover_paint(const CgDrawing *drawing, cairo_t *cr, CgTheme theme, const CgChartHit *hit);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CgRuler, cg_ruler_clear)
