/* The last page: what will be played, how long it takes, and what speaks against it. */
#include "app/widgets/command-box.h"
#include "app/widgets/parts.h"
#include "app/widgets/sentences.h"
#include "app/wizard/cost.h"
#include "app/wizard/steps.h"
#include "app/wizard/summary.h"
#include "base/text.h"
#include "studies/study.h"

#include <glib/gi18n.h>

#define MAX_FACT_WIDTH 60

enum {
    WARRIORS,
    CONSTANTS,
    OPPONENTS,
    HELD_OUT,
    RULES,
    BUDGET,
    HYPOTHESIS,
    SEED,
    N_FACTS
};

G_DECLARE_FINAL_TYPE(CgReviewStep, cg_review_step, CG, REVIEW_STEP, CgStep)

struct _CgReviewStep {
    CgStep parent;
    CgWorkspace *workspace;
    GCancellable *pilot;
    GtkWidget *question;
    GtkWidget *estimate;
    GtkWidget *failure;
    GtkWidget *facts[N_FACTS];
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

static void show_fact(CgReviewStep *self, guint fact, CgValue *value)
{
    GtkWidget *label = self->facts[fact];
    cg_paragraph_set_value(label, value);
    gtk_widget_set_visible(gtk_widget_get_ancestor(label, ADW_TYPE_ACTION_ROW),
                           gtk_widget_get_visible(label));
    cg_value_unref(value);
}

static void enter(CgStep *step, const CgExperiment *experiment)
{
    CgReviewStep *self = CG_REVIEW_STEP(step);
    g_autofree char *seed = g_strdup_printf("%u", experiment->seed);
    g_autofree char *command = cg_experiment_command(experiment);
    cg_paragraph_set(self->question, _(cg_study_find(experiment->kind)->question));
    show_fact(self, WARRIORS, cg_summarise_sources(&experiment->warriors));
    show_fact(self, OPPONENTS, cg_summarise_opposition(experiment));
    show_fact(self, CONSTANTS, cg_summarise_variations(experiment));
    show_fact(self, HELD_OUT, cg_summarise_sources(&experiment->holdout));
    show_fact(self, HYPOTHESIS, experiment->hypothesis ? cg_text(experiment->hypothesis) : NULL);
    show_fact(self, RULES, cg_summarise_hills(experiment));
    show_fact(self, BUDGET, cg_summarise_budget(experiment));
    show_fact(self, SEED, cg_text(seed));
    cg_command_box_set(self->command, command);
    start_pilot(self, experiment);
}

/* The page is entered again whenever it comes back. */
static void unmap(GtkWidget *widget)
{
    g_cancellable_cancel(CG_REVIEW_STEP(widget)->pilot);
    GTK_WIDGET_CLASS(cg_review_step_parent_class)->unmap(widget);
}

static void cg_review_step_class_init(CgReviewStepClass *class)
{
    GTK_WIDGET_CLASS(class)->unmap = unmap;
    CG_STEP_CLASS(class)->enter = enter;
}

static void add_facts(CgReviewStep *self)
{
    const char *titles[N_FACTS] = {_("Warriors"), _("Constants"), _("Opponents"),  _("Held out"),
                                   _("Rules"),    _("Budget"),    _("Hypothesis"), _("Seed")};
    GtkWidget *group = cg_step_append_group(CG_STEP(self), NULL, NULL);
    for (guint i = 0; i < N_FACTS; i++) {
        GtkWidget *row = cg_plain_row_new(titles[i], NULL);
        self->facts[i] = cg_paragraph_new(NULL, NULL);
        g_object_set(self->facts[i], "wrap", FALSE, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL);
        adw_action_row_set_title_lines(ADW_ACTION_ROW(row), 1);
        gtk_label_set_max_width_chars(GTK_LABEL(self->facts[i]), MAX_FACT_WIDTH);
        adw_action_row_add_suffix(ADW_ACTION_ROW(row), self->facts[i]);
        adw_preferences_group_add(ADW_PREFERENCES_GROUP(group), row);
    }
}

static void cg_review_step_init(CgReviewStep *self)
{
    self->question = cg_paragraph_new(NULL, "title-3");
    self->estimate = cg_paragraph_new(NULL, NULL);
    self->failure = cg_paragraph_new(NULL, "error");
    gtk_label_set_selectable(GTK_LABEL(self->failure), TRUE);
    self->warnings = cg_sentences_new_warnings();
    self->command = cg_command_box_new();

    GtkWidget *head = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
    gtk_box_append(GTK_BOX(head), self->question);
    gtk_box_append(GTK_BOX(head), self->estimate);
    gtk_box_append(GTK_BOX(head), self->failure);
    gtk_box_append(GTK_BOX(head), GTK_WIDGET(self->warnings));
    cg_step_append(CG_STEP(self), head);
    add_facts(self);
    cg_step_append(CG_STEP(self), GTK_WIDGET(self->command));
}

CgStep *cg_review_step_new(CgWorkspace *workspace)
{
    CgReviewStep *self = g_object_new(cg_review_step_get_type(), NULL);
    self->workspace = workspace;
    return CG_STEP(self);
}
