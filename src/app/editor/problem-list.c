#include "app/editor/problem-list.h"

#include "app/editor/diagnostic-marks.h"
#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

#define MAX_HEIGHT 130
#define ROWS_IN_VIEW 3

struct _CgProblemList {
    GtkBox parent;
    GtkScrolledWindow *scroller;
    GtkListBox *rows;
};

G_DEFINE_FINAL_TYPE(CgProblemList, cg_problem_list, GTK_TYPE_BOX)

static GtkWidget *new_row(const CgDiagnostic *diagnostic)
{
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
    GtkWidget *icon = gtk_image_new_from_icon_name(cg_severity_icon_name(diagnostic->severity));
    cg_widget_describe(icon, diagnostic->severity == CG_SEVERITY_ERROR ? _("Error") : _("Warning"));
    gtk_box_append(box, icon);

    GtkWidget *message = cg_row_label_new(diagnostic->message);
    gtk_widget_set_tooltip_text(message, diagnostic->message);
    gtk_box_append(box, message);

    g_autofree char *line = g_strdup_printf(_("Line %u"), diagnostic->line);
    GtkWidget *place = gtk_label_new(line);
    gtk_widget_add_css_class(place, "dim-label");
    gtk_box_append(box, place);

    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
    g_object_set_data(G_OBJECT(row), "line", GUINT_TO_POINTER(diagnostic->line));
    g_object_set_data(G_OBJECT(row), "column", GUINT_TO_POINTER(diagnostic->column));
    gtk_accessible_update_relation(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_RELATION_LABELLED_BY, icon,
                                   message, place, NULL, -1);
    return row;
}

static void go_to(CgProblemList *self, GObject *row)
{
    g_signal_emit_by_name(self, "go-to", GPOINTER_TO_UINT(g_object_get_data(row, "line")),
                          GPOINTER_TO_UINT(g_object_get_data(row, "column")));
}

void cg_problem_list_show(CgProblemList *self, GPtrArray *diagnostics)
{
    GtkListBoxRow *row;
    while ((row = gtk_list_box_get_row_at_index(self->rows, 0)))
        gtk_list_box_remove(self->rows, GTK_WIDGET(row));
    for (guint i = 0; i < diagnostics->len; i++)
        gtk_list_box_append(self->rows, new_row(g_ptr_array_index(diagnostics, i)));
    /* A scroll bar is taller than a row, even while hidden. */
    gtk_scrolled_window_set_policy(self->scroller, GTK_POLICY_NEVER,
                                   diagnostics->len > ROWS_IN_VIEW ? GTK_POLICY_AUTOMATIC
                                                                   : GTK_POLICY_NEVER);
    gtk_widget_set_visible(GTK_WIDGET(self), diagnostics->len > 0);
}

static void cg_problem_list_class_init(CgProblemListClass *class)
{
    g_signal_new("go-to", CG_TYPE_PROBLEM_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 2, G_TYPE_UINT, G_TYPE_UINT);
}

static void cg_problem_list_init(CgProblemList *self)
{
    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "visible", FALSE, NULL);
    self->rows = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->rows), "problem-list");
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->rows), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Problems"), -1);
    cg_connect(self->rows, "row-activated", go_to, self);

    gtk_box_append(GTK_BOX(self), gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    self->scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->rows, "propagate-natural-height",
                     TRUE, "max-content-height", MAX_HEIGHT, NULL);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->scroller));
}
