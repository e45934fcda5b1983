#include "app/results/chart-view.h"

#include "app/widgets/parts.h"
#include "app/widgets/widgets.h"
#include "chart/draw.h"

#define MIN_WIDTH 320
#define NATURAL_WIDTH 680

/* The chart becomes one texture, and graphics drivers limit their size. */
#define MAX_HEIGHT 8000

struct _CgChartView {
    GtkWidget parent;
    CgResult *result;
    CgChart *chart;
    CgDrawing *drawing; /* laid out when it is needed */
    int full_height;
    int cut_off;
    gboolean has_pointer;
    double pointer_x;
    double pointer_y;
};

G_DEFINE_FINAL_TYPE(CgChartView, cg_chart_view, GTK_TYPE_WIDGET)

/* GTK requires that a wider widget needs no more height, while a wider plot wants more. So the
 * height is that at one fixed width. */
static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    CgChartView *self = CG_CHART_VIEW(widget);
    if (orientation == GTK_ORIENTATION_HORIZONTAL) {
        *minimum = MIN_WIDTH;
        *natural = NATURAL_WIDTH;
    } else {
        *minimum = *natural = self->cut_off > 0 ? self->cut_off : self->full_height;
    }
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    g_clear_pointer(&CG_CHART_VIEW(widget)->drawing, cg_drawing_free);
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    CgChartView *self = CG_CHART_VIEW(widget);
    int width = gtk_widget_get_width(widget);
    int height = gtk_widget_get_height(widget);
    if (!self->chart)
        return;
    if (!self->drawing)
        self->drawing = cg_drawing_new(self->chart, width, MAX(height, self->full_height));

    CgChartHit hit;
    gboolean hovers =
        self->has_pointer && cg_drawing_hit(self->drawing, self->pointer_x, self->pointer_y, &hit);
    cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, width, height));
    cg_drawing_paint(self->drawing, cr, cg_theme_in_use(), hovers ? &hit : NULL);
    cairo_destroy(cr);
}

static void on_motion(CgChartView *self, double x, double y)
{
    self->has_pointer = TRUE;
    self->pointer_x = x;
    self->pointer_y = y;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_leave(CgChartView *self)
{
    self->has_pointer = FALSE;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void clear(CgChartView *self)
{
    g_clear_pointer(&self->drawing, cg_drawing_free);
    g_clear_pointer(&self->chart, cg_chart_free);
    g_clear_pointer(&self->result, cg_result_unref);
}

static void finalize(GObject *object)
{
    clear(CG_CHART_VIEW(object));
    G_OBJECT_CLASS(cg_chart_view_parent_class)->finalize(object);
}

static void cg_chart_view_class_init(CgChartViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget_class->measure = measure;
    widget_class->size_allocate = size_allocate;
    widget_class->snapshot = snapshot;
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
    gtk_widget_class_set_template_from_resource(widget_class, CG_RESOURCE_PATH "/results-chart.ui");
    gtk_widget_class_bind_template_callback(widget_class, on_motion);
    gtk_widget_class_bind_template_callback(widget_class, on_leave);
}

static void cg_chart_view_init(CgChartView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    cg_redraw_with_theme(GTK_WIDGET(self));
}

void cg_chart_view_set(CgChartView *self, const CgResult *result, const CgChart *chart)
{
    CgResult *kept = cg_result_ref(result);
    clear(self);
    self->result = kept;
    self->chart = cg_chart_copy(chart);
    double height = cg_chart_natural_height(chart, NATURAL_WIDTH);
    self->full_height = (int)MIN(height, MAX_HEIGHT);
    g_autofree char *title = cg_value_render(chart->title);
    cg_widget_set_spoken_name(GTK_WIDGET(self), title);
    gtk_widget_queue_resize(GTK_WIDGET(self));
}

const CgChart *cg_chart_view_get_chart(CgChartView *self)
{
    return self->chart;
}

int cg_chart_view_get_full_height(CgChartView *self)
{
    return self->full_height;
}

void cg_chart_view_cut_off(CgChartView *self, int height)
{
    self->cut_off = height;
    gtk_widget_queue_resize(GTK_WIDGET(self));
}

CgTheme cg_theme_in_use(void)
{
    gboolean dark = adw_style_manager_get_dark(adw_style_manager_get_default());
    return dark ? CG_THEME_DARK : CG_THEME_LIGHT;
}

void cg_redraw_with_theme(GtkWidget *widget)
{
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
}
