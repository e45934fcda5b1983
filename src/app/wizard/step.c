#include "app/wizard/step.h"

#include "app/widgets/widgets.h"

typedef struct {
    GtkWidget *column;
    char *problem;
} CgStepPrivate;

static void init_buildable(GtkBuildableIface *iface);

G_DEFINE_ABSTRACT_TYPE_WITH_CODE(CgStep, cg_step, ADW_TYPE_BIN,
                                 G_ADD_PRIVATE(CgStep)
                                     G_IMPLEMENT_INTERFACE(GTK_TYPE_BUILDABLE, init_buildable))

static void add_section(GtkBuildable *step, GtkBuilder *builder, GObject *section, const char *type)
{
    CgStepPrivate *private = cg_step_get_instance_private(CG_STEP(step));
    gtk_box_append(GTK_BOX(private->column), GTK_WIDGET(section));
}

static void init_buildable(GtkBuildableIface *iface)
{
    iface->add_child = add_section;
}

static void finalize(GObject *object)
{
    CgStepPrivate *private = cg_step_get_instance_private(CG_STEP(object));
    g_free(private->problem);
    G_OBJECT_CLASS(cg_step_parent_class)->finalize(object);
}

static void cg_step_class_init(CgStepClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_signal_new("changed", CG_TYPE_STEP, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    gtk_widget_class_set_template_from_resource(widget_class, CG_RESOURCE_PATH "/wizard-step.ui");
    gtk_widget_class_bind_template_child_private(widget_class, CgStep, column);
}

static void cg_step_init(CgStep *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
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
