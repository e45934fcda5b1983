#include "app/results/result-page.h"

#include "app/results/apply-winner.h"
#include "app/results/export-button.h"
#include "app/results/outline.h"
#include "app/results/result-view.h"
#include "app/results/rounds-popover.h"
#include "app/results/watch-popover.h"
#include "app/widgets/parts.h"
#include "app/widgets/widgets.h"
#include "app/wizard/cost.h"
#include "studies/compare/comparison.h"
#include "studies/tune/tune.h"

#include <glib/gi18n.h>

#define PAGE_WIDTH 920
#define BAR_HEIGHT 34

struct _CgResultPage {
    GtkBox parent;
    CgWorkspace *workspace;
    CgRun *run;
    CgResultView *view;
    GtkWidget *title;
    GtkWidget *status;
    GtkWidget *progress;
    GtkWidget *stop;
    GtkWidget *resume;
    GtkWidget *next_step;
    GtkWidget *cost;       /* of the exact difference, while that is on offer */
    GCancellable *costing; /* NULL while it is not */
    GtkWidget *scroller;
    GtkWidget *outline;
    GtkWidget *add_rounds;
    GtkWidget *watch;
    GtkWidget *export;
    GtkWidget *waiting;
    GtkWidget *failure;
    GtkWidget *reason;
};

G_DEFINE_FINAL_TYPE(CgResultPage, cg_result_page, GTK_TYPE_BOX)

/* Every action of the page, by section of its menu. */
static const struct {
    const char *label;
    const char *action;
    const char *key;
    gboolean starts_section;
} commands[] = {
    {N_("_Stop"), "result.stop", "s"},
    {N_("_Resume"), "result.resume", "r"},
    {N_("_Add Rounds…"), "result.add-rounds", "a"},
    {N_("Find the E_xact Difference"), "result.exact", "x"},
    {N_("A_pply the Winner"), "result.apply", "p"},
    {N_("_Go To…"), "result.go-to", "g", TRUE},
    {N_("_Watch a Round…"), "result.watch", "w"},
    {N_("_Export…"), "result.export", "e"},
    {N_("Run Aga_in…"), "measurements.run-again", "<Shift>r", TRUE},
    {N_("Repeat _Unchanged"), "measurements.repeat", "u"},
    {N_("_Delete…"), "measurements.delete", "Delete"},
    {N_("All _Measurements"), "measurements.list", "<Alt>Left", TRUE},
};

static void offer(CgResultPage *self, const char *action, GtkWidget *control, gboolean offered)
{
    gtk_widget_action_set_enabled(GTK_WIDGET(self), action, offered);
    gtk_widget_set_visible(control, offered);
}

static void on_costed(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(CgPlan) plan = cg_cost_finish(result, NULL);
    if (!plan)
        return;
    g_autoptr(CgValue) cost = cg_cost_describe(plan);
    cg_paragraph_set_value(CG_RESULT_PAGE(data)->cost, cost);
}

static void stop_costing(CgResultPage *self)
{
    g_cancellable_cancel(self->costing);
    g_clear_object(&self->costing);
}

static void show_exact_cost(CgResultPage *self, gboolean offered)
{
    if (!offered) {
        stop_costing(self);
        cg_paragraph_set(self->cost, NULL);
    } else if (!self->costing) {
        g_autoptr(CgExperiment) exact = cg_experiment_copy(cg_run_get_experiment(self->run));
        exact->budget = CG_BUDGET_EXACT;
        self->costing = g_cancellable_new();
        cg_cost_estimate(self->workspace, exact, self->costing, on_costed, self);
    }
}

