/* The page for the hill, and for single rules that differ from it. */
#include "app/widgets/parts.h"
#include "app/widgets/widgets.h"
#include "app/wizard/steps.h"
#include "app/wizard/summary.h"
#include "experiment/hill-choice.h"
#include "redcode/rule-fields.h"
#include "studies/study.h"

#include <glib/gi18n.h>

#define MORE_COLUMNS 6

struct _CgRulesStep {
    CgStep parent;
    CgRules rules;
    CgExperiment *so_far;    /* NULL until the page is entered */
    CgHillChoice choice;     /* of its warriors */
    gboolean fixed;          /* the rules no longer follow that choice */
    gboolean warriors_chose; /* them at first, and the player has changed nothing */
    gboolean showing;        /* the widgets are being set, not edited */
    GtkCheckButton *hills[CG_N_HILLS];
    GtkSpinButton *entries[CG_N_RULES]; /* NULL for a rule that only a hill sets */
    AdwPreferencesGroup *hill_group;
    AdwComboRow *pmars;
    AdwExpanderRow *expander;
    GtkWidget *more_group; /* visible if the question can be repeated on further hills */
    GtkGrid *more_grid;
    GtkToggleButton *more_hills[CG_N_HILLS];
};

G_DEFINE_FINAL_TYPE(CgRulesStep, cg_rules_step, CG_TYPE_STEP)

static void show_reason(CgRulesStep *self)
{
    self->so_far->rules = self->rules;
    self->so_far->warriors_chose = self->warriors_chose;
    g_autoptr(CgValue) reason = cg_hill_choice_reason(&self->choice, self->so_far);
    g_autoptr(CgValue) warning = cg_hill_choice_warning(&self->choice, self->so_far);
    g_autofree char *why = cg_value_render(reason);
    g_autofree char *doubt = cg_value_render(warning);
    g_autofree char *markup = g_markup_printf_escaped("%s %s", why, doubt);
    adw_preferences_group_set_description(self->hill_group, markup);
}

