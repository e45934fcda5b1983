#include "app/results/result-page.h"

#include "app/results/apply-winner.h"
#include "app/results/export-button.h"
#include "app/results/outline.h"
#include "app/results/result-view.h"
#include "app/results/rounds-popover.h"
#include "app/results/show-lines.h"
#include "app/results/typical-round.h"
#include "app/results/watch-popover.h"
#include "app/widgets/parts.h"
#include "app/widgets/widgets.h"
#include "app/wizard/cost.h"
#include "studies/compare/comparison.h"
#include "studies/profile/profile.h"
#include "studies/tune/tune.h"
#include "studies/winner.h"

#include <glib/gi18n.h>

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
    GtkWidget *search_longer;
    GtkWidget *next_step_line;
    GtkWidget *next_step;
    GtkWidget *cost; /* of the exact difference, while that is on offer */
    gboolean cost_wanted;
    GCancellable *pilot;
    GCancellable *searching; /* for a typical round */
    GtkWidget *show_lines;
    GtkWidget *scroller;
    GtkWidget *outline;
    GtkWidget *add_rounds;
    GtkWidget *watch;
    GtkWidget *export;
    GtkWidget *waiting;
    GtkWidget *reason;
};

G_DEFINE_FINAL_TYPE(CgResultPage, cg_result_page, GTK_TYPE_BOX)

static void offer(CgResultPage *self, const char *action, GtkWidget *control, gboolean offered)
{
    gtk_widget_action_set_enabled(GTK_WIDGET(self), action, offered);
    gtk_widget_set_visible(control, offered);
}

static void show_cost(gpointer self, const CgPlan *plan, const GError *error)
{
    g_autoptr(CgValue) cost = plan ? cg_cost_describe(plan) : NULL;
    cg_paragraph_set_value(CG_RESULT_PAGE(self)->cost, cost);
}

static void show_exact_cost(CgResultPage *self, gboolean offered)
{
    if (!offered) {
        g_cancellable_cancel(self->pilot);
        cg_paragraph_set(self->cost, NULL);
    } else if (!self->cost_wanted) {
        g_autoptr(CgExperiment) exact = cg_experiment_copy(cg_run_get_experiment(self->run));
        exact->budget = CG_BUDGET_EXACT;
        cg_cost_estimate(self->workspace, exact, self, &self->pilot, show_cost);
    }
    self->cost_wanted = offered;
}

/* NULL unless it is a profile that has found such lines. */
static const CgResult *profile_with_lines(CgResultPage *self)
{
    const CgResult *result = cg_run_get_result(self->run);
    g_autoptr(GArray) lines = result ? cg_profile_hit_lines(result) : NULL;
    return lines && lines->len > 0 ? result : NULL;
}

static const CgSource *first_warrior(CgResultPage *self)
{
    return g_ptr_array_index(cg_run_get_experiment(self->run)->warriors.items, 0);
}

static void shade_lines(CgResultPage *self)
{
    if (profile_with_lines(self))
        cg_workspace_set_profile(self->workspace, profile_with_lines(self),
                                 first_warrior(self)->text);
}

static void show_lines(GtkWidget *widget, const char *action, GVariant *parameter)
{
    CgResultPage *self = CG_RESULT_PAGE(widget);
    cg_show_hit_lines(self->workspace, cg_run_get_result(self->run), first_warrior(self));
}

/* What naturally follows from the finding, if anything does. */
static void show_next_step(CgResultPage *self, const CgResult *result)
{
    gboolean finished = result && result->state == CG_RESULT_FINISHED;
    gboolean settles = finished && cg_comparison_of(result).exact_play_would_settle;
    gboolean applies =
        result && cg_result_has_winner(result) && cg_winner_verdict(result) != CG_VERDICT_IDENTICAL;
    gboolean is_new = applies && !cg_result_is_tuning(result);
    gboolean confirmed = applies && cg_winner_verdict(result) == CG_VERDICT_BETTER;
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "result.apply", applies);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "result.exact", settles);
    const char *label = is_new      ? _("Open in the Editor")
                        : confirmed ? _("Apply to the Warrior")
                        : applies   ? _("Apply Anyway")
                                    : _("Find the Exact Difference");
    gboolean has_lines = finished && profile_with_lines(self);
    offer(self, "result.show-lines", self->show_lines, has_lines);
    gtk_widget_set_visible(self->next_step, settles || applies);
    gtk_widget_set_visible(self->next_step_line, settles || applies || has_lines);
    show_exact_cost(self, settles);
    g_object_set(self->next_step, "label", label, "action-name",
                 applies ? "result.apply" : "result.exact", NULL);
    cg_widget_set_class(self->next_step, "suggested-action", confirmed || is_new);
}

static void show_controls(CgResultPage *self)
{
    const CgResult *result = cg_run_get_result(self->run);
    gboolean running = cg_run_is_running(self->run);
    gboolean complete = result && result->exact && result->state == CG_RESULT_FINISHED;
    const CgExperiment *experiment = cg_run_get_experiment(self->run);
    gboolean hopeless = !experiment || (!result && cg_run_get_failure(self->run));
    gboolean searches = !hopeless && cg_experiment_searches(experiment);
    gboolean has_a_warrior = result && experiment &&
                             (experiment->warriors.items->len > 0 || cg_result_has_winner(result));
    offer(self, "result.stop", self->stop, running);
    offer(self, "result.resume", self->resume, cg_run_can_resume(self->run));
    offer(self, "result.add-rounds", self->add_rounds,
          !running && !complete && !hopeless && !searches);
    offer(self, "result.search-longer", self->search_longer,
          !running && searches && result && cg_result_could_search_longer(result));
    offer(self, "result.go-to", self->outline, result != NULL);
    offer(self, "result.watch", self->watch, has_a_warrior);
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

static void search_longer(GtkWidget *widget, const char *action, GVariant *parameter)
{
    cg_run_search_longer(CG_RESULT_PAGE(widget)->run);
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
                        : g_str_equal(action, "result.go-to")
                            ? self->outline
                            : adw_bin_get_child(ADW_BIN(self->export));
    gtk_menu_button_popup(GTK_MENU_BUTTON(button));
}

static void go_to(GtkWidget *widget, const char *action, GVariant *index)
{
    cg_outline_go_to(GTK_WIDGET(CG_RESULT_PAGE(widget)->view), g_variant_get_uint32(index));
}

/* The paging keys then scroll the result. */
static gboolean grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(CG_RESULT_PAGE(widget)->scroller);
}

