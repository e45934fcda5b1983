#include "app/results/rounds-popover.h"

#include "app/widgets/parts.h"
#include "app/wizard/summary.h"
#include "studies/facts.h"
#include "studies/study.h"

#include <glib/gi18n.h>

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
    GTK_WIDGET_CLASS(class)->show = show;
}

static void cg_rounds_popover_init(CgRoundsPopover *self)
{
    const char *title = _("Rounds against each opponent, in all");
    self->rounds = cg_number_entry_new(title, 1, CG_MAX_ROUNDS);
    gtk_spin_button_set_increments(self->rounds, 100, 1000);
    gtk_widget_set_hexpand(GTK_WIDGET(self->rounds), TRUE);
    GtkWidget *play = gtk_button_new_with_mnemonic(_("_Play"));
    gtk_widget_add_css_class(play, "suggested-action");
    g_signal_connect_swapped(play, "clicked", G_CALLBACK(play_rounds), self);
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    gtk_box_append(GTK_BOX(line), GTK_WIDGET(self->rounds));
    gtk_box_append(GTK_BOX(line), play);

    GtkWidget *exact = gtk_button_new_with_mnemonic(_("Play _Every Case"));
    g_signal_connect_swapped(exact, "clicked", G_CALLBACK(play_every_case), self);

    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 10);
    cg_widget_set_margins(column, 6, 6);
    gtk_box_append(GTK_BOX(column),
                   g_object_new(GTK_TYPE_LABEL, "label", title, "xalign", 0.0, NULL));
    gtk_box_append(GTK_BOX(column), line);
    gtk_box_append(GTK_BOX(column), exact);
    gtk_popover_set_child(GTK_POPOVER(self), column);
}

GtkWidget *cg_rounds_popover_new(CgRun *run)
{
    CgRoundsPopover *self = g_object_new(CG_TYPE_ROUNDS_POPOVER, NULL);
    self->run = run;
    return GTK_WIDGET(self);
}
