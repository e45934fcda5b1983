#include "app/results/result-page.h"

#include "app/results/export-button.h"
#include "app/results/result-view.h"
#include "app/results/rounds-popover.h"
#include "app/results/watch-popover.h"
#include "app/wizard/parts.h"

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
    GtkWidget *add_rounds;
    GtkWidget *watch;
    GtkWidget *export;
    GtkWidget *waiting;
    GtkWidget *failure;
    GtkWidget *reason;
};

G_DEFINE_FINAL_TYPE(CgResultPage, cg_result_page, GTK_TYPE_BOX)

static void show_controls(CgResultPage *self)
{
    const CgResult *result = cg_run_get_result(self->run);
    gboolean running = cg_run_is_running(self->run);
    gboolean complete = result && result->exact && result->state == CG_RESULT_FINISHED;
    gboolean hopeless = !result && cg_run_get_failure(self->run);
    gtk_widget_set_visible(self->stop, running);
    gtk_widget_set_visible(self->add_rounds, !running && !complete && !hopeless);
    gtk_widget_set_sensitive(self->watch, result != NULL);
    gtk_widget_set_sensitive(self->export, result != NULL);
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
        cg_result_view_set(self->view, cg_run_get_result(self->run));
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

static void on_pairing_chosen(CgResultPage *self, gpointer warrior, gpointer opponent)
{
    g_signal_emit_by_name(self, "watch", warrior, opponent);
}

static void create_watch_popover(GtkMenuButton *button, gpointer data)
{
    CgResultPage *self = data;
    if (gtk_menu_button_get_popover(button))
        return;
    GtkWidget *popover = cg_watch_popover_new(cg_run_get_experiment(self->run));
    g_signal_connect_swapped(popover, "chosen", G_CALLBACK(on_pairing_chosen), self);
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
    g_signal_new("watch", CG_TYPE_RESULT_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 2, G_TYPE_POINTER, G_TYPE_POINTER);
    gtk_widget_class_install_action(widget_class, "result.stop", NULL, stop);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Left, GDK_ALT_MASK,
                                        "measurements.list", NULL);
}

static void cg_result_page_init(CgResultPage *self)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
}

static GtkWidget *more_button_new(void)
{
    g_autoptr(GMenu) menu = g_menu_new();
    g_menu_append(menu, _("_New Measurement…"), "measurements.new");
    g_menu_append(menu, _("Run _Again…"), "measurements.run-again");
    g_menu_append(menu, _("_Remove"), "measurements.remove");
    GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic",
                                     "tooltip-text", _("More"), "menu-model", menu, NULL);
    cg_widget_set_spoken_name(button, _("More"));
    return button;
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
    GtkWidget *children[] = {self->status, self->progress, self->stop, self->add_rounds};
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
    self->view = cg_result_view_new(cg_run_get_experiment(run)->gain);
    gtk_box_append(GTK_BOX(self), header_new(self));
    gtk_box_append(GTK_BOX(self), gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    gtk_box_append(GTK_BOX(self), body_new(self));
    gtk_box_append(GTK_BOX(self), gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    gtk_box_append(GTK_BOX(self), footer_new(self));
    g_signal_connect_object(run, "changed", G_CALLBACK(refresh_if_shown), self, G_CONNECT_SWAPPED);
    return self;
}

CgRun *cg_result_page_get_run(CgResultPage *self)
{
    return self->run;
}
