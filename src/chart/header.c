#include "chart/layout.h"

#include <math.h>

#define SWATCH_WIDTH 24
#define ENTRY_GAP 18
#define LEGEND_PITCH 20
#define LEGEND_LINES 4

typedef struct {
    CgValue *label;
    CgStyle style;
    CgInk ink;
} Entry;

static void clear_entry(gpointer data)
{
    cg_value_unref(((Entry *)data)->label);
}

/* Takes @label, and adds nothing if it is NULL. */
static void add_entry(GArray *entries, CgValue *label, CgStyle style, CgInk ink)
{
    Entry entry = {label, style, ink};
    if (label)
        g_array_append_val(entries, entry);
}

/* Where colour tells only the groups apart, each is named once, beside the first series. */
static CgValue *trace_label(const CgChartData *data, guint index)
{
    const CgValue *series = g_array_index(data->traces, CgTrace, index).series->label;
    if (data->traces_per_series == 1)
        return cg_value_ref(series);
    const CgValue *group = g_ptr_array_index(data->groups.values, index % data->traces_per_series);
    if (data->one_colour)
        return index < data->traces_per_series ? cg_value_ref(group) : NULL;
    if (!series)
        return NULL;
    return cg_phrase("{series}: {group}", "series", cg_value_ref(series), "group",
                     cg_value_ref(group));
}

static GArray *legend_entries(const CgDrawing *drawing)
{
    const CgChart *chart = drawing->chart;
    const CgChartData *data = drawing->data;
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    g_array_set_clear_func(entries, clear_entry);
    if (chart->kind == CG_CHART_GRID) {
        if (chart->guides->len > 0)
            add_entry(entries, cg_value_ref(g_array_index(chart->guides, CgGuide, 0).label),
                      CG_STYLE_BARS, CG_INK(DIVERGING));
        return entries;
    }
    gboolean by_group = data->traces_per_series > 1 && data->one_colour;
    for (guint i = 0; i < data->traces->len; i++) {
        const CgTrace *trace = &g_array_index(data->traces, CgTrace, i);
        if (trace->samples->len > 0 || by_group)
            add_entry(entries, trace_label(data, i), trace->series->style,
                      (CgInk){CG_INK_SERIES, trace->colour});
    }
    for (guint i = 0; by_group && chart->series->len > 1 && i < chart->series->len; i++) {
        const CgSeries *series = &g_array_index(chart->series, CgSeries, i);
        add_entry(entries, cg_value_ref(series->label), series->style, CG_INK(MUTED));
    }
    return entries;
}

static void add_swatch(CgScene *scene, const Entry *entry, CgPoint left)
{
    CgPoint middle = {left.x + SWATCH_WIDTH / 2.0, left.y};
    gboolean dashed = entry->style == CG_STYLE_DASHED;
    if (entry->style == CG_STYLE_BARS) {
        CgBox box = {left.x + 6, left.y - 6, SWATCH_WIDTH - 6, 12};
        cg_scene_fill(scene, box, 2, entry->ink);
        cg_scene_add(scene, (CgShape){CG_SHAPE_BOX, CG_INK(GRID), box, .stroke = 1, .rounding = 2});
        return;
    }
    if (entry->style == CG_STYLE_POINTS)
        middle.x += 6;
    else
        cg_scene_segment(scene, left, (CgPoint){left.x + SWATCH_WIDTH, left.y}, 2, dashed,
                         entry->ink);
    cg_scene_marker(scene, middle, 3.5, dashed, entry->ink);
}

/* Returns its height. Entries beyond the last line are counted, not shown. */
static double add_legend(CgDrawing *drawing, CgBox room)
{
    g_autoptr(GArray) entries = legend_entries(drawing);
    CgScene *scene = drawing->scene;
    double indent = SWATCH_WIDTH + CG_LABEL_GAP;
    double x = 0;
    guint line = 0;
    for (guint i = 0; i < entries->len; i++) {
        const Entry *entry = &g_array_index(entries, Entry, i);
        double width =
            entry->label->kind == CG_VALUE_TEXT ? room.width / 2 - ENTRY_GAP : room.width;
        CgLabel label = cg_scene_label(scene, entry->label, CG_FONT_BODY, width - indent, 1);
        if (x > 0 && x + indent + label.width > room.width) {
            x = 0;
            line++;
        }
        CgPoint left = {room.x + x, room.y + (line + 0.5) * LEGEND_PITCH};
        if (line == LEGEND_LINES) {
            g_autoptr(CgValue) rest = cg_plural("and {n} more", "and {n} more", entries->len - i);
            label = cg_scene_label(scene, rest, CG_FONT_BODY, room.width, 1);
            cg_scene_place(scene, label, cg_label_box(label, left.x, left.y, 0, 0.5),
                           CG_INK(MUTED));
            break;
        }
        add_swatch(scene, entry, left);
        cg_scene_place(scene, label, cg_label_box(label, left.x + indent, left.y, 0, 0.5),
                       CG_INK(TEXT));
        x += indent + label.width + ENTRY_GAP;
    }
    return entries->len > 0 ? (line + 1) * LEGEND_PITCH : 0;
}

static void take_from_top(CgBox *room, double height)
{
    room->y += ceil(height);
    room->height -= ceil(height);
}

static void add_heading(CgScene *scene, CgBox *room, const CgValue *text, CgFont font, CgInk ink)
{
    CgLabel label = cg_scene_label(scene, text, font, room->width, font == CG_FONT_TITLE ? 2 : 3);
    cg_scene_place(scene, label, cg_label_box(label, room->x, room->y, 0, 0), ink);
    take_from_top(room, text ? label.height + 2 : 0);
}

CgBox cg_layout_header(CgDrawing *drawing)
{
    CgBox room = cg_box_grow(drawing->bounds, -CG_CHART_MARGIN, -CG_CHART_MARGIN + 2);
    add_heading(drawing->scene, &room, drawing->chart->title, CG_FONT_TITLE, CG_INK(TEXT));
    add_heading(drawing->scene, &room, drawing->chart->subtitle, CG_FONT_BODY, CG_INK(MUTED));
    take_from_top(&room, 6);
    take_from_top(&room, add_legend(drawing, room) + 14);
    return room;
}
