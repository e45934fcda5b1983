#include "app/window-private.h"

#include "app/document/templates.h"
#include "app/editor/export-dialog.h"
#include "app/editor/proposals.h"
#include "app/editor/versions-dialog.h"
#include "app/preferences.h"
#include "app/widgets/file-dialogs.h"
#include "base/paths.h"
#include "experiment/bundled-field.h"

#include <glib/gi18n.h>

#define MANUAL "data/manual/index.html"

static CgDocument *current(CgWindow *self)
{
    return cg_workspace_get_current(self->workspace);
}

static void new_warrior(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    cg_new_blank_warrior(cg_window_get_workspace(self));
}

static void new_warrior_like(GSimpleAction *action, GVariant *example, gpointer self)
{
    cg_new_warrior_like(cg_window_get_workspace(self), g_variant_get_string(example, NULL));
}

static void choose_template(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    gtk_menu_button_popup(CG_WINDOW(self)->new_button);
}

static void choose_recent(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    gtk_menu_button_popup(CG_WINDOW(self)->open_button);
}

static void open_uri(GSimpleAction *action, GVariant *uri, gpointer self)
{
    g_autoptr(GFile) file = g_file_new_for_uri(g_variant_get_string(uri, NULL));
    cg_workspace_open(cg_window_get_workspace(self), file);
}

static void open_chosen(GFile *file, gpointer workspace)
{
    cg_workspace_open(workspace, file);
}

static void open_warriors(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    cg_choose_warriors(self, _("Open Warriors"), open_chosen, cg_window_get_workspace(self));
}

static void save(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    cg_window_save(self, current(self), CG_THEN_STAY);
}

static void save_as(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    cg_window_save_as(self, current(self), CG_THEN_STAY);
}

static void revert(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    cg_document_revert(current(self));
}

static void export(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    cg_export_dialog_show(self, cg_window_get_workspace(self), current(self));
}

static void show_preferences(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    cg_preferences_show(self, CG_WINDOW(self)->settings);
}

static void show_versions(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    cg_versions_dialog_show(self, cg_window_get_workspace(self), current(self));
}

static void close_warrior(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    cg_window_close_document(self, current(self), CG_THEN_CLOSE_DOCUMENT);
}

static void next_warrior(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    cg_workspace_cycle_current(cg_window_get_workspace(self), 1);
}

static void previous_warrior(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    cg_workspace_cycle_current(cg_window_get_workspace(self), -1);
}

static void use_chosen_field(GFile *folder, gpointer workspace)
{
    cg_workspace_choose_field(workspace, folder);
}

static void choose_field(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    cg_choose_folder(self, _("Choose a Folder of Opponents"), use_chosen_field,
                     cg_window_get_workspace(self));
}

static void use_bundled_field(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    cg_workspace_choose_field(cg_window_get_workspace(self), NULL);
}

static void use_starter_field(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    g_autofree char *path = cg_starter_field_path();
    g_autoptr(GFile) folder = g_file_new_for_path(path);
    cg_workspace_choose_field(cg_window_get_workspace(self), folder);
}

static void start_battle(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    CgWindow *self = data;
    adw_view_stack_set_visible_child_name(self->views, "battle");
    cg_battle_view_start(self->battle);
}

static void new_measurement(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    CgWindow *self = data;
    adw_view_stack_set_visible_child_name(self->views, "measurements");
    cg_measurements_view_open_wizard(self->measurements);
}

static void challenge(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    CgWindow *self = data;
    cg_hills_view_challenge(self->hills);
    adw_view_stack_set_visible_child_name(self->views, "hills");
}

static void profile(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    cg_start_profile(cg_window_get_workspace(self), current(self));
}

static void strengthen(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    cg_strengthen(cg_window_get_workspace(self), current(self));
}

static void run_editor_command(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    for (const CgEditorCommand *command = cg_editor_commands(); command->name; command++)
        if (g_str_equal(command->name, g_action_get_name(G_ACTION(action))))
            command->run(cg_editor_view_get_page(CG_WINDOW(self)->editor));
}

