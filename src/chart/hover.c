#include "chart/layout.h"

#include <math.h>

#define PADDING 10
#define SWATCH_WIDTH 16
#define COLUMN_GAP 14
#define DISTANCE 14
#define WIDEST_CARD 380

typedef struct {
    CgLabel heading;
    CgLabel value;
    const CgTarget *target; /* NULL for a line that is about no mark */
    gboolean interval;
} Line;

typedef struct {
    const CgDrawing *drawing;
    CgScene *scene;
    guint row;
    double width; /* the most that its text may take */
    CgLabel title;
    GArray *lines;
} Card;

static const CgValue *cell_of(const Card *card, const char *column)
{
    return cg_chart_cell(card->drawing->chart->table, card->row, column);
}

static const CgValue *heading_of(const Card *card, const char *column, const CgValue *fallback)
{
    const CgTable *table = card->drawing->chart->table;
    int index = cg_table_find_column(table, column);
    const CgValue *heading = index < 0 ? NULL : cg_table_column(table, (guint)index)->value;
    return heading ? heading : fallback;
}

static void add_line(Card *card, const CgValue *heading, const CgValue *value,
                     const CgTarget *target)
{
    if (!value)
        return;
    double width = (card->width - SWATCH_WIDTH - COLUMN_GAP) / 2;
    Line line = {.target = target};
    line.value =
        cg_scene_label(card->scene, value, target ? CG_FONT_STRONG : CG_FONT_BODY, width, 1);
    line.heading =
        cg_scene_label(card->scene, heading, CG_FONT_BODY, 2 * width - line.value.width, 1);
    g_array_append_val(card->lines, line);
}

/* A solid line and the dashed one that continues it both have the row where they meet. */
static gboolean repeats_a_line(const Card *card, const CgTarget *target)
{
    for (guint i = 0; i < card->lines->len; i++) {
        const CgTarget *other = g_array_index(card->lines, Line, i).target;
        if (other && other->ink.series == target->ink.series && other->at.x == target->at.x &&
            other->at.y == target->at.y)
            return TRUE;
    }
    return FALSE;
}

static void add_series(Card *card, const CgTarget *target)
{
    const CgSeries *series = target->series;
    const CgValue *fallback =
        series->label ? series->label : card->drawing->chart->value_axis.label;
    add_line(card, heading_of(card, series->column, fallback), cell_of(card, series->column),
             target);

    const CgValue *low = cell_of(card, series->low);
    const CgValue *high = cell_of(card, series->high);
    if (!low || !high || !(low->number < high->number))
        return;
    g_autoptr(CgValue) interval =
        cg_phrase("{low} to {high}", "low", cg_value_ref(low), "high", cg_value_ref(high));
    Line line = {.value = cg_scene_label(card->scene, interval, CG_FONT_SMALL, card->width / 2, 1),
                 .interval = TRUE};
    g_array_append_val(card->lines, line);
}

/* The row's name heads the card; failing that its key does, with its heading if it is a number. */
static void add_identity(Card *card)
{
    const CgChart *chart = card->drawing->chart;
    const CgValue *name = cell_of(card, chart->name);
    const CgValue *key = cell_of(card, chart->key);
    const CgValue *key_heading = heading_of(card, chart->key, chart->key_axis.label);
    gboolean key_is_title = !name && chart->kind != CG_CHART_GRID;
    g_autoptr(CgValue) title =
        key_is_title && cg_value_is_number(key) && key_heading
            ? cg_phrase("{heading}: {value}", "heading", cg_value_ref(key_heading), "value",
                        cg_value_ref(key))
            : cg_value_ref(key_is_title ? key : name);
    card->title = cg_scene_label(card->scene, title, CG_FONT_STRONG, card->width, 2);
    add_line(card, heading_of(card, chart->group, NULL), cell_of(card, chart->group), NULL);
    if (!key_is_title && g_strcmp0(chart->name, chart->key) != 0)
        add_line(card, key_heading, key, NULL);
}

static double line_height(const Line *line)
{
    return fmax(line->heading.height, line->value.height) + 2;
}

/* Beside the mark, on the side that has room; in a chart of rows, clear of the row. */
static CgBox card_box(const Card *card, CgPoint at)
{
    CgBox bounds = cg_box_grow(card->drawing->bounds, -4, -4);
    CgBox box = {0, 0, card->title.width, card->title.height};
    for (guint i = 0; i < card->lines->len; i++) {
        const Line *line = &g_array_index(card->lines, Line, i);
        box.width =
            fmax(box.width, SWATCH_WIDTH + line->heading.width + COLUMN_GAP + line->value.width);
        box.height += line_height(line);
    }
    box.width = ceil(box.width) + 2 * PADDING;
    box.height = ceil(box.height) + 2 * PADDING - 4;
    gboolean fits_right = at.x + DISTANCE + box.width <= bounds.x + bounds.width;
    gboolean fits_above = at.y - DISTANCE - box.height >= card->drawing->frame.y;
    box.x = round(fits_right ? at.x + DISTANCE : at.x - DISTANCE - box.width);
    box.y = round(fits_above ? at.y - DISTANCE - box.height : at.y + DISTANCE);
    return cg_box_keep_inside(box, bounds);
}