/* What naturally follows from the finding, if anything does. */
static void show_next_step(CgResultPage *self, const CgResult *result)
{
    gboolean finished = result && result->state == CG_RESULT_FINISHED;
    gboolean settles = finished && cg_comparison_of(result).exact_play_would_settle;
    gboolean applies =
        finished && cg_tune_has_winner(result) && cg_tune_verdict(result) != CG_VERDICT_IDENTICAL;
    gboolean confirmed = applies && cg_tune_verdict(result) == CG_VERDICT_BETTER;
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "result.apply", applies);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "result.exact", settles);
    const char *label = confirmed ? _("Apply to the Warrior")
                        : applies ? _("Apply Anyway")
                                  : _("Find the Exact Difference");
    gtk_widget_set_visible(gtk_widget_get_parent(self->next_step), settles || applies);
    show_exact_cost(self, settles);
    g_object_set(self->next_step, "label", label, "action-name",
                 applies ? "result.apply" : "result.exact", NULL);
    cg_widget_set_class(self->next_step, "suggested-action", confirmed);
}

static void show_controls(CgResultPage *self)
{
    const CgResult *result = cg_run_get_result(self->run);
    gboolean running = cg_run_is_running(self->run);
    gboolean complete = result && result->exact && result->state == CG_RESULT_FINISHED;
    gboolean hopeless =
        !cg_run_get_experiment(self->run) || (!result && cg_run_get_failure(self->run));
    offer(self, "result.stop", self->stop, running);
    offer(self, "result.resume", self->resume, cg_run_can_resume(self->run));
    offer(self, "result.add-rounds", self->add_rounds, !running && !complete && !hopeless);
    offer(self, "result.go-to", self->outline, result != NULL);
    offer(self, "result.watch", self->watch, result != NULL);
    offer(self, "result.export", self->export, result != NULL);
    show_next_step(self, running ? NULL : result);
    gtk_widget_set_visible(self->progress, running);
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->progress), cg_run_get_fraction(self->run));
    gtk_widget_set_visible(self->waiting, running && !result);
}

static void refresh(CgResultPage *self)
{
    g_autofree char *title = cg_run_dup_title(self->run);
    g_autofree char *status = cg_run_dup_status(self->run);
    cg_paragraph_set(self->title, title);
    cg_paragraph_set(self->status, status);
    cg_paragraph_set(self->reason, cg_run_get_failure(self->run));
    gtk_widget_set_visible(self->failure, cg_run_get_failure(self->run) != NULL);
    if (cg_run_get_result(self->run))
        cg_result_view_set(self->view, cg_run_get_result(self->run),
                           cg_run_get_experiment(self->run)->gain);
    show_controls(self);
}

static void refresh_if_shown(CgResultPage *self)
{
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        refresh(self);
}

static void map(GtkWidget *widget)
{
    refresh(CG_RESULT_PAGE(widget));
    GTK_WIDGET_CLASS(cg_result_page_parent_class)->map(widget);
}

static void stop(GtkWidget *widget, const char *action, GVariant *parameter)
{
    cg_run_stop(CG_RESULT_PAGE(widget)->run);
}

static void resume(GtkWidget *widget, const char *action, GVariant *parameter)
{
    cg_run_resume(CG_RESULT_PAGE(widget)->run);
}

static void play_exactly(GtkWidget *widget, const char *action, GVariant *parameter)
{
    cg_run_extend(CG_RESULT_PAGE(widget)->run, CG_BUDGET_EXACT, 0);
}

static void apply_winner(GtkWidget *widget, const char *action, GVariant *parameter)
{
    CgResultPage *self = CG_RESULT_PAGE(widget);
    cg_apply_winner(self->workspace, cg_run_get_experiment(self->run),
                    cg_run_get_result(self->run));
}

static void pop_up(GtkWidget *widget, const char *action, GVariant *parameter)
{
    CgResultPage *self = CG_RESULT_PAGE(widget);
    GtkWidget *button = g_str_equal(action, "result.watch")        ? self->watch
                        : g_str_equal(action, "result.add-rounds") ? self->add_rounds
                        : g_str_equal(action, "result.export")
                            ? adw_bin_get_child(ADW_BIN(self->export))
                            : adw_bin_get_child(ADW_BIN(self->outline));
    gtk_menu_button_popup(GTK_MENU_BUTTON(button));
}

/* The paging keys then scroll the result. */
static gboolean grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(CG_RESULT_PAGE(widget)->scroller);
}

