#include "app/hills/standings-view.h"

#include "app/widgets/parts.h"
#include "app/widgets/widgets.h"
#include "studies/by-class.h"
#include "studies/rounding.h"

#include <math.h>

#define DOT_RADIUS 3.5

/* In the order of the columns in hills-standings.ui. */
typedef enum {
    PLACE,
    NAME,
    CLASS,
    SCORE,
    INTERVAL,
    POSSIBLE,
} Column;

struct _CgStandingsView {
    AdwBin parent;
    CgResult *result;
    GArray *rows; /* CgStanding */
    double lowest;
    double highest;
    guint challenger_place; /* that has been brought into view, or 0 */
    GtkWidget *list;
    GtkScrolledWindow *scroller;
    GtkSingleSelection *selection;
    GtkStringList *slots; /* an empty one for each row */
    GtkColumnViewColumn *possible;
};

G_DEFINE_FINAL_TYPE(CgStandingsView, cg_standings_view, ADW_TYPE_BIN)

static const CgStanding *row_at(CgStandingsView *self, guint position)
{
    return position < self->rows->len ? &g_array_index(self->rows, CgStanding, position) : NULL;
}

static CgValue *describe_range(CgInterval score)
{
    return score.low < score.high ? cg_phrase("{low} to {high}", "low", cg_real(score.low, 1),
                                              "high", cg_real(score.high, 1))
                                  : NULL;
}

static CgValue *value_of(const CgStanding *row, guint place, Column column)
{
    switch (column) {
    case PLACE:
        return cg_integer(place);
    case NAME:
        return row->is_challenger ? cg_phrase("{name} (challenger)", "name", cg_text(row->name))
                                  : cg_text(row->name);
    case CLASS:
        return cg_class_keyword(row->behaviour);
    case SCORE:
        return isnan(row->score.estimate) ? NULL : cg_rounded_score(row->score.estimate, 1);
    case INTERVAL:
        return describe_range(row->score);
    default:
        return cg_describe_possible_places((CgPlace){place, row->best_place, row->worst_place});
    }
}

static CgStandingsView *view_of(gpointer cell)
{
    return g_object_get_data(cell, "standings");
}

static void draw_interval(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer item)
{
    CgStandingsView *self = view_of(item);
    const CgStanding *row = row_at(self, gtk_list_item_get_position(item));
    if (!row || isnan(row->score.estimate))
        return;
    double scale = (width - 2 * DOT_RADIUS) / fmax(self->highest - self->lowest, 1);
    double y = floor(height / 2.0) + 0.5;
    cairo_translate(cr, DOT_RADIUS - self->lowest * scale, 0);
    cairo_set_source_rgba(cr, 0.5, 0.5, 0.5, 0.25);
    cairo_rectangle(cr, self->lowest * scale, y - 0.5, width - 2 * DOT_RADIUS, 1);
    cairo_fill(cr);

    GdkRGBA colour;
    gtk_style_context_get_color(gtk_widget_get_style_context(GTK_WIDGET(area)), &colour);
    cairo_set_source_rgba(cr, colour.red, colour.green, colour.blue, 0.4);
    cairo_rectangle(cr, row->score.low * scale, y - 1.5, (row->score.high - row->score.low) * scale,
                    3);
    cairo_fill(cr);
    gdk_cairo_set_source_rgba(cr, &colour);
    cairo_arc(cr, row->score.estimate * scale, y, DOT_RADIUS, 0, 2 * G_PI);
    cairo_fill(cr);
}

static void fill_cell(GtkListItem *item)
{
    guint position = gtk_list_item_get_position(item);
    const CgStanding *row = row_at(view_of(item), position);
    GtkWidget *cell = gtk_list_item_get_child(item);
    if (!row || !cell)
        return;
    Column column = GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(item), "column"));
    g_autoptr(CgValue) value = value_of(row, position + 1, column);
    g_autofree char *text = cg_value_render(value);
    cg_widget_set_class(cell, "challenger", row->is_challenger);
    if (column != INTERVAL) {
        gtk_label_set_text(GTK_LABEL(cell), text);
        return;
    }
    cg_widget_describe(cell, text);
    gtk_widget_queue_draw(cell);
}

static GtkWidget *new_cell(GtkListItem *item, Column column)
{
    if (column == INTERVAL) {
        GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", 90,
                                       "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
        gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw_interval, item, NULL);
        gtk_widget_add_css_class(area, "accent");
        return area;
    }
    gboolean numeric = column == PLACE || column == SCORE;
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", numeric ? 1.0 : 0.0, NULL);
    if (column == NAME || column == CLASS)
        g_object_set(label, "ellipsize", PANGO_ELLIPSIZE_END, "width-chars", 14, "max-width-chars",
                     20, NULL);
    cg_widget_set_class(label, "numeric", column != NAME);
    cg_widget_set_class(label, "dim-label", column == CLASS || column == POSSIBLE);
    return label;
}

static void set_up_cell(GtkListItemFactory *factory, GtkListItem *item, CgStandingsView *self)
{
    gpointer column = g_object_get_data(G_OBJECT(factory), "column");
    g_object_set_data(G_OBJECT(item), "standings", self);
    g_object_set_data(G_OBJECT(item), "column", column);
    gtk_list_item_set_child(item, new_cell(item, GPOINTER_TO_UINT(column)));
    cg_connect(self, "renewed", fill_cell, item);
}

static void bind_cell(GtkListItemFactory *factory, GtkListItem *item)
{
    fill_cell(item);
}

