#include "app/editor/version-list.h"

#include "app/editor/proposals.h"
#include "app/editor/version-row.h"
#include "app/widgets/background.h"
#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

struct _CgVersionList {
    GtkBox parent;
    CgWorkspace *workspace;
    CgDocument *document;
    GPtrArray *versions; /* CgStoredVersion, newest first */
    GPtrArray *listed;   /* those that the search finds */
    GHashTable *marks;   /* empty until they have been read */
    GHashTable *rows;    /* the GtkListItems in use */
    GCancellable *searching;

    GtkEditable *search;
    GtkListView *list;
    GtkSingleSelection *selection;
    GtkWidget *score_all;
};

G_DEFINE_FINAL_TYPE(CgVersionList, cg_version_list, GTK_TYPE_BOX)

/* A visit to the store: for the marks, for a search, or with a note. */
typedef struct {
    CgStore *store;
    char *path;
    char *words;
    guint number;
    GPtrArray *found;
    GHashTable *marks;
    GError *error;
} Visit;

static Visit *visit_new(CgVersionList *self, const char *words, guint number)
{
    Visit *visit = g_new(Visit, 1);
    *visit = (Visit){cg_store_ref(cg_workspace_get_store(self->workspace)),
                     cg_document_dup_path(self->document), g_strdup(words), number};
    return visit;
}

static void free_visit(gpointer data)
{
    Visit *visit = data;
    cg_store_unref(visit->store);
    g_free(visit->path);
    g_free(visit->words);
    g_clear_pointer(&visit->found, g_ptr_array_unref);
    g_clear_pointer(&visit->marks, g_hash_table_unref);
    g_clear_error(&visit->error);
    g_free(visit);
}

static CgStoredVersion *listed_at(CgVersionList *self, guint position)
{
    return position < self->listed->len ? g_ptr_array_index(self->listed, position) : NULL;
}

CgStoredVersion *cg_version_list_get_chosen(CgVersionList *self)
{
    return listed_at(self, gtk_single_selection_get_selected(self->selection));
}

static void set_up_row(GtkListItemFactory *factory, GtkListItem *item)
{
    gtk_list_item_set_child(item, g_object_new(CG_TYPE_VERSION_ROW, NULL));
}

static void show_row(gpointer item, gpointer unused, gpointer list)
{
    CgVersionList *self = list;
    const CgStoredVersion *version = listed_at(self, gtk_list_item_get_position(item));
    if (version)
        cg_version_row_show(CG_VERSION_ROW(gtk_list_item_get_child(item)), version,
                            g_hash_table_lookup(self->marks, GUINT_TO_POINTER(version->number)));
}

static void bind_row(CgVersionList *self, GtkListItem *item)
{
    g_hash_table_add(self->rows, item);
    show_row(item, NULL, self);
}

static void unbind_row(CgVersionList *self, GtkListItem *item)
{
    g_hash_table_remove(self->rows, item);
}

static void announce_choice(CgVersionList *self)
{
    gtk_widget_set_sensitive(self->score_all, self->listed->len > 0);
    g_signal_emit_by_name(self, "chosen");
}

/* The model only counts the rows. */
static void list_versions(CgVersionList *self, const GPtrArray *found)
{
    g_autoptr(GHashTable) numbers = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < found->len; i++)
        g_hash_table_add(numbers, GUINT_TO_POINTER(((CgStoredVersion *)found->pdata[i])->number));
    g_autoptr(GtkStringList) slots = gtk_string_list_new(NULL);
    g_ptr_array_set_size(self->listed, 0);
    for (guint i = 0; i < self->versions->len; i++) {
        CgStoredVersion *version = g_ptr_array_index(self->versions, i);
        if (g_hash_table_contains(numbers, GUINT_TO_POINTER(version->number))) {
            g_ptr_array_add(self->listed, version);
            gtk_string_list_append(slots, "");
        }
    }
    gtk_single_selection_set_model(self->selection, G_LIST_MODEL(slots));
}

static void find(gpointer data)
{
    Visit *visit = data;
    visit->found = cg_store_search_versions(visit->store, visit->path, visit->words, NULL);
}

static void show_found(gpointer owner, gpointer data)
{
    CgVersionList *self = owner;
    const Visit *visit = data;
    list_versions(self, visit->found ? visit->found : self->versions);
    announce_choice(self);
}

static void on_search_changed(CgVersionList *self)
{
    cg_in_background_cancellable(self, &self->searching, find, show_found,
                                 visit_new(self, gtk_editable_get_text(self->search), 0),
                                 free_visit);
}