static void on_round_found(gpointer self, const CgFoundRound *found)
{
    g_signal_emit_by_name(self, "watch", found);
}

static void watch_row(GtkWidget *widget, const char *action, GVariant *parameter)
{
    CgResultPage *self = CG_RESULT_PAGE(widget);
    const char *table = NULL;
    guint row = 0;
    g_variant_get(parameter, "(&su)", &table, &row);
    cg_find_typical_round(self->workspace, self->run, table, row, self, &self->searching,
                          on_round_found);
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

static void finalize(GObject *object)
{
    g_object_unref(CG_RESULT_PAGE(object)->run);
    g_object_unref(CG_RESULT_PAGE(object)->workspace);
    G_OBJECT_CLASS(cg_result_page_parent_class)->finalize(object);
}

static void cg_result_page_class_init(CgResultPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget_class->map = map;
    widget_class->grab_focus = grab_focus;
    g_signal_new("watch", CG_TYPE_RESULT_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 1, G_TYPE_POINTER);
    gtk_widget_class_install_action(widget_class, "result.stop", NULL, stop);
    gtk_widget_class_install_action(widget_class, "result.resume", NULL, resume);
    gtk_widget_class_install_action(widget_class, "result.search-longer", NULL, search_longer);
    gtk_widget_class_install_action(widget_class, "result.exact", NULL, play_exactly);
    gtk_widget_class_install_action(widget_class, "result.apply", NULL, apply_winner);
    gtk_widget_class_install_action(widget_class, "result.add-rounds", NULL, pop_up);
    gtk_widget_class_install_action(widget_class, "result.go-to", NULL, pop_up);
    gtk_widget_class_install_action(widget_class, "result.watch", NULL, pop_up);
    gtk_widget_class_install_action(widget_class, "result.watch-row", "(su)", watch_row);
    gtk_widget_class_install_action(widget_class, "result.show-lines", NULL, show_lines);
    gtk_widget_class_install_action(widget_class, "result.export", NULL, pop_up);
    gtk_widget_class_install_action(widget_class, "outline.go-to", "u", go_to);
    g_type_ensure(CG_TYPE_EXPORT_BUTTON);
    g_type_ensure(CG_TYPE_RESULT_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class, CG_RESOURCE_PATH "/results-page.ui");
    gtk_widget_class_bind_template_child(widget_class, CgResultPage, view);
    gtk_widget_class_bind_template_child(widget_class, CgResultPage, title);
    gtk_widget_class_bind_template_child(widget_class, CgResultPage, status);
    gtk_widget_class_bind_template_child(widget_class, CgResultPage, progress);
    gtk_widget_class_bind_template_child(widget_class, CgResultPage, stop);
    gtk_widget_class_bind_template_child(widget_class, CgResultPage, resume);
    gtk_widget_class_bind_template_child(widget_class, CgResultPage, search_longer);
    gtk_widget_class_bind_template_child(widget_class, CgResultPage, next_step_line);
    gtk_widget_class_bind_template_child(widget_class, CgResultPage, next_step);
    gtk_widget_class_bind_template_child(widget_class, CgResultPage, cost);
    gtk_widget_class_bind_template_child(widget_class, CgResultPage, show_lines);
    gtk_widget_class_bind_template_child(widget_class, CgResultPage, scroller);
    gtk_widget_class_bind_template_child(widget_class, CgResultPage, outline);
    gtk_widget_class_bind_template_child(widget_class, CgResultPage, add_rounds);
    gtk_widget_class_bind_template_child(widget_class, CgResultPage, watch);
    gtk_widget_class_bind_template_child(widget_class, CgResultPage, export);
    gtk_widget_class_bind_template_child(widget_class, CgResultPage, waiting);
    gtk_widget_class_bind_template_child(widget_class, CgResultPage, reason);
}

static void cg_result_page_init(CgResultPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    cg_result_view_add_next_step(self->view, self->next_step_line);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(self->watch), create_watch_popover, self,
                                          NULL);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(self->outline), cg_outline_create_menu,
                                          self->view, NULL);
}

CgResultPage *cg_result_page_new(CgWorkspace *workspace, CgRun *run)
{
    CgResultPage *self = g_object_new(CG_TYPE_RESULT_PAGE, NULL);
    self->workspace = g_object_ref(workspace);
    self->run = g_object_ref(run);
    cg_export_button_attach(CG_EXPORT_BUTTON(self->export), workspace, self->view);
    gtk_menu_button_set_popover(GTK_MENU_BUTTON(self->add_rounds), cg_rounds_popover_new(run));
    cg_connect(run, "changed", refresh_if_shown, self);
    cg_connect(run, "changed", shade_lines, self);
    shade_lines(self);
    return self;
}

CgRun *cg_result_page_get_run(CgResultPage *self)
{
    return self->run;
}
