#include "app/results/map-view.h"

#include "app/battle/twin-window.h"
#include "app/results/case-map.h"
#include "app/results/chart-view.h"
#include "app/widgets/parts.h"
#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

typedef struct {
    guint opponent;
    guint32 changes;
} Choice;

struct _CgMapView {
    GtkBox parent;
    CgResult *result;
    guint old;
    guint new;
    guint opponent;
    gboolean chosen;  /* by the player; until then it is the one with the most changes */
    gboolean listing; /* the chooser is being filled, not used */
    GArray *choices;  /* Choice, as in the chooser */
    GtkDropDown *chooser;
    CgCaseMap *map;
    GtkWidget *summary;
    GtkWidget *legend;
    GtkWidget *readout;
    GtkWidget *controls;
};

G_DEFINE_FINAL_TYPE(CgMapView, cg_map_view, GTK_TYPE_BOX)

static const CgNamedSource *version_at(CgMapView *self, guint index)
{
    return &g_array_index(self->result->evidence->versions, CgNamedSource, index);
}

static const CgNamedSource *opponent_at(CgMapView *self, guint index)
{
    return &g_array_index(self->result->evidence->opponents, CgNamedSource, index);
}

static CgCasePair pair_against(CgMapView *self, guint opponent)
{
    return (CgCasePair){cg_evidence_table(self->result->evidence, self->old, opponent),
                        cg_evidence_table(self->result->evidence, self->new, opponent)};
}

static CgValue *describe_outcome(CgMapView *self, guint version, CgCase c)
{
    const char *messages[] = {[CG_OUTCOME_UNPLAYED] = N_("{name} has not played"),
                              [CG_OUTCOME_LOSS] = N_("{name} loses"),
                              [CG_OUTCOME_TIE] = N_("{name} ties"),
                              [CG_OUTCOME_WIN] = N_("{name} wins")};
    const CgOutcomes *table = cg_evidence_table(self->result->evidence, version, self->opponent);
    return cg_phrase(messages[cg_outcomes_get(table, c)], "name",
                     cg_text(version_at(self, version)->name));
}

static void show_cursor(CgMapView *self)
{
    CgCase c = cg_case_map_get_cursor(self->map);
    gtk_widget_set_visible(self->controls, c != CG_NO_CASE);
    if (c == CG_NO_CASE)
        return;
    g_autoptr(CgValue) readout = cg_phrase(
        cg_case_starter(c) ? N_("At {position}, moving second: {old}, {new}")
                           : N_("At {position}, moving first: {old}, {new}"),
        "position", cg_integer(cg_case_position(&self->result->evidence->rules, c)), "old",
        describe_outcome(self, self->old, c), "new", describe_outcome(self, self->new, c));
    cg_paragraph_set_value(self->readout, readout);
}

static CgValue *summarise(CgCasePair pair)
{
    guint32 played = 0;
    guint32 better = 0;
    guint32 worse = 0;
    for (CgCase c = 0; c < pair.old->n_cases; c++) {
        played += cg_outcomes_get(pair.old, c) != CG_OUTCOME_UNPLAYED;
        better += cg_case_pair_change(pair, c) > 0;
        worse += cg_case_pair_change(pair, c) < 0;
    }
    if (better + worse == 0)
        return cg_plural("No outcome differs in the {n} case played.",
                         "No outcome differs in the {n} cases played.", played);
    return cg_plural("Of {n} case played, the new version does better in {better} and worse in "
                     "{worse}. Click on a change to watch it.",
                     "Of {n} cases played, the new version does better in {better} and worse in "
                     "{worse}. Click on a change to watch it.",
                     played, "better", cg_integer(better), "worse", cg_integer(worse));
}

static void show_opponent(CgMapView *self)
{
    CgCasePair pair = pair_against(self, self->opponent);
    g_autoptr(CgValue) summary = summarise(pair);
    cg_paragraph_set_value(self->summary, summary);
    cg_case_map_set(self->map, &(CgMapContent){self->result->evidence->rules, pair,
                                               version_at(self, self->old)->name,
                                               version_at(self, self->new)->name});
    show_cursor(self);
}

static int most_changes_first(gconstpointer a, gconstpointer b)
{
    const Choice *first = a;
    const Choice *second = b;
    return (first->changes < second->changes) - (first->changes > second->changes);
}

static void rank_opponents(CgMapView *self)
{
    g_array_set_size(self->choices, 0);
    for (guint k = 0; k < self->result->evidence->opponents->len; k++) {
        Choice choice = {k, cg_case_pair_count_changes(pair_against(self, k))};
        g_array_append_val(self->choices, choice);
    }
    g_array_sort(self->choices, most_changes_first);
    if (!self->chosen || self->opponent >= self->choices->len)
        self->opponent = g_array_index(self->choices, Choice, 0).opponent;
}

