/* The list model holds only numbered slots, and the view maps each slot to a row of the table. So
 * new values and a new order only rewrite labels, and GTK never sees its items change. */
#include "app/widgets/table-view.h"

#include "app/widgets/parts.h"
#include "app/widgets/widgets.h"

#include <math.h>

#define INDEX_KEY "cg-index"

/* A longer table scrolls by itself, so that GTK makes widgets for only some of its rows. */
#define MAX_UNSCROLLED_ROWS 30
#define SCROLLED_HEIGHT 420

#define MIN_TEXT_CHARACTERS 16

struct _CgTableView {
    AdwBin parent;
    CgResult *result;
    const CgTable *table;
    GListStore *slots;
    GArray *order;         /* guint: the row that each slot shows */
    GHashTable *cells;     /* the labels on screen -> their Cell */
    GHashTable *sort_keys; /* CgValue -> collation key, during a sort */
    const char *row_action;
    GtkWidget *title;
    GtkWidget *scroller;
    GtkColumnView *view;
};

G_DEFINE_FINAL_TYPE(CgTableView, cg_table_view, ADW_TYPE_BIN)

typedef struct {
    guint slot;
    guint column;
} Cell;

typedef struct {
    CgTableView *view;
    guint index;
} Column;

static guint index_of(gconstpointer object)
{
    return GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(object), INDEX_KEY));
}

static void show_cell(gpointer label, gpointer data, gpointer view)
{
    CgTableView *self = view;
    const Cell *cell = data;
    if (cell->slot >= self->order->len)
        return;
    guint row = g_array_index(self->order, guint, cell->slot);
    const CgValue *value = cg_table_cell(self->table, row, cell->column);
    g_autofree char *text = cg_value_render(value);
    if (g_str_equal(text, gtk_label_get_text(label)))
        return;
    gboolean number = value && cg_value_is_number(value);
    int length = (int)g_utf8_strlen(text, -1);
    gboolean may_shorten = !number && length > MIN_TEXT_CHARACTERS;
    g_object_set(label, "label", text, "xalign", number ? 1.0 : 0.0, "ellipsize",
                 may_shorten ? PANGO_ELLIPSIZE_MIDDLE : PANGO_ELLIPSIZE_NONE, "width-chars",
                 may_shorten ? MIN_TEXT_CHARACTERS : -1, NULL);
    /* Even to set no tooltip costs a round trip to the display. */
    if (may_shorten || gtk_widget_get_has_tooltip(label))
        gtk_widget_set_tooltip_text(label, may_shorten ? text : NULL);
}

static void set_up_cell(GtkListItemFactory *factory, GtkListItem *item, gpointer data)
{
    GtkWidget *label = gtk_label_new(NULL);
    gtk_widget_add_css_class(label, "numeric");
    gtk_list_item_set_child(item, label);
    gtk_list_item_set_activatable(item, FALSE);
}

static void bind_cell(GtkListItemFactory *factory, GtkListItem *item, CgTableView *self)
{
    Cell *cell = g_new(Cell, 1);
    *cell = (Cell){index_of(gtk_list_item_get_item(item)), index_of(factory)};
    g_hash_table_insert(self->cells, g_object_ref(gtk_list_item_get_child(item)), cell);
    show_cell(gtk_list_item_get_child(item), cell, self);
}

static void unbind_cell(GtkListItemFactory *factory, GtkListItem *item, CgTableView *self)
{
    g_hash_table_remove(self->cells, gtk_list_item_get_child(item));
}

static const char *sort_key(CgTableView *self, const CgValue *value)
{
    char *key = g_hash_table_lookup(self->sort_keys, value);
    if (!key) {
        g_autofree char *text = cg_value_render(value);
        key = g_utf8_collate_key_for_filename(text, -1);
        g_hash_table_insert(self->sort_keys, (gpointer)value, key);
    }
    return key;
}

static gboolean is_ordered_number(const CgValue *value)
{
    return value && cg_value_is_number(value) && !isnan(value->number);
}

/* Here a slot stands for the row with its own number. Numbers come before anything else. */
static int compare_in_column(gconstpointer a, gconstpointer b, gpointer data)
{
    const Column *column = data;
    const CgValue *x = cg_table_cell(column->view->table, index_of(a), column->index);
    const CgValue *y = cg_table_cell(column->view->table, index_of(b), column->index);
    if (is_ordered_number(x) && is_ordered_number(y))
        return (x->number > y->number) - (x->number < y->number);
    if (is_ordered_number(x) || is_ordered_number(y))
        return is_ordered_number(x) ? -1 : 1;
    return strcmp(sort_key(column->view, x), sort_key(column->view, y));
}

