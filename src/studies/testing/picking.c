#include "studies/testing/picking.h"

#include "base/error.h"

#include <glib/gi18n.h>

#define PARTS 100
#define MAX_MEGABYTES 512

gboolean cg_picking_fits(const CgStudyContext *context, guint32 sweeps, gsize bytes, GError **error)
{
    guint64 pairings = (guint64)context->warriors->items->len * context->opponents->items->len;
    if (pairings * sweeps * bytes >> 20 <= MAX_MEGABYTES)
        return TRUE;
    return cg_fail(
        error, CG_ERROR_USAGE,
        _("“%s” would need more than its limit of %d MB. Use fewer warriors, opponents or rounds."),
        context->study->id, MAX_MEGABYTES);
}

double *cg_picking_truth(const CgCandidates *candidates)
{
    g_autofree double *truth = g_new(double, candidates->items->len);
    gboolean differs = FALSE;
    for (guint i = 0; i < candidates->items->len; i++) {
        truth[i] = cg_running_interval_estimate(cg_candidates_interval(candidates, i));
        differs |= truth[i] != truth[0];
    }
    return differs ? g_steal_pointer(&truth) : NULL;
}

typedef struct {
    const CgStudyContext *context;
    const CgRoundValues *rounds;
    guint32 most;
    CgSelectionCurve *parts;
} Drawing;

static void draw_part(guint index, gpointer data)
{
    const Drawing *drawing = data;
    g_autoptr(GRand) rand = cg_resampling_rand(drawing->context, index);
    drawing->parts[index] =
        cg_selection_curve(rand, drawing->rounds, drawing->most, CG_SELECTION_SUBSETS / PARTS);
}

gboolean cg_picking_curve(CgStudyContext *context, const CgRoundValues *rounds, guint32 most,
                          CgSelectionCurve *curve)
{
    g_autofree CgSelectionCurve *parts = g_new(CgSelectionCurve, PARTS);
    if (!cg_dispatcher_for_each(context->dispatcher, PARTS, draw_part,
                                &(Drawing){context, rounds, most, parts}))
        return FALSE;
    *curve = (CgSelectionCurve){0};
    for (guint i = 0; i < PARTS; i++)
        cg_selection_curve_add(curve, &parts[i], 1.0 / PARTS);
    return TRUE;
}

void cg_picking_add_columns(CgTable *table)
{
    cg_table_add_column(table, "appearances", cg_phrase("Rounds in all"));
    cg_table_add_column(table, "correlation", cg_phrase("Rank correlation"));
    cg_table_add_column(table, "hit_rate", cg_phrase("Picks the best"));
}

void cg_picking_add_cells(CgTable *table, const CgSelectionPoint *point)
{
    cg_table_add(table, cg_integer(point->appearances), cg_real(point->correlation, 3),
                 cg_share(point->hit_rate, 1));
}

static void add_chart(CgResult *result, const CgTable *table, const char *group, const char *column,
                      CgValue *title)
{
    CgChart *chart =
        cg_result_add_chart(result, column, CG_CHART_PLOT, title, table, "appearances");
    chart->group = g_intern_string(group);
    chart->key_axis = (CgAxis){.label = cg_phrase("Rounds for each candidate, over all opponents"),
                               .logarithmic = TRUE};
    chart->value_axis.label =
        cg_value_ref(cg_table_column(table, (guint)cg_table_find_column(table, column))->value);
    cg_chart_add_series(chart, (CgSeries){.style = CG_STYLE_LINE, .column = column});
}

void cg_picking_add_charts(CgResult *result, const CgTable *table, const char *group)
{
    CgValue *hits = cg_phrase("How often the top pick is truly the best");
    if (!group)
        add_chart(result, table, group, "hit_rate", hits);
    add_chart(result, table, group, "correlation",
              cg_phrase("How well the ranking matches the true one"));
    if (group)
        add_chart(result, table, group, "hit_rate", hits);
    cg_result_explain(result, "subsets",
                      cg_phrase("Each point is the mean of {subsets} random subsets of the "
                                "recorded rounds, the same for all candidates.",
                                "subsets", cg_integer(CG_SELECTION_SUBSETS)));
}
