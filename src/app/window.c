#include "app/window.h"

#include "app/battle/battle-view.h"
#include "app/results/measurements-view.h"

#include <glib/gi18n.h>

struct _CgWindow {
    AdwApplicationWindow parent;
    CgWorkspace *workspace;
    AdwToastOverlay *toasts;
    AdwViewStack *views;
    GtkWidget *battle;
    GtkWidget *measurements;
};

G_DEFINE_FINAL_TYPE(CgWindow, cg_window, ADW_TYPE_APPLICATION_WINDOW)

static void show_toast(CgWindow *self, const char *message)
{
    g_autofree char *markup = g_markup_escape_text(message, -1);
    adw_toast_overlay_add_toast(self->toasts, adw_toast_new(markup));
}

static void watch_round(CgWindow *self, const CgRules *rules, const CgEntrant *warrior,
                        const CgEntrant *opponent, CgCase round)
{
    adw_view_stack_set_visible_child(self->views, self->battle);
    cg_battle_view_show_round(CG_BATTLE_VIEW(self->battle), rules, warrior, opponent, round);
}

static void start_battle(GtkWidget *widget, const char *action, GVariant *parameter)
{
    CgWindow *self = CG_WINDOW(widget);
    adw_view_stack_set_visible_child(self->views, self->battle);
    cg_battle_view_start(CG_BATTLE_VIEW(self->battle));
}

static void new_measurement(GtkWidget *widget, const char *action, GVariant *parameter)
{
    CgWindow *self = CG_WINDOW(widget);
    adw_view_stack_set_visible_child(self->views, self->measurements);
    cg_measurements_view_open_wizard(CG_MEASUREMENTS_VIEW(self->measurements));
}

static void dispose(GObject *object)
{
    CgWindow *self = CG_WINDOW(object);
    /* GTK 4.8 never frees a window's actions, and this one would keep every view alive. */
    if (self->views)
        g_action_map_remove_action(G_ACTION_MAP(self), "view");
    gtk_widget_dispose_template(GTK_WIDGET(self), CG_TYPE_WINDOW);
    G_OBJECT_CLASS(cg_window_parent_class)->dispose(object);
    if (self->workspace)
        g_object_run_dispose(G_OBJECT(self->workspace));
    g_clear_object(&self->workspace);
}

static void cg_window_class_init(CgWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    gtk_widget_class_set_template_from_resource(widget_class, CG_RESOURCE_PATH "/window.ui");
    gtk_widget_class_bind_template_child(widget_class, CgWindow, toasts);
    gtk_widget_class_bind_template_child(widget_class, CgWindow, views);
    gtk_widget_class_install_action(widget_class, "win.battle", NULL, start_battle);
    gtk_widget_class_install_action(widget_class, "win.new-measurement", NULL, new_measurement);
}

static void cg_window_init(CgWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

CgWindow *cg_window_new(CgApplication *application)
{
    CgWindow *self = g_object_new(CG_TYPE_WINDOW, "application", application, "default-width", 1200,
                                  "default-height", 760, NULL);
    self->workspace = cg_workspace_new(cg_application_get_settings(application));
    self->battle = cg_battle_view_new(self->workspace);
    self->measurements = cg_measurements_view_new(self->workspace);
    adw_view_stack_add_titled_with_icon(self->views, adw_bin_new(), "editor", _("Editor"),
                                        "document-edit-symbolic");
    adw_view_stack_add_titled_with_icon(self->views, self->battle, "battle", _("Battle"),
                                        "cg-battle-symbolic");
    adw_view_stack_add_titled_with_icon(self->views, self->measurements, "measurements",
                                        _("Measurements"), "cg-measure-symbolic");
    g_autoptr(GPropertyAction) view =
        g_property_action_new("view", self->views, "visible-child-name");
    g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(view));
    g_signal_connect_object(self->workspace, "message", G_CALLBACK(show_toast), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->measurements, "watch-round", G_CALLBACK(watch_round), self,
                            G_CONNECT_SWAPPED);
    return self;
}

CgWorkspace *cg_window_get_workspace(CgWindow *self)
{
    return self->workspace;
}
