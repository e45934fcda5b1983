#include "app/wizard/pick-list.h"

#include "app/widgets/background.h"
#include "app/widgets/file-dialogs.h"
#include "app/widgets/parts.h"
#include "app/widgets/widgets.h"
#include "app/wizard/hill-picker.h"
#include "app/wizard/past-versions.h"
#include "base/text.h"
#include "experiment/bundled-field.h"

#include <glib/gi18n.h>

/* Rows are slow to make, and nobody orders a thousand files by hand. */
#define MAX_ROWS 30

struct _CgPickList {
    AdwPreferencesGroup parent;
    CgWorkspace *workspace;
    CgPickRole role;
    gboolean single;
    GPtrArray *picks;   /* CgPick */
    GPtrArray *waiting; /* paths to read, one at a time so that they keep their order */
    GtkListBox *rows;
    GtkWidget *add;
    GtkWidget *failures;
};

G_DEFINE_FINAL_TYPE(CgPickList, cg_pick_list, ADW_TYPE_PREFERENCES_GROUP)

static GtkBuilder *add_row(CgPickList *self, const char *title, const char *subtitle)
{
    GtkBuilder *parts = cg_row_build(CG_RESOURCE_PATH "/wizard-pick-row.ui", title, subtitle);
    gtk_list_box_append(self->rows, cg_part(parts, "row"));
    return parts;
}

static void offer(GtkWidget *button, const char *action, guint index)
{
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "u", index);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
    gtk_widget_set_visible(button, TRUE);
}

static void add_pick_row(CgPickList *self, guint index)
{
    const CgPick *pick = g_ptr_array_index(self->picks, index);
    g_autofree char *title = cg_pick_dup_title(pick);
    g_autofree char *subtitle = cg_pick_dup_subtitle(pick);
    g_autoptr(GtkBuilder) parts = add_row(self, title, subtitle);
    if (self->role == CG_PICK_WARRIORS && index > 0)
        offer(cg_part(parts, "up"), "picks.raise", index);
    if (self->role == CG_PICK_WARRIORS && index + 1 < self->picks->len)
        offer(cg_part(parts, "down"), "picks.raise", index + 1);
    offer(cg_part(parts, "remove"), "picks.remove", index);
}

static void add_rest_row(CgPickList *self, guint count)
{
    g_autoptr(CgValue) rest = cg_plural("And {n} more", "And {n} more", count);
    g_autofree char *title = cg_value_render(rest);
    g_autoptr(GtkBuilder) parts = add_row(self, title, NULL);
    offer(cg_part(parts, "remove"), "picks.truncate", MAX_ROWS);
}

static void refresh(CgPickList *self)
{
    if (gtk_widget_get_focus_child(GTK_WIDGET(self->rows)))
        gtk_widget_grab_focus(self->add);
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->rows, 0));)
        gtk_list_box_remove(self->rows, GTK_WIDGET(row));
    for (guint i = 0; i < MIN(self->picks->len, MAX_ROWS); i++)
        add_pick_row(self, i);
    if (self->picks->len > MAX_ROWS)
        add_rest_row(self, self->picks->len - MAX_ROWS);
    if (self->waiting->len > 0 || self->picks->len == 0) {
        g_autoptr(GtkBuilder) parts =
            add_row(self, self->waiting->len ? _("Reading…") : _("None yet"), NULL);
        gtk_widget_set_sensitive(cg_part(parts, "row"), FALSE);
    }
    g_signal_emit_by_name(self, "changed");
}

static void take(CgPickList *self, CgPick *pick)
{
    if (self->single)
        g_ptr_array_set_size(self->picks, 0);
    guint place = 0;
    while (place < self->picks->len && !cg_pick_precedes(pick, self->picks->pdata[place]))
        place++;
    g_ptr_array_insert(self->picks, (int)place, pick);
    if (self->waiting->len == 0)
        refresh(self);
}

typedef struct {
    CgStore *store;
    char *path;
    CgResources resources;
    CgPick *pick;
    GError *error;
} Reading;

static void free_reading(gpointer data)
{
    Reading *reading = data;
    cg_store_unref(reading->store);
    g_free(reading->path);
    g_clear_pointer(&reading->pick, cg_pick_free);
    g_clear_error(&reading->error);
    g_free(reading);
}

static void read_pick(gpointer data)
{
    Reading *reading = data;
    reading->pick =
        cg_pick_read(reading->store, reading->path, &reading->resources, &reading->error);
}

static void add_failure(CgPickList *self, const char *message)
{
    g_autofree char *all =
        g_strjoin("\n", gtk_label_get_text(GTK_LABEL(self->failures)), message, NULL);
    g_autofree char *printable = cg_text_printable(g_strchug(all));
    cg_paragraph_set(self->failures, printable);
    refresh(self);
}

static void read_next(CgPickList *self);

