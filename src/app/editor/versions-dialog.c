#include "app/editor/versions-dialog.h"

#include "app/editor/change-view.h"
#include "app/editor/proposals.h"
#include "app/editor/version-list.h"
#include "app/widgets/background.h"
#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

struct _CgVersionsDialog {
    AdwWindow parent;
    CgWorkspace *workspace;
    CgDocument *document;
    GPtrArray *versions;     /* CgStoredVersion, newest first */
    CgStoredVersion *chosen; /* NULL while the search finds none */
    GCancellable *reading_change;
    char *chosen_source; /* NULL while it is being read */

    AdwWindowTitle *heading;
    GtkStack *pages;
    AdwStatusPage *empty;
    CgVersionList *notebook;
    GtkEditable *note;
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
    if (!self->chosen) {
        g_cancellable_cancel(self->reading_change);
        gtk_label_set_text(self->summary, _("No version has these words"));
        gtk_text_buffer_set_text(gtk_text_view_get_buffer(self->preview), "", 0);
        return;
    }
    Reading *reading = new_reading(self);
    reading->chosen = self->chosen->number;
    reading->other = other_number(self);
    cg_in_background_cancellable(self, &self->reading_change, read_change, show_change, reading,
                                 free_reading);
}

static void restore(CgVersionsDialog *self)
{
    cg_document_replace_source(self->document, self->chosen_source);
    cg_workspace_show_message(self->workspace, _("Restored version %u. Undo takes it back."),
                              self->chosen->number);
    g_signal_emit_by_name(self->workspace, "opened");
    gtk_window_close(GTK_WINDOW(self));
}

static void compare(CgVersionsDialog *self)
{
    cg_propose_comparison(self->workspace, self->document, self->chosen->number,
                          other_number(self));
    gtk_window_close(GTK_WINDOW(self));
}

static void keep_note(CgVersionsDialog *self)
{
    if (self->chosen)
        cg_version_list_set_note(self->notebook, self->chosen, gtk_editable_get_text(self->note));
}

static void keep_last_note(CgVersionsDialog *self)
{
    keep_note(self);
    self->chosen = NULL;
}

static void show_chosen(CgVersionsDialog *self)
{
    keep_note(self);
    self->chosen = cg_version_list_get_chosen(self->notebook);
    gtk_editable_set_text(self->note, self->chosen ? self->chosen->note : "");
    gtk_widget_set_sensitive(GTK_WIDGET(self->note), self->chosen != NULL);
    request_change(self);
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

static void fill_others(CgVersionsDialog *self)
{
    g_autoptr(GtkStringList) others =
        gtk_string_list_new((const char *[]){_("The Present Text"), NULL});
    for (guint i = 0; i < self->versions->len; i++) {
        g_autofree char *name = g_strdup_printf(_("Version %u"), version_at(self, i)->number);
        gtk_string_list_append(others, name);
    }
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
    fill_others(self);
    cg_version_list_fill(self->notebook, self->workspace, self->document, self->versions,
                         reading->first_unlike_present);
    cg_connect(self->notebook, "chosen", show_chosen, self);
    cg_connect(self->other, "notify::selected", request_change, self);
    show_chosen(self);
    gtk_stack_set_visible_child_name(self->pages, "versions");
    gtk_widget_grab_focus(GTK_WIDGET(self->notebook));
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
    g_type_ensure(CG_TYPE_VERSION_LIST);
    g_type_ensure(GTK_SOURCE_TYPE_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                CG_RESOURCE_PATH "/versions-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, CgVersionsDialog, heading);
    gtk_widget_class_bind_template_child(widget_class, CgVersionsDialog, pages);
    gtk_widget_class_bind_template_child(widget_class, CgVersionsDialog, empty);
    gtk_widget_class_bind_template_child(widget_class, CgVersionsDialog, notebook);
    gtk_widget_class_bind_template_child(widget_class, CgVersionsDialog, note);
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
    gtk_entry_set_max_length(GTK_ENTRY(self->note), CG_MAX_NOTE_CHARACTERS);
    cg_connect(self->note, "activate", keep_note, self);
    cg_connect(self, "notify::focus-widget", keep_note, self);
    cg_connect(self, "unmap", keep_last_note, self);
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