static void on_round_found(CgResultPage *self, gpointer found)
{
    g_signal_emit_by_name(self, "watch", found);
}

static void create_watch_popover(GtkMenuButton *button, gpointer data)
{
    CgResultPage *self = data;
    if (gtk_menu_button_get_popover(button))
        return;
    GtkWidget *popover = cg_watch_popover_new(cg_workspace_get_store(self->workspace), self->run);
    g_signal_connect_swapped(popover, "found", G_CALLBACK(on_round_found), self);
    gtk_menu_button_set_popover(button, popover);
}

static void dispose(GObject *object)
{
    stop_costing(CG_RESULT_PAGE(object));
    G_OBJECT_CLASS(cg_result_page_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    g_object_unref(CG_RESULT_PAGE(object)->run);
    g_object_unref(CG_RESULT_PAGE(object)->workspace);
    G_OBJECT_CLASS(cg_result_page_parent_class)->finalize(object);
}

static void cg_result_page_class_init(CgResultPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget_class->map = map;
    widget_class->grab_focus = grab_focus;
    g_signal_new("watch", CG_TYPE_RESULT_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 1, G_TYPE_POINTER);
    gtk_widget_class_install_action(widget_class, "result.stop", NULL, stop);
    gtk_widget_class_install_action(widget_class, "result.resume", NULL, resume);
    gtk_widget_class_install_action(widget_class, "result.exact", NULL, play_exactly);
    gtk_widget_class_install_action(widget_class, "result.apply", NULL, apply_winner);
    gtk_widget_class_install_action(widget_class, "result.add-rounds", NULL, pop_up);
    gtk_widget_class_install_action(widget_class, "result.go-to", NULL, pop_up);
    gtk_widget_class_install_action(widget_class, "result.watch", NULL, pop_up);
    gtk_widget_class_install_action(widget_class, "result.export", NULL, pop_up);
}

static void cg_result_page_init(CgResultPage *self)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++)
        cg_widget_add_key(GTK_WIDGET(self), commands[i].key, commands[i].action);
}

static GtkWidget *more_button_new(void)
{
    g_autoptr(GMenu) menu = g_menu_new();
    g_autoptr(GMenu) section = NULL;
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++) {
        if (!section || commands[i].starts_section) {
            g_clear_object(&section);
            section = g_menu_new();
            g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
        }
        cg_menu_add_command(section, _(commands[i].label), commands[i].action, commands[i].key);
    }
    return cg_more_button_new(menu);
}

static GtkWidget *line_new(const char *name, const char *style_class)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "name", name, "xalign", 0.0, "ellipsize",
                                    PANGO_ELLIPSIZE_END, "hexpand", TRUE, NULL);
    gtk_widget_add_css_class(label, style_class);
    return label;
}

static GtkWidget *bar_new(GtkWidget *const *children, guint n_children)
{
    GtkWidget *bar = g_object_new(GTK_TYPE_BOX, "spacing", 6, "height-request", BAR_HEIGHT, NULL);
    cg_widget_set_margins(bar, 6, 6);
    for (guint i = 0; i < n_children; i++)
        gtk_box_append(GTK_BOX(bar), children[i]);
    return bar;
}

static GtkWidget *header_new(CgResultPage *self)
{
    GtkWidget *back = cg_icon_button_new("go-previous-symbolic", _("All Measurements"));
    gtk_actionable_set_action_name(GTK_ACTIONABLE(back), "measurements.list");
    self->title = line_new("result-title", "heading");
    self->watch = g_object_new(GTK_TYPE_MENU_BUTTON, "label", _("Watch a Round"), NULL);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(self->watch), create_watch_popover, self,
                                          NULL);
    self->export = cg_export_button_new(self->workspace, self->view);
    GtkWidget *children[] = {back, self->title, self->watch, self->export, more_button_new()};
    return bar_new(children, G_N_ELEMENTS(children));
}

