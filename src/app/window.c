#include "app/window-private.h"

#include "app/document/recent.h"
#include "app/sidebar.h"
#include "app/widgets/page-wheel.h"
#include "app/widgets/parts.h"
#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

/* Below the first width the view switcher takes less room, and below the second the sidebar folds
 * away and Fight shows only its icon. */
#define SWITCHER_WIDTH 1160
#define NARROW_WIDTH 960

G_DEFINE_FINAL_TYPE(CgWindow, cg_window, ADW_TYPE_APPLICATION_WINDOW)

static void show_toast(CgWindow *self, const char *message)
{
    adw_toast_overlay_add_toast(self->toasts, cg_toast_new(message));
}

static void show_editor(CgWindow *self)
{
    adw_view_stack_set_visible_child_name(self->views, "editor");
    gtk_widget_grab_focus(GTK_WIDGET(self->editor));
}

/* The Battle view shows the current warrior too, so the player can change it from there. */
static void show_chosen_warrior(CgWindow *self)
{
    if (adw_view_stack_get_visible_child(self->views) != GTK_WIDGET(self->battle))
        show_editor(self);
}

static void watch_round(CgWindow *self, const CgFoundRound *found)
{
    adw_view_stack_set_visible_child_name(self->views, "battle");
    cg_battle_view_show_round(self->battle, &found->rules, found->warrior, found->opponent,
                              found->round, (const CgCase *)(gpointer)found->earlier->data,
                              found->earlier->len);
    cg_battle_view_pause_at(self->battle, found->pause_cycle);
}

static void propose_measurement(CgWindow *self, const CgExperiment *preset)
{
    adw_view_stack_set_visible_child_name(self->views, "measurements");
    cg_measurements_view_open_preset(self->measurements, preset);
}

static void start_measurement(CgWindow *self, const CgExperiment *experiment)
{
    adw_view_stack_set_visible_child_name(self->views, "measurements");
    cg_measurements_view_start(self->measurements, experiment);
}

static gboolean open_dropped(CgWindow *self, const GValue *value)
{
    for (GSList *link = g_value_get_boxed(value); link; link = link->next)
        cg_workspace_open(self->workspace, link->data);
    return TRUE;
}

/* The source view would otherwise take a dropped file for its name. */
static void accept_drops(CgWindow *self)
{
    GtkDropTarget *target = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(target), GTK_PHASE_CAPTURE);
    cg_connect(target, "drop", open_dropped, self);
    gtk_widget_add_controller(GTK_WIDGET(self->toasts), GTK_EVENT_CONTROLLER(target));
}

/* Monitors miss changes behind a symbolic link or on another machine. */
static void check_disk(CgWindow *self)
{
    if (self->workspace && cg_workspace_get_current(self->workspace))
        cg_document_check_disk(cg_workspace_get_current(self->workspace));
}

static void battle_against(CgWindow *self, const CgSource *opponent)
{
    cg_battle_view_set_opponent(self->battle, opponent);
    if (cg_workspace_get_current(self->workspace))
        g_action_group_activate_action(G_ACTION_GROUP(self), "battle", NULL);
    else
        show_toast(self, _("Open a warrior to send into battle"));
}

static void close_from_sidebar(CgWindow *self, CgDocument *document)
{
    cg_window_close_document(self, document, CG_THEN_CLOSE_DOCUMENT);
}

static void update_title(CgWindow *self)
{
    CgDocument *document = cg_workspace_get_current(self->workspace);
    g_autofree char *title =
        document
            ? g_strdup_printf("%s%s – Coregauge", cg_document_is_modified(document) ? "• " : "",
                              cg_document_get_title(document))
            : NULL;
    gtk_window_set_title(GTK_WINDOW(self), title ? title : "Coregauge");
}

static void follow_current(CgWindow *self)
{
    g_signal_group_set_target(self->current_signals, cg_workspace_get_current(self->workspace));
    update_title(self);
    check_disk(self);
    cg_window_update_actions(self);
}