static int compare_rows(gconstpointer a, gconstpointer b, gpointer data)
{
    CgTableView *self = data;
    g_autoptr(GObject) x = g_list_model_get_item(G_LIST_MODEL(self->slots), *(const guint *)a);
    g_autoptr(GObject) y = g_list_model_get_item(G_LIST_MODEL(self->slots), *(const guint *)b);
    return gtk_sorter_compare(gtk_column_view_get_sorter(self->view), x, y);
}

static void show_rows(CgTableView *self)
{
    g_array_set_size(self->order, cg_table_row_count(self->table));
    for (guint i = 0; i < self->order->len; i++)
        g_array_index(self->order, guint, i) = i;
    if (gtk_sorter_get_order(gtk_column_view_get_sorter(self->view)) != GTK_SORTER_ORDER_NONE)
        g_array_sort_with_data(self->order, compare_rows, self);
    g_hash_table_remove_all(self->sort_keys);
    g_hash_table_foreach(self->cells, show_cell, self);
}

static void fit_slots(CgTableView *self)
{
    guint have = g_list_model_get_n_items(G_LIST_MODEL(self->slots));
    guint want = cg_table_row_count(self->table);
    gboolean scrolls = want > MAX_UNSCROLLED_ROWS;
    g_object_set(self->scroller, "vscrollbar-policy",
                 scrolls ? GTK_POLICY_AUTOMATIC : GTK_POLICY_NEVER, "min-content-height",
                 scrolls ? SCROLLED_HEIGHT : -1, NULL);
    /* A short table is just as high as its rows, so a fixed sideways bar would hide the last. */
    gtk_scrolled_window_set_overlay_scrolling(GTK_SCROLLED_WINDOW(self->scroller), !scrolls);
    if (have == want)
        return;
    g_autoptr(GPtrArray) added = g_ptr_array_new_with_free_func(g_object_unref);
    for (guint i = have; i < want; i++) {
        GObject *slot = g_object_new(G_TYPE_OBJECT, NULL);
        g_object_set_data(slot, INDEX_KEY, GUINT_TO_POINTER(i));
        g_ptr_array_add(added, slot);
    }
    g_list_store_splice(self->slots, MIN(have, want), have - MIN(have, want), added->pdata,
                        added->len);
}

static void show_table(CgTableView *self, const CgResult *result, const CgTable *table)
{
    G_GNUC_UNUSED g_autoptr(CgResult) previous = self->result;
    self->result = cg_result_ref(result);
    self->table = table;
    g_array_set_size(self->order, 0);
    g_autofree char *title = cg_value_render(table->title);
    cg_widget_set_spoken_name(GTK_WIDGET(self->view), title);
    cg_paragraph_set(self->title, title);
    fit_slots(self);
    show_rows(self);
}

static gboolean holds_numbers(const CgTable *table, guint column)
{
    for (guint row = 0; row < cg_table_row_count(table); row++)
        if (cg_table_cell(table, row, column))
            return cg_value_is_number(cg_table_cell(table, row, column));
    return TRUE;
}

/* GTK 4.8 has no way to align a heading, other than through the widgets that it makes. */
static void align_last_heading_to_end(CgTableView *self)
{
    GtkWidget *header = gtk_widget_get_first_child(GTK_WIDGET(self->view));
    GtkWidget *heading = header ? gtk_widget_get_last_child(header) : NULL;
    GtkWidget *content = heading ? gtk_widget_get_first_child(heading) : NULL;
    if (!GTK_IS_BOX(content))
        return;
    gtk_widget_set_halign(content, GTK_ALIGN_END);
    /* The sort arrow goes first, so that the words end where the numbers do. */
    gtk_box_reorder_child_after(GTK_BOX(content), gtk_widget_get_last_child(content), NULL);
}

static void add_column(CgTableView *self, const CgTable *table, guint index)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_object_set_data(G_OBJECT(factory), INDEX_KEY, GUINT_TO_POINTER(index));
    g_signal_connect(factory, "setup", G_CALLBACK(set_up_cell), NULL);
    g_signal_connect_object(factory, "bind", G_CALLBACK(bind_cell), self, 0);
    g_signal_connect_object(factory, "unbind", G_CALLBACK(unbind_cell), self, 0);

    Column *key = g_new(Column, 1);
    *key = (Column){self, index};
    g_autoptr(GtkSorter) sorter = GTK_SORTER(gtk_custom_sorter_new(compare_in_column, key, g_free));
    g_autofree char *heading = cg_value_render(cg_table_column(table, index)->value);
    g_autoptr(GtkColumnViewColumn) column = gtk_column_view_column_new(heading, factory);
    gtk_column_view_column_set_sorter(column, sorter);
    gtk_column_view_column_set_expand(column, TRUE);
    gtk_column_view_append_column(self->view, column);
    if (holds_numbers(table, index))
        align_last_heading_to_end(self);
}

