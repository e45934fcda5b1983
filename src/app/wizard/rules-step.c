/* The page for the hill, and for single rules that differ from it. */
#include "app/widgets/parts.h"
#include "app/wizard/steps.h"
#include "app/wizard/summary.h"
#include "studies/study.h"

#include <glib/gi18n.h>

enum {
    CORE_SIZE,
    CYCLES,
    PROCESSES,
    LENGTH,
    DISTANCE,
    PSPACE_SIZE,
    N_RULES
};

static const struct {
    const char *title;
    gsize offset;
    guint32 limit;
} single_rules[N_RULES] = {
    {N_("Core size"), offsetof(CgRules, core_size), CG_MAX_CORE_SIZE},
    {N_("Cycles until a tie"), offsetof(CgRules, max_cycles), CG_MAX_CYCLES},
    {N_("Most processes"), offsetof(CgRules, max_processes), CG_MAX_PROCESSES},
    {N_("Greatest length"), offsetof(CgRules, max_length), CG_MAX_LENGTH},
    {N_("Least distance"), offsetof(CgRules, min_distance), CG_MAX_CORE_SIZE},
    {N_("P-space size"), offsetof(CgRules, pspace_size), CG_MAX_CORE_SIZE},
};

G_DECLARE_FINAL_TYPE(CgRulesStep, cg_rules_step, CG, RULES_STEP, CgStep)

struct _CgRulesStep {
    CgStep parent;
    CgRules rules;
    gboolean chosen;  /* by the player, so the warrior's own hill no longer counts */
    gboolean showing; /* the widgets are being set, not edited */
    GtkCheckButton *hills[CG_N_HILLS];
    GtkSpinButton *entries[N_RULES];
    GtkWidget *expander;
    GtkWidget *more_group; /* visible if the question can be repeated on further hills */
    GtkToggleButton *more_hills[CG_N_HILLS];
};

G_DEFINE_FINAL_TYPE(CgRulesStep, cg_rules_step, CG_TYPE_STEP)

static guint32 *rule_of(CgRulesStep *self, guint rule)
{
    return G_STRUCT_MEMBER_P(&self->rules, single_rules[rule].offset);
}

static void show_rules(CgRulesStep *self)
{
    self->showing = TRUE;
    for (guint i = 0; i < N_RULES; i++)
        gtk_spin_button_set_value(self->entries[i], *rule_of(self, i));
    const CgHill *hill = cg_hill_for_rules(&self->rules);
    for (guint i = 0; i < CG_N_HILLS; i++) {
        gtk_check_button_set_active(self->hills[i], hill == cg_hill_at(i));
        gtk_widget_set_visible(GTK_WIDGET(self->more_hills[i]), hill != cg_hill_at(i));
    }
    self->showing = FALSE;

    adw_expander_row_set_subtitle(ADW_EXPANDER_ROW(self->expander),
                                  hill ? "" : _("These rules differ from every hill’s"));
    g_autoptr(GError) error = NULL;
    cg_rules_validate(&self->rules, 2, &error);
    cg_step_set_problem(CG_STEP(self), error ? error->message : NULL);
}

static void on_hill_toggled(GtkCheckButton *button, CgRulesStep *self)
{
    if (self->showing || !gtk_check_button_get_active(button))
        return;
    for (guint i = 0; i < CG_N_HILLS; i++)
        if (self->hills[i] == button)
            self->rules = cg_hill_at(i)->rules;
    self->chosen = TRUE;
    show_rules(self);
}

static void on_rule_changed(GtkSpinButton *entry, CgRulesStep *self)
{
    guint rule = 0;
    while (self->entries[rule] != entry)
        rule++;
    guint32 value = (guint32)gtk_spin_button_get_value(entry);
    if (self->showing || value == *rule_of(self, rule))
        return;

    /* As in pMARS, two rules follow those that they derive from, until they are set apart. */
    CgRules *rules = &self->rules;
    if (rule == LENGTH && rules->min_distance == rules->max_length)
        rules->min_distance = value;
    if (rule == CORE_SIZE && rules->pspace_size == cg_default_pspace_size(rules->core_size))
        rules->pspace_size = cg_default_pspace_size(value);
    *rule_of(self, rule) = value;
    self->chosen = TRUE;
    show_rules(self);
}

static void enter(CgStep *step, const CgExperiment *so_far)
{
    CgRulesStep *self = CG_RULES_STEP(step);
    for (guint i = 0; self->chosen && i < N_RULES; i++)
        gtk_spin_button_update(self->entries[i]);
    if (!self->chosen)
        self->rules = so_far->rules;
    gtk_widget_set_visible(self->more_group,
                           (cg_study_find(so_far->kind)->settings & CG_TAKES_MORE_HILLS) != 0);
    show_rules(self);
}

