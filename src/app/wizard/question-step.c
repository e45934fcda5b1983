/* The page that asks what the player wants to know. */
#include "app/widgets/parts.h"
#include "app/widgets/widgets.h"
#include "app/wizard/steps.h"
#include "studies/study.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE(CgQuestionStep, cg_question_step, CG, QUESTION_STEP, CgStep)

struct _CgQuestionStep {
    CgStep parent;
    GPtrArray *choices; /* GtkCheckButton, one for each study */
};

G_DEFINE_FINAL_TYPE(CgQuestionStep, cg_question_step, CG_TYPE_STEP)

static void apply(CgStep *step, CgExperiment *experiment)
{
    CgQuestionStep *self = CG_QUESTION_STEP(step);
    for (guint i = 0; i < self->choices->len; i++) {
        if (gtk_check_button_get_active(g_ptr_array_index(self->choices, i))) {
            g_free(experiment->kind);
            experiment->kind = g_strdup(cg_study_at(i)->id);
        }
    }
}

static void announce(CgQuestionStep *self, GtkCheckButton *choice)
{
    if (gtk_check_button_get_active(choice))
        g_signal_emit_by_name(self, "changed");
}

static void finalize(GObject *object)
{
    g_ptr_array_unref(CG_QUESTION_STEP(object)->choices);
    G_OBJECT_CLASS(cg_question_step_parent_class)->finalize(object);
}

static void cg_question_step_class_init(CgQuestionStepClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    CG_STEP_CLASS(class)->apply = apply;
}

static void cg_question_step_init(CgQuestionStep *self)
{
    self->choices = g_ptr_array_new();
}

CgStep *cg_question_step_new(const CgExperiment *preset)
{
    CgQuestionStep *self = g_object_new(cg_question_step_get_type(), NULL);
    GtkWidget *on_warriors =
        cg_step_append_group(CG_STEP(self), _("What do you want to know?"), NULL);
    GtkWidget *on_testing = cg_step_append_group(
        CG_STEP(self), _("Or study how you test"),
        _("Each study gives advice on how to spend rounds, from your own warriors."));
    GtkCheckButton *choice = NULL;
    for (guint i = 0; i < cg_study_count(); i++) {
        const CgStudy *study = cg_study_at(i);
        GtkWidget *row = cg_plain_row_new(_(study->question), _(study->summary));
        choice = cg_choice_add(study->about_testing ? on_testing : on_warriors, row, choice);
        if (i == 0 || (preset && g_str_equal(preset->kind, study->id)))
            gtk_check_button_set_active(choice, TRUE);
        cg_connect(choice, "toggled", announce, self);
        g_ptr_array_add(self->choices, choice);
    }
    return CG_STEP(self);
}
