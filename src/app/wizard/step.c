#include "app/wizard/step.h"

#include "app/widgets/parts.h"

#define PAGE_WIDTH 680

typedef struct {
    GtkWidget *column;
    char *problem;
} CgStepPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(CgStep, cg_step, ADW_TYPE_BIN)

static void finalize(GObject *object)
{
    CgStepPrivate *private = cg_step_get_instance_private(CG_STEP(object));
    g_free(private->problem);
    G_OBJECT_CLASS(cg_step_parent_class)->finalize(object);
}

static void cg_step_class_init(CgStepClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_signal_new("changed", CG_TYPE_STEP, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void cg_step_init(CgStep *self)
{
    CgStepPrivate *private = cg_step_get_instance_private(self);
    private->column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 20);
    adw_bin_set_child(ADW_BIN(self), cg_scrolled_column_new(private->column, PAGE_WIDTH));
}

void cg_step_enter(CgStep *self, const CgExperiment *so_far)
{
    if (CG_STEP_GET_CLASS(self)->enter)
        CG_STEP_GET_CLASS(self)->enter(self, so_far);
}

void cg_step_apply(CgStep *self, CgExperiment *experiment)
{
    if (CG_STEP_GET_CLASS(self)->apply)
        CG_STEP_GET_CLASS(self)->apply(self, experiment);
}

const char *cg_step_get_problem(CgStep *self)
{
    CgStepPrivate *private = cg_step_get_instance_private(self);
    return private->problem;
}

void cg_step_set_problem(CgStep *self, const char *problem)
{
    CgStepPrivate *private = cg_step_get_instance_private(self);
    if (g_strcmp0(private->problem, problem) == 0)
        return;
    g_free(private->problem);
    private->problem = g_strdup(problem);
    g_signal_emit_by_name(self, "changed");
}

void cg_step_append(CgStep *self, GtkWidget *section)
{
    CgStepPrivate *private = cg_step_get_instance_private(self);
    gtk_box_append(GTK_BOX(private->column), section);
}

GtkWidget *cg_step_append_group(CgStep *self, const char *title, const char *description)
{
    GtkWidget *group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", title ? title : "",
                                    "description", description, NULL);
    cg_step_append(self, group);
    return group;
}
