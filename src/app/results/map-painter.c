#include "app/results/map-painter.h"

#include "chart/scale.h"
#include "result/value.h"

#include <glib/gi18n.h>
#include <math.h>

#define NAMES_WIDTH 124
#define END_MARGIN 14
#define HEADING 24
#define BAND 26
#define CHANGES 52
#define BLOCK (HEADING + 2 * BAND + CHANGES + 10)
#define BASELINE (HEADING + BAND + CHANGES / 2.0)
#define SHORTEST_BAR 9
#define TALLEST_BAR (CHANGES / 2.0 - 4)
#define COLUMN_WIDTH 2
#define TICK_SPACING 70

/* Neighbouring positions that share a few pixels. */
typedef struct {
    guint32 old[CG_OUTCOME_WIN + 1];
    guint32 new[CG_OUTCOME_WIN + 1];
    guint32 better;
    guint32 worse;
} Column;

static void use_ink(cairo_t *cr, CgTheme theme, CgInk ink)
{
    CgRgba colour = cg_palette_colour(theme, ink);
    cairo_set_source_rgba(cr, colour.red, colour.green, colour.blue, colour.alpha);
}

/* Outcomes differ in lightness alone, which leaves colour to the changes. Those differ in
 * direction too. */
static CgInk ink_of(CgMapMark mark)
{
    const double transparency[] = {[CG_MAP_WIN] = 0.25, [CG_MAP_TIE] = 0.62, [CG_MAP_LOSS] = 0.88};
    if (mark == CG_MAP_BETTER || mark == CG_MAP_WORSE)
        return (CgInk){.role = CG_INK_SERIES, .series = mark == CG_MAP_WORSE};
    return (CgInk){.role = CG_INK_TEXT, .transparency = transparency[mark]};
}

static void fill(cairo_t *cr, CgTheme theme, CgInk ink, double x, double y, double width,
                 double height)
{
    use_ink(cr, theme, ink);
    cairo_rectangle(cr, x, y, width, height);
    cairo_fill(cr);
}

static guint32 count_positions(const CgMapContent *content)
{
    return content->pair.old->n_cases / 2;
}

static double plot_width(int width)
{
    return MAX(COLUMN_WIDTH, width - NAMES_WIDTH - END_MARGIN);
}

static double x_of(const CgMapContent *content, int width, double index)
{
    return NAMES_WIDTH + plot_width(width) * index / count_positions(content);
}

static Column count_column(CgCasePair pair, guint starter, guint32 first, guint32 end)
{
    Column column = {0};
    for (CgCase c = 2 * first + starter; c < 2 * end; c += 2) {
        column.old[cg_outcomes_get(pair.old, c)]++;
        column.new[cg_outcomes_get(pair.new, c)]++;
        column.better += cg_case_pair_change(pair, c) > 0;
        column.worse += cg_case_pair_change(pair, c) < 0;
    }
    return column;
}

static guint32 count_played(const guint32 *counts)
{
    return counts[CG_OUTCOME_WIN] + counts[CG_OUTCOME_TIE] + counts[CG_OUTCOME_LOSS];
}

static void paint_shares(cairo_t *cr, CgTheme theme, const guint32 *counts, double x, double y,
                         double width)
{
    const CgMapMark marks[] = {[CG_OUTCOME_LOSS] = CG_MAP_LOSS,
                               [CG_OUTCOME_TIE] = CG_MAP_TIE,
                               [CG_OUTCOME_WIN] = CG_MAP_WIN};
    for (CgOutcome outcome = CG_OUTCOME_LOSS; outcome <= CG_OUTCOME_WIN; outcome++) {
        if (counts[outcome] == 0)
            continue;
        double height = (double)BAND * counts[outcome] / count_played(counts);
        fill(cr, theme, ink_of(marks[outcome]), x, y, width, height);
        y += height;
    }
}

/* One change among many cases must still be seen. */
static double bar_height(guint32 changes, const Column *column)
{
    return SHORTEST_BAR + (TALLEST_BAR - SHORTEST_BAR) * changes / count_played(column->old);
}

static void paint_columns(const CgMapContent *content, cairo_t *cr, int width, CgTheme theme,
                          guint starter)
{
    double top = starter * BLOCK;
    guint64 n_positions = count_positions(content);
    guint64 n_columns = MIN(n_positions, (guint64)plot_width(width) / COLUMN_WIDTH);
    fill(cr, theme, CG_INK(GRID), NAMES_WIDTH, top + BASELINE - 0.5, plot_width(width), 1);
    for (guint64 i = 0; i < n_columns; i++) {
        guint32 first = (guint32)(i * n_positions / n_columns);
        guint32 end = (guint32)((i + 1) * n_positions / n_columns);
        Column column = count_column(content->pair, starter, first, end);
        double x = round(x_of(content, width, first));
        double span = round(x_of(content, width, end)) - x;
        paint_shares(cr, theme, column.old, x, top + HEADING, span);
        paint_shares(cr, theme, column.new, x, top + HEADING + BAND + CHANGES, span);
        if (column.better)
            fill(cr, theme, ink_of(CG_MAP_BETTER), x, top + BASELINE, span,
                 -bar_height(column.better, &column));
        if (column.worse)
            fill(cr, theme, ink_of(CG_MAP_WORSE), x, top + BASELINE, span,
                 bar_height(column.worse, &column));
    }
}