static GtkWidget *footer_new(CgResultPage *self)
{
    self->status = line_new("result-status", "numeric");
    gtk_widget_set_margin_start(self->status, 12);
    self->progress =
        g_object_new(GTK_TYPE_PROGRESS_BAR, "valign", GTK_ALIGN_CENTER, "margin-end", 6, NULL);
    cg_widget_set_spoken_name(self->progress, _("Progress"));
    self->stop = g_object_new(GTK_TYPE_BUTTON, "label", _("_Stop"), "use-underline", TRUE,
                              "action-name", "result.stop", NULL);
    self->add_rounds =
        g_object_new(GTK_TYPE_MENU_BUTTON, "label", _("Add Rounds"), "direction", GTK_ARROW_UP,
                     "popover", cg_rounds_popover_new(self->run), NULL);
    self->resume = g_object_new(GTK_TYPE_BUTTON, "label", _("_Resume"), "use-underline", TRUE,
                                "action-name", "result.resume", NULL);
    gtk_widget_add_css_class(self->resume, "suggested-action");
    self->outline = cg_outline_button_new(GTK_WIDGET(self->view));
    GtkWidget *children[] = {self->status,     self->progress, self->outline,
                             self->add_rounds, self->resume,   self->stop};
    return bar_new(children, G_N_ELEMENTS(children));
}

static GtkWidget *failure_new(CgResultPage *self)
{
    self->reason = cg_paragraph_new(NULL, "error");
    gtk_label_set_selectable(GTK_LABEL(self->reason), TRUE);
    GtkWidget *failure = gtk_box_new(GTK_ORIENTATION_VERTICAL, 12);
    gtk_box_append(GTK_BOX(failure), cg_paragraph_new(_("This measurement failed"), "title-3"));
    gtk_box_append(GTK_BOX(failure), self->reason);
    gtk_box_append(GTK_BOX(failure),
                   g_object_new(GTK_TYPE_BUTTON, "label", _("Run Again…"), "action-name",
                                "measurements.run-again", "halign", GTK_ALIGN_START, NULL));
    return failure;
}

static GtkWidget *next_step_new(CgResultPage *self)
{
    self->next_step = gtk_button_new();
    self->cost = cg_paragraph_new(NULL, "dim-label");
    g_object_set(self->cost, "name", "exact-cost", "valign", GTK_ALIGN_CENTER, NULL);
    GtkWidget *line = g_object_new(GTK_TYPE_BOX, "spacing", 12, "visible", FALSE, NULL);
    gtk_box_append(GTK_BOX(line), self->next_step);
    gtk_box_append(GTK_BOX(line), self->cost);
    return line;
}

static GtkWidget *body_new(CgResultPage *self)
{
    self->failure = failure_new(self);
    self->waiting = cg_paragraph_new(_("Playing the first rounds…"), "title-3");
    gtk_widget_add_css_class(self->waiting, "dim-label");
    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 24);
    gtk_box_append(GTK_BOX(column), self->failure);
    gtk_box_append(GTK_BOX(column), self->waiting);
    gtk_box_append(GTK_BOX(column), GTK_WIDGET(self->view));
    return cg_scrolled_column_new(column, PAGE_WIDTH);
}

CgResultPage *cg_result_page_new(CgWorkspace *workspace, CgRun *run)
{
    CgResultPage *self = g_object_new(CG_TYPE_RESULT_PAGE, NULL);
    self->workspace = g_object_ref(workspace);
    self->run = g_object_ref(run);
    self->view = cg_result_view_new(next_step_new(self));
    self->scroller = body_new(self);
    gtk_box_append(GTK_BOX(self), header_new(self));
    gtk_box_append(GTK_BOX(self), gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    gtk_box_append(GTK_BOX(self), self->scroller);
    gtk_box_append(GTK_BOX(self), gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    gtk_box_append(GTK_BOX(self), footer_new(self));
    g_signal_connect_object(run, "changed", G_CALLBACK(refresh_if_shown), self, G_CONNECT_SWAPPED);
    return self;
}

CgRun *cg_result_page_get_run(CgResultPage *self)
{
    return self->run;
}