static void help_launched(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(CgWorkspace) workspace = data;
    if (g_app_info_launch_default_for_uri_finish(result, NULL))
        return;
    g_autofree char *path = cg_built_path(MANUAL);
    g_autofree char *message = g_strdup_printf(_("No web browser opens the manual, %s"), path);
    g_signal_emit_by_name(workspace, "message", message);
}

static void show_help(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    g_autofree char *path = cg_built_path(MANUAL);
    g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);
    g_autoptr(GdkAppLaunchContext) context =
        gdk_display_get_app_launch_context(gtk_widget_get_display(self));
    g_app_info_launch_default_for_uri_async(uri, G_APP_LAUNCH_CONTEXT(context), NULL, help_launched,
                                            g_object_ref(cg_window_get_workspace(self)));
}

static void take_action(CgWindow *self, gpointer action)
{
    g_action_map_add_action(G_ACTION_MAP(self), action);
    g_object_unref(action);
}

void cg_window_add_actions(CgWindow *self)
{
    static const GActionEntry actions[] = {
        {"new", new_warrior},
        {"new-like", new_warrior_like, "s"},
        {"choose-template", choose_template},
        {"open", open_warriors},
        {"open-uri", open_uri, "s"},
        {"choose-recent", choose_recent},
        {"save", save},
        {"save-as", save_as},
        {"revert", revert},
        {"export", export},
        {"versions", show_versions},
        {"close-warrior", close_warrior},
        {"next-warrior", next_warrior},
        {"previous-warrior", previous_warrior},
        {"choose-field", choose_field},
        {"bundled-field", use_bundled_field},
        {"starter-field", use_starter_field},
        {"battle", start_battle},
        {"new-measurement", new_measurement},
        {"challenge", challenge},
        {"profile", profile},
        {"strengthen", strengthen},
        {"preferences", show_preferences},
        {"help", show_help},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
    for (const CgEditorCommand *command = cg_editor_commands(); command->name; command++)
        g_action_map_add_action_entries(
            G_ACTION_MAP(self), &(GActionEntry){command->name, run_editor_command}, 1, self);
    take_action(self, g_settings_create_action(self->settings, "live-gauge"));
    take_action(self, g_property_action_new("view", self->views, "visible-child-name"));
    take_action(self, g_property_action_new("show-sidebar", self->sidebar, "reveal-child"));
    take_action(self, g_settings_create_action(self->settings, "show-listing"));
}

/* GTK 4.8 never frees a window's actions, and some of them would keep every view alive. */
void cg_window_remove_actions(CgWindow *self)
{
    g_auto(GStrv) names = g_action_group_list_actions(G_ACTION_GROUP(self));
    for (char **name = names; *name; name++)
        g_action_map_remove_action(G_ACTION_MAP(self), *name);
}

static void enable(CgWindow *self, const char *name, gboolean enabled)
{
    g_simple_action_set_enabled(
        G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), name)), enabled);
}

void cg_window_update_actions(CgWindow *self)
{
    static const char *const need_document[] = {
        "save",   "save-as",  "close-warrior", "next-warrior", "previous-warrior", "battle",
        "export", "versions", "challenge",     "profile",      "strengthen"};
    for (guint i = 0; i < G_N_ELEMENTS(need_document); i++)
        enable(self, need_document[i], current(self) != NULL);
    enable(self, "revert", current(self) && cg_document_get_file(current(self)));

    /* The keys of a disabled action reach the view that is on screen. */
    gboolean is_editing =
        current(self) && adw_view_stack_get_visible_child(self->views) == GTK_WIDGET(self->editor);
    for (const CgEditorCommand *command = cg_editor_commands(); command->name; command++)
        enable(self, command->name, is_editing);
    enable(self, "bundled-field",
           cg_workspace_get_field_folder(self->workspace) ||
               cg_workspace_get_hill(self->workspace));
}
