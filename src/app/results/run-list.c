#include "app/results/run-list.h"

#include "app/results/run.h"
#include "app/widgets/parts.h"

#include <glib/gi18n.h>

#define LIST_WIDTH 860

G_DECLARE_FINAL_TYPE(CgRunRow, cg_run_row, CG, RUN_ROW, GtkGrid)

struct _CgRunRow {
    GtkGrid parent;
    GtkWidget *title;
    GtkWidget *time;
    GtkWidget *finding;
    GtkWidget *status;
    GtkWidget *progress;
};

G_DEFINE_FINAL_TYPE(CgRunRow, cg_run_row, GTK_TYPE_GRID)

static void cg_run_row_class_init(CgRunRowClass *class)
{
}

static GtkWidget *attach_label(CgRunRow *self, const char *style_class, int column, int row)
{
    GtkWidget *label = cg_paragraph_new(NULL, style_class);
    g_object_set(label, "ellipsize", PANGO_ELLIPSIZE_END, "lines", 2, "hexpand", TRUE, NULL);
    gtk_grid_attach(GTK_GRID(self), label, column, row, 1, 1);
    return label;
}

static void cg_run_row_init(CgRunRow *self)
{
    g_object_set(self, "row-spacing", 4, "column-spacing", 18, NULL);
    self->title = attach_label(self, "heading", 0, 0);
    self->finding = attach_label(self, NULL, 0, 1);
    self->status = attach_label(self, "dim-label", 0, 2);
    gtk_widget_add_css_class(self->status, "caption");
    self->time = gtk_label_new(NULL);
    gtk_widget_add_css_class(self->time, "dim-label");
    gtk_grid_attach(GTK_GRID(self), self->time, 1, 0, 1, 1);
    self->progress = gtk_progress_bar_new();
    gtk_grid_attach(GTK_GRID(self), self->progress, 0, 3, 2, 1);
}

static char *format_start(gint64 time)
{
    g_autoptr(GDateTime) started = g_date_time_new_from_unix_local(time);
    if (!started)
        return NULL;
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    gboolean today = g_date_time_get_year(now) == g_date_time_get_year(started) &&
                     g_date_time_get_day_of_year(now) == g_date_time_get_day_of_year(started);
    /* Translators: a time of day and a date, as for strftime. */
    return g_date_time_format(started, today ? _("%H:%M") : _("%-d %b %Y"));
}

static void show_run(CgRun *run, CgRunRow *row)
{
    g_autofree char *title = cg_run_dup_title(run);
    g_autofree char *status = cg_run_dup_status(run);
    g_autofree char *time = format_start(cg_run_get_started(run));
    cg_paragraph_set(row->title, title);
    cg_paragraph_set(row->status, status);
    cg_paragraph_set(row->time, time);
    if (cg_run_get_finding(run))
        cg_paragraph_set_value(row->finding, cg_run_get_finding(run));
    else
        cg_paragraph_set(row->finding, cg_run_get_failure(run));
    gtk_widget_set_visible(row->progress, cg_run_is_running(run));
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(row->progress), cg_run_get_fraction(run));
}

static void set_up_row(GtkListItemFactory *factory, GtkListItem *item)
{
    gtk_list_item_set_child(item, g_object_new(cg_run_row_get_type(), NULL));
}

static void bind_row(GtkListItemFactory *factory, GtkListItem *item)
{
    CgRunRow *row = CG_RUN_ROW(gtk_list_item_get_child(item));
    g_signal_connect_object(gtk_list_item_get_item(item), "changed", G_CALLBACK(show_run), row, 0);
    show_run(gtk_list_item_get_item(item), row);
}

static void unbind_row(GtkListItemFactory *factory, GtkListItem *item)
{
    g_signal_handlers_disconnect_by_data(gtk_list_item_get_item(item),
                                         gtk_list_item_get_child(item));
}

static void open_run(GtkWidget *list, guint position)
{
    gtk_widget_activate_action(list, "measurements.open", "u", position);
}

