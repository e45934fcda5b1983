#include "app/battle/round-status.h"

#include "app/application.h"

#include <glib/gi18n.h>

struct _CgRoundStatus {
    GtkBox parent_instance;
    GtkLabel *round;
    GtkLabel *outcome;
    GtkLabel *cycle;
    GtkProgressBar *progress;
};

G_DEFINE_FINAL_TYPE(CgRoundStatus, cg_round_status, GTK_TYPE_BOX)

static void show_outcome(CgRoundStatus *self, const CgReplay *replay, const char *const *names)
{
    gtk_widget_set_visible(GTK_WIDGET(self->outcome), cg_replay_is_over(replay));
    if (!cg_replay_is_over(replay))
        return;
    int winner = cg_replay_winner(replay);
    g_autofree char *text =
        winner >= 0 ? g_strdup_printf(_("%s wins"), names[winner]) : g_strdup(_("Tie: time is up"));
    gtk_label_set_text(self->outcome, text);
}

void cg_round_status_show(CgRoundStatus *self, const CgReplay *replay, const char *const *names)
{
    guint32 cycle = cg_replay_cycle(replay), limit = cg_replay_rules(replay)->max_cycles;
    g_autofree char *round_text = g_strdup_printf(_("Round %'u"), cg_replay_round(replay));
    g_autofree char *cycle_text = g_strdup_printf(_("Cycle %'u of %'u"), cycle, limit);
    gtk_label_set_text(self->round, round_text);
    gtk_label_set_text(self->cycle, cycle_text);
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