static void place_card(const Card *card, CgBox box)
{
    CgScene *scene = card->scene;
    cg_scene_fill(scene, cg_box_grow(box, 2, 2), 9, (CgInk){CG_INK_GRID, .transparency = 0.6});
    cg_scene_fill(scene, cg_box_grow(box, 1, 1), 8, (CgInk){CG_INK_AXIS, .transparency = 0.6});
    cg_scene_fill(scene, box, 7, CG_INK(SURFACE));
    double left = box.x + PADDING;
    double y = box.y + PADDING - 2;
    cg_scene_place(scene, card->title, cg_label_box(card->title, left, y, 0, 0), CG_INK(TEXT));
    y += card->title.height;
    for (guint i = 0; i < card->lines->len; i++) {
        const Line *line = &g_array_index(card->lines, Line, i);
        double middle = y + line_height(line) / 2 + 1;
        if (line->target)
            cg_scene_marker(scene, (CgPoint){left + 5, middle}, 4, FALSE, line->target->ink);
        double indent = line->target ? SWATCH_WIDTH : 0;
        cg_scene_place(scene, line->heading,
                       cg_label_box(line->heading, left + indent, middle, 0, 0.5), CG_INK(MUTED));
        cg_scene_place(scene, line->value,
                       cg_label_box(line->value, box.x + box.width - PADDING, middle, 1, 0.5),
                       line->interval ? CG_INK(MUTED) : CG_INK(TEXT));
        y += line_height(line);
    }
}

static void highlight(const Card *card, CgPoint at)
{
    const CgDrawing *drawing = card->drawing;
    CgBox frame = drawing->frame;
    if (drawing->chart->kind == CG_CHART_PLOT) {
        cg_scene_rule(card->scene, (CgPoint){at.x, frame.y},
                      (CgPoint){at.x, frame.y + frame.height}, FALSE, CG_INK(AXIS));
    } else if (drawing->chart->kind == CG_CHART_ROWS) {
        const CgScale *keys = &drawing->data->key_scale;
        double pitch = 2 * drawing->reach.y;
        CgBox band = {CG_CHART_MARGIN / 2.0,
                      keys->from + pitch * floor((at.y - keys->from) / pitch),
                      drawing->bounds.width - CG_CHART_MARGIN, pitch};
        cg_scene_fill(card->scene, band, 5, (CgInk){CG_INK_GRID, .transparency = 0.3});
    } else {
        CgBox cell = cg_box_grow((CgBox){at.x, at.y, 0, 0}, drawing->reach.x, drawing->reach.y);
        cg_scene_add(card->scene,
                     (CgShape){CG_SHAPE_BOX, CG_INK(TEXT), cell, .stroke = 2, .rounding = 2});
    }
}

static int compare_by_series(gconstpointer a, gconstpointer b)
{
    const CgSeries *first = (*(const CgTarget *const *)a)->series;
    const CgSeries *second = (*(const CgTarget *const *)b)->series;
    return (first > second) - (first < second);
}

void cg_hover_paint(const CgDrawing *drawing, cairo_t *cr, CgTheme theme, const CgChartHit *hit)
{
    /* A hit may come from an earlier drawing, so its row decides, and its place only breaks ties.
     */
    g_autoptr(GPtrArray) targets = g_ptr_array_new();
    CgPoint at = {INFINITY, INFINITY};
    for (guint i = 0; i < drawing->targets->len; i++) {
        CgTarget *target = &g_array_index(drawing->targets, CgTarget, i);
        if (target->row != hit->row)
            continue;
        g_ptr_array_add(targets, target);
        if (hypot(target->at.x - hit->x, target->at.y - hit->y) <
            hypot(at.x - hit->x, at.y - hit->y))
            at = target->at;
    }
    if (isinf(at.x))
        return;
    g_ptr_array_sort(targets, compare_by_series);

    g_autoptr(CgScene) scene = cg_scene_new(TRUE);
    g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(Line));
    Card card = {drawing, scene, hit->row, fmin(WIDEST_CARD, drawing->bounds.width - 4 * PADDING),
                 .lines = lines};
    highlight(&card, at);
    add_identity(&card);
    for (guint i = 0; i < targets->len; i++) {
        const CgTarget *target = g_ptr_array_index(targets, i);
        if (drawing->chart->kind != CG_CHART_GRID) {
            cg_scene_marker(scene, target->at, 7, FALSE,
                            (CgInk){CG_INK_SURFACE, target->ink.series});
            cg_scene_marker(scene, target->at, 5, FALSE, target->ink);
        }
        if (!repeats_a_line(&card, target))
            add_series(&card, target);
    }
    place_card(&card, card_box(&card, at));
    cg_scene_paint(scene, cr, theme);
}
