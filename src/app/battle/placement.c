#include "app/battle/placement.h"

#include "app/widgets/widgets.h"

/* In the order of the drop-down list. */
typedef enum {
    START_IN_TURN,
    START_AT_RANDOM,
    START_WARRIOR,
    START_OPPONENT,
} StartRule;

struct _CgPlacement {
    GtkBox parent_instance;
    GtkSpinButton *position;
    GtkToggleButton *random_position;
    GtkDropDown *start_rule;
    guint round;
    guint starter;
    gboolean updating; /* so a change is not the player's */
};

G_DEFINE_FINAL_TYPE(CgPlacement, cg_placement, GTK_TYPE_BOX)

static void deal_position(CgPlacement *self)
{
    if (!gtk_toggle_button_get_active(self->random_position))
        return;
    double low, high;
    gtk_spin_button_get_range(self->position, &low, &high);
    self->updating = TRUE;
    gtk_spin_button_set_value(self->position, g_random_int_range((int)low, (int)high + 1));
    self->updating = FALSE;
}

static void deal_starter(CgPlacement *self)
{
    StartRule rule = gtk_drop_down_get_selected(self->start_rule);
    if (rule == START_IN_TURN)
        self->starter = self->round % 2 == 0;
    else if (rule == START_AT_RANDOM)
        self->starter = g_random_int_range(0, 2);
    else
        self->starter = rule == START_OPPONENT;
}

static void on_position_changed(CgPlacement *self)
{
    if (self->updating)
        return;
    gtk_toggle_button_set_active(self->random_position, FALSE);
    g_signal_emit_by_name(self, "changed");
}

static void on_random_toggled(CgPlacement *self)
{
    if (self->updating || !gtk_toggle_button_get_active(self->random_position))
        return;
    deal_position(self);
    g_signal_emit_by_name(self, "changed");
}

static void on_start_rule_changed(CgPlacement *self)
{
    guint before = self->starter;
    deal_starter(self);
    if (!self->updating && self->starter != before)
        g_signal_emit_by_name(self, "changed");
}

static void set_rules(CgPlacement *self, const CgRules *rules)
{
    self->updating = TRUE;
    gtk_spin_button_set_range(self->position, cg_case_position(rules, 0),
                              cg_case_position(rules, cg_case_count(rules) - 1));
    self->updating = FALSE;
}

void cg_placement_deal(CgPlacement *self, const CgRules *rules, guint round)
{
    self->round = round;
    set_rules(self, rules);
    deal_position(self);
    deal_starter(self);
}

void cg_placement_fix(CgPlacement *self, const CgRules *rules, CgCase round)
{
    set_rules(self, rules);
    self->updating = TRUE;
    gtk_toggle_button_set_active(self->random_position, FALSE);
    gtk_spin_button_set_value(self->position, cg_case_position(rules, round));
    gtk_drop_down_set_selected(self->start_rule, START_WARRIOR + cg_case_starter(round));
    self->updating = FALSE;
}

void cg_placement_release(CgPlacement *self)
{
    self->updating = TRUE;
    gtk_toggle_button_set_active(self->random_position, TRUE);
    gtk_drop_down_set_selected(self->start_rule, START_IN_TURN);
    self->updating = FALSE;
}

guint32 cg_placement_get_position(CgPlacement *self)
{
    return gtk_spin_button_get_value_as_int(self->position);
}

guint cg_placement_get_starter(CgPlacement *self)
{
    return self->starter;
}

static void cg_placement_dispose(GObject *object)
{
    gtk_widget_dispose_template(GTK_WIDGET(object), CG_TYPE_PLACEMENT);
    G_OBJECT_CLASS(cg_placement_parent_class)->dispose(object);
}

static void cg_placement_class_init(CgPlacementClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = cg_placement_dispose;
    g_signal_new("changed", CG_TYPE_PLACEMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                CG_RESOURCE_PATH "/battle-placement.ui");
    gtk_widget_class_bind_template_child(widget_class, CgPlacement, position);
    gtk_widget_class_bind_template_child(widget_class, CgPlacement, random_position);
    gtk_widget_class_bind_template_child(widget_class, CgPlacement, start_rule);
    gtk_widget_class_bind_template_callback(widget_class, on_position_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_random_toggled);
    gtk_widget_class_bind_template_callback(widget_class, on_start_rule_changed);
}

static void cg_placement_init(CgPlacement *self)
{
    self->round = 1;
    gtk_widget_init_template(GTK_WIDGET(self));
}