/* All rows are equally tall. */
static gboolean scroll_to_challenger(GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
    CgStandingsView *self = CG_STANDINGS_VIEW(widget);
    GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment(self->scroller);
    double pitch = gtk_adjustment_get_upper(scroll) / MAX(self->rows->len, 1);
    if (self->challenger_place > 0)
        gtk_adjustment_set_value(scroll, (self->challenger_place - 0.5) * pitch -
                                             gtk_adjustment_get_page_size(scroll) / 2);
    return G_SOURCE_REMOVE;
}

/* The list cannot be scrolled while it is being laid out. */
static void reveal_challenger(CgStandingsView *self)
{
    gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll_to_challenger, NULL, NULL);
}

/* Returns the challenger's place, or 0. */
static guint read_rows(CgStandingsView *self)
{
    guint challenger_place = 0;
    g_array_set_size(self->rows, self->result ? cg_standings_count(self->result) : 0);
    self->lowest = 300;
    self->highest = 0;
    for (guint i = 0; i < self->rows->len; i++) {
        CgStanding row = g_array_index(self->rows, CgStanding, i) =
            cg_standings_at(self->result, i);
        self->lowest = fmin(self->lowest, row.score.low);
        self->highest = fmax(self->highest, row.score.high);
        challenger_place = row.is_challenger ? i + 1 : challenger_place;
    }
    return challenger_place;
}

static void fit_slots(CgStandingsView *self)
{
    guint have = g_list_model_get_n_items(G_LIST_MODEL(self->slots));
    guint kept = MIN(have, self->rows->len);
    g_autofree const char **more = g_new0(const char *, self->rows->len - kept + 1);
    for (guint i = 0; i < self->rows->len - kept; i++)
        more[i] = "";
    gtk_string_list_splice(self->slots, kept, have - kept, more);
}

void cg_standings_view_set(CgStandingsView *self, const CgResult *result)
{
    if (result == self->result)
        return;
    const CgStanding *selected = cg_standings_view_get_selected(self);
    g_autofree char *digest = selected ? g_strdup(selected->digest) : NULL;
    g_clear_pointer(&self->result, cg_result_unref);
    self->result = result ? cg_result_ref(result) : NULL;
    guint challenger_place = read_rows(self);
    fit_slots(self);

    guint position = GTK_INVALID_LIST_POSITION;
    for (guint i = 0; i < self->rows->len; i++)
        position = g_strcmp0(row_at(self, i)->digest, digest) == 0 ? i : position;
    gtk_single_selection_set_selected(self->selection, position);
    gtk_column_view_column_set_visible(self->possible, !result || !result->exact);
    g_signal_emit_by_name(self, "renewed");
    if (challenger_place != self->challenger_place)
        reveal_challenger(self);
    self->challenger_place = challenger_place;
}

const CgStanding *cg_standings_view_get_selected(CgStandingsView *self)
{
    return row_at(self, gtk_single_selection_get_selected(self->selection));
}

static void on_selection_changed(CgStandingsView *self)
{
    g_signal_emit_by_name(self, "selection-changed");
}

static void on_activated(CgStandingsView *self, guint position)
{
    gtk_single_selection_set_selected(self->selection, position);
    g_signal_emit_by_name(self, "activated");
}

static void finalize(GObject *object)
{
    CgStandingsView *self = CG_STANDINGS_VIEW(object);
    g_clear_pointer(&self->result, cg_result_unref);
    g_array_unref(self->rows);
    G_OBJECT_CLASS(cg_standings_view_parent_class)->finalize(object);
}

static void cg_standings_view_class_init(CgStandingsViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    const char *const signals[] = {"selection-changed", "activated", "renewed"};
    for (guint i = 0; i < G_N_ELEMENTS(signals); i++)
        g_signal_new(signals[i], CG_TYPE_STANDINGS_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                     G_TYPE_NONE, 0);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                CG_RESOURCE_PATH "/hills-standings.ui");
    gtk_widget_class_bind_template_child(widget_class, CgStandingsView, list);
    gtk_widget_class_bind_template_child(widget_class, CgStandingsView, scroller);
    gtk_widget_class_bind_template_child(widget_class, CgStandingsView, selection);
    gtk_widget_class_bind_template_child(widget_class, CgStandingsView, slots);
    gtk_widget_class_bind_template_child(widget_class, CgStandingsView, possible);
    gtk_widget_class_bind_template_callback(widget_class, on_selection_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_activated);
}

static void cg_standings_view_init(CgStandingsView *self)
{
    self->rows = g_array_new(FALSE, FALSE, sizeof(CgStanding));
    gtk_widget_init_template(GTK_WIDGET(self));
    cg_list_leave_on_tab(self->list);
    cg_connect(gtk_scrolled_window_get_vadjustment(self->scroller), "changed", reveal_challenger,
               self);
    GListModel *columns = gtk_column_view_get_columns(GTK_COLUMN_VIEW(self->list));
    for (guint i = 0; i < g_list_model_get_n_items(columns); i++) {
        g_autoptr(GtkColumnViewColumn) column = g_list_model_get_item(columns, i);
        g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();
        g_object_set_data(G_OBJECT(factory), "column", GUINT_TO_POINTER(i));
        g_signal_connect(factory, "setup", G_CALLBACK(set_up_cell), self);
        g_signal_connect(factory, "bind", G_CALLBACK(bind_cell), NULL);
        gtk_column_view_column_set_factory(column, factory);
    }
}
