/* How many rounds each candidate needs before a ranking can be trusted. */
#include "studies/testing/picking.h"

#include <glib/gi18n.h>

#define TARGET 0.95
#define MOST_APPEARANCES 16384

static float *points_of(const CgCandidates *candidates, guint32 sweeps)
{
    guint n = candidates->items->len;
    guint n_opponents = candidates->schedule->opponents->len;
    float *points = g_new(float, (gsize)n_opponents *sweeps *n);
    float *next = points;
    for (guint k = 0; k < n_opponents; k++) {
        for (guint32 sweep = 0; sweep < sweeps; sweep++) {
            CgCase c = cg_schedule_case(candidates->schedule, k, sweep);
            for (guint i = 0; i < n; i++)
                *next++ = (float)cg_outcome_points(
                    cg_sample_outcome(cg_candidates_sample(candidates, i), k, sweep, c));
        }
    }
    return points;
}

static CgValue *advice(const CgSelectionCurve *curve, const CgRoundValues *rounds)
{
    const double *truth = rounds->truth;
    guint n = rounds->n_candidates;
    double best = 0;
    double runner_up = 0;
    for (guint i = 0; i < n; i++)
        best = MAX(best, truth[i]);
    for (guint i = 0; i < n; i++)
        runner_up = truth[i] < best ? MAX(runner_up, truth[i]) : runner_up;

    guint32 needed = cg_selection_budget(curve, TARGET);
    const CgSelectionPoint *last = &curve->points[curve->n_points - 1];
    if (needed > 0)
        return cg_phrase("Give each candidate about {rounds} to pick the best one 19 times "
                         "in 20; it leads the next by {gap} points.",
                         "rounds", cg_describe_rounds(needed, rounds->n_opponents), "gap",
                         cg_real(best - runner_up, 1));
    return cg_phrase(
        "Play exactly to pick the best of these: it leads the next by only {gap} "
        "points, and even {rounds} rounds in all for each find it just {hits} of the time.",
        "rounds", cg_integer(last->appearances), "gap", cg_real(best - runner_up, 1), "hits",
        cg_share(last->hit_rate, 0));
}

static gboolean analyse(CgResult *result, CgStudyContext *context, const CgCandidates *candidates)
{
    g_autofree double *truth = cg_picking_truth(candidates);
    if (!truth) {
        result->finding = cg_describe_all_level();
        return TRUE;
    }
    const CgRunningInterval *first = cg_candidates_interval(candidates, 0);
    g_autofree float *points = points_of(candidates, first->sweeps);
    CgRoundValues rounds = {candidates->items->len, first->n_opponents, first->sweeps, points,
                            truth};
    CgSelectionCurve curve;
    if (!cg_picking_curve(context, &rounds, MOST_APPEARANCES, &curve))
        return FALSE;

    CgTable *table = cg_result_add_table(result, "budget", cg_phrase("Ranking by budget"));
    cg_picking_add_columns(table);
    for (guint i = 0; i < curve.n_points; i++)
        cg_picking_add_cells(table, &curve.points[i]);
    cg_picking_add_charts(result, table, NULL);
    cg_chart_add_guide(g_ptr_array_index(result->charts, 0),
                       (CgGuide){FALSE, TARGET, cg_phrase("19 times in 20")});

    guint32 needed = cg_selection_budget(&curve, TARGET);
    cg_result_figure(result, "rounds_for_95", needed > 0 ? cg_integer(needed) : NULL);
    result->finding = advice(&curve, &rounds);
    return TRUE;
}

static double draws(const CgStudyContext *context)
{
    return CG_SELECTION_SUBSETS *
           cg_selection_subset_draws(context->warriors->items->len, MOST_APPEARANCES);
}

static CgResult *run(CgStudyContext *context, GError **error)
{
    return cg_picking_fits(context, cg_study_sweeps(context), sizeof(float), error)
               ? cg_resample(context, analyse)
               : NULL;
}

const CgStudy cg_budget_study = {
    .id = "budget",
    .question = N_("How many rounds does a ranking need?"),
    .summary = N_("How well a ranking matches the truth, by the rounds that each candidate gets"),
    .draws = draws,
    CG_RESAMPLING_STUDY(2),
};
