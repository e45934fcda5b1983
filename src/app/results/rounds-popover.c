#include "app/results/rounds-popover.h"

#include "app/widgets/parts.h"
#include "app/widgets/widgets.h"
#include "app/wizard/summary.h"
#include "studies/facts.h"
#include "studies/study.h"

/* Four times the rounds halve an interval. */
#define GROWTH 4

struct _CgRoundsPopover {
    GtkPopover parent;
    CgRun *run;
    GtkSpinButton *rounds;
};

G_DEFINE_FINAL_TYPE(CgRoundsPopover, cg_rounds_popover, GTK_TYPE_POPOVER)

static guint64 rounds_played(CgRun *run)
{
    const CgExperiment *experiment = cg_run_get_experiment(run);
    const CgResult *result = cg_run_get_result(run);
    if (!result)
        return 0;
    if (result->state == CG_RESULT_FINISHED && cg_fixed_rounds(experiment) > 0)
        return cg_fixed_rounds(experiment);
    return cg_result_pairing_rounds(result, experiment, NULL);
}

static void show(GtkWidget *widget)
{
    CgRoundsPopover *self = CG_ROUNDS_POPOVER(widget);
    const CgExperiment *experiment = cg_run_get_experiment(self->run);
    guint64 played = rounds_played(self->run);
    guint64 suggested = played ? GROWTH * played : cg_study_find(experiment->kind)->default_rounds;
    gtk_spin_button_set_range(self->rounds, MIN(played + 1, CG_MAX_ROUNDS), CG_MAX_ROUNDS);
    gtk_spin_button_set_value(self->rounds, MAX(suggested, cg_fixed_rounds(experiment)));
    GTK_WIDGET_CLASS(cg_rounds_popover_parent_class)->show(widget);
}

static void play_rounds(CgRoundsPopover *self)
{
    cg_popover_close(GTK_POPOVER(self));
    cg_run_extend(self->run, CG_BUDGET_ROUNDS, cg_number_entry_get(self->rounds));
}

static void play_every_case(CgRoundsPopover *self)
{
    cg_popover_close(GTK_POPOVER(self));
    cg_run_extend(self->run, CG_BUDGET_EXACT, 0);
}

static void cg_rounds_popover_class_init(CgRoundsPopoverClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    widget_class->show = show;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                CG_RESOURCE_PATH "/results-rounds.ui");
    gtk_widget_class_bind_template_child(widget_class, CgRoundsPopover, rounds);
    gtk_widget_class_bind_template_callback(widget_class, play_rounds);
    gtk_widget_class_bind_template_callback(widget_class, play_every_case);
}

static void cg_rounds_popover_init(CgRoundsPopover *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *cg_rounds_popover_new(CgRun *run)
{
    CgRoundsPopover *self = g_object_new(CG_TYPE_ROUNDS_POPOVER, NULL);
    self->run = run;
    return GTK_WIDGET(self);
}
