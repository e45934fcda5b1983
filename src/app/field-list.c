#include "app/field-list.h"

#include "app/document/source-name.h"
#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

/* An item is a GtkStringObject. One without a source is the heading of a class. */
#define SOURCE_KEY "source"

typedef struct {
    CgBattleWanted battle;
    gpointer user_data;
} Listener;

static void add_item(GPtrArray *items, const char *text, CgSource *source)
{
    GtkStringObject *item = gtk_string_object_new(text);
    g_object_set_data(G_OBJECT(item), SOURCE_KEY, source);
    g_ptr_array_add(items, item);
}

static int compare_classes(gconstpointer a, gconstpointer b)
{
    return strcmp((*(CgSource *const *)a)->group, (*(CgSource *const *)b)->group);
}

/* Each word must be in the warrior's name, its file's or its class's. */
static gboolean matches(const CgSource *source, const char *name, char *const *words)
{
    if (!*words)
        return TRUE;
    g_autofree char *file = g_filename_display_basename(source->file);
    g_autofree char *text = g_strjoin("\n", name, file, source->group, NULL);
    g_autofree char *folded = g_utf8_casefold(text, -1);
    while (*words && strstr(folded, *words))
        words++;
    return !*words;
}

static void add_sources(GPtrArray *items, CgWorkspace *workspace, const char *query)
{
    g_autofree char *folded = g_utf8_casefold(query, -1);
    g_auto(GStrv) words = g_strsplit(folded, " ", 0);
    g_autoptr(GPtrArray) sources = g_ptr_array_new();
    g_ptr_array_extend(sources, cg_workspace_get_field(workspace)->items, NULL, NULL);
    g_ptr_array_sort(sources, compare_classes);
    const char *group = NULL;
    for (guint i = 0; i < sources->len; i++) {
        CgSource *source = g_ptr_array_index(sources, i);
        g_autofree char *name = cg_source_dup_name(source);
        if (!matches(source, name, words))
            continue;
        if (g_strcmp0(group, source->group) != 0) {
            g_autofree char *heading = g_utf8_strup(source->group, -1);
            add_item(items, heading, NULL);
        }
        group = source->group;
        add_item(items, name, source);
    }
}

/* A new model starts at the top. One that is refilled keeps some row in its place, and may end up
 * in its middle. */
void cg_field_list_fill(GtkWidget *list, CgWorkspace *workspace, const char *query)
{
    g_autoptr(GPtrArray) items = g_ptr_array_new_with_free_func(g_object_unref);
    add_sources(items, workspace, query);
    if (items->len == 0 && *query)
        add_item(items, _("No warrior matches"), NULL);
    GListStore *store = g_list_store_new(GTK_TYPE_STRING_OBJECT);
    g_list_store_splice(store, 0, 0, items->pdata, items->len);
    g_autoptr(GtkNoSelection) model = gtk_no_selection_new(G_LIST_MODEL(store));
    gtk_list_view_set_model(GTK_LIST_VIEW(list), GTK_SELECTION_MODEL(model));
    gtk_widget_activate_action(list, "list.scroll-to-item", "u", 0);
}

static void request_battle(GObject *button, const Listener *listener)
{
    listener->battle(g_object_get_data(button, SOURCE_KEY), listener->user_data);
}

static void open_item(CgWorkspace *workspace, guint position, GtkListView *list)
{
    g_autoptr(GObject) item =
        g_list_model_get_item(G_LIST_MODEL(gtk_list_view_get_model(list)), position);
    const CgSource *source = g_object_get_data(item, SOURCE_KEY);
    if (!source)
        return;
    g_autoptr(GFile) file = g_file_new_for_path(source->file);
    if (cg_workspace_get_hill(workspace))
        cg_workspace_open_copy(workspace, source);
    else
        cg_workspace_open(workspace, file);
}

static GtkWidget *new_source_row(const char *name, CgSource *source, Listener *listener)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    g_autofree char *file = g_filename_display_basename(source->file);
    GtkWidget *label = cg_row_label_new(name);
    gtk_widget_set_tooltip_text(label, file);
    gtk_box_append(GTK_BOX(row), label);
    if (source->problem) {
        GtkWidget *warning = gtk_image_new_from_icon_name("cg-warning");
        g_autofree char *problem = g_utf8_make_valid(source->problem, -1);
        cg_widget_describe(warning, problem);
        gtk_widget_set_margin_end(warning, 5);
        gtk_box_append(GTK_BOX(row), warning);
        return row;
    }
    g_autofree char *description = g_strdup_printf(_("Battle against %s"), name);
    GtkWidget *button = cg_row_button_new("media-playback-start-symbolic", description);
    g_object_set_data(G_OBJECT(button), SOURCE_KEY, source);
    g_signal_connect(button, "clicked", G_CALLBACK(request_battle), listener);
    gtk_box_append(GTK_BOX(row), button);
    return row;
}

static GtkWidget *new_heading_row(const char *name)
{
    GtkWidget *label = cg_row_label_new(name);
    gtk_widget_add_css_class(label, "caption-heading");
    gtk_widget_add_css_class(label, "dim-label");
    return label;
}

static void bind_row(GtkListItemFactory *factory, GtkListItem *row, Listener *listener)
{
    GtkStringObject *item = gtk_list_item_get_item(row);
    const char *name = gtk_string_object_get_string(item);
    CgSource *source = g_object_get_data(G_OBJECT(item), SOURCE_KEY);
    gtk_list_item_set_activatable(row, source != NULL);
    gtk_list_item_set_child(row, source ? new_source_row(name, source, listener)
                                        : new_heading_row(name));
}

GtkWidget *cg_field_list_new(CgWorkspace *workspace, CgBattleWanted battle, gpointer user_data)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    Listener *listener = g_memdup2(&(Listener){battle, user_data}, sizeof(Listener));
    g_object_set_data_full(G_OBJECT(factory), "listener", listener, g_free);
    g_signal_connect(factory, "bind", G_CALLBACK(bind_row), listener);

    GtkWidget *list = gtk_list_view_new(NULL, factory);
    gtk_list_view_set_single_click_activate(GTK_LIST_VIEW(list), TRUE);
    gtk_widget_add_css_class(list, "navigation-sidebar");
    gtk_widget_add_css_class(list, "warrior-list");
    gtk_accessible_update_property(GTK_ACCESSIBLE(list), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Field"),
                                   -1);
    cg_connect(list, "activate", open_item, workspace);
    return list;
}
