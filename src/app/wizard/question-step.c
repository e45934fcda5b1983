/* The page that asks what the player wants to know. */
#include "app/widgets/parts.h"
#include "app/widgets/widgets.h"
#include "app/wizard/steps.h"
#include "studies/study.h"

#include <glib/gi18n.h>

struct _CgQuestionStep {
    CgStep parent;
    AdwPreferencesGroup *on_warriors;
    AdwPreferencesGroup *on_testing;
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

static void start(CgStep *step, CgWorkspace *workspace, const CgExperiment *preset)
{
    CgQuestionStep *self = CG_QUESTION_STEP(step);
    GtkCheckButton *choice = NULL;
    for (guint i = 0; i < cg_study_count(); i++) {
        const CgStudy *study = cg_study_at(i);
        g_autoptr(GtkBuilder) parts = cg_row_build(CG_RESOURCE_PATH "/wizard-question-row.ui",
                                                   _(study->question), _(study->summary));
        adw_preferences_group_add(study->about_testing ? self->on_testing : self->on_warriors,
                                  cg_part(parts, "row"));
        gtk_check_button_set_group(cg_part(parts, "choice"), choice);
        choice = cg_part(parts, "choice");
        if (i == 0 || (preset && g_str_equal(preset->kind, study->id)))
            gtk_check_button_set_active(choice, TRUE);
        cg_connect(choice, "toggled", announce, self);
        g_ptr_array_add(self->choices, choice);
    }
}

static void cg_question_step_class_init(CgQuestionStepClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    CG_STEP_CLASS(class)->start = start;
    CG_STEP_CLASS(class)->apply = apply;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                CG_RESOURCE_PATH "/wizard-question.ui");
    gtk_widget_class_bind_template_child(widget_class, CgQuestionStep, on_warriors);
    gtk_widget_class_bind_template_child(widget_class, CgQuestionStep, on_testing);
}

static void cg_question_step_init(CgQuestionStep *self)
{
    self->choices = g_ptr_array_new();
    gtk_widget_init_template(GTK_WIDGET(self));
}
