#include "app/editor/versions-dialog.h"

#include "app/editor/change-view.h"
#include "app/editor/proposals.h"
#include "app/widgets/background.h"
#include "app/widgets/widgets.h"
#include "store/versions.h"

#include <glib/gi18n.h>

struct _CgVersionsDialog {
    AdwWindow parent;
    CgWorkspace *workspace;
    CgDocument *document;
    GPtrArray *versions; /* CgStoredVersion, newest first */
    GCancellable *reading_change;
    char *chosen_source; /* NULL while it is being read */

    AdwWindowTitle *heading;
    GtkStack *pages;
    AdwStatusPage *empty;
    GtkListView *list;
    GtkSingleSelection *selection;
    GtkDropDown *other;
    GtkLabel *summary;
    GtkTextView *preview;
    GtkWidget *restore;
    GtkWidget *compare;
};

G_DEFINE_FINAL_TYPE(CgVersionsDialog, cg_versions_dialog, ADW_TYPE_WINDOW)

/* A visit to the store: for the list, or for a preview. */
typedef struct {
    CgStore *store;
    char *path;
    char *present;
    GError *error;

    GPtrArray *versions;
    guint first_unlike_present;

    guint chosen;
    guint other;
    char *chosen_source;
    CgChange *change;
} Reading;

static Reading *new_reading(CgVersionsDialog *self)
{
    Reading *reading = g_new0(Reading, 1);
    reading->store = cg_store_ref(cg_workspace_get_store(self->workspace));
    reading->path = cg_document_dup_path(self->document);
    reading->present = cg_document_dup_source(self->document);
    return reading;
}

static void free_reading(gpointer data)
{
    Reading *reading = data;
    cg_store_unref(reading->store);
    g_free(reading->path);
    g_free(reading->present);
    g_clear_error(&reading->error);
    g_clear_pointer(&reading->versions, g_ptr_array_unref);
    g_free(reading->chosen_source);
    g_clear_pointer(&reading->change, cg_change_free);
    g_free(reading);
}

static const CgStoredVersion *version_at(CgVersionsDialog *self, guint position)
{
    return g_ptr_array_index(self->versions, position);
}

static guint chosen_number(CgVersionsDialog *self)
{
    return version_at(self, gtk_single_selection_get_selected(self->selection))->number;
}

static guint other_number(CgVersionsDialog *self)
{
    guint position = gtk_drop_down_get_selected(self->other);
    return position == 0 ? CG_PRESENT_TEXT : version_at(self, position - 1)->number;
}

static char *read_source(Reading *reading, guint number)
{
    if (number == CG_PRESENT_TEXT)
        return g_strdup(reading->present);
    return cg_store_load_version(reading->store, reading->path, number, &reading->error);
}

static void read_change(gpointer data)
{
    Reading *reading = data;
    char *chosen = reading->chosen_source = read_source(reading, reading->chosen);
    g_autofree char *other = chosen ? read_source(reading, reading->other) : NULL;
    if (other)
        reading->change = reading->chosen < reading->other ? cg_change_new(chosen, other)
                                                           : cg_change_new(other, chosen);
}

static char *summarize(const Reading *reading)
{
    if (reading->error)
        return g_utf8_make_valid(reading->error->message, -1);
    if (reading->change->n_added + reading->change->n_removed == 0)
        return g_strdup(_("No difference"));
    return g_strdup_printf(_("Lines since version %u: +%u −%u"),
                           MIN(reading->chosen, reading->other), reading->change->n_added,
                           reading->change->n_removed);
}

static void show_change(gpointer owner, gpointer data)
{
    CgVersionsDialog *self = owner;
    Reading *reading = data;
    g_autofree char *summary = summarize(reading);
    gtk_label_set_text(self->summary, summary);
    if (reading->error) {
        gtk_text_buffer_set_text(gtk_text_view_get_buffer(self->preview), "", 0);
        return;
    }
    cg_change_view_show(self->preview, reading->change);
    self->chosen_source = g_steal_pointer(&reading->chosen_source);
    gtk_widget_set_sensitive(self->restore, !g_str_equal(self->chosen_source, reading->present));
    gtk_widget_set_sensitive(self->compare,
                             reading->change->n_added + reading->change->n_removed > 0);
}

static void request_change(CgVersionsDialog *self)
{
    g_clear_pointer(&self->chosen_source, g_free);
    gtk_widget_set_sensitive(self->restore, FALSE);
    gtk_widget_set_sensitive(self->compare, FALSE);
    Reading *reading = new_reading(self);
    reading->chosen = chosen_number(self);
    reading->other = other_number(self);
    cg_in_background_cancellable(self, &self->reading_change, read_change, show_change, reading,
                                 free_reading);
}

static void restore(CgVersionsDialog *self)
{
    cg_document_replace_source(self->document, self->chosen_source);
    cg_workspace_show_message(self->workspace, _("Restored version %u. Undo takes it back."),
                              chosen_number(self));
    g_signal_emit_by_name(self->workspace, "opened");
    gtk_window_close(GTK_WINDOW(self));
}

static void compare(CgVersionsDialog *self)
{
    cg_propose_comparison(self->workspace, self->document, chosen_number(self), other_number(self));
    gtk_window_close(GTK_WINDOW(self));
}