/* Centres a line of text on @y, within @room from @x on. It takes @text. */
static void write_text(cairo_t *cr, PangoLayout *layout, CgValue *text, PangoAlignment alignment,
                       double x, double y, double room)
{
    g_autofree char *rendered = cg_value_render(text);
    int height;
    cg_value_unref(text);
    pango_layout_set_text(layout, rendered, -1);
    pango_layout_set_width(layout, (int)room * PANGO_SCALE);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_MIDDLE);
    pango_layout_set_alignment(layout, alignment);
    pango_layout_get_pixel_size(layout, NULL, &height);
    cairo_move_to(cr, round(x), round(y - height / 2.0));
    pango_cairo_show_layout(cr, layout);
}

static void paint_names(const CgMapContent *content, cairo_t *cr, PangoLayout *layout, int width,
                        CgTheme theme, guint starter)
{
    double top = starter * BLOCK;
    double room = NAMES_WIDTH - 10;
    use_ink(cr, theme, CG_INK(TEXT));
    write_text(cr, layout, cg_text(content->old_name), PANGO_ALIGN_RIGHT, 0,
               top + HEADING + BAND / 2.0, room);
    write_text(cr, layout, cg_text(content->new_name), PANGO_ALIGN_RIGHT, 0,
               top + HEADING + 1.5 * BAND + CHANGES, room);
    use_ink(cr, theme, CG_INK(MUTED));
    write_text(cr, layout, cg_phrase("Changes"), PANGO_ALIGN_RIGHT, 0, top + BASELINE, room);
    write_text(cr, layout,
               cg_phrase(starter ? N_("The opponent moves first") : N_("Your warrior moves first")),
               PANGO_ALIGN_LEFT, NAMES_WIDTH, top + HEADING / 2.0, plot_width(width));
}

static void paint_axis(const CgMapContent *content, cairo_t *cr, PangoLayout *layout, int width,
                       CgTheme theme)
{
    double top = 2 * BLOCK - 8;
    guint32 first = content->rules.min_distance;
    guint32 n_positions = count_positions(content);
    double least = MAX(1, TICK_SPACING * (double)n_positions / plot_width(width));
    guint32 step = (guint32)round(cg_round_step(least));
    use_ink(cr, theme, CG_INK(MUTED));
    write_text(cr, layout, cg_phrase("Load position"), PANGO_ALIGN_RIGHT, 0, top + 18,
               NAMES_WIDTH - 22);
    for (guint32 at = (first + step - 1) / step * step; at < first + n_positions; at += step) {
        double x = x_of(content, width, at - first + 0.5);
        fill(cr, theme, CG_INK(MUTED), floor(x), top, 1, 5);
        write_text(cr, layout, cg_integer(at), PANGO_ALIGN_CENTER, x - TICK_SPACING / 2.0, top + 18,
                   TICK_SPACING);
    }
}

void cg_map_paint(const CgMapContent *content, cairo_t *cr, PangoLayout *layout, int width,
                  CgTheme theme)
{
    for (guint starter = 0; starter < 2; starter++) {
        paint_columns(content, cr, width, theme, starter);
        paint_names(content, cr, layout, width, theme, starter);
    }
    paint_axis(content, cr, layout, width, theme);
}

void cg_map_paint_cursor(const CgMapContent *content, cairo_t *cr, int width, CgTheme theme,
                         CgCase c)
{
    guint32 index = c / 2;
    double x = round(x_of(content, width, index + 0.5));
    double top = cg_case_starter(c) * BLOCK + HEADING;
    cairo_rectangle(cr, x - 3, top - 2, 6, 2 * BAND + CHANGES + 4);
    use_ink(cr, theme, CG_INK(SURFACE));
    cairo_set_line_width(cr, 4);
    cairo_stroke_preserve(cr);
    use_ink(cr, theme, CG_INK(TEXT));
    cairo_set_line_width(cr, 2);
    cairo_stroke(cr);
}

void cg_map_paint_swatch(CgMapMark mark, cairo_t *cr, int size, CgTheme theme)
{
    if (mark != CG_MAP_BETTER && mark != CG_MAP_WORSE) {
        fill(cr, theme, ink_of(mark), 0, 0, size, size);
        return;
    }
    fill(cr, theme, CG_INK(MUTED), 0, mark == CG_MAP_BETTER ? size - 1 : 0, size, 1);
    fill(cr, theme, ink_of(mark), round(size / 3.0), 0, round(size / 3.0), size);
}

CgCase cg_map_case_at(const CgMapContent *content, int width, double x, double y)
{
    double n_positions = count_positions(content);
    double index = (x - NAMES_WIDTH) / plot_width(width) * n_positions;
    return 2 * (guint32)CLAMP(index, 0, n_positions - 1) + (y >= BLOCK);
}