static void list_opponents(CgMapView *self)
{
    rank_opponents(self);
    g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
    guint selected = 0;
    for (guint i = 0; i < self->choices->len; i++) {
        const Choice *choice = &g_array_index(self->choices, Choice, i);
        g_autoptr(CgValue) name =
            cg_plural("{name} ({n} change)", "{name} ({n} changes)", choice->changes, "name",
                      cg_text(opponent_at(self, choice->opponent)->name));
        gtk_string_list_take(names, cg_value_render(name));
        if (choice->opponent == self->opponent)
            selected = i;
    }
    self->listing = TRUE;
    gtk_drop_down_set_model(self->chooser, G_LIST_MODEL(names));
    gtk_drop_down_set_selected(self->chooser, selected);
    self->listing = FALSE;
}

static void on_opponent_chosen(CgMapView *self)
{
    guint selected = gtk_drop_down_get_selected(self->chooser);
    if (self->listing || selected >= self->choices->len)
        return;
    self->chosen = TRUE;
    self->opponent = g_array_index(self->choices, Choice, selected).opponent;
    show_opponent(self);
}

static void watch(CgMapView *self)
{
    CgCase c = cg_case_map_get_cursor(self->map);
    if (c != CG_NO_CASE)
        cg_twin_window_open(GTK_WIDGET(self), &self->result->evidence->rules,
                            version_at(self, self->old), version_at(self, self->new),
                            opponent_at(self, self->opponent), c);
}

static void step_back(CgMapView *self)
{
    cg_case_map_step(self->map, -1);
}

static void step_on(CgMapView *self)
{
    cg_case_map_step(self->map, 1);
}

static void finalize(GObject *object)
{
    g_clear_pointer(&CG_MAP_VIEW(object)->result, cg_result_unref);
    g_array_unref(CG_MAP_VIEW(object)->choices);
    G_OBJECT_CLASS(cg_map_view_parent_class)->finalize(object);
}

static void draw_swatch(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer mark)
{
    cg_map_paint_swatch(GPOINTER_TO_UINT(mark), cr, width, cg_theme_in_use());
}

static void cg_map_view_class_init(CgMapViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_type_ensure(CG_TYPE_CASE_MAP);
    gtk_widget_class_set_template_from_resource(widget_class, CG_RESOURCE_PATH "/results-map.ui");
    gtk_widget_class_bind_template_child(widget_class, CgMapView, chooser);
    gtk_widget_class_bind_template_child(widget_class, CgMapView, map);
    gtk_widget_class_bind_template_child(widget_class, CgMapView, summary);
    gtk_widget_class_bind_template_child(widget_class, CgMapView, legend);
    gtk_widget_class_bind_template_child(widget_class, CgMapView, readout);
    gtk_widget_class_bind_template_child(widget_class, CgMapView, controls);
    gtk_widget_class_bind_template_callback(widget_class, on_opponent_chosen);
    gtk_widget_class_bind_template_callback(widget_class, show_cursor);
    gtk_widget_class_bind_template_callback(widget_class, watch);
    gtk_widget_class_bind_template_callback(widget_class, step_back);
    gtk_widget_class_bind_template_callback(widget_class, step_on);
}

static void cg_map_view_init(CgMapView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->choices = g_array_new(FALSE, FALSE, sizeof(Choice));
    GtkWidget *swatch = gtk_widget_get_first_child(self->legend);
    for (guint mark = 0; mark < CG_N_MAP_MARKS; mark++) {
        gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(swatch), draw_swatch,
                                       GUINT_TO_POINTER(mark), NULL);
        cg_redraw_with_theme(swatch);
        swatch = gtk_widget_get_next_sibling(gtk_widget_get_next_sibling(swatch));
    }
}

void cg_map_view_set(CgMapView *self, const CgResult *result, guint old, guint new)
{
    gtk_widget_set_visible(GTK_WIDGET(self), result->evidence->tables->len > 0);
    if (result->evidence->tables->len == 0)
        return;
    g_autoptr(CgResult) earlier = self->result;
    self->result = cg_result_ref(result);
    self->old = old;
    self->new = new;

    /* The list keeps its order while the player is choosing from it. */
    GtkWidget *button = gtk_widget_get_first_child(GTK_WIDGET(self->chooser));
    if (!earlier || !(gtk_widget_get_state_flags(button) & GTK_STATE_FLAG_CHECKED))
        list_opponents(self);
    show_opponent(self);
}
