/* The page for how many rounds to play, what to expect of them, and the seed. */
#include "app/widgets/parts.h"
#include "app/wizard/steps.h"
#include "app/wizard/summary.h"
#include "redcode/case.h"
#include "stats/verdict.h"
#include "studies/study.h"

#include <glib/gi18n.h>

#define ROUNDS_STEP 100
#define LEAST_MARGIN 0.01
#define GREATEST_MARGIN 300

G_DECLARE_FINAL_TYPE(CgBudgetStep, cg_budget_step, CG, BUDGET_STEP, CgStep)

struct _CgBudgetStep {
    CgStep parent;
    GtkWidget *default_row;
    GtkWidget *rounds_row;
    GtkWidget *exact_row;
    GtkWidget *margin_row;
    GtkCheckButton *by_default;
    GtkCheckButton *by_rounds;
    GtkCheckButton *exactly;
    GtkSpinButton *rounds;
    GtkSpinButton *seed;
    GtkSpinButton *margin;
    GtkEditable *hypothesis;
    double gain; /* the result page asks for it, so it comes only from a preset */
};

G_DEFINE_FINAL_TYPE(CgBudgetStep, cg_budget_step, CG_TYPE_STEP)

static void set_subtitle(GtkWidget *row, CgValue *subtitle)
{
    g_autofree char *text = cg_value_render(subtitle);
    adw_action_row_set_subtitle(ADW_ACTION_ROW(row), text);
    cg_value_unref(subtitle);
}

static void choose_rounds(CgBudgetStep *self)
{
    gtk_check_button_set_active(self->by_rounds, TRUE);
}

static void enter(CgStep *step, const CgExperiment *so_far)
{
    CgBudgetStep *self = CG_BUDGET_STEP(step);
    set_subtitle(self->default_row, cg_summarise_budget(so_far));
    set_subtitle(self->rounds_row, cg_text(cg_meaning_of_rounds(so_far)));
    gtk_widget_set_visible(self->margin_row,
                           (cg_study_find(so_far->kind)->settings & CG_TAKES_MARGIN) != 0);
    set_subtitle(self->exact_row, cg_plural("{n} case for each pairing, and no luck left",
                                            "{n} cases for each pairing, and no luck left",
                                            cg_case_count(&so_far->rules)));
    if (!gtk_check_button_get_active(self->by_rounds)) {
        g_signal_handlers_block_by_func(self->rounds, choose_rounds, self);
        gtk_spin_button_set_value(self->rounds, cg_study_find(so_far->kind)->default_rounds);
        g_signal_handlers_unblock_by_func(self->rounds, choose_rounds, self);
    }
}

static void apply(CgStep *step, CgExperiment *experiment)
{
    CgBudgetStep *self = CG_BUDGET_STEP(step);
    CgSettings settings = cg_study_find(experiment->kind)->settings;
    g_autofree char *hypothesis = g_strstrip(g_strdup(gtk_editable_get_text(self->hypothesis)));
    if (*hypothesis)
        experiment->hypothesis = g_steal_pointer(&hypothesis);
    gtk_spin_button_update(self->margin);
    if (settings & CG_TAKES_MARGIN)
        experiment->margin = gtk_spin_button_get_value(self->margin);
    if (settings & CG_TAKES_GAIN)
        experiment->gain = self->gain;
    experiment->seed = cg_number_entry_get(self->seed);
    if (gtk_check_button_get_active(self->exactly)) {
        experiment->budget = CG_BUDGET_EXACT;
    } else if (gtk_check_button_get_active(self->by_rounds)) {
        experiment->budget = CG_BUDGET_ROUNDS;
        experiment->rounds = cg_number_entry_get(self->rounds);
    }
}

static void draw_seed(CgBudgetStep *self)
{
    g_autoptr(CgExperiment) fresh = cg_experiment_new(NULL);
    gtk_spin_button_set_value(self->seed, fresh->seed);
}

static void cg_budget_step_class_init(CgBudgetStepClass *class)
{
    CG_STEP_CLASS(class)->enter = enter;
    CG_STEP_CLASS(class)->apply = apply;
}

