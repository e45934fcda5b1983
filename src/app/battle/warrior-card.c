#include "app/battle/warrior-card.h"

#include "app/battle/labels.h"
#include "app/battle/palette.h"
#include "app/widgets/widgets.h"

#include <glib/gi18n.h>
#include <math.h>

struct _CgWarriorCard {
    GtkBox parent_instance;
    GtkDrawingArea *swatch;
    GtkDrawingArea *process_bar;
    GtkLabel *name;
    GtkLabel *processes;
    GtkLabel *tally;
    guint warrior;
    double fill;
};

G_DEFINE_FINAL_TYPE(CgWarriorCard, cg_warrior_card, GTK_TYPE_BOX)

static void draw_bar(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    CgWarriorCard *self = data;
    CgPalette palette;
    cg_palette_init(&palette);
    cg_colour_set_source(cr, palette.warriors[self->warrior], 0.2);
    cairo_paint(cr);
    cg_colour_set_source(cr, palette.warriors[self->warrior], 1);
    cairo_rectangle(cr, 0, 0, area == self->process_bar ? ceil(width * self->fill) : width, height);
    cairo_fill(cr);
}

/* On a linear scale, a dozen processes would look like none. */
static double bar_fill(guint32 processes, guint32 limit)
{
    return log1p(processes) / log1p(limit);
}

void cg_warrior_card_show(CgWarriorCard *self, const CgReplay *replay, guint warrior,
                          const char *name)
{
    guint32 count = cg_stepper_process_count(cg_replay_stepper(replay), warrior);
    CgMatchTally tally = cg_replay_tally(replay, warrior);
    g_autofree char *tally_text =
        cg_replay_n_warriors(replay) == 1
            ? g_strdup_printf(_("Survived %'u · Died %'u"), tally.wins, tally.losses)
            : g_strdup_printf(_("Won %'u · Tied %'u · Lost %'u"), tally.wins, tally.ties,
                              tally.losses);
    gtk_label_set_text(self->name, name);
    cg_label_show_value(self->processes, count ? cg_plural("{n} process", "{n} processes", count)
                                               : cg_phrase("No processes left"));
    gtk_label_set_text(self->tally, tally_text);

    if (warrior != self->warrior)
        gtk_widget_queue_draw(GTK_WIDGET(self->swatch));
    self->warrior = warrior;
    self->fill = bar_fill(count, cg_replay_rules(replay)->max_processes);
    gtk_widget_queue_draw(GTK_WIDGET(self->process_bar));
}

static void cg_warrior_card_dispose(GObject *object)
{
    gtk_widget_dispose_template(GTK_WIDGET(object), CG_TYPE_WARRIOR_CARD);
    G_OBJECT_CLASS(cg_warrior_card_parent_class)->dispose(object);
}

static void cg_warrior_card_class_init(CgWarriorCardClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = cg_warrior_card_dispose;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                CG_RESOURCE_PATH "/battle-warrior-card.ui");
    gtk_widget_class_bind_template_child(widget_class, CgWarriorCard, swatch);
    gtk_widget_class_bind_template_child(widget_class, CgWarriorCard, process_bar);
    gtk_widget_class_bind_template_child(widget_class, CgWarriorCard, name);
    gtk_widget_class_bind_template_child(widget_class, CgWarriorCard, processes);
    gtk_widget_class_bind_template_child(widget_class, CgWarriorCard, tally);
}

static void cg_warrior_card_init(CgWarriorCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(self->swatch, draw_bar, self, NULL);
    gtk_drawing_area_set_draw_func(self->process_bar, draw_bar, self, NULL);
    cg_palette_watch(GTK_WIDGET(self->swatch));
    cg_palette_watch(GTK_WIDGET(self->process_bar));
}
