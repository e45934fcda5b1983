#include "app/results/chart-card.h"

#include "app/results/chart-view.h"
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
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(CG_TYPE_CHART_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                CG_RESOURCE_PATH "/results-chart-card.ui");
    gtk_widget_class_bind_template_child(widget_class, CgChartCard, view);
    gtk_widget_class_bind_template_child(widget_class, CgChartCard, button);
    gtk_widget_class_bind_template_child(widget_class, CgChartCard, wants_table);
    gtk_widget_class_bind_template_child(widget_class, CgChartCard, table);
    gtk_widget_class_bind_template_callback(widget_class, toggle);
    gtk_widget_class_bind_template_callback(widget_class, show_table);
}

static void cg_chart_card_init(CgChartCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void cg_chart_card_set(CgChartCard *self, const CgResult *result, const CgChart *chart)
{
    cg_chart_view_set(self->view, result, chart);
    self->result = result;
    show_fold(self);
    show_table(self);
}
