#include "app/results/result-view.h"

#include "app/results/chart-view.h"
#include "app/results/gain-entry.h"
#include "app/results/table-view.h"
#include "app/wizard/command-box.h"
#include "app/wizard/parts.h"
#include "app/wizard/sentences.h"
#include "studies/gain.h"

#include <glib/gi18n.h>

#define SPACING 16

struct _CgResultView {
    GtkBox parent;
    CgResult *result;
    GtkWidget *finding;
    GPtrArray *charts; /* CgChartView: the first above the gain entry, the others below it */
    CgGainEntry *gain;
    CgSentences *notes;
    CgSentences *warnings;
    GtkWidget *tables;
    GtkWidget *method_fold;
    CgSentences *method;
    CgCommandBox *command;
};

G_DEFINE_FINAL_TYPE(CgResultView, cg_result_view, GTK_TYPE_BOX)

static void add_chart_view(CgResultView *self)
{
    guint index = self->charts->len;
    GtkWidget *above = index == 0   ? self->finding
                       : index == 1 ? GTK_WIDGET(self->gain)
                                    : g_ptr_array_index(self->charts, index - 1);
    CgChartView *view = cg_chart_view_new();
    gtk_box_insert_child_after(GTK_BOX(self), GTK_WIDGET(view), above);
    g_ptr_array_add(self->charts, view);
}

static void show_charts(CgResultView *self)
{
    if (!self->result)
        return;
    const GPtrArray *charts = self->result->charts;
    while (self->charts->len < charts->len)
        add_chart_view(self);
    while (self->charts->len > charts->len)
        gtk_box_remove(GTK_BOX(self), g_ptr_array_steal_index(self->charts, self->charts->len - 1));

    g_autoptr(CgChart) marked = cg_gain_chart(self->result, cg_gain_entry_get_gain(self->gain));
    for (guint i = 0; i < charts->len; i++) {
        const CgChart *chart = g_ptr_array_index(charts, i);
        cg_chart_view_set(g_ptr_array_index(self->charts, i), self->result,
                          marked && g_str_equal(marked->id, chart->id) ? marked : chart);
    }
}

/* Renews the view of @table among those from @first on, or makes one. */
static GtkWidget *view_table(CgResultView *self, GtkWidget *first, const CgTable *table)
{
    for (GtkWidget *view = first; view; view = gtk_widget_get_next_sibling(view))
        if (cg_table_view_update(CG_TABLE_VIEW(view), self->result, table))
            return view;
    return GTK_WIDGET(cg_table_view_new(self->result, table));
}

static void show_tables(CgResultView *self)
{
    GtkWidget *last = NULL;
    for (gboolean detail = FALSE; detail <= TRUE; detail++) {
        for (guint i = 0; i < self->result->tables->len; i++) {
            const CgTable *table = g_ptr_array_index(self->result->tables, i);
            if (!table->detail != !detail || !cg_table_is_presentable(table))
                continue;
            GtkWidget *next =
                last ? gtk_widget_get_next_sibling(last) : gtk_widget_get_first_child(self->tables);
            GtkWidget *view = view_table(self, next, table);
            if (view != next)
                gtk_widget_insert_after(view, self->tables, last);
            last = view;
        }
    }
    while (gtk_widget_get_last_child(self->tables) != last)
        gtk_box_remove(GTK_BOX(self->tables), gtk_widget_get_last_child(self->tables));
    gtk_widget_set_visible(self->tables, last != NULL);
}

static void finalize(GObject *object)
{
    CgResultView *self = CG_RESULT_VIEW(object);
    g_ptr_array_unref(self->charts);
    g_clear_pointer(&self->result, cg_result_unref);
    G_OBJECT_CLASS(cg_result_view_parent_class)->finalize(object);
}

static void cg_result_view_class_init(CgResultViewClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void cg_result_view_init(CgResultView *self)
{
    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", SPACING, NULL);
    self->charts = g_ptr_array_new();
    self->finding = cg_paragraph_new(NULL, "title-3");
    g_object_set(self->finding, "name", "finding", "selectable", TRUE, "focusable", FALSE, NULL);
    self->notes = cg_sentences_new();
    self->warnings = cg_sentences_new_warnings();
    self->tables = gtk_box_new(GTK_ORIENTATION_VERTICAL, SPACING);
    self->method = cg_sentences_new();
    gtk_widget_set_margin_top(GTK_WIDGET(self->method), 10);
    self->method_fold = g_object_new(GTK_TYPE_EXPANDER, "label-widget",
                                     cg_paragraph_new(_("How it was measured"), "heading"), "child",
                                     self->method, "visible", FALSE, NULL);
    self->command = cg_command_box_new();
}

CgResultView *cg_result_view_new(double gain)
{
    CgResultView *self = g_object_new(CG_TYPE_RESULT_VIEW, NULL);
    self->gain = cg_gain_entry_new(gain);
    g_signal_connect_object(self->gain, "changed", G_CALLBACK(show_charts), self,
                            G_CONNECT_SWAPPED);
    gpointer sections[] = {self->finding, self->gain,        self->notes,  self->warnings,
                           self->tables,  self->method_fold, self->command};
    for (guint i = 0; i < G_N_ELEMENTS(sections); i++)
        gtk_box_append(GTK_BOX(self), sections[i]);
    return self;
}

void cg_result_view_set(CgResultView *self, const CgResult *result)
{
    if (result == self->result)
        return;
    g_clear_pointer(&self->result, cg_result_unref);
    self->result = cg_result_ref(result);
    cg_paragraph_set_value(self->finding, result->finding);
    cg_gain_entry_set_result(self->gain, result);
    show_charts(self);
    cg_sentences_set(self->notes, result->notes);
    cg_sentences_set(self->warnings, result->warnings);
    show_tables(self);
    cg_sentences_set(self->method, result->method);
    gtk_widget_set_visible(self->method_fold, result->method->len > 0);
    cg_command_box_set(self->command, result->command);
}

const CgResult *cg_result_view_get_result(CgResultView *self)
{
    return self->result;
}

const CgChart *cg_result_view_get_chart(CgResultView *self, guint index)
{
    return cg_chart_view_get_chart(g_ptr_array_index(self->charts, index));
}