/* A sorted column view says that its order has changed as it goes. */
static void dispose(GObject *object)
{
    CgTableView *self = CG_TABLE_VIEW(object);
    if (self->view)
        g_signal_handlers_disconnect_by_data(gtk_column_view_get_sorter(self->view), self);
    G_OBJECT_CLASS(cg_table_view_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    CgTableView *self = CG_TABLE_VIEW(object);
    g_hash_table_unref(self->cells);
    g_hash_table_unref(self->sort_keys);
    g_array_unref(self->order);
    cg_result_unref(self->result);
    G_OBJECT_CLASS(cg_table_view_parent_class)->finalize(object);
}

static void cg_table_view_class_init(CgTableViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget_class, CG_RESOURCE_PATH "/results-table.ui");
    gtk_widget_class_bind_template_child(widget_class, CgTableView, slots);
    gtk_widget_class_bind_template_child(widget_class, CgTableView, title);
    gtk_widget_class_bind_template_child(widget_class, CgTableView, scroller);
    gtk_widget_class_bind_template_child(widget_class, CgTableView, view);
}

static void cg_table_view_init(CgTableView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->order = g_array_new(FALSE, FALSE, sizeof(guint));
    self->cells = g_hash_table_new_full(NULL, NULL, g_object_unref, g_free);
    self->sort_keys = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    cg_connect(gtk_column_view_get_sorter(self->view), "changed", show_rows, self);
    cg_list_leave_on_tab(GTK_WIDGET(self->view));
}

static CgTableView *view_new(const CgResult *result, const CgTable *table)
{
    CgTableView *self = g_object_new(CG_TYPE_TABLE_VIEW, NULL);
    for (guint i = 0; i < table->columns->len; i++)
        if (cg_table_column(table, i)->value)
            add_column(self, table, i);
    show_table(self, result, table);
    return self;
}

CgTableView *cg_table_view_new_bare(const CgResult *result, const CgTable *table)
{
    CgTableView *self = view_new(result, table);
    gtk_widget_unparent(self->title);
    gtk_widget_remove_css_class(self->scroller, "card");
    gtk_widget_set_margin_top(self->scroller, 0);
    return self;
}

CgTableView *cg_table_view_new(const CgResult *result, const CgTable *table)
{
    CgTableView *self = view_new(result, table);
    if (table->detail) {
        gtk_widget_unparent(self->title);
        gtk_widget_unparent(self->scroller);
        adw_bin_set_child(ADW_BIN(self), g_object_new(GTK_TYPE_EXPANDER, "label-widget",
                                                      self->title, "child", self->scroller, NULL));
    }
    return self;
}

static void set_up_mark(GtkListItemFactory *factory, GtkListItem *item, const char *hint)
{
    GtkWidget *mark = gtk_image_new_from_icon_name("media-playback-start-symbolic");
    gtk_widget_add_css_class(mark, "dim-label");
    cg_widget_describe(mark, hint);
    gtk_list_item_set_child(item, mark);
}

static void activate_row(CgTableView *self, guint slot)
{
    gtk_widget_activate_action(GTK_WIDGET(self), self->row_action, "(su)", self->table->id,
                               g_array_index(self->order, guint, slot));
}

void cg_table_view_set_row_action(CgTableView *self, const char *action, const char *hint)
{
    self->row_action = action;
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "setup", G_CALLBACK(set_up_mark), (gpointer)hint);
    g_autoptr(GtkColumnViewColumn) column = gtk_column_view_column_new(NULL, factory);
    gtk_column_view_append_column(self->view, column);
    gtk_column_view_set_single_click_activate(self->view, TRUE);
    cg_connect(self->view, "activate", activate_row, self);
}

static gboolean have_same_shape(const CgTable *a, const CgTable *b)
{
    if (!g_str_equal(a->id, b->id) || a->detail != b->detail || a->columns->len != b->columns->len)
        return FALSE;
    for (guint i = 0; i < a->columns->len; i++) {
        g_autofree char *x = cg_value_render(cg_table_column(a, i)->value);
        g_autofree char *y = cg_value_render(cg_table_column(b, i)->value);
        if (!g_str_equal(x, y) || holds_numbers(a, i) != holds_numbers(b, i))
            return FALSE;
    }
    return TRUE;
}

gboolean cg_table_view_update(CgTableView *self, const CgResult *result, const CgTable *table)
{
    if (!have_same_shape(self->table, table))
        return FALSE;
    show_table(self, result, table);
    return TRUE;
}

gboolean cg_table_is_presentable(const CgTable *table)
{
    for (guint i = 0; i < table->columns->len; i++)
        if (cg_table_column(table, i)->value)
            return cg_table_row_count(table) > 0;
    return FALSE;
}