static void add_budgets(CgBudgetStep *self)
{
    GtkWidget *group = cg_step_append_group(CG_STEP(self), _("How many rounds?"),
                                            _("You can stop at any time, or add rounds later."));
    self->default_row = cg_plain_row_new(_("What suits the question"), NULL);
    self->by_default = cg_choice_add(group, self->default_row, NULL);
    gtk_check_button_set_active(self->by_default, TRUE);

    GtkWidget *row = cg_plain_row_new(_("A number of rounds"), NULL);
    self->rounds_row = row;
    self->rounds = cg_number_entry_new(_("Rounds"), 1, CG_MAX_ROUNDS);
    gtk_spin_button_set_increments(self->rounds, ROUNDS_STEP, 10 * ROUNDS_STEP);
    g_signal_connect_swapped(self->rounds, "changed", G_CALLBACK(choose_rounds), self);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row), GTK_WIDGET(self->rounds));
    self->by_rounds = cg_choice_add(group, row, self->by_default);

    self->exact_row = cg_plain_row_new(_("Exact"), NULL);
    self->exactly = cg_choice_add(group, self->exact_row, self->by_default);
}

static void add_expectations(CgBudgetStep *self)
{
    GtkWidget *group = cg_step_append_group(
        CG_STEP(self), _("What do you expect?"),
        _("A hypothesis that you write down now is kept with the result and its report."));
    self->hypothesis = g_object_new(ADW_TYPE_ENTRY_ROW, "name", "wizard-hypothesis", "title",
                                    _("Hypothesis (optional)"), NULL);
    adw_preferences_group_add(ADW_PREFERENCES_GROUP(group), GTK_WIDGET(self->hypothesis));

    self->margin_row =
        cg_plain_row_new(_("Margin"), _("A difference of fewer points than this counts as level"));
    self->margin = cg_number_entry_new(_("Margin, in points"), 0, GREATEST_MARGIN);
    gtk_spin_button_set_range(self->margin, LEAST_MARGIN, GREATEST_MARGIN);
    gtk_spin_button_set_increments(self->margin, 0.5, 2);
    g_object_set(self->margin, "digits", 2, "value", CG_DEFAULT_MARGIN, NULL);
    adw_action_row_add_suffix(ADW_ACTION_ROW(self->margin_row), GTK_WIDGET(self->margin));
    adw_preferences_group_add(ADW_PREFERENCES_GROUP(group), self->margin_row);
}

static void add_seed(CgBudgetStep *self)
{
    GtkWidget *row = cg_plain_row_new(_("Seed"), _("The same seed gives the same result"));
    GtkWidget *fresh = cg_icon_button_new("view-refresh-symbolic", _("Draw a Fresh Seed"));
    g_signal_connect_swapped(fresh, "clicked", G_CALLBACK(draw_seed), self);
    self->seed = cg_number_entry_new(_("Seed"), 0, G_MAXUINT32);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row), fresh);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row), GTK_WIDGET(self->seed));
    GtkWidget *group = cg_step_append_group(CG_STEP(self), NULL, NULL);
    adw_preferences_group_add(ADW_PREFERENCES_GROUP(group), row);
}

static void cg_budget_step_init(CgBudgetStep *self)
{
    add_budgets(self);
    add_expectations(self);
    add_seed(self);
    draw_seed(self);
}

CgStep *cg_budget_step_new(const CgExperiment *preset)
{
    CgBudgetStep *self = g_object_new(cg_budget_step_get_type(), NULL);
    if (preset) {
        gtk_spin_button_set_value(self->seed, preset->seed);
        gtk_spin_button_set_value(self->margin, preset->margin);
        gtk_editable_set_text(self->hypothesis, preset->hypothesis ? preset->hypothesis : "");
        self->gain = preset->gain;
    }
    if (preset && preset->budget == CG_BUDGET_ROUNDS) {
        gtk_spin_button_set_value(self->rounds, preset->rounds);
        choose_rounds(self);
    } else {
        gboolean exact = preset && preset->budget == CG_BUDGET_EXACT;
        gtk_check_button_set_active(exact ? self->exactly : self->by_default, TRUE);
    }
    return CG_STEP(self);
}