static void on_read(gpointer owner, gpointer data)
{
    CgPickList *self = owner;
    Reading *reading = data;
    g_ptr_array_remove_index(self->waiting, 0);
    if (self->waiting->len > 0)
        read_next(self);
    if (reading->pick)
        take(self, g_steal_pointer(&reading->pick));
    else
        add_failure(self, reading->error->message);
}

static void read_next(CgPickList *self)
{
    Reading *reading = g_new(Reading, 1);
    *reading = (Reading){cg_store_ref(cg_workspace_get_store(self->workspace)),
                         g_strdup(g_ptr_array_index(self->waiting, 0)),
                         cg_workspace_get_spare_resources(self->workspace)};
    cg_in_background_cancellable(self, NULL, read_pick, on_read, reading, free_reading);
}

void cg_pick_list_add_path(CgPickList *self, const char *path)
{
    g_ptr_array_add(self->waiting, g_strdup(path));
    if (self->waiting->len > 1)
        return;
    cg_paragraph_set(self->failures, NULL);
    read_next(self);
    refresh(self);
}

static void on_chosen(GFile *file, gpointer self)
{
    cg_pick_list_add_path(self, g_file_peek_path(file));
}

static void add_files(GtkWidget *widget, const char *action, GVariant *parameter)
{
    CgPickList *self = CG_PICK_LIST(widget);
    if (self->single)
        cg_choose_warrior(widget, _("Choose a Warrior"), on_chosen, self);
    else
        cg_choose_warriors(widget, _("Add Warriors"), on_chosen, self);
}

static void add_folder(GtkWidget *widget, const char *action, GVariant *parameter)
{
    cg_choose_folder(widget, _("Add a Folder of Warriors"), on_chosen, widget);
}

static void add_versions(GtkWidget *widget, const char *action, GVariant *parameter)
{
    CgPickList *self = CG_PICK_LIST(widget);
    cg_connect(cg_past_versions_show(widget, self->workspace, !self->single), "chosen",
               cg_pick_list_add_path, self);
}

static void add_hill(GtkWidget *widget, const char *action, GVariant *parameter)
{
    cg_connect(cg_hill_picker_show(widget, CG_PICK_LIST(widget)->workspace), "chosen",
               cg_pick_list_add_path, widget);
}

static void add_bundled(GtkWidget *widget, const char *action, GVariant *parameter)
{
    g_autofree char *path = cg_workspace_dup_bundled_folder(CG_PICK_LIST(widget)->workspace);
    cg_pick_list_add_path(CG_PICK_LIST(widget), path);
}

static void add_starter(GtkWidget *widget, const char *action, GVariant *parameter)
{
    g_autofree char *path = cg_starter_field_path();
    cg_pick_list_add_path(CG_PICK_LIST(widget), path);
}

static void add_field(GtkWidget *widget, const char *action, GVariant *parameter)
{
    CgPickList *self = CG_PICK_LIST(widget);
    take(self, cg_pick_new_field(self->workspace));
}

static void add_document(GtkWidget *widget, const char *action, GVariant *index)
{
    CgPickList *self = CG_PICK_LIST(widget);
    g_autoptr(CgDocument) document = g_list_model_get_item(
        cg_workspace_get_documents(self->workspace), g_variant_get_uint32(index));
    if (document)
        take(self, cg_pick_new_document(document));
}

static void remove_pick(GtkWidget *widget, const char *action, GVariant *index)
{
    CgPickList *self = CG_PICK_LIST(widget);
    g_ptr_array_remove_index(self->picks, g_variant_get_uint32(index));
    refresh(self);
}

static void truncate_picks(GtkWidget *widget, const char *action, GVariant *count)
{
    CgPickList *self = CG_PICK_LIST(widget);
    g_ptr_array_set_size(self->picks, (int)MIN(g_variant_get_uint32(count), self->picks->len));
    refresh(self);
}

static void raise_pick(GtkWidget *widget, const char *action, GVariant *parameter)
{
    CgPickList *self = CG_PICK_LIST(widget);
    guint index = g_variant_get_uint32(parameter);
    g_ptr_array_insert(self->picks, (int)index - 1, g_ptr_array_steal_index(self->picks, index));
    refresh(self);
}

static void append_documents(CgPickList *self, GMenu *menu)
{
    g_autoptr(GMenu) section = g_menu_new();
    GListModel *documents = cg_workspace_get_documents(self->workspace);
    for (guint i = 0; i < g_list_model_get_n_items(documents); i++) {
        g_autoptr(CgDocument) document = g_list_model_get_item(documents, i);
        g_autoptr(GMenuItem) item = cg_plain_menu_item_new(cg_document_get_title(document));
        g_menu_item_set_action_and_target(item, "picks.add-document", "u", i);
        g_menu_append_item(section, item);
    }
    if (g_list_model_get_n_items(documents) > 0)
        g_menu_append_section(menu, C_("those that are open", "Open Warriors"),
                              G_MENU_MODEL(section));
}

