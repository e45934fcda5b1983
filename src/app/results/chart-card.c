#include "app/results/chart-card.h"

#include "app/results/chart-view.h"
#include "app/widgets/parts.h"
#include "app/widgets/table-view.h"
#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

#define TALLEST_UNFOLDED 900
#define FOLDED_HEIGHT 400

struct _CgChartCard {
    GtkBox parent;
    gboolean unfolded;
    CgChartView *view;
    GtkWidget *button;
    GtkToggleButton *wants_table;
    AdwBin *table;          /* empty until it is wanted */
    const CgResult *result; /* the view keeps it */
};

G_DEFINE_FINAL_TYPE(CgChartCard, cg_chart_card, GTK_TYPE_BOX)

static void show_fold(CgChartCard *self)
{
    gboolean tall = cg_chart_view_get_full_height(self->view) > TALLEST_UNFOLDED;
    cg_chart_view_cut_off(self->view, tall && !self->unfolded ? FOLDED_HEIGHT : 0);
    gtk_widget_set_visible(self->button, tall);
    gtk_button_set_label(GTK_BUTTON(self->button),
                         self->unfolded ? _("Show Less") : _("Show the Whole Chart"));
}

static void toggle(CgChartCard *self)
{
    self->unfolded = !self->unfolded;
    show_fold(self);
}

static void show_table(CgChartCard *self)
{
    gboolean wanted = gtk_toggle_button_get_active(self->wants_table);
    const CgTable *table = cg_chart_view_get_chart(self->view)->table;
    GtkWidget *shown = adw_bin_get_child(self->table);
    if (wanted && !(shown && cg_table_view_update(CG_TABLE_VIEW(shown), self->result, table)))
        adw_bin_set_child(self->table, GTK_WIDGET(cg_table_view_new_bare(self->result, table)));
    gtk_widget_set_visible(GTK_WIDGET(self->table), wanted);
}

static void cg_chart_card_class_init(CgChartCardClass *class)
{
}

static void cg_chart_card_init(CgChartCard *self)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "card");
    self->view = cg_chart_view_new();
    self->button = g_object_new(GTK_TYPE_BUTTON, "has-frame", FALSE, NULL);
    cg_connect(self->button, "clicked", toggle, self);
    self->table = ADW_BIN(adw_bin_new());
    self->wants_table =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "icon-name", "view-list-symbolic", "has-frame", FALSE,
                     "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START, NULL);
    cg_widget_describe(GTK_WIDGET(self->wants_table), _("Show as a Table"));
    cg_widget_set_margins(GTK_WIDGET(self->wants_table), 6, 6);
    cg_connect(self->wants_table, "toggled", show_table, self);
    GtkWidget *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", self->view, NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), GTK_WIDGET(self->wants_table));
    gtk_box_append(GTK_BOX(self), overlay);
    gtk_box_append(GTK_BOX(self), self->button);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->table));
}

CgChartCard *cg_chart_card_new(void)
{
    return g_object_new(CG_TYPE_CHART_CARD, NULL);
}

void cg_chart_card_set(CgChartCard *self, const CgResult *result, const CgChart *chart)
{
    cg_chart_view_set(self->view, result, chart);
    self->result = result;
    show_fold(self);
    show_table(self);
}
