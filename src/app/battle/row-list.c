#include "app/battle/row-list.h"

#include "app/widgets/widgets.h"

struct _CgRowList {
    GtkBox parent_instance;
    GtkStringList *slots; /* the view's */
    guint n_rows;
    GHashTable *bound; /* GtkListItem */
    PangoTabArray *tabs;
    CgRowMarkup markup;
    gpointer owner;
};

G_DEFINE_FINAL_TYPE(CgRowList, cg_row_list, GTK_TYPE_BOX)

static GtkWidget *new_label(CgRowList *self, const char *text)
{
    GtkWidget *label = cg_row_label_new(text);
    gtk_label_set_tabs(GTK_LABEL(label), self->tabs);
    return label;
}

static void show_item(gpointer item, gpointer unused, gpointer list)
{
    CgRowList *self = list;
    guint row = gtk_list_item_get_position(item);
    if (row >= self->n_rows)
        return;
    g_autofree char *markup = self->markup(self->owner, row);
    GtkLabel *label = GTK_LABEL(gtk_list_item_get_child(item));
    if (!g_str_equal(markup, gtk_label_get_label(label)))
        gtk_label_set_markup(label, markup);
}

static void set_up_item(CgRowList *self, GtkListItem *item)
{
    gtk_list_item_set_child(item, new_label(self, ""));
}

static void bind_item(CgRowList *self, GtkListItem *item)
{
    g_hash_table_add(self->bound, g_object_ref(item));
    show_item(item, NULL, self);
}

static void unbind_item(CgRowList *self, GtkListItem *item)
{
    g_hash_table_remove(self->bound, item);
}

static void on_activate(CgRowList *self, guint row)
{
    g_signal_emit_by_name(self, "activated", row);
}

static void set_tabs(CgRowList *self, const int *stops)
{
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), "0");
    int digit;
    pango_layout_get_size(layout, &digit, NULL);
    self->tabs = pango_tab_array_new(0, FALSE);
    for (int i = 0; stops[i] > 0; i++)
        pango_tab_array_set_tab(self->tabs, i, PANGO_TAB_LEFT, stops[i] * digit);
}

void cg_row_list_set_up(CgRowList *self, const char *name, const char *heading, const int *stops,
                        CgRowMarkup markup, gpointer owner)
{
    self->markup = markup;
    self->owner = owner;
    set_tabs(self, stops);
    GtkWidget *title = new_label(self, heading);
    gtk_widget_add_css_class(title, "battle-columns");
    gtk_box_append(GTK_BOX(self), title);

    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    cg_connect(factory, "setup", set_up_item, self);
    cg_connect(factory, "bind", bind_item, self);
    cg_connect(factory, "unbind", unbind_item, self);
    self->slots = gtk_string_list_new(NULL);
    GtkWidget *view = gtk_list_view_new(
        GTK_SELECTION_MODEL(gtk_no_selection_new(G_LIST_MODEL(self->slots))), factory);
    gtk_list_view_set_single_click_activate(GTK_LIST_VIEW(view), TRUE);
    gtk_accessible_update_property(GTK_ACCESSIBLE(view), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    cg_connect(view, "activate", on_activate, self);
    gtk_box_append(GTK_BOX(self), g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", view, "vexpand",
                                               TRUE, "hscrollbar-policy", GTK_POLICY_NEVER, NULL));
}

void cg_row_list_show(CgRowList *self, guint n_rows)
{
    guint kept = MIN(n_rows, self->n_rows), removed = self->n_rows - kept;
    g_autofree const char **added = g_new0(const char *, n_rows - kept + 1);
    for (guint i = 0; i < n_rows - kept; i++)
        added[i] = "";
    self->n_rows = n_rows;
    gtk_string_list_splice(self->slots, kept, removed, added);
    g_hash_table_foreach(self->bound, show_item, self);
}

static void cg_row_list_finalize(GObject *object)
{
    CgRowList *self = CG_ROW_LIST(object);
    g_hash_table_unref(self->bound);
    g_clear_pointer(&self->tabs, pango_tab_array_free);
    G_OBJECT_CLASS(cg_row_list_parent_class)->finalize(object);
}

static void cg_row_list_class_init(CgRowListClass *class)
{
    G_OBJECT_CLASS(class)->finalize = cg_row_list_finalize;
    g_signal_new("activated", CG_TYPE_ROW_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 1, G_TYPE_UINT);
}

static void cg_row_list_init(CgRowList *self)
{
    self->bound = g_hash_table_new_full(NULL, NULL, g_object_unref, NULL);
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "battle-rows");
}
