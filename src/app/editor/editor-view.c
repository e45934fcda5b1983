#include "app/editor/editor-view.h"

#include "app/widgets/widgets.h"

struct _CgEditorView {
    AdwBin parent;
    CgWorkspace *workspace;
    GHashTable *page_of; /* CgDocument → CgEditorPage, which keeps its own scroll position */
    GtkStack *pages;
    GtkWidget *empty;
};

G_DEFINE_FINAL_TYPE(CgEditorView, cg_editor_view, ADW_TYPE_BIN)

static void show_current(CgEditorView *self)
{
    CgDocument *document = cg_workspace_get_current(self->workspace);
    GtkWidget *page = document ? g_hash_table_lookup(self->page_of, document) : self->empty;
    if (!page) {
        page = cg_editor_page_new(self->workspace, document);
        g_hash_table_insert(self->page_of, document, page);
        gtk_stack_add_child(self->pages, page);
    }
    gboolean had_focus = gtk_widget_get_focus_child(GTK_WIDGET(self)) != NULL;
    gtk_stack_set_visible_child(self->pages, page);
    if (had_focus)
        gtk_widget_grab_focus(page);
}

static gboolean remove_if_closed(gpointer document, gpointer page, gpointer data)
{
    CgEditorView *self = data;
    if (g_list_store_find(G_LIST_STORE(cg_workspace_get_documents(self->workspace)), document,
                          NULL))
        return FALSE;
    gtk_stack_remove(self->pages, page);
    return TRUE;
}

static void remove_closed_pages(CgEditorView *self)
{
    g_hash_table_foreach_remove(self->page_of, remove_if_closed, self);
}

static gboolean grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(gtk_stack_get_visible_child(CG_EDITOR_VIEW(widget)->pages));
}

static void dispose(GObject *object)
{
    CgEditorView *self = CG_EDITOR_VIEW(object);
    /* The template would take the stack away without telling the bin. */
    adw_bin_set_child(ADW_BIN(self), NULL);
    gtk_widget_dispose_template(GTK_WIDGET(self), CG_TYPE_EDITOR_VIEW);
    G_OBJECT_CLASS(cg_editor_view_parent_class)->dispose(object);
    g_clear_pointer(&self->page_of, g_hash_table_unref);
    g_clear_object(&self->workspace);
}

static void cg_editor_view_class_init(CgEditorViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    widget_class->grab_focus = grab_focus;
    gtk_widget_class_set_template_from_resource(widget_class, CG_RESOURCE_PATH "/editor-view.ui");
    gtk_widget_class_bind_template_child(widget_class, CgEditorView, pages);
    gtk_widget_class_bind_template_child(widget_class, CgEditorView, empty);
}

static void cg_editor_view_init(CgEditorView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->page_of = g_hash_table_new(NULL, NULL);
}

GtkWidget *cg_editor_view_new(CgWorkspace *workspace)
{
    CgEditorView *self = g_object_new(CG_TYPE_EDITOR_VIEW, NULL);
    self->workspace = g_object_ref(workspace);
    cg_connect(workspace, "notify::current", show_current, self);
    cg_connect(cg_workspace_get_documents(workspace), "items-changed", remove_closed_pages, self);
    show_current(self);
    return GTK_WIDGET(self);
}

CgEditorPage *cg_editor_view_get_page(CgEditorView *self)
{
    GtkWidget *page = gtk_stack_get_visible_child(self->pages);
    return page == self->empty ? NULL : CG_EDITOR_PAGE(page);
}
