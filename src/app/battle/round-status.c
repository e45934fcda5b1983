#include "app/battle/round-status.h"

#include "app/battle/labels.h"
#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

struct _CgRoundStatus {
    GtkBox parent_instance;
    GtkLabel *round;
    GtkLabel *outcome;
    GtkLabel *cycle;
    GtkProgressBar *progress;
};

G_DEFINE_FINAL_TYPE(CgRoundStatus, cg_round_status, GTK_TYPE_BOX)

static char *describe_outcome(const CgReplay *replay, const char *const *names)
{
    int winner = cg_replay_winner(replay);
    guint survivors = cg_stepper_survivors(cg_replay_stepper(replay));
    if (cg_replay_n_warriors(replay) == 1)
        return g_strdup_printf(survivors ? _("%s survives") : _("%s dies"), names[0]);
    if (winner >= 0)
        return g_strdup_printf(_("%s wins"), names[winner]);
    if (cg_replay_n_warriors(replay) == 2)
        return g_strdup(_("Tie: time is up"));
    return g_strdup_printf(ngettext("Tie: %u survives", "Tie: %u survive", survivors), survivors);
}

static void show_outcome(CgRoundStatus *self, const CgReplay *replay, const char *const *names)
{
    gtk_widget_set_visible(GTK_WIDGET(self->outcome), cg_replay_is_over(replay));
    if (!cg_replay_is_over(replay))
        return;
    g_autofree char *text = describe_outcome(replay, names);
    gtk_label_set_text(self->outcome, text);
}

void cg_round_status_show(CgRoundStatus *self, const CgReplay *replay, const char *const *names)
{
    guint32 cycle = cg_replay_cycle(replay), limit = cg_replay_rules(replay)->max_cycles;
    cg_label_show_value(self->round,
                        cg_phrase("Round {round}", "round", cg_integer(cg_replay_round(replay))));
    cg_label_show_value(self->cycle, cg_phrase("Cycle {cycle} of {cycles}", "cycle",
                                               cg_integer(cycle), "cycles", cg_integer(limit)));
    gtk_progress_bar_set_fraction(self->progress, (double)cycle / limit);
    show_outcome(self, replay, names);
}

static void cg_round_status_dispose(GObject *object)
{
    gtk_widget_dispose_template(GTK_WIDGET(object), CG_TYPE_ROUND_STATUS);
    G_OBJECT_CLASS(cg_round_status_parent_class)->dispose(object);
}

static void cg_round_status_class_init(CgRoundStatusClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = cg_round_status_dispose;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                CG_RESOURCE_PATH "/battle-round-status.ui");
    gtk_widget_class_bind_template_child(widget_class, CgRoundStatus, round);
    gtk_widget_class_bind_template_child(widget_class, CgRoundStatus, outcome);
    gtk_widget_class_bind_template_child(widget_class, CgRoundStatus, cycle);
    gtk_widget_class_bind_template_child(widget_class, CgRoundStatus, progress);
}

static void cg_round_status_init(CgRoundStatus *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
