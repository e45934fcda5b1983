/* The page for how many rounds to play, what to expect of them, and the seed. */
#include "app/widgets/parts.h"
#include "app/widgets/widgets.h"
#include "app/wizard/steps.h"
#include "app/wizard/summary.h"
#include "redcode/case.h"
#include "studies/study.h"
#include "studies/winner.h"

#define SECONDS_PER_MINUTE 60

struct _CgBudgetStep {
    CgStep parent;
    GtkWidget *time_group;
    GtkWidget *weights_group;
    GtkWidget *rounds_group;
    GtkSpinButton *minutes;
    GtkEditable *weights;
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

/* A search that breeds its variants knows best how long to play each. */
static gboolean offers_rounds(const CgExperiment *experiment)
{
    return !cg_experiment_searches(experiment) || experiment->variations->len > 0;
}

static void enter(CgStep *step, const CgExperiment *so_far)
{
    CgBudgetStep *self = CG_BUDGET_STEP(step);
    gboolean searches = cg_experiment_searches(so_far);
    gtk_widget_set_visible(self->time_group, searches);
    gtk_widget_set_visible(self->weights_group, searches);
    gtk_widget_set_visible(self->rounds_group, offers_rounds(so_far));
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
    if (settings & CG_TAKES_SEARCH) {
        experiment->seconds = SECONDS_PER_MINUTE * cg_number_entry_get(self->minutes);
        cg_list_entry_get(self->weights, experiment->weights);
    }
    if (!offers_rounds(experiment))
        return;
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

static void start(CgStep *step, CgWorkspace *workspace, const CgExperiment *preset)
{
    CgBudgetStep *self = CG_BUDGET_STEP(step);
    g_autoptr(CgExperiment) defaults = cg_experiment_new(NULL);
    if (!preset)
        preset = defaults;
    gtk_spin_button_set_value(self->seed, preset->seed);
    gtk_spin_button_set_value(self->margin, preset->margin);
    gtk_editable_set_text(self->hypothesis, preset->hypothesis ? preset->hypothesis : "");
    self->gain = preset->gain;
    if (preset->seconds > 0)
        gtk_spin_button_set_value(self->minutes, (double)preset->seconds / SECONDS_PER_MINUTE);
    cg_list_entry_set(self->weights, preset->weights);
    gtk_spin_button_set_range(self->rounds, 1, CG_MAX_ROUNDS);
    gtk_spin_button_set_value(self->rounds, preset->rounds);
    if (preset->budget == CG_BUDGET_ROUNDS)
        choose_rounds(self);
    else
        gtk_check_button_set_active(
            preset->budget == CG_BUDGET_EXACT ? self->exactly : self->by_default, TRUE);
}

static void cg_budget_step_class_init(CgBudgetStepClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    CG_STEP_CLASS(class)->start = start;
    CG_STEP_CLASS(class)->enter = enter;
    CG_STEP_CLASS(class)->apply = apply;
    gtk_widget_class_set_template_from_resource(widget_class, CG_RESOURCE_PATH "/wizard-budget.ui");
    gtk_widget_class_bind_template_child(widget_class, CgBudgetStep, time_group);
    gtk_widget_class_bind_template_child(widget_class, CgBudgetStep, weights_group);
    gtk_widget_class_bind_template_child(widget_class, CgBudgetStep, rounds_group);
    gtk_widget_class_bind_template_child(widget_class, CgBudgetStep, minutes);
    gtk_widget_class_bind_template_child(widget_class, CgBudgetStep, weights);
    gtk_widget_class_bind_template_child(widget_class, CgBudgetStep, default_row);
    gtk_widget_class_bind_template_child(widget_class, CgBudgetStep, rounds_row);
    gtk_widget_class_bind_template_child(widget_class, CgBudgetStep, exact_row);
    gtk_widget_class_bind_template_child(widget_class, CgBudgetStep, margin_row);
    gtk_widget_class_bind_template_child(widget_class, CgBudgetStep, by_default);
    gtk_widget_class_bind_template_child(widget_class, CgBudgetStep, by_rounds);
    gtk_widget_class_bind_template_child(widget_class, CgBudgetStep, exactly);
    gtk_widget_class_bind_template_child(widget_class, CgBudgetStep, rounds);
    gtk_widget_class_bind_template_child(widget_class, CgBudgetStep, seed);
    gtk_widget_class_bind_template_child(widget_class, CgBudgetStep, margin);
    gtk_widget_class_bind_template_child(widget_class, CgBudgetStep, hypothesis);
    gtk_widget_class_bind_template_callback(widget_class, choose_rounds);
    gtk_widget_class_bind_template_callback(widget_class, draw_seed);
}

static void cg_budget_step_init(CgBudgetStep *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