static GtkWidget *start_button_new(void)
{
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "label", _("_New Measurement"), "use-underline", TRUE,
                     "action-name", "measurements.new", "halign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(button, "suggested-action");
    return button;
}

static GtkWidget *empty_page_new(void)
{
    GtkWidget *button = start_button_new();
    gtk_widget_add_css_class(button, "pill");
    return g_object_new(ADW_TYPE_STATUS_PAGE, "icon-name", "cg-measure-symbolic", "title",
                        _("Measure a Warrior"), "description",
                        _("Learn whether a change is real, which constants are best, or how much "
                          "of a test result is luck. Every measurement is kept here."),
                        "child", button, NULL);
}

/* A list keeps its rows in place, which would leave a new one out of sight above them. */
static void reveal_newest(GtkWidget *list, guint position, guint removed, guint added)
{
    if (position == 0 && added > removed)
        gtk_widget_activate_action(list, "list.scroll-to-item", "u", 0);
}

static GtkWidget *list_page_new(GListModel *runs)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "setup", G_CALLBACK(set_up_row), NULL);
    g_signal_connect(factory, "bind", G_CALLBACK(bind_row), NULL);
    g_signal_connect(factory, "unbind", G_CALLBACK(unbind_row), NULL);
    GtkWidget *list =
        gtk_list_view_new(GTK_SELECTION_MODEL(gtk_no_selection_new(g_object_ref(runs))), factory);
    gtk_list_view_set_single_click_activate(GTK_LIST_VIEW(list), TRUE);
    gtk_widget_add_css_class(list, "run-list");
    g_signal_connect(list, "activate", G_CALLBACK(open_run), NULL);
    g_signal_connect_object(runs, "items-changed", G_CALLBACK(reveal_newest), list,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    GtkWidget *clamp = g_object_new(ADW_TYPE_CLAMP_SCROLLABLE, "maximum-size", LIST_WIDTH,
                                    "tightening-threshold", LIST_WIDTH, "child", list, NULL);

    cg_widget_set_spoken_name(list, _("Measurements"));
    return cg_list_scroller_new(clamp);
}

static void add_command(GtkWidget *bar, GMenu *menu, const char *label, const char *action,
                        const char *key)
{
    cg_menu_add_command(menu, label, action, key);
    cg_widget_add_key(bar, key, action);
}

static GtkWidget *bar_new(void)
{
    GtkWidget *title = cg_paragraph_new(_("Measurements"), "heading");
    g_object_set(title, "hexpand", TRUE, "margin-start", 12, NULL);
    GtkWidget *bar = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    cg_widget_set_margins(bar, 6, 6);
    g_autoptr(GMenu) menu = g_menu_new();
    add_command(bar, menu, _("_Reload"), "measurements.reload", "r");
    add_command(bar, menu, _("_Clear the Cache…"), "measurements.clear-cache",
                "<Control><Shift>Delete");
    gtk_box_append(GTK_BOX(bar), title);
    gtk_box_append(GTK_BOX(bar), start_button_new());
    gtk_box_append(GTK_BOX(bar), cg_more_button_new(menu));
    return bar;
}

static void choose_page(GListModel *runs, guint position, guint removed, guint added,
                        GtkStack *stack)
{
    gtk_stack_set_visible_child_name(stack, g_list_model_get_n_items(runs) ? "list" : "empty");
}

GtkWidget *cg_run_list_new(GListModel *runs)
{
    GtkStack *stack = GTK_STACK(gtk_stack_new());
    gtk_stack_add_named(stack, empty_page_new(), "empty");
    gtk_stack_add_named(stack, list_page_new(runs), "list");
    g_signal_connect_object(runs, "items-changed", G_CALLBACK(choose_page), stack, 0);
    choose_page(runs, 0, 0, 0, stack);
    gtk_widget_set_vexpand(GTK_WIDGET(stack), TRUE);
    GtkWidget *page = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(page), bar_new());
    gtk_box_append(GTK_BOX(page), gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    gtk_box_append(GTK_BOX(page), GTK_WIDGET(stack));
    return page;
}
