/* The last page: what will be played, how long it takes, and what speaks against it. */
#include "app/widgets/command-box.h"
#include "app/widgets/parts.h"
#include "app/widgets/sentences.h"
#include "app/widgets/widgets.h"
#include "app/wizard/cost.h"
#include "app/wizard/steps.h"
#include "app/wizard/summary.h"
#include "base/text.h"
#include "studies/study.h"

#include <glib/gi18n.h>

struct _CgReviewStep {
    CgStep parent;
    CgWorkspace *workspace;
    GCancellable *pilot;
    GtkWidget *question;
    GtkWidget *estimate;
    GtkWidget *failure;
    GtkWidget *warriors;
    GtkWidget *constants;
    GtkWidget *opponents;
    GtkWidget *held_out;
    GtkWidget *rules;
    GtkWidget *budget;
    GtkWidget *hypothesis;
    GtkWidget *seed;
    CgSentences *warnings;
    CgCommandBox *command;
};

G_DEFINE_FINAL_TYPE(CgReviewStep, cg_review_step, CG_TYPE_STEP)

static void show_cost(gpointer owner, const CgPlan *plan, const GError *error)
{
    CgReviewStep *self = owner;
    if (plan) {
        g_autoptr(CgValue) cost = cg_cost_describe(plan);
        cg_paragraph_set_value(self->estimate, cost);
        cg_sentences_set(self->warnings, plan->warnings);
    } else {
        g_autofree char *reason = cg_text_printable(error->message);
        cg_paragraph_set(self->estimate, NULL);
        cg_paragraph_set(self->failure, reason);
        cg_step_set_problem(CG_STEP(self), _("This measurement cannot run as it is."));
    }
}

static void start_pilot(CgReviewStep *self, const CgExperiment *experiment)
{
    cg_paragraph_set(self->estimate, _("Timing a few rounds…"));
    cg_paragraph_set(self->failure, NULL);
    cg_sentences_set(self->warnings, NULL);
    cg_step_set_problem(CG_STEP(self), NULL);
    cg_cost_estimate(self->workspace, experiment, self, &self->pilot, show_cost);
}

/* Takes @value. Without one the label hides, and its row with it. */
static void show_fact(GtkWidget *label, CgValue *value)
{
    cg_paragraph_set_value(label, value);
    cg_value_unref(value);
}

static void enter(CgStep *step, const CgExperiment *experiment)
{
    CgReviewStep *self = CG_REVIEW_STEP(step);
    g_autofree char *seed = g_strdup_printf("%u", experiment->seed);
    g_autofree char *command = cg_experiment_command(experiment);
    cg_paragraph_set(self->question, _(cg_study_find(experiment->kind)->question));
    show_fact(self->warriors, cg_summarise_sources(&experiment->warriors));
    show_fact(self->opponents, cg_summarise_opposition(experiment));
    show_fact(self->constants, cg_summarise_variations(experiment));
    show_fact(self->held_out, cg_summarise_sources(&experiment->holdout));
    show_fact(self->hypothesis, experiment->hypothesis ? cg_text(experiment->hypothesis) : NULL);
    show_fact(self->rules, cg_summarise_hills(experiment));
    show_fact(self->budget, cg_summarise_budget(experiment));
    show_fact(self->seed, cg_text(seed));
    cg_command_box_set(self->command, command);
    start_pilot(self, experiment);
}

/* The page is entered again whenever it comes back. */
static void unmap(GtkWidget *widget)
{
    g_cancellable_cancel(CG_REVIEW_STEP(widget)->pilot);
    GTK_WIDGET_CLASS(cg_review_step_parent_class)->unmap(widget);
}

static void start(CgStep *step, CgWorkspace *workspace, const CgExperiment *preset)
{
    CgReviewStep *self = CG_REVIEW_STEP(step);
    self->workspace = workspace;
}

static void cg_review_step_class_init(CgReviewStepClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    widget_class->unmap = unmap;
    CG_STEP_CLASS(class)->start = start;
    CG_STEP_CLASS(class)->enter = enter;
    gtk_widget_class_set_template_from_resource(widget_class, CG_RESOURCE_PATH "/wizard-review.ui");
    gtk_widget_class_bind_template_child(widget_class, CgReviewStep, question);
    gtk_widget_class_bind_template_child(widget_class, CgReviewStep, estimate);
    gtk_widget_class_bind_template_child(widget_class, CgReviewStep, failure);
    gtk_widget_class_bind_template_child(widget_class, CgReviewStep, warnings);
    gtk_widget_class_bind_template_child(widget_class, CgReviewStep, command);
    gtk_widget_class_bind_template_child(widget_class, CgReviewStep, warriors);
    gtk_widget_class_bind_template_child(widget_class, CgReviewStep, constants);
    gtk_widget_class_bind_template_child(widget_class, CgReviewStep, opponents);
    gtk_widget_class_bind_template_child(widget_class, CgReviewStep, held_out);
    gtk_widget_class_bind_template_child(widget_class, CgReviewStep, rules);
    gtk_widget_class_bind_template_child(widget_class, CgReviewStep, budget);
    gtk_widget_class_bind_template_child(widget_class, CgReviewStep, hypothesis);
    gtk_widget_class_bind_template_child(widget_class, CgReviewStep, seed);
}

static void cg_review_step_init(CgReviewStep *self)
{
    g_type_ensure(CG_TYPE_SENTENCES);
    g_type_ensure(CG_TYPE_COMMAND_BOX);
    gtk_widget_init_template(GTK_WIDGET(self));
}
