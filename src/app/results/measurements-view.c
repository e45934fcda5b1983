#include "app/results/measurements-view.h"

#include "app/results/cache-dialog.h"
#include "app/results/history.h"
#include "app/results/result-page.h"
#include "app/widgets/parts.h"
#include "app/widgets/widgets.h"
#include "app/wizard/wizard.h"
#include "studies/study.h"

#include <glib/gi18n.h>

struct _CgMeasurementsView {
    AdwBin parent;
    CgWorkspace *workspace;
    CgHistory *history;
    GtkStack *stack;
    GtkWidget *overview; /* of all measurements */
    GtkStack *list_or_invitation;
    GtkWidget *list;
    GtkSearchBar *search_bar;
    GtkEditable *search;
    GtkFilter *filter;
    GListModel *runs;  /* those that the search finds */
    GtkWidget *wizard; /* NULL unless it is open */
    GtkWidget *page;   /* of the open measurement, or NULL */
};

G_DEFINE_FINAL_TYPE(CgMeasurementsView, cg_measurements_view, ADW_TYPE_BIN)

/* Puts @child, which may be NULL, in place of the page in @slot, and shows the foremost page. */
static void replace(CgMeasurementsView *self, GtkWidget **slot, GtkWidget *child)
{
    GtkWidget *old = *slot;
    /* As in cg_popover_close(), for the menu that may have asked for this. */
    if (old && gtk_widget_get_focus_child(old))
        gtk_root_set_focus(gtk_widget_get_root(old), NULL);
    *slot = child;
    if (child)
        gtk_stack_add_child(self->stack, child);
    GtkWidget *front = self->wizard ? self->wizard : self->page ? self->page : self->overview;
    gtk_stack_set_visible_child(self->stack, front);
    if (front != self->overview)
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

static void on_watch(CgMeasurementsView *self, const CgFoundRound *found)
{
    g_signal_emit_by_name(self, "watch-round", found);
}

static void show_run(CgMeasurementsView *self, CgRun *run)
{
    cg_run_load(run);
    CgResultPage *page = cg_result_page_new(self->workspace, run);
    g_signal_connect_swapped(page, "watch", G_CALLBACK(on_watch), self);
    replace(self, &self->page, GTK_WIDGET(page));
}

void cg_measurements_view_start(CgMeasurementsView *self, const CgExperiment *experiment)
{
    gtk_search_bar_set_search_mode(self->search_bar, FALSE);
    show_run(self, cg_history_start(self->history, experiment));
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
    gtk_widget_grab_focus(self->wizard);
}

static void new_measurement(GtkWidget *widget, const char *action, GVariant *parameter)
{
    cg_measurements_view_open_wizard(CG_MEASUREMENTS_VIEW(widget));
}

static void open_measurement(CgMeasurementsView *self, guint position)
{
    g_autoptr(CgRun) run = g_list_model_get_item(self->runs, position);
    show_run(self, run);
}

static void choose_list_page(CgMeasurementsView *self)
{
    const char *empty = *gtk_editable_get_text(self->search) ? "nothing" : "invitation";
    gtk_stack_set_visible_child_name(self->list_or_invitation,
                                     g_list_model_get_n_items(self->runs) ? "list" : empty);
}

static gboolean is_found(gpointer run, gpointer search)
{
    const char *words = gtk_editable_get_text(search);
    return *words == '\0' || cg_run_matches(run, words);
}

static void on_search_changed(CgMeasurementsView *self)
{
    gtk_filter_changed(self->filter, GTK_FILTER_CHANGE_DIFFERENT);
    choose_list_page(self);
}

static void find(GtkWidget *widget, const char *action, GVariant *parameter)
{
    CgMeasurementsView *self = CG_MEASUREMENTS_VIEW(widget);
    gtk_search_bar_set_search_mode(self->search_bar, TRUE);
    gtk_widget_grab_focus(GTK_WIDGET(self->search));
}

static void on_runs_changed(CgMeasurementsView *self, guint position, guint removed, guint added)
{
    choose_list_page(self);
    /* A list keeps its rows in place, which would leave a new one out of sight above them. */
    if (position == 0 && added > removed)
        gtk_widget_activate_action(self->list, "list.scroll-to-item", "u", 0);
}

static void show_list(GtkWidget *widget, const char *action, GVariant *parameter)
{
    CgMeasurementsView *self = CG_MEASUREMENTS_VIEW(widget);
    replace(self, &self->page, NULL);
}

/* NULL unless the page of a loaded measurement is open. */
static const CgExperiment *open_experiment(CgMeasurementsView *self)
{
    return self->page ? cg_run_get_experiment(open_run(self)) : NULL;
}

static void run_again(GtkWidget *widget, const char *action, GVariant *parameter)
{
    CgMeasurementsView *self = CG_MEASUREMENTS_VIEW(widget);
    const CgExperiment *experiment = open_experiment(self);
    const CgStudy *study = experiment ? cg_study_find(experiment->kind) : NULL;
    /* A hill's settings are its own, so the wizard has nothing to ask. */
    if (study && study->of_stored_hill)
        cg_measurements_view_start(self, experiment);
    else if (experiment)
        cg_measurements_view_open_preset(self, experiment);
}

static void repeat(GtkWidget *widget, const char *action, GVariant *parameter)
{
    CgMeasurementsView *self = CG_MEASUREMENTS_VIEW(widget);
    if (open_experiment(self))
        cg_measurements_view_start(self, open_experiment(self));
}

static void on_delete_confirmed(CgMeasurementsView *self)
{
    if (!self->page)
        return;
    cg_history_delete(self->history, open_run(self));
    replace(self, &self->page, NULL);
}

static void ask_to_delete(GtkWidget *widget, const char *action, GVariant *parameter)
{
    CgMeasurementsView *self = CG_MEASUREMENTS_VIEW(widget);
    if (!self->page)
        return;
    g_autofree char *title = cg_run_dup_title(open_run(self));
    g_autofree char *body = g_strdup_printf(
        _("“%s” will be gone for good. The past versions of its warriors stay."), title);
    cg_connect(cg_confirm_loss(widget, _("Delete This Measurement?"), body, _("_Delete")),
               "response::confirm", on_delete_confirmed, self);
}

static void clear_cache(GtkWidget *widget, const char *action, GVariant *parameter)
{
    cg_cache_dialog_show(widget, CG_MEASUREMENTS_VIEW(widget)->workspace);
}

static void reload(GtkWidget *widget, const char *action, GVariant *parameter)
{
    cg_history_reload(CG_MEASUREMENTS_VIEW(widget)->history);
}

/* The player may have been to a terminal, or to another window. */
static void reload_if_listing(CgMeasurementsView *self)
{
    if (gtk_widget_get_mapped(self->overview))
        cg_history_reload(self->history);
}

static gboolean grab_focus(GtkWidget *widget)
{
    CgMeasurementsView *self = CG_MEASUREMENTS_VIEW(widget);
    GtkWidget *front = gtk_stack_get_visible_child(self->stack);
    return front != self->overview && gtk_widget_grab_focus(front);
}

static void root(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(cg_measurements_view_parent_class)->root(widget);
    cg_connect(gtk_widget_get_root(widget), "notify::is-active", reload_if_listing, widget);
}

static void unroot(GtkWidget *widget)
{
    g_signal_handlers_disconnect_by_func(gtk_widget_get_root(widget), reload_if_listing, widget);
    GTK_WIDGET_CLASS(cg_measurements_view_parent_class)->unroot(widget);
}

static void finalize(GObject *object)
{
    g_object_unref(CG_MEASUREMENTS_VIEW(object)->filter);
    g_object_unref(CG_MEASUREMENTS_VIEW(object)->history);
    g_object_unref(CG_MEASUREMENTS_VIEW(object)->workspace);
    G_OBJECT_CLASS(cg_measurements_view_parent_class)->finalize(object);
}

static void cg_measurements_view_class_init(CgMeasurementsViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget_class->grab_focus = grab_focus;
    widget_class->root = root;
    widget_class->unroot = unroot;
    g_signal_new("watch-round", CG_TYPE_MEASUREMENTS_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_POINTER);
    gtk_widget_class_install_action(widget_class, "measurements.new", NULL, new_measurement);
    gtk_widget_class_install_action(widget_class, "measurements.list", NULL, show_list);
    gtk_widget_class_install_action(widget_class, "measurements.run-again", NULL, run_again);
    gtk_widget_class_install_action(widget_class, "measurements.repeat", NULL, repeat);
    gtk_widget_class_install_action(widget_class, "measurements.delete", NULL, ask_to_delete);
    gtk_widget_class_install_action(widget_class, "measurements.clear-cache", NULL, clear_cache);
    gtk_widget_class_install_action(widget_class, "measurements.find", NULL, find);
    gtk_widget_class_install_action(widget_class, "measurements.reload", NULL, reload);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                CG_RESOURCE_PATH "/results-measurements.ui");
    gtk_widget_class_bind_template_child(widget_class, CgMeasurementsView, stack);
    gtk_widget_class_bind_template_child(widget_class, CgMeasurementsView, overview);
    gtk_widget_class_bind_template_child(widget_class, CgMeasurementsView, list_or_invitation);
    gtk_widget_class_bind_template_child(widget_class, CgMeasurementsView, list);
    gtk_widget_class_bind_template_child(widget_class, CgMeasurementsView, runs);
    gtk_widget_class_bind_template_child(widget_class, CgMeasurementsView, search);
    gtk_widget_class_bind_template_callback(widget_class, on_search_changed);
    gtk_widget_class_bind_template_child(widget_class, CgMeasurementsView, search_bar);
    gtk_widget_class_bind_template_callback(widget_class, open_measurement);
    gtk_widget_class_bind_template_callback(widget_class, on_runs_changed);
    gtk_widget_class_bind_template_callback(widget_class, reload_if_listing);
}

static void cg_measurements_view_init(CgMeasurementsView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    cg_list_leave_on_tab(self->list);
}

GtkWidget *cg_measurements_view_new(CgWorkspace *workspace)
{
    CgMeasurementsView *self = g_object_new(CG_TYPE_MEASUREMENTS_VIEW, NULL);
    self->workspace = g_object_ref(workspace);
    self->history = cg_history_new(workspace);
    self->filter =
        GTK_FILTER(gtk_custom_filter_new(is_found, g_object_ref(self->search), g_object_unref));
    g_autoptr(GtkFilterListModel) found = gtk_filter_list_model_new(
        g_object_ref(cg_history_get_runs(self->history)), g_object_ref(self->filter));
    gtk_no_selection_set_model(GTK_NO_SELECTION(self->runs), G_LIST_MODEL(found));
    return GTK_WIDGET(self);
}
