#include "app/battle/transport.h"

#include "app/battle/labels.h"
#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

struct _CgTransport {
    GtkBox parent_instance;
    CgPlayback *playback;
    GSimpleActionGroup *actions;
    GtkButton *toggle_button;
    GtkAdjustment *speed;
    GtkScale *speed_scale;
    GtkLabel *speed_label;
};

G_DEFINE_FINAL_TYPE(CgTransport, cg_transport, GTK_TYPE_BOX)

static void toggle(GSimpleAction *action, GVariant *parameter, gpointer playback)
{
    if (cg_playback_is_running(playback)) {
        cg_playback_pause(playback);
        return;
    }
    if (cg_playback_is_over(playback))
        cg_playback_seek(playback, CG_AT_STEP(0));
    cg_playback_run(playback);
}

static void step(GSimpleAction *action, GVariant *parameter, gpointer playback)
{
    cg_playback_step(playback);
}

static void step_back(GSimpleAction *action, GVariant *parameter, gpointer playback)
{
    cg_playback_step_back(playback);
}

static void next_cycle(GSimpleAction *action, GVariant *parameter, gpointer playback)
{
    cg_playback_step_cycle(playback, 1);
}

static void previous_cycle(GSimpleAction *action, GVariant *parameter, gpointer playback)
{
    cg_playback_step_cycle(playback, -1);
}

static void finish(GSimpleAction *action, GVariant *parameter, gpointer playback)
{
    cg_playback_finish(playback);
}

static void restart(GSimpleAction *action, GVariant *parameter, gpointer playback)
{
    cg_playback_restart(playback);
}

static void change_speed(CgPlayback *playback, int change)
{
    guint speed;
    g_object_get(playback, "speed", &speed, NULL);
    g_object_set(playback, "speed", CLAMP((int)speed + change, 0, CG_N_SPEEDS - 1), NULL);
}

static void faster(GSimpleAction *action, GVariant *parameter, gpointer playback)
{
    change_speed(playback, 1);
}

static void slower(GSimpleAction *action, GVariant *parameter, gpointer playback)
{
    change_speed(playback, -1);
}

static const GActionEntry action_entries[] = {
    {"toggle", toggle},
    {"step", step},
    {"finish", finish},
    {"restart", restart},
    {"faster", faster},
    {"slower", slower},
    {"step-back", step_back},
    {"next-cycle", next_cycle},
    {"previous-cycle", previous_cycle},
};

static const CgShortcut shortcuts[] = {
    {"space|p", "playback.toggle"},
    {"s", "playback.step"},
    {"b", "playback.step-back"},
    {"period", "playback.next-cycle"},
    {"comma", "playback.previous-cycle"},
    {"e", "playback.finish"},
    {"r", "playback.restart"},
    {"plus|equal|KP_Add", "playback.faster"},
    {"minus|KP_Subtract", "playback.slower"},
};

static void enable(CgTransport *self, const char *name, gboolean enabled)
{
    GAction *action = g_action_map_lookup_action(G_ACTION_MAP(self->actions), name);
    g_simple_action_set_enabled(G_SIMPLE_ACTION(action), enabled);
}

static void show_state(CgTransport *self)
{
    enable(self, "toggle", !cg_playback_is_empty(self->playback));
    enable(self, "restart", !cg_playback_is_empty(self->playback));
    enable(self, "step", !cg_playback_is_over(self->playback));
    enable(self, "next-cycle", !cg_playback_is_over(self->playback));
    enable(self, "step-back", !cg_playback_is_at_start(self->playback));
    enable(self, "previous-cycle", !cg_playback_is_at_start(self->playback));
    enable(self, "finish", !cg_playback_is_over(self->playback));

    gboolean running = cg_playback_is_running(self->playback);
    const char *icon = running ? "media-playback-pause-symbolic" : "media-playback-start-symbolic";
    if (g_strcmp0(icon, gtk_button_get_icon_name(self->toggle_button)) == 0)
        return;
    gtk_button_set_icon_name(self->toggle_button, icon);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->toggle_button),
                                running ? _("Pause (Space)") : _("Run (Space)"));
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->toggle_button),
                                   GTK_ACCESSIBLE_PROPERTY_LABEL, running ? _("Pause") : _("Run"),
                                   -1);
}

static void show_speed(CgTransport *self)
{
    guint rate = cg_playback_get_rate(self->playback);
    g_autofree char *text = cg_value_take_text(rate ? cg_plural("{n} cycle/s", "{n} cycles/s", rate)
                                                    : cg_phrase("Flat out"));
    gtk_label_set_text(self->speed_label, text);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->speed_scale),
                                   GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT, text, -1);
}

static void add_controller(GtkWidget *host, GtkShortcutScope scope, const CgShortcut *table,
                           gsize length)
{
    GtkShortcutController *controller = GTK_SHORTCUT_CONTROLLER(gtk_shortcut_controller_new());
    gtk_shortcut_controller_set_scope(controller, scope);
    for (gsize i = 0; i < length; i++) {
        GtkShortcut *shortcut = gtk_shortcut_new(gtk_shortcut_trigger_parse_string(table[i].keys),
                                                 gtk_named_action_new(table[i].action));
        if (table[i].target)
            gtk_shortcut_set_arguments(shortcut, g_variant_new_string(table[i].target));
        gtk_shortcut_controller_add_shortcut(controller, shortcut);
    }
    gtk_widget_add_controller(host, GTK_EVENT_CONTROLLER(controller));
}

/* Managed shortcuts work wherever the focus is, but only local ones get Space before the window
 * does. */
void cg_add_shortcuts(GtkWidget *host, const CgShortcut *table, gsize length)
{
    add_controller(host, GTK_SHORTCUT_SCOPE_MANAGED, table, length);
    add_controller(host, GTK_SHORTCUT_SCOPE_LOCAL, table, length);
}

void cg_transport_attach(CgTransport *self, CgPlayback *playback, GtkWidget *host)
{
    g_return_if_fail(!self->playback);
    self->playback = g_object_ref(playback);
    self->actions = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(self->actions), action_entries,
                                    G_N_ELEMENTS(action_entries), playback);
    gtk_widget_insert_action_group(host, "playback", G_ACTION_GROUP(self->actions));
    cg_add_shortcuts(host, shortcuts, G_N_ELEMENTS(shortcuts));

    gtk_adjustment_set_upper(self->speed, CG_N_SPEEDS - 1);
    g_object_bind_property(playback, "speed", self->speed, "value",
                           G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
    g_signal_connect_object(playback, "changed", G_CALLBACK(show_state), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(playback, "notify::speed", G_CALLBACK(show_speed), self,
                            G_CONNECT_SWAPPED);
    show_state(self);
    show_speed(self);
}

static void cg_transport_dispose(GObject *object)
{
    CgTransport *self = CG_TRANSPORT(object);
    gtk_widget_dispose_template(GTK_WIDGET(self), CG_TYPE_TRANSPORT);
    g_clear_object(&self->actions);
    g_clear_object(&self->playback);
    G_OBJECT_CLASS(cg_transport_parent_class)->dispose(object);
}

static void cg_transport_class_init(CgTransportClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = cg_transport_dispose;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                CG_RESOURCE_PATH "/battle-transport.ui");
    gtk_widget_class_bind_template_child(widget_class, CgTransport, toggle_button);
    gtk_widget_class_bind_template_child(widget_class, CgTransport, speed);
    gtk_widget_class_bind_template_child(widget_class, CgTransport, speed_scale);
    gtk_widget_class_bind_template_child(widget_class, CgTransport, speed_label);
}

static void cg_transport_init(CgTransport *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
