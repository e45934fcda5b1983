#include "app/sidebar.h"

#include "app/field-list.h"
#include "app/widgets/widgets.h"
#include "experiment/bundled-field.h"

#include <glib/gi18n.h>

#define ROWS_IN_VIEW 7

struct _CgSidebar {
    AdwBin parent;
    CgWorkspace *workspace;
    GtkScrolledWindow *documents_scroller;
    GtkListBox *documents;
    GtkLabel *field_title;
    GtkEditable *field_search;
    GtkScrolledWindow *field;
};

G_DEFINE_FINAL_TYPE(CgSidebar, cg_sidebar, ADW_TYPE_BIN)

static CgDocument *document_of(gpointer row)
{
    return g_object_get_data(row, "document");
}

static void request_close(CgSidebar *self, GtkWidget *button)
{
    g_signal_emit_by_name(self, "close",
                          document_of(gtk_widget_get_ancestor(button, GTK_TYPE_LIST_BOX_ROW)));
}

static void add_mark(GtkBox *box, GtkWidget *mark, const char *meaning, CgDocument *document,
                     const char *property)
{
    cg_widget_describe(mark, meaning);
    g_object_bind_property(document, property, mark, "visible", G_BINDING_SYNC_CREATE);
    gtk_box_append(box, mark);
}

static GtkWidget *new_document_row(gpointer document, gpointer self)
{
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
    GtkWidget *title = cg_row_label_new(NULL);
    g_object_bind_property(document, "title", title, "label", G_BINDING_SYNC_CREATE);
    gtk_box_append(box, title);
    add_mark(box, gtk_label_new("•"), _("Unsaved changes"), document, "modified");
    add_mark(box, gtk_image_new_from_icon_name("cg-error"), _("Has errors"), document,
             "has-errors");

    GtkWidget *close = cg_row_button_new("window-close-symbolic", _("Close Warrior"));
    cg_connect(close, "clicked", request_close, self);
    gtk_box_append(box, close);

    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
    g_object_set_data(G_OBJECT(row), "document", document);
    gtk_accessible_update_relation(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_RELATION_LABELLED_BY, title,
                                   NULL, -1);
    return row;
}

static void select_current(CgSidebar *self)
{
    GtkListBoxRow *row;
    for (int i = 0; (row = gtk_list_box_get_row_at_index(self->documents, i)); i++)
        if (document_of(row) == cg_workspace_get_current(self->workspace))
            gtk_list_box_select_row(self->documents, row);
}

static void make_current(CgSidebar *self, GtkListBoxRow *row)
{
    if (row)
        cg_workspace_set_current(self->workspace, document_of(row));
}

static void choose(CgSidebar *self, GtkListBoxRow *row)
{
    make_current(self, row);
    g_signal_emit_by_name(self, "chosen");
}

/* A scroll bar is taller than a row, even while hidden. */
static void fit_scroll_bar(CgSidebar *self)
{
    guint n = g_list_model_get_n_items(cg_workspace_get_documents(self->workspace));
    gtk_scrolled_window_set_policy(self->documents_scroller, GTK_POLICY_NEVER,
                                   n > ROWS_IN_VIEW ? GTK_POLICY_ALWAYS : GTK_POLICY_EXTERNAL);
}

/* A row that was just added has no place yet, but all rows are equally tall. */
static void reveal_selected(CgSidebar *self)
{
    /* The list also scrolls and loses its selection while the sidebar is disposed of. */
    if (!self->documents || !self->documents_scroller)
        return;
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->documents);
    guint n = g_list_model_get_n_items(cg_workspace_get_documents(self->workspace));
    if (!row || n == 0)
        return;
    GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment(self->documents_scroller);
    double height = gtk_adjustment_get_upper(scroll) / n;
    double top = gtk_list_box_row_get_index(row) * height;
    gtk_adjustment_clamp_page(scroll, top, top + height);
}

