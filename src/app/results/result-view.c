#include "app/results/result-view.h"

#include "app/results/chart-card.h"
#include "app/results/evidence-view.h"
#include "app/results/gain-entry.h"
#include "app/results/outline.h"
#include "app/widgets/command-box.h"
#include "app/widgets/parts.h"
#include "app/widgets/sentences.h"
#include "app/widgets/table-view.h"
#include "report/report.h"
#include "studies/compare/comparison.h"
#include "studies/noise/gain.h"

#include <glib/gi18n.h>

#define SPACING 16

struct _CgResultView {
    GtkBox parent;
    CgResult *result;
    CgComparison comparison; /* the evidence view shows its preflight, and the whole map */
    GtkWidget *finding;
    GtkWidget *hypothesis;
    GtkWidget *next_step;
    GPtrArray *charts; /* CgChartCard: the first above the notes, the others below the warnings */
    CgEvidenceView *evidence;
    CgGainEntry *gain;
    CgSentences *notes;
    CgSentences *warnings;
    GtkWidget *tables;
    GtkWidget *method_fold;
    CgSentences *method;
    CgCommandBox *command;
};

G_DEFINE_FINAL_TYPE(CgResultView, cg_result_view, GTK_TYPE_BOX)

static void add_chart_card(CgResultView *self)
{
    guint index = self->charts->len;
    GtkWidget *above = index == 0   ? self->next_step
                       : index == 1 ? GTK_WIDGET(self->warnings)
                                    : g_ptr_array_index(self->charts, index - 1);
    CgChartCard *card = cg_chart_card_new();
    gtk_box_insert_child_after(GTK_BOX(self), GTK_WIDGET(card), above);
    g_ptr_array_add(self->charts, card);
}

CgChart *cg_result_view_dup_chart(CgResultView *self, guint index)
{
    const CgChart *chart = g_ptr_array_index(self->result->charts, index);
    g_autoptr(CgChart) marked = cg_gain_chart(self->result, cg_gain_entry_get_gain(self->gain));
    return cg_chart_copy(marked && g_str_equal(marked->id, chart->id) ? marked : chart);
}

static void show_charts(CgResultView *self)
{
    guint shown = 0;
    for (guint i = 0; self->result && i < self->result->charts->len; i++) {
        if (g_ptr_array_index(self->result->charts, i) == self->comparison.map)
            continue;
        g_autoptr(CgChart) chart = cg_result_view_dup_chart(self, i);
        if (shown == self->charts->len)
            add_chart_card(self);
        CgChartCard *card = g_ptr_array_index(self->charts, shown++);
        cg_chart_card_set(card, self->result, chart);
        cg_outline_mark(GTK_WIDGET(card), cg_value_ref(chart->title));
    }
    while (self->charts->len > shown)
        gtk_box_remove(GTK_BOX(self), g_ptr_array_steal_index(self->charts, self->charts->len - 1));
}

static void show_notes(CgResultView *self)
{
    g_autoptr(GArray) notes = cg_named_values_new();
    for (guint i = 0; i < self->result->notes->len; i++) {
        const CgNamedValue *note = &g_array_index(self->result->notes, CgNamedValue, i);
        if (note->value != self->comparison.preflight)
            cg_named_values_add(notes, note->name, cg_value_ref(note->value));
    }
    cg_sentences_set(self->notes, notes);
}

/* Renews the view of @table among those from @first on, or makes one. */
static GtkWidget *view_table(CgResultView *self, GtkWidget *first, const CgTable *table)
{
    for (GtkWidget *view = first; view; view = gtk_widget_get_next_sibling(view))
        if (cg_table_view_update(CG_TABLE_VIEW(view), self->result, table))
            return view;
    return GTK_WIDGET(cg_table_view_new(self->result, table));
}

/* A table that only feeds a chart is shown with that chart. */
static gboolean has_own_section(CgResultView *self, const CgTable *table)
{
    for (guint i = 0; table->detail && i < self->result->charts->len; i++) {
        const CgChart *chart = g_ptr_array_index(self->result->charts, i);
        if (chart->table == table && chart != self->comparison.map)
            return FALSE;
    }
    return cg_table_is_presentable(table);
}

static void show_tables(CgResultView *self)
{
    GtkWidget *last = NULL;
    for (gboolean detail = FALSE; detail <= TRUE; detail++) {
        for (guint i = 0; i < self->result->tables->len; i++) {
            const CgTable *table = g_ptr_array_index(self->result->tables, i);
            if (!table->detail != !detail || !has_own_section(self, table))
                continue;
            GtkWidget *next =
                last ? gtk_widget_get_next_sibling(last) : gtk_widget_get_first_child(self->tables);
            GtkWidget *view = view_table(self, next, table);
            if (view != next)
                gtk_widget_insert_after(view, self->tables, last);
            if (!detail)
                cg_outline_mark(view, cg_value_ref(table->title));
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
    cg_outline_mark(self->finding, cg_phrase("The finding"));
    self->hypothesis = cg_paragraph_new(NULL, "dim-label");
    self->evidence = cg_evidence_view_new();
    self->notes = cg_sentences_new();
    self->warnings = cg_sentences_new_warnings();
    self->tables = gtk_box_new(GTK_ORIENTATION_VERTICAL, SPACING);
    self->method = cg_sentences_new();
    gtk_widget_set_margin_top(GTK_WIDGET(self->method), 10);
    self->method_fold = g_object_new(GTK_TYPE_EXPANDER, "label-widget",
                                     cg_paragraph_new(_("How it was measured"), "heading"), "child",
                                     self->method, "visible", FALSE, NULL);
    cg_outline_mark(self->method_fold, cg_phrase("How it was measured"));
    self->command = cg_command_box_new();
}

CgResultView *cg_result_view_new(GtkWidget *next_step)
{
    CgResultView *self = g_object_new(CG_TYPE_RESULT_VIEW, NULL);
    self->next_step = next_step;
    self->gain = cg_gain_entry_new();
    g_signal_connect_object(self->gain, "changed", G_CALLBACK(show_charts), self,
                            G_CONNECT_SWAPPED);
    gpointer sections[] = {self->finding,     self->hypothesis, next_step,      self->gain,
                           self->notes,       self->warnings,   self->evidence, self->tables,
                           self->method_fold, self->command};
    for (guint i = 0; i < G_N_ELEMENTS(sections); i++)
        gtk_box_append(GTK_BOX(self), sections[i]);
    return self;
}

void cg_result_view_set(CgResultView *self, const CgResult *result, double gain)
{
    if (result == self->result)
        return;
    if (!self->result)
        cg_gain_entry_set_gain(self->gain, gain);
    g_clear_pointer(&self->result, cg_result_unref);
    self->result = cg_result_ref(result);
    self->comparison = cg_comparison_of(result);
    cg_paragraph_set_value(self->finding, result->finding);
    cg_gain_entry_set_result(self->gain, result);
    show_charts(self);
    g_autoptr(CgValue) hypothesis = cg_report_hypothesis(result);
    cg_paragraph_set_value(self->hypothesis, hypothesis);
    show_notes(self);
    cg_evidence_view_set(self->evidence, result);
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
