#include "app/results/result-view.h"

#include "app/results/chart-card.h"
#include "app/results/evidence-view.h"
#include "app/results/outline.h"
#include "app/widgets/command-box.h"
#include "app/widgets/parts.h"
#include "app/widgets/sentences.h"
#include "app/widgets/syntax.h"
#include "app/widgets/table-view.h"
#include "app/widgets/widgets.h"
#include "report/report.h"
#include "studies/compare/comparison.h"
#include "studies/noise/gain.h"
#include "studies/profile/profile.h"
#include "studies/winner.h"

#include <glib/gi18n.h>

struct _CgResultView {
    GtkBox parent;
    CgResult *result;
    CgComparison comparison; /* the evidence view shows its preflight, and the whole map */
    GtkWidget *finding;
    GtkWidget *hypothesis;
    GPtrArray *charts; /* CgChartCard: the first above the notes, the others below the warnings */
    CgEvidenceView *evidence;
    GtkWidget *gain_card;
    GtkEditable *gain; /* one that the player has seen */
    GtkWidget *gain_answer;
    CgSentences *notes;
    CgSentences *warnings;
    GtkWidget *best_card;
    GtkTextView *best; /* the source of a search's leader */
    GtkWidget *tables;
    GtkWidget *method_fold;
    CgSentences *method;
    CgCommandBox *command;
};

G_DEFINE_FINAL_TYPE(CgResultView, cg_result_view, GTK_TYPE_BOX)

/* 0 unless the text is a gain. */
static double typed_gain(CgResultView *self)
{
    g_autofree char *text = g_strdup(gtk_editable_get_text(self->gain));
    return cg_gain_parse(g_strstrip(text));
}

static void answer_gain(CgResultView *self)
{
    g_autoptr(CgValue) any_answer = cg_gain_advice(self->result, 1);
    gtk_widget_set_visible(self->gain_card, any_answer != NULL);
    g_autoptr(CgValue) sentence = cg_gain_advice(self->result, typed_gain(self));
    cg_widget_set_class(self->gain_answer, "dim-label", !sentence);
    if (!sentence && *gtk_editable_get_text(self->gain) == '\0')
        sentence = cg_phrase("Type it in, to see how many rounds it takes to trust it.");
    else if (!sentence)
        sentence = cg_phrase("A gain is a number of points above 0 and up to {limit}.", "limit",
                             cg_integer(CG_MAX_GAIN));
    cg_paragraph_set_value(self->gain_answer, sentence);
}

static void add_chart_card(CgResultView *self)
{
    GtkWidget *card = g_object_new(CG_TYPE_CHART_CARD, NULL);
    gtk_widget_insert_before(card, GTK_WIDGET(self),
                             self->charts->len == 0 ? self->gain_card : GTK_WIDGET(self->evidence));
    g_ptr_array_add(self->charts, card);
}

CgChart *cg_result_view_dup_chart(CgResultView *self, guint index)
{
    const CgChart *chart = g_ptr_array_index(self->result->charts, index);
    g_autoptr(CgChart) marked = cg_gain_chart(self->result, typed_gain(self));
    return cg_chart_copy(marked && g_str_equal(marked->id, chart->id) ? marked : chart);
}