static void show_rules(CgRulesStep *self)
{
    self->showing = TRUE;
    for (guint i = 0; i < CG_N_RULES; i++)
        if (self->entries[i])
            gtk_spin_button_set_value(self->entries[i], cg_rule_get(&self->rules, cg_rule_at(i)));
    const CgHill *hill = cg_hill_for_rules(&self->rules);
    for (guint i = 0; i < CG_N_HILLS; i++) {
        gtk_check_button_set_active(self->hills[i], hill == cg_hill_at(i));
        gtk_widget_set_sensitive(GTK_WIDGET(self->more_hills[i]), hill != cg_hill_at(i));
    }
    self->showing = FALSE;
    if (self->so_far)
        show_reason(self);

    adw_expander_row_set_subtitle(self->expander,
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
    self->fixed = TRUE;
    self->warriors_chose = FALSE;
    show_rules(self);
}

static void on_rule_changed(GtkSpinButton *entry, CgRulesStep *self)
{
    guint index = 0;
    while (self->entries[index] != entry)
        index++;
    guint32 value = (guint32)gtk_spin_button_get_value(entry);
    if (self->showing || value == cg_rule_get(&self->rules, cg_rule_at(index)))
        return;
    cg_rules_change(&self->rules, cg_rule_at(index), value);
    self->fixed = TRUE;
    self->warriors_chose = FALSE;
    show_rules(self);
}

static void enter(CgStep *step, const CgExperiment *so_far)
{
    CgRulesStep *self = CG_RULES_STEP(step);
    for (guint i = 0; self->fixed && i < CG_N_RULES; i++)
        if (self->entries[i])
            gtk_spin_button_update(self->entries[i]);
    g_clear_pointer(&self->so_far, cg_experiment_free);
    self->so_far = cg_experiment_copy(so_far);
    CgPmars pmars = adw_combo_row_get_selected(self->pmars);
    self->choice = cg_choose_hill(&self->so_far->warriors, pmars);
    if (!self->fixed) {
        self->warriors_chose = so_far->warriors_chose;
        self->rules =
            self->warriors_chose ? cg_hill_rules(self->choice.hill, pmars) : so_far->rules;
        adw_combo_row_set_selected(self->pmars, self->rules.pmars);
    }
    gtk_widget_set_visible(self->more_group,
                           (cg_study_find(so_far->kind)->settings & CG_TAKES_MORE_HILLS) != 0);
    show_rules(self);
}

static void apply(CgStep *step, CgExperiment *experiment)
{
    CgRulesStep *self = CG_RULES_STEP(step);
    experiment->rules = self->rules;
    experiment->warriors_chose = self->warriors_chose;
    experiment->rules.pmars = adw_combo_row_get_selected(self->pmars);
    for (guint i = 0; gtk_widget_get_visible(self->more_group) && i < CG_N_HILLS; i++)
        if (gtk_toggle_button_get_active(self->more_hills[i]) &&
            cg_hill_at(i) != cg_hill_for_rules(&self->rules))
            g_ptr_array_add(experiment->more_hills, (gpointer)cg_hill_at(i));
}

static void add_hill(CgRulesStep *self, guint index)
{
    const CgHill *hill = cg_hill_at(index);
    g_autoptr(CgValue) figures = cg_summarise_rules(&hill->rules);
    g_autofree char *subtitle = cg_value_render(figures);
    g_autoptr(GtkBuilder) parts =
        cg_row_build(CG_RESOURCE_PATH "/wizard-hill-row.ui", _(hill->title), subtitle);
    gtk_label_set_text(cg_part(parts, "name"), hill->name);
    gtk_check_button_set_group(cg_part(parts, "choice"), self->hills[0]);
    self->hills[index] = cg_part(parts, "choice");
    g_signal_connect_object(self->hills[index], "toggled", G_CALLBACK(on_hill_toggled), self, 0);
    adw_preferences_group_add(self->hill_group, cg_part(parts, "row"));

    self->more_hills[index] = cg_part(parts, "also");
    g_object_set(self->more_hills[index], "label", hill->name, "tooltip-text", _(hill->title),
                 NULL);
    gtk_grid_attach(self->more_grid, cg_part(parts, "also"), (int)index % MORE_COLUMNS,
                    (int)index / MORE_COLUMNS, 1, 1);
}

static GtkSpinButton *add_rule(CgRulesStep *self, const CgRuleField *rule)
{
    g_autoptr(GtkBuilder) parts =
        cg_row_build(CG_RESOURCE_PATH "/wizard-rule-row.ui", _(rule->title), NULL);
    GtkSpinButton *entry = cg_part(parts, "entry");
    gtk_spin_button_set_range(entry, rule->least, rule->most);
    cg_widget_set_spoken_name(GTK_WIDGET(entry), _(rule->title));
    g_signal_connect_object(entry, "value-changed", G_CALLBACK(on_rule_changed), self, 0);
    adw_expander_row_add_row(self->expander, cg_part(parts, "row"));
    return entry;
}

static void start(CgStep *step, CgWorkspace *workspace, const CgExperiment *preset)
{
    CgRulesStep *self = CG_RULES_STEP(step);
    for (guint i = 0; i < CG_N_HILLS; i++)
        add_hill(self, i);
    for (guint i = 0; i < CG_N_RULES; i++)
        if (cg_rule_at(i)->option)
            self->entries[i] = add_rule(self, cg_rule_at(i));

    adw_combo_row_set_selected(self->pmars,
                               preset ? preset->rules.pmars : cg_workspace_get_pmars(workspace));
    self->fixed = preset != NULL;
    self->warriors_chose = !preset || preset->warriors_chose;
    self->rules = preset ? preset->rules : cg_hill_at(0)->rules;
    for (guint i = 0; preset && i < CG_N_HILLS; i++)
        gtk_toggle_button_set_active(self->more_hills[i],
                                     g_ptr_array_find(preset->more_hills, cg_hill_at(i), NULL));
    adw_expander_row_set_expanded(self->expander, !cg_hill_for_rules(&self->rules));
    show_rules(self);
}

static void finalize(GObject *object)
{
    g_clear_pointer(&CG_RULES_STEP(object)->so_far, cg_experiment_free);
    G_OBJECT_CLASS(cg_rules_step_parent_class)->finalize(object);
}

static void cg_rules_step_class_init(CgRulesStepClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    CG_STEP_CLASS(class)->start = start;
    CG_STEP_CLASS(class)->enter = enter;
    CG_STEP_CLASS(class)->apply = apply;
    gtk_widget_class_set_template_from_resource(widget_class, CG_RESOURCE_PATH "/wizard-rules.ui");
    gtk_widget_class_bind_template_child(widget_class, CgRulesStep, hill_group);
    gtk_widget_class_bind_template_child(widget_class, CgRulesStep, more_group);
    gtk_widget_class_bind_template_child(widget_class, CgRulesStep, more_grid);
    gtk_widget_class_bind_template_child(widget_class, CgRulesStep, expander);
    gtk_widget_class_bind_template_child(widget_class, CgRulesStep, pmars);
}

static void cg_rules_step_init(CgRulesStep *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