/* The width that it is to have. Its present one cannot fall below what the wide layout needs. */
static int intended_width(GtkWindow *window)
{
    GdkRectangle area;
    gtk_window_get_default_size(window, &area.width, &area.height);
    if (!gtk_window_is_maximized(window))
        return area.width;
    GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(window));
    GdkMonitor *monitor =
        surface ? gdk_display_get_monitor_at_surface(gdk_surface_get_display(surface), surface)
                : NULL;
    if (!monitor)
        return G_MAXINT;
    gdk_monitor_get_geometry(monitor, &area);
    return area.width;
}

static void adapt_to_width(CgWindow *self)
{
    int width = intended_width(GTK_WINDOW(self));
    adw_button_content_set_label(self->battle_label, width < NARROW_WIDTH ? "" : _("Fight"));
    adw_view_switcher_set_policy(self->switcher, width < SWITCHER_WIDTH
                                                     ? ADW_VIEW_SWITCHER_POLICY_NARROW
                                                     : ADW_VIEW_SWITCHER_POLICY_WIDE);
    gboolean narrow = width < NARROW_WIDTH;
    if (narrow != self->narrow)
        gtk_revealer_set_reveal_child(self->sidebar, !narrow);
    self->narrow = narrow;
}

/* GTK 4.8 never frees a popover that is open when its window goes, and a pending tooltip then
 * trips over it. */
static void close_popovers(GtkWidget *widget)
{
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        if (gtk_widget_get_visible(child))
            close_popovers(child);
    if (GTK_IS_POPOVER(widget))
        gtk_popover_popdown(GTK_POPOVER(widget));
}

static void remember_size(CgWindow *self)
{
    int width, height;
    gtk_window_get_default_size(GTK_WINDOW(self), &width, &height);
    g_settings_set_int(self->settings, "window-width", width);
    g_settings_set_int(self->settings, "window-height", height);
    g_settings_set_boolean(self->settings, "window-maximized",
                           gtk_window_is_maximized(GTK_WINDOW(self)));
}

/* Asks about one unsaved warrior; settling that one closes the window again. */
static gboolean close_request(GtkWindow *window)
{
    CgWindow *self = CG_WINDOW(window);
    GListModel *documents = cg_workspace_get_documents(self->workspace);
    for (guint i = 0; i < g_list_model_get_n_items(documents); i++) {
        g_autoptr(CgDocument) document = g_list_model_get_item(documents, i);
        if (cg_document_is_modified(document)) {
            cg_window_close_document(self, document, CG_THEN_CLOSE_WINDOW);
            return GDK_EVENT_STOP;
        }
    }
    remember_size(self);
    return GTK_WINDOW_CLASS(cg_window_parent_class)->close_request(window);
}

static void dispose(GObject *object)
{
    CgWindow *self = CG_WINDOW(object);
    if (self->views) {
        g_signal_handlers_disconnect_by_data(self->views, self);
        cg_window_remove_actions(self);
    }
    if (self->session)
        cg_session_end(self->session);
    g_clear_object(&self->session);
    g_clear_object(&self->current_signals);
    g_clear_object(&self->asked_about);
    g_clear_weak_pointer(&self->question);
    gtk_widget_dispose_template(GTK_WIDGET(self), CG_TYPE_WINDOW);
    G_OBJECT_CLASS(cg_window_parent_class)->dispose(object);
    g_clear_handle_id(&self->focus_check, g_source_remove);
    if (self->workspace)
        g_object_run_dispose(G_OBJECT(self->workspace));
    g_clear_object(&self->workspace);
    g_clear_object(&self->settings);
}

static void cg_window_class_init(CgWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    GTK_WINDOW_CLASS(class)->close_request = close_request;
    gtk_widget_class_set_template_from_resource(widget_class, CG_RESOURCE_PATH "/window.ui");
    gtk_widget_class_bind_template_child(widget_class, CgWindow, new_button);
    gtk_widget_class_bind_template_child(widget_class, CgWindow, open_button);
    gtk_widget_class_bind_template_child(widget_class, CgWindow, recent_files);
    gtk_widget_class_bind_template_child(widget_class, CgWindow, switcher);
    gtk_widget_class_bind_template_child(widget_class, CgWindow, battle_label);
    gtk_widget_class_bind_template_child(widget_class, CgWindow, toasts);
    gtk_widget_class_bind_template_child(widget_class, CgWindow, sidebar);
    gtk_widget_class_bind_template_child(widget_class, CgWindow, views);
}