static void fill_field(CgSidebar *self)
{
    cg_field_list_fill(gtk_scrolled_window_get_child(self->field), self->workspace,
                       gtk_editable_get_text(self->field_search));
}

static void clear_search(CgSidebar *self)
{
    gtk_editable_set_text(self->field_search, "");
}

/* Row 0 is a heading. */
static void open_first_match(CgSidebar *self)
{
    fill_field(self);
    gtk_widget_activate_action(gtk_scrolled_window_get_child(self->field), "list.activate-item",
                               "u", 1);
}

static void show_field(CgSidebar *self)
{
    const char *folder = cg_workspace_get_field_folder(self->workspace);
    g_autofree char *name = folder ? g_filename_display_basename(folder) : NULL;
    g_autofree char *path = folder ? g_filename_display_name(folder) : NULL;
    const CgStoredHill *hill = cg_workspace_get_hill(self->workspace);
    gboolean is_starter = cg_is_starter_field(cg_workspace_get_field(self->workspace));
    g_autofree char *title = hill         ? g_strdup_printf(_("Hill: %s"), hill->name)
                             : is_starter ? g_strdup(_("Starter Field"))
                             : folder     ? g_strdup_printf(_("Field: %s"), name)
                                          : NULL;
    gtk_label_set_text(self->field_title, title ? title : _("Bundled Field"));
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->field_title), path);
    fill_field(self);
}

static void request_battle(const CgSource *opponent, gpointer self)
{
    g_signal_emit_by_name(self, "battle", opponent);
}

static void dispose(GObject *object)
{
    gtk_widget_dispose_template(GTK_WIDGET(object), CG_TYPE_SIDEBAR);
    G_OBJECT_CLASS(cg_sidebar_parent_class)->dispose(object);
    g_clear_object(&CG_SIDEBAR(object)->workspace);
}

static void cg_sidebar_class_init(CgSidebarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    gtk_widget_class_set_template_from_resource(widget_class, CG_RESOURCE_PATH "/sidebar.ui");
    gtk_widget_class_bind_template_child(widget_class, CgSidebar, documents_scroller);
    gtk_widget_class_bind_template_child(widget_class, CgSidebar, documents);
    gtk_widget_class_bind_template_child(widget_class, CgSidebar, field_title);
    gtk_widget_class_bind_template_child(widget_class, CgSidebar, field_search);
    gtk_widget_class_bind_template_child(widget_class, CgSidebar, field);
    g_signal_new("chosen", CG_TYPE_SIDEBAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("close", CG_TYPE_SIDEBAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 CG_TYPE_DOCUMENT);
    g_signal_new("battle", CG_TYPE_SIDEBAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_POINTER);
}

static void cg_sidebar_init(CgSidebar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *cg_sidebar_new(CgWorkspace *workspace)
{
    CgSidebar *self = g_object_new(CG_TYPE_SIDEBAR, NULL);
    self->workspace = g_object_ref(workspace);
    gtk_list_box_bind_model(self->documents, cg_workspace_get_documents(workspace),
                            new_document_row, self, NULL);
    gtk_scrolled_window_set_child(self->field, cg_field_list_new(workspace, request_battle, self));
    cg_connect(self->documents, "row-selected", make_current, self);
    cg_connect(self->documents, "row-selected", reveal_selected, self);
    cg_connect(gtk_scrolled_window_get_vadjustment(self->documents_scroller), "changed",
               reveal_selected, self);
    cg_connect(self->documents, "row-activated", choose, self);
    cg_connect(cg_workspace_get_documents(workspace), "items-changed", fit_scroll_bar, self);
    cg_connect(workspace, "notify::current", select_current, self);
    cg_connect(workspace, "field-changed", show_field, self);
    cg_connect(self->field_search, "search-changed", fill_field, self);
    cg_connect(self->field_search, "stop-search", clear_search, self);
    cg_connect(self->field_search, "activate", open_first_match, self);
    return GTK_WIDGET(self);
}
