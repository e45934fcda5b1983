#include "app/results/measurements-view.h"

#include "app/results/result-page.h"
#include "app/results/run-list.h"
#include "app/wizard/wizard.h"
#include "redcode/case.h"

struct _CgMeasurementsView {
    AdwBin parent;
    CgWorkspace *workspace;
    GListStore *runs; /* CgRun, the latest first */
    GtkStack *stack;
    GtkWidget *list;
    GtkWidget *wizard; /* NULL unless it is open */
    GtkWidget *page;   /* of the open measurement, or NULL */
};

G_DEFINE_FINAL_TYPE(CgMeasurementsView, cg_measurements_view, ADW_TYPE_BIN)

/* Puts @child, which may be NULL, in place of the page in @slot, and shows the foremost page. */
static void replace(CgMeasurementsView *self, GtkWidget **slot, GtkWidget *child)
{
    GtkWidget *old = *slot;
    *slot = child;
    if (child)
        gtk_stack_add_child(self->stack, child);
    GtkWidget *front = self->wizard ? self->wizard : self->page ? self->page : self->list;
    gtk_stack_set_visible_child(self->stack, front);
    if (front == self->wizard)
        gtk_widget_grab_focus(front);
    else if (!gtk_widget_get_focus_child(front))
        gtk_widget_child_focus(front, GTK_DIR_TAB_FORWARD);
    if (old)
        gtk_stack_remove(self->stack, old);
}

static CgRun *open_run(CgMeasurementsView *self)
{
    return cg_result_page_get_run(CG_RESULT_PAGE(self->page));
}

static void on_watch(CgMeasurementsView *self, const CgEntrant *warrior, const CgEntrant *opponent)
{
    const CgRules *rules = &cg_run_get_experiment(open_run(self))->rules;
    CgCase round = (CgCase)g_random_int_range(0, (gint32)cg_case_count(rules));
    g_signal_emit_by_name(self, "watch-round", rules, warrior, opponent, round);
}

static void show_run(CgMeasurementsView *self, CgRun *run)
{
    CgResultPage *page = cg_result_page_new(self->workspace, run);
    g_signal_connect_swapped(page, "watch", G_CALLBACK(on_watch), self);
    replace(self, &self->page, GTK_WIDGET(page));
}

void cg_measurements_view_start(CgMeasurementsView *self, const CgExperiment *experiment)
{
    g_autoptr(CgRun) run = cg_run_new(experiment);
    g_list_store_insert(self->runs, 0, run);
    show_run(self, run);
    replace(self, &self->wizard, NULL);
}

static void on_wizard_finished(CgMeasurementsView *self, const CgExperiment *experiment)
{
    if (experiment)
        cg_measurements_view_start(self, experiment);
    else
        replace(self, &self->wizard, NULL);
}

void cg_measurements_view_open_preset(CgMeasurementsView *self, const CgExperiment *preset)
{
    GtkWidget *wizard = cg_wizard_new(self->workspace, preset);
    g_signal_connect_swapped(wizard, "finished", G_CALLBACK(on_wizard_finished), self);
    replace(self, &self->wizard, wizard);
}

void cg_measurements_view_open_wizard(CgMeasurementsView *self)
{
    if (!self->wizard)
        cg_measurements_view_open_preset(self, NULL);
}

static void new_measurement(GtkWidget *widget, const char *action, GVariant *parameter)
{
    cg_measurements_view_open_wizard(CG_MEASUREMENTS_VIEW(widget));
}

static void open_measurement(GtkWidget *widget, const char *action, GVariant *position)
{
    CgMeasurementsView *self = CG_MEASUREMENTS_VIEW(widget);
    g_autoptr(CgRun) run =
        g_list_model_get_item(G_LIST_MODEL(self->runs), g_variant_get_uint32(position));
    if (run)
        show_run(self, run);
}

static void show_list(GtkWidget *widget, const char *action, GVariant *parameter)
{
    CgMeasurementsView *self = CG_MEASUREMENTS_VIEW(widget);
    replace(self, &self->page, NULL);
}

static void run_again(GtkWidget *widget, const char *action, GVariant *parameter)
{
    CgMeasurementsView *self = CG_MEASUREMENTS_VIEW(widget);
    if (self->page)
        cg_measurements_view_open_preset(self, cg_run_get_experiment(open_run(self)));
}

static void remove_measurement(GtkWidget *widget, const char *action, GVariant *parameter)
{
    CgMeasurementsView *self = CG_MEASUREMENTS_VIEW(widget);
    guint position;
    if (!self->page || !g_list_store_find(self->runs, open_run(self), &position))
        return;
    cg_run_stop(open_run(self));
    g_list_store_remove(self->runs, position);
    replace(self, &self->page, NULL);
}

static void finalize(GObject *object)
{
    g_object_unref(CG_MEASUREMENTS_VIEW(object)->runs);
    g_object_unref(CG_MEASUREMENTS_VIEW(object)->workspace);
    G_OBJECT_CLASS(cg_measurements_view_parent_class)->finalize(object);
}

static void cg_measurements_view_class_init(CgMeasurementsViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_signal_new("watch-round", CG_TYPE_MEASUREMENTS_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 4, G_TYPE_POINTER, G_TYPE_POINTER, G_TYPE_POINTER, G_TYPE_UINT);
    gtk_widget_class_install_action(widget_class, "measurements.new", NULL, new_measurement);
    gtk_widget_class_install_action(widget_class, "measurements.open", "u", open_measurement);
    gtk_widget_class_install_action(widget_class, "measurements.list", NULL, show_list);
    gtk_widget_class_install_action(widget_class, "measurements.run-again", NULL, run_again);
    gtk_widget_class_install_action(widget_class, "measurements.remove", NULL, remove_measurement);
}

static void cg_measurements_view_init(CgMeasurementsView *self)
{
    self->runs = g_list_store_new(CG_TYPE_RUN);
    self->list = cg_run_list_new(G_LIST_MODEL(self->runs));
    self->stack = GTK_STACK(gtk_stack_new());
    gtk_stack_add_child(self->stack, self->list);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->stack));
}

GtkWidget *cg_measurements_view_new(CgWorkspace *workspace)
{
    CgMeasurementsView *self = g_object_new(CG_TYPE_MEASUREMENTS_VIEW, NULL);
    self->workspace = g_object_ref(workspace);
    return GTK_WIDGET(self);
}