static void on_search_stopped(CgVersionList *self)
{
    if (*gtk_editable_get_text(self->search))
        gtk_editable_set_text(self->search, "");
    else
        gtk_widget_activate_action(GTK_WIDGET(self), "window.close", NULL);
}

static void read_marks(gpointer data)
{
    Visit *visit = data;
    visit->marks =
        cg_store_load_marks(visit->store, visit->path, g_cancellable_get_current(), NULL);
}

static void show_marks(gpointer owner, gpointer data)
{
    CgVersionList *self = owner;
    Visit *visit = data;
    if (!visit->marks)
        return;
    g_hash_table_unref(self->marks);
    self->marks = g_steal_pointer(&visit->marks);
    g_hash_table_foreach(self->rows, show_row, self);
}

static void write_note(gpointer data)
{
    Visit *visit = data;
    cg_store_set_note(visit->store, visit->path, visit->number, visit->words, &visit->error);
}

static void on_note_written(gpointer workspace, gpointer data)
{
    const Visit *visit = data;
    if (visit->error)
        cg_workspace_show_message(workspace, _("Could not keep the note: %s"),
                                  visit->error->message);
}

void cg_version_list_set_note(CgVersionList *self, CgStoredVersion *version, const char *note)
{
    if (g_str_equal(version->note, note))
        return;
    g_free(version->note);
    version->note = g_strdup(note);
    g_hash_table_foreach(self->rows, show_row, self);
    cg_in_background(self->workspace, write_note, on_note_written,
                     visit_new(self, note, version->number), free_visit);
}

static void score_listed(CgVersionList *self)
{
    g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = self->listed->len; i-- > 0;)
        g_array_append_val(numbers, listed_at(self, i)->number);
    cg_propose_scores(self->workspace, self->document, numbers);
    gtk_widget_activate_action(GTK_WIDGET(self), "window.close", NULL);
}

static gboolean grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(CG_VERSION_LIST(widget)->list));
}

static void finalize(GObject *object)
{
    CgVersionList *self = CG_VERSION_LIST(object);
    g_clear_object(&self->workspace);
    g_clear_object(&self->document);
    g_clear_pointer(&self->versions, g_ptr_array_unref);
    g_ptr_array_unref(self->listed);
    g_hash_table_unref(self->marks);
    g_hash_table_unref(self->rows);
    G_OBJECT_CLASS(cg_version_list_parent_class)->finalize(object);
}

static void cg_version_list_class_init(CgVersionListClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget_class->grab_focus = grab_focus;
    g_signal_new("chosen", CG_TYPE_VERSION_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    gtk_widget_class_set_template_from_resource(widget_class, CG_RESOURCE_PATH "/version-list.ui");
    gtk_widget_class_bind_template_child(widget_class, CgVersionList, search);
    gtk_widget_class_bind_template_child(widget_class, CgVersionList, list);
    gtk_widget_class_bind_template_child(widget_class, CgVersionList, selection);
    gtk_widget_class_bind_template_child(widget_class, CgVersionList, score_all);
}

static void cg_version_list_init(CgVersionList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->listed = g_ptr_array_new();
    self->marks = g_hash_table_new(NULL, NULL);
    self->rows = g_hash_table_new(NULL, NULL);
    g_autoptr(GtkListItemFactory) rows = gtk_signal_list_item_factory_new();
    g_signal_connect(rows, "setup", G_CALLBACK(set_up_row), NULL);
    cg_connect(rows, "bind", bind_row, self);
    cg_connect(rows, "unbind", unbind_row, self);
    gtk_list_view_set_factory(self->list, rows);
}

void cg_version_list_fill(CgVersionList *self, CgWorkspace *workspace, CgDocument *document,
                          GPtrArray *versions, guint chosen)
{
    self->workspace = g_object_ref(workspace);
    self->document = g_object_ref(document);
    self->versions = g_ptr_array_ref(versions);
    list_versions(self, versions);
    gtk_single_selection_set_selected(self->selection, chosen);
    cg_connect(self->selection, "selection-changed", announce_choice, self);
    cg_connect(self->search, "search-changed", on_search_changed, self);
    cg_connect(self->search, "stop-search", on_search_stopped, self);
    cg_connect(self->score_all, "clicked", score_listed, self);
    cg_in_background_cancellable(self, NULL, read_marks, show_marks, visit_new(self, NULL, 0),
                                 free_visit);
}