static void create_menu(GtkMenuButton *button, gpointer data)
{
    CgPickList *self = data;
    g_autoptr(GMenu) menu = g_menu_new();
    g_menu_append(menu, self->single ? _("_File…") : _("_Files…"), "picks.add-files");
    if (!self->single)
        g_menu_append(menu, _("F_older…"), "picks.add-folder");
    if (self->role == CG_PICK_WARRIORS)
        g_menu_append(menu, self->single ? _("_Past Version…") : _("_Past Versions…"),
                      "picks.add-versions");
    if (!self->single) {
        g_menu_append(menu, _("A Stored _Hill…"), "picks.add-hill");
        g_menu_append(menu, _("The Field in the _Sidebar"), "picks.add-field");
        g_menu_append(menu, _("The _Bundled Field"), "picks.add-bundled");
        g_menu_append(menu, _("The S_tarter Field"), "picks.add-starter");
    }
    append_documents(self, menu);
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static void finalize(GObject *object)
{
    CgPickList *self = CG_PICK_LIST(object);
    g_ptr_array_unref(self->picks);
    g_ptr_array_unref(self->waiting);
    g_object_unref(self->workspace);
    G_OBJECT_CLASS(cg_pick_list_parent_class)->finalize(object);
}

static void cg_pick_list_class_init(CgPickListClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_signal_new("changed", CG_TYPE_PICK_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
    gtk_widget_class_install_action(widget_class, "picks.add-files", NULL, add_files);
    gtk_widget_class_install_action(widget_class, "picks.add-folder", NULL, add_folder);
    gtk_widget_class_install_action(widget_class, "picks.add-versions", NULL, add_versions);
    gtk_widget_class_install_action(widget_class, "picks.add-hill", NULL, add_hill);
    gtk_widget_class_install_action(widget_class, "picks.add-field", NULL, add_field);
    gtk_widget_class_install_action(widget_class, "picks.add-bundled", NULL, add_bundled);
    gtk_widget_class_install_action(widget_class, "picks.add-starter", NULL, add_starter);
    gtk_widget_class_install_action(widget_class, "picks.add-document", "u", add_document);
    gtk_widget_class_install_action(widget_class, "picks.remove", "u", remove_pick);
    gtk_widget_class_install_action(widget_class, "picks.truncate", "u", truncate_picks);
    gtk_widget_class_install_action(widget_class, "picks.raise", "u", raise_pick);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                CG_RESOURCE_PATH "/wizard-pick-list.ui");
    gtk_widget_class_bind_template_child(widget_class, CgPickList, rows);
    gtk_widget_class_bind_template_child(widget_class, CgPickList, add);
    gtk_widget_class_bind_template_child(widget_class, CgPickList, failures);
}

static void cg_pick_list_init(CgPickList *self)
{
    self->picks = g_ptr_array_new_with_free_func((GDestroyNotify)cg_pick_free);
    self->waiting = g_ptr_array_new_with_free_func(g_free);
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(self->add), create_menu, self, NULL);
}

void cg_pick_list_start(CgPickList *self, CgWorkspace *workspace, CgPickRole role,
                        const CgSourceList *preset)
{
    self->workspace = g_object_ref(workspace);
    self->role = role;
    if (preset)
        cg_picks_add_sources(self->picks, preset, workspace);
    else if (role == CG_PICK_OPPONENTS)
        g_ptr_array_add(self->picks, cg_pick_new_field(workspace));
    else if (role == CG_PICK_WARRIORS && cg_workspace_get_current(workspace))
        g_ptr_array_add(self->picks, cg_pick_new_document(cg_workspace_get_current(workspace)));
    cg_connect(workspace, "field-changed", refresh, self);
    refresh(self);
}

void cg_pick_list_set_single(CgPickList *self, gboolean single)
{
    self->single = single;
    gtk_menu_button_set_label(GTK_MENU_BUTTON(self->add), single ? _("Choose") : _("Add"));
}

gboolean cg_pick_list_is_reading(CgPickList *self)
{
    return self->waiting->len > 0;
}

guint cg_pick_list_count(CgPickList *self)
{
    guint count = 0;
    for (guint i = 0; i < self->picks->len; i++)
        count += cg_pick_count(g_ptr_array_index(self->picks, i));
    return count;
}

gboolean cg_pick_list_get_hill_rules(CgPickList *self, CgRules *rules)
{
    const CgRules *found = NULL;
    for (guint i = 0; i < self->picks->len && !found; i++)
        found = cg_pick_get_hill_rules(g_ptr_array_index(self->picks, i));
    if (found)
        *rules = *found;
    return found != NULL;
}

void cg_pick_list_add_to(CgPickList *self, CgSourceList *sources)
{
    for (guint i = 0; i < self->picks->len; i++)
        cg_pick_add_to(g_ptr_array_index(self->picks, i), sources);
}