static void show_charts(CgResultView *self)
{
    guint shown = 0;
    for (guint i = 0; i < self->result->charts->len; i++) {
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

static void on_gain_typed(CgResultView *self)
{
    if (!self->result)
        return;
    answer_gain(self);
    show_charts(self);
}

static void show_notes(CgResultView *self)
{
    g_autoptr(GArray) notes = cg_named_values_new();
    for (guint i = 0; i < self->result->notes->len; i++) {
        const CgNamedValue *note = &g_array_index(self->result->notes, CgNamedValue, i);
        /* These two have cards of their own. */
        if (note->value != self->comparison.preflight && note->value != cg_gain_note(self->result))
            cg_named_values_add(notes, note->name, cg_value_ref(note->value));
    }
    cg_sentences_set(self->notes, notes);
}

/* Setting the same text again would lose the player's place in it. */
static void show_best(CgResultView *self)
{
    const char *source = cg_result_best_source(self->result);
    gtk_widget_set_visible(self->best_card, source != NULL);
    if (!source)
        return;
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(self->best);
    g_autofree char *shown = NULL;
    g_object_get(buffer, "text", &shown, NULL);
    if (!*shown)
        cg_syntax_highlight(GTK_SOURCE_BUFFER(buffer));
    g_autofree char *text = g_strchomp(g_strdup(source));
    if (!g_str_equal(shown, text))
        gtk_text_buffer_set_text(buffer, text, -1);
}

/* Renews the view of @table among those from @first on, or makes one. */
static GtkWidget *view_table(CgResultView *self, GtkWidget *first, const CgTable *table)
{
    for (GtkWidget *view = first; view; view = gtk_widget_get_next_sibling(view))
        if (cg_table_view_update(CG_TABLE_VIEW(view), self->result, table))
            return view;
    CgTableView *view = cg_table_view_new(self->result, table);
    if (cg_table_has_rounds(table))
        cg_table_view_set_row_action(view, "result.watch-row", _("Watch a Typical Round"));
    return GTK_WIDGET(view);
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
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_type_ensure(CG_TYPE_COMMAND_BOX);
    g_type_ensure(CG_TYPE_EVIDENCE_VIEW);
    g_type_ensure(CG_TYPE_SENTENCES);
    g_type_ensure(GTK_SOURCE_TYPE_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class, CG_RESOURCE_PATH "/results-view.ui");
    gtk_widget_class_bind_template_child(widget_class, CgResultView, finding);
    gtk_widget_class_bind_template_child(widget_class, CgResultView, hypothesis);
    gtk_widget_class_bind_template_child(widget_class, CgResultView, gain_card);
    gtk_widget_class_bind_template_child(widget_class, CgResultView, gain);
    gtk_widget_class_bind_template_child(widget_class, CgResultView, gain_answer);
    gtk_widget_class_bind_template_child(widget_class, CgResultView, notes);
    gtk_widget_class_bind_template_child(widget_class, CgResultView, warnings);
    gtk_widget_class_bind_template_child(widget_class, CgResultView, evidence);
    gtk_widget_class_bind_template_child(widget_class, CgResultView, tables);
    gtk_widget_class_bind_template_child(widget_class, CgResultView, best_card);
    gtk_widget_class_bind_template_child(widget_class, CgResultView, best);
    gtk_widget_class_bind_template_child(widget_class, CgResultView, method_fold);
    gtk_widget_class_bind_template_child(widget_class, CgResultView, method);
    gtk_widget_class_bind_template_child(widget_class, CgResultView, command);
    gtk_widget_class_bind_template_callback(widget_class, on_gain_typed);
}

static void cg_result_view_init(CgResultView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->charts = g_ptr_array_new();
    cg_outline_mark(self->finding, cg_phrase("The finding"));
    cg_outline_mark(self->method_fold, cg_phrase("How it was measured"));
}

void cg_result_view_add_next_step(CgResultView *self, GtkWidget *next_step)
{
    gtk_box_insert_child_after(GTK_BOX(self), next_step, self->hypothesis);
}

void cg_result_view_set(CgResultView *self, const CgResult *result, double gain)
{
    if (result == self->result)
        return;
    if (!self->result && gain > 0) {
        g_autofree char *text = g_strdup_printf("%g", gain);
        gtk_editable_set_text(self->gain, text);
    }
    g_clear_pointer(&self->result, cg_result_unref);
    self->result = cg_result_ref(result);
    self->comparison = cg_comparison_of(result);
    cg_paragraph_set_value(self->finding, result->finding);
    answer_gain(self);
    show_charts(self);
    g_autoptr(CgValue) hypothesis = cg_report_hypothesis(result);
    cg_paragraph_set_value(self->hypothesis, hypothesis);
    show_notes(self);
    show_best(self);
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