static void apply(CgStep *step, CgExperiment *experiment)
{
    CgRulesStep *self = CG_RULES_STEP(step);
    experiment->rules = self->rules;
    for (guint i = 0; gtk_widget_get_visible(self->more_group) && i < CG_N_HILLS; i++)
        if (gtk_toggle_button_get_active(self->more_hills[i]) &&
            cg_hill_at(i) != cg_hill_for_rules(&self->rules))
            g_ptr_array_add(experiment->more_hills, (gpointer)cg_hill_at(i));
}

static void cg_rules_step_class_init(CgRulesStepClass *class)
{
    CG_STEP_CLASS(class)->enter = enter;
    CG_STEP_CLASS(class)->apply = apply;
}

static void add_hills(CgRulesStep *self)
{
    GtkWidget *group = cg_step_append_group(CG_STEP(self), _("Which hill’s rules?"), NULL);
    for (guint i = 0; i < CG_N_HILLS; i++) {
        const CgHill *hill = cg_hill_at(i);
        g_autoptr(CgValue) figures = cg_summarise_rules(&hill->rules);
        g_autofree char *subtitle = cg_value_render(figures);
        GtkWidget *row = cg_plain_row_new(_(hill->title), subtitle);
        GtkWidget *name = gtk_label_new(hill->name);
        gtk_widget_add_css_class(name, "dim-label");
        adw_action_row_add_suffix(ADW_ACTION_ROW(row), name);
        self->hills[i] = cg_choice_add(group, row, i > 0 ? self->hills[0] : NULL);
        g_signal_connect_object(self->hills[i], "toggled", G_CALLBACK(on_hill_toggled), self, 0);
    }
}

static void add_more_hills(CgRulesStep *self)
{
    self->more_group = cg_step_append_group(
        CG_STEP(self), _("Also on other hills?"),
        _("Each gets a row of its own, to check the finding under other rules."));
    GtkWidget *line = g_object_new(GTK_TYPE_BOX, "spacing", 6, "homogeneous", TRUE, "name",
                                   "wizard-more-hills", NULL);
    for (guint i = 0; i < CG_N_HILLS; i++) {
        self->more_hills[i] = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", cg_hill_at(i)->name,
                                           "tooltip-text", _(cg_hill_at(i)->title), NULL);
        gtk_box_append(GTK_BOX(line), GTK_WIDGET(self->more_hills[i]));
    }
    gtk_widget_add_css_class(line, "hill-choices");
    adw_preferences_group_add(ADW_PREFERENCES_GROUP(self->more_group), line);
}

static void add_single_rules(CgRulesStep *self)
{
    self->expander = g_object_new(ADW_TYPE_EXPANDER_ROW, "title", _("Change single rules"), NULL);
    for (guint i = 0; i < N_RULES; i++) {
        const char *title = _(single_rules[i].title);
        GtkWidget *row = cg_plain_row_new(title, NULL);
        self->entries[i] = cg_number_entry_new(title, 1, single_rules[i].limit);
        g_signal_connect_object(self->entries[i], "value-changed", G_CALLBACK(on_rule_changed),
                                self, 0);
        adw_action_row_add_suffix(ADW_ACTION_ROW(row), GTK_WIDGET(self->entries[i]));
        adw_expander_row_add_row(ADW_EXPANDER_ROW(self->expander), row);
    }
    GtkWidget *group = cg_step_append_group(CG_STEP(self), NULL, NULL);
    adw_preferences_group_add(ADW_PREFERENCES_GROUP(group), self->expander);
}

static void cg_rules_step_init(CgRulesStep *self)
{
    add_hills(self);
    add_more_hills(self);
    add_single_rules(self);
}

CgStep *cg_rules_step_new(const CgExperiment *preset)
{
    CgRulesStep *self = g_object_new(cg_rules_step_get_type(), NULL);
    self->chosen = preset != NULL;
    self->rules = preset ? preset->rules : cg_hill_at(0)->rules;
    for (guint i = 0; preset && i < CG_N_HILLS; i++)
        gtk_toggle_button_set_active(self->more_hills[i],
                                     g_ptr_array_find(preset->more_hills, cg_hill_at(i), NULL));
    adw_expander_row_set_expanded(ADW_EXPANDER_ROW(self->expander),
                                  !cg_hill_for_rules(&self->rules));
    show_rules(self);
    return CG_STEP(self);
}