static void set_up_row(GtkListItemFactory *factory, GtkListItem *item)
{
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                  "margin-top", 6, "margin-bottom", 6, NULL);
    GtkWidget *time = cg_row_label_new(NULL);
    gtk_widget_set_css_classes(time, (const char *[]){"caption", "dim-label", "numeric", NULL});
    gtk_box_append(GTK_BOX(box), cg_row_label_new(NULL));
    gtk_box_append(GTK_BOX(box), time);
    gtk_list_item_set_child(item, box);
}

static void bind_row(CgVersionsDialog *self, GtkListItem *item)
{
    GtkWidget *box = gtk_list_item_get_child(item);
    g_autofree char *when =
        cg_format_moment(version_at(self, gtk_list_item_get_position(item))->time);
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_first_child(box)),
                       gtk_string_object_get_string(gtk_list_item_get_item(item)));
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(box)), when);
}

static void read_list(gpointer data)
{
    Reading *reading = data;
    reading->versions = cg_store_list_versions(reading->store, reading->path, &reading->error);
    if (!reading->versions || reading->versions->len < 2)
        return;
    const CgStoredVersion *latest = g_ptr_array_index(reading->versions, 0);
    g_autofree char *source = read_source(reading, latest->number);
    reading->first_unlike_present = g_strcmp0(source, reading->present) == 0;
}

static void fill_lists(CgVersionsDialog *self)
{
    g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
    g_autoptr(GtkStringList) others =
        gtk_string_list_new((const char *[]){_("The Present Text"), NULL});
    for (guint i = 0; i < self->versions->len; i++) {
        g_autofree char *name = g_strdup_printf(_("Version %u"), version_at(self, i)->number);
        gtk_string_list_append(names, name);
        gtk_string_list_append(others, name);
    }
    gtk_single_selection_set_model(self->selection, G_LIST_MODEL(names));
    gtk_drop_down_set_model(self->other, G_LIST_MODEL(others));
}

static void show_list(gpointer owner, gpointer data)
{
    CgVersionsDialog *self = owner;
    Reading *reading = data;
    if (reading->error) {
        g_autofree char *reason = g_utf8_make_valid(reading->error->message, -1);
        g_autofree char *markup = g_markup_escape_text(reason, -1);
        adw_status_page_set_title(self->empty, _("Could Not Read the Versions"));
        adw_status_page_set_description(self->empty, markup);
    }
    if (reading->error || reading->versions->len == 0) {
        gtk_stack_set_visible_child(self->pages, GTK_WIDGET(self->empty));
        return;
    }
    self->versions = g_steal_pointer(&reading->versions);
    fill_lists(self);
    gtk_single_selection_set_selected(self->selection, reading->first_unlike_present);
    cg_connect(self->selection, "selection-changed", request_change, self);
    cg_connect(self->other, "notify::selected", request_change, self);
    request_change(self);
    gtk_stack_set_visible_child_name(self->pages, "versions");
    gtk_widget_grab_focus(GTK_WIDGET(self->list));
}

static void finalize(GObject *object)
{
    CgVersionsDialog *self = CG_VERSIONS_DIALOG(object);
    g_clear_object(&self->workspace);
    g_clear_object(&self->document);
    g_clear_pointer(&self->versions, g_ptr_array_unref);
    g_free(self->chosen_source);
    G_OBJECT_CLASS(cg_versions_dialog_parent_class)->finalize(object);
}

static void cg_versions_dialog_class_init(CgVersionsDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    g_type_ensure(GTK_SOURCE_TYPE_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                CG_RESOURCE_PATH "/versions-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, CgVersionsDialog, heading);
    gtk_widget_class_bind_template_child(widget_class, CgVersionsDialog, pages);
    gtk_widget_class_bind_template_child(widget_class, CgVersionsDialog, empty);
    gtk_widget_class_bind_template_child(widget_class, CgVersionsDialog, list);
    gtk_widget_class_bind_template_child(widget_class, CgVersionsDialog, selection);
    gtk_widget_class_bind_template_child(widget_class, CgVersionsDialog, other);
    gtk_widget_class_bind_template_child(widget_class, CgVersionsDialog, summary);
    gtk_widget_class_bind_template_child(widget_class, CgVersionsDialog, preview);
    gtk_widget_class_bind_template_child(widget_class, CgVersionsDialog, restore);
    gtk_widget_class_bind_template_child(widget_class, CgVersionsDialog, compare);
}

static void cg_versions_dialog_init(CgVersionsDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    cg_change_view_attach(self->preview);
    g_autoptr(GtkListItemFactory) rows = gtk_signal_list_item_factory_new();
    g_signal_connect(rows, "setup", G_CALLBACK(set_up_row), NULL);
    cg_connect(rows, "bind", bind_row, self);
    gtk_list_view_set_factory(self->list, rows);
    cg_connect(self->restore, "clicked", restore, self);
    cg_connect(self->compare, "clicked", compare, self);
}

void cg_versions_dialog_show(GtkWindow *parent, CgWorkspace *workspace, CgDocument *document)
{
    CgVersionsDialog *self = g_object_new(CG_TYPE_VERSIONS_DIALOG, "transient-for", parent, NULL);
    self->workspace = g_object_ref(workspace);
    self->document = g_object_ref(document);
    adw_window_title_set_subtitle(self->heading, cg_document_get_title(document));
    if (cg_document_get_file(document))
        cg_in_background_cancellable(self, NULL, read_list, show_list, new_reading(self),
                                     free_reading);
    else
        gtk_stack_set_visible_child(self->pages, GTK_WIDGET(self->empty));
    gtk_window_present(GTK_WINDOW(self));
}
