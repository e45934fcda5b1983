#include "app/wizard/past-versions.h"

#include "app/document/keep-version.h"
#include "app/widgets/background.h"
#include "app/widgets/parts.h"
#include "app/widgets/widgets.h"
#include "base/text.h"
#include "store/versions.h"

#include <glib/gi18n.h>

struct _CgPastVersions {
    AdwWindow parent;
    CgStore *store;
    GPtrArray *files; /* CgStoredVersion, as are the versions */
    GPtrArray *versions;
    GCancellable *reading_versions;
    GtkDropDown *file;
    GtkMultiSelection *selection;
    GtkWidget *list;
    GtkWidget *notice;
    GtkWidget *add;
    gboolean several;
};

G_DEFINE_FINAL_TYPE(CgPastVersions, cg_past_versions, ADW_TYPE_WINDOW)

typedef struct {
    CgStore *store;
    char *file;
    char *saved_source;
    GPtrArray *found;
    GError *error;
} Reading;

static Reading *reading_new(CgPastVersions *self, const char *file, const char *saved_source)
{
    Reading *reading = g_new(Reading, 1);
    *reading = (Reading){cg_store_ref(self->store), g_strdup(file), g_strdup(saved_source)};
    return reading;
}

static void free_reading(gpointer data)
{
    Reading *reading = data;
    cg_store_unref(reading->store);
    g_free(reading->file);
    g_free(reading->saved_source);
    g_clear_pointer(&reading->found, g_ptr_array_unref);
    g_clear_error(&reading->error);
    g_free(reading);
}

static gboolean succeeded(CgPastVersions *self, const Reading *reading)
{
    if (reading->error) {
        g_autofree char *reason = cg_text_printable(reading->error->message);
        cg_paragraph_set(self->notice, reason);
    }
    return !reading->error;
}

static const char *chosen_file(CgPastVersions *self)
{
    const CgStoredVersion *latest = self->files->pdata[gtk_drop_down_get_selected(self->file)];
    return latest->file;
}

static char *describe_version(const CgStoredVersion *version)
{
    g_autofree char *when = cg_format_moment(version->time);
    return g_strdup_printf(_("Version %u · %s"), version->number, when);
}

static void read_versions(gpointer data)
{
    Reading *reading = data;
    reading->found = cg_store_list_versions(reading->store, reading->file, &reading->error);
}

static void show_versions(gpointer owner, gpointer data)
{
    CgPastVersions *self = owner;
    Reading *reading = data;
    if (!succeeded(self, reading))
        return;
    g_clear_pointer(&self->versions, g_ptr_array_unref);
    self->versions = g_steal_pointer(&reading->found);
    g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
    for (guint i = 0; i < self->versions->len; i++)
        gtk_string_list_take(names, describe_version(self->versions->pdata[i]));
    gtk_multi_selection_set_model(self->selection, G_LIST_MODEL(names));
    gtk_selection_model_select_item(GTK_SELECTION_MODEL(self->selection), 0, TRUE);
}

static void on_file_chosen(CgPastVersions *self)
{
    cg_in_background_cancellable(self, &self->reading_versions, read_versions, show_versions,
                                 reading_new(self, chosen_file(self), NULL), free_reading);
}

/* A file that has been neither saved nor measured here has no version yet. */
static void read_files(gpointer data)
{
    Reading *reading = data;
    if (reading->saved_source)
        cg_keep_version(reading->store, reading->file, reading->saved_source, NULL);
    reading->found = cg_store_list_files(reading->store, &reading->error);
}

static void show_files(gpointer owner, gpointer data)
{
    CgPastVersions *self = owner;
    Reading *reading = data;
    if (!succeeded(self, reading))
        return;
    if (reading->found->len == 0) {
        cg_paragraph_set(self->notice, _("There are none yet. A version is kept each time that a "
                                         "warrior is saved or measured."));
        return;
    }
    self->files = g_steal_pointer(&reading->found);
    g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
    guint current = 0;
    for (guint i = 0; i < self->files->len; i++) {
        const CgStoredVersion *latest = self->files->pdata[i];
        gtk_string_list_take(names, g_filename_display_name(latest->file));
        if (g_strcmp0(latest->file, reading->file) == 0)
            current = i;
    }
    gtk_drop_down_set_model(self->file, G_LIST_MODEL(names));
    gtk_drop_down_set_selected(self->file, current);
    gtk_widget_set_visible(GTK_WIDGET(self->file), TRUE);
    cg_connect(self->file, "notify::selected", on_file_chosen, self);
    on_file_chosen(self);
}

static void show_selection(CgPastVersions *self)
{
    g_autoptr(GtkBitset) chosen =
        gtk_selection_model_get_selection(GTK_SELECTION_MODEL(self->selection));
    guint64 n = gtk_bitset_get_size(chosen);
    gtk_widget_set_sensitive(self->add, n == 1 || (n > 1 && self->several));
}

static void add_selection(CgPastVersions *self)
{
    for (guint i = self->versions->len; i-- > 0;) {
        const CgStoredVersion *version = self->versions->pdata[i];
        g_autofree char *name = cg_version_name(version->file, version->number);
        if (gtk_selection_model_is_selected(GTK_SELECTION_MODEL(self->selection), i))
            g_signal_emit_by_name(self, "chosen", name);
    }
    gtk_window_close(GTK_WINDOW(self));
}

static void finalize(GObject *object)
{
    CgPastVersions *self = CG_PAST_VERSIONS(object);
    cg_store_unref(self->store);
    g_clear_pointer(&self->files, g_ptr_array_unref);
    g_clear_pointer(&self->versions, g_ptr_array_unref);
    G_OBJECT_CLASS(cg_past_versions_parent_class)->finalize(object);
}

static void cg_past_versions_class_init(CgPastVersionsClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_signal_new("chosen", CG_TYPE_PAST_VERSIONS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_STRING);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                CG_RESOURCE_PATH "/wizard-past-versions.ui");
    gtk_widget_class_bind_template_child(widget_class, CgPastVersions, file);
    gtk_widget_class_bind_template_child(widget_class, CgPastVersions, selection);
    gtk_widget_class_bind_template_child(widget_class, CgPastVersions, list);
    gtk_widget_class_bind_template_child(widget_class, CgPastVersions, notice);
    gtk_widget_class_bind_template_child(widget_class, CgPastVersions, add);
    gtk_widget_class_bind_template_callback(widget_class, show_selection);
    gtk_widget_class_bind_template_callback(widget_class, add_selection);
}

static void cg_past_versions_init(CgPastVersions *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    cg_list_leave_on_tab(self->list);
}

CgPastVersions *cg_past_versions_show(GtkWidget *parent, CgWorkspace *workspace, gboolean several)
{
    CgPastVersions *self =
        g_object_new(CG_TYPE_PAST_VERSIONS, "transient-for", gtk_widget_get_root(parent), NULL);
    self->store = cg_store_ref(cg_workspace_get_store(workspace));
    self->several = several;
    gtk_widget_set_visible(self->notice, several);
    CgDocument *current = cg_workspace_get_current(workspace);
    g_autofree char *path = current ? cg_document_dup_path(current) : NULL;
    const char *saved = current ? cg_document_get_saved_source(current) : NULL;
    cg_in_background_cancellable(self, NULL, read_files, show_files, reading_new(self, path, saved),
                                 free_reading);
    gtk_window_present(GTK_WINDOW(self));
    return self;
}