static void cg_window_init(CgWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->current_signals = g_signal_group_new(CG_TYPE_DOCUMENT);
    g_signal_group_connect_swapped(self->current_signals, "notify", G_CALLBACK(update_title), self);
    g_signal_group_connect_swapped(self->current_signals, "notify::file",
                                   G_CALLBACK(cg_window_update_actions), self);
    accept_drops(self);
}

static void add_views(CgWindow *self)
{
    self->editor = CG_EDITOR_VIEW(cg_editor_view_new(self->workspace));
    self->battle = CG_BATTLE_VIEW(cg_battle_view_new(self->workspace));
    self->measurements = CG_MEASUREMENTS_VIEW(cg_measurements_view_new(self->workspace));
    adw_view_stack_add_titled_with_icon(self->views, GTK_WIDGET(self->editor), "editor",
                                        _("Editor"), "document-edit-symbolic");
    adw_view_stack_add_titled_with_icon(self->views, GTK_WIDGET(self->battle), "battle",
                                        _("Battle"), "cg-battle-symbolic");
    adw_view_stack_add_titled_with_icon(self->views, GTK_WIDGET(self->measurements), "measurements",
                                        _("Results"), "cg-measure-symbolic");
    self->hills = CG_HILLS_VIEW(cg_hills_view_new(self->workspace));
    adw_view_stack_add_titled_with_icon(self->views, GTK_WIDGET(self->hills), "hills", _("Hills"),
                                        "cg-hills-symbolic");
    cg_connect(self->measurements, "watch-round", watch_round, self);
    cg_connect(self->hills, "battle", battle_against, self);

    GtkWidget *sidebar = cg_sidebar_new(self->workspace);
    gtk_revealer_set_child(self->sidebar, sidebar);
    cg_connect(sidebar, "chosen", show_chosen_warrior, self);
    cg_connect(sidebar, "close", close_from_sidebar, self);
    cg_connect(sidebar, "battle", battle_against, self);
}

CgWindow *cg_window_new(CgApplication *application, GFile *fallback)
{
    GSettings *settings = cg_application_get_settings(application);
    CgWindow *self = g_object_new(CG_TYPE_WINDOW, "application", application, "default-width",
                                  g_settings_get_int(settings, "window-width"), "default-height",
                                  g_settings_get_int(settings, "window-height"), "maximized",
                                  g_settings_get_boolean(settings, "window-maximized"), NULL);
    self->settings = g_object_ref(settings);
    self->workspace = cg_workspace_new(settings, cg_application_get_store(application));
    add_views(self);
    cg_window_add_actions(self);
    cg_window_keep_focus(self);
    cg_window_keep_wheel_on_pages(GTK_WINDOW(self));
    cg_recent_bind_menu(settings, self->recent_files);

    cg_connect(self->workspace, "message", show_toast, self);
    cg_connect(self->workspace, "propose-measurement", propose_measurement, self);
    cg_connect(self->workspace, "start-measurement", start_measurement, self);
    cg_connect(self->workspace, "opened", show_editor, self);
    cg_connect(self->workspace, "notify::current", follow_current, self);
    cg_connect(self->workspace, "field-changed", cg_window_update_actions, self);
    cg_connect(self->views, "notify::visible-child", cg_window_update_actions, self);
    cg_connect(self, "notify::is-active", check_disk, self);
    cg_connect(self, "notify::default-width", adapt_to_width, self);
    cg_connect(self, "notify::maximized", adapt_to_width, self);
    g_signal_connect(self, "unmap", G_CALLBACK(close_popovers), NULL);
    follow_current(self);
    adapt_to_width(self);
    self->session = cg_session_new(self->workspace, fallback);
    return self;
}

CgWorkspace *cg_window_get_workspace(CgWindow *self)
{
    return self->workspace;
}
