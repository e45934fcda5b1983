/* Whether anything ranks candidates better from few rounds than the plain score does. */
#include "sampling/observed-rounds.h"
#include "studies/testing/margins.h"
#include "studies/testing/picking.h"

#include <glib/gi18n.h>
#include <math.h>

/* The truth comes from this many times more rounds, on the batch engine. */
#define TRUTH_FACTOR 16

/* Subsets stay small beside the recorded rounds, or they would all be alike. */
#define RECORDED_PER_SUBSET 4
#define MOST_APPEARANCES 1024

/* A lead in rank correlation below this is not worth a change of habit. */
#define CLEAR_LEAD 0.01

/* 0 stands for the margin alone. */
static const double weights[] = {0.25, 0.5, 1, 2, 4, 8, 0};
#define N_WEIGHTS ((guint)G_N_ELEMENTS(weights))
#define N_ESTIMATORS (1 + CG_N_MARGINS * N_WEIGHTS)

typedef struct {
    gboolean plain;
    CgMargin margin;
    double weight;
    CgSelectionCurve curve;
    double merit; /* the rank correlation, averaged over the curve */
} Estimator;

static CgValue *name_of(const Estimator *estimator)
{
    if (estimator->plain)
        return cg_phrase("The plain score");
    if (estimator->weight == 0)
        return cg_phrase("Only {margin}", "margin", cg_margin_name(estimator->margin));
    return cg_phrase("Score + {weight} × {margin}", "weight", cg_describe_points(estimator->weight),
                     "margin", cg_margin_name(estimator->margin));
}

/* Observed rounds for each opponent and then each warrior, or NULL after a stop. */
static GPtrArray *observe_pairings(CgStudyContext *context)
{
    g_autoptr(GPtrArray) observations =
        g_ptr_array_new_with_free_func((GDestroyNotify)cg_observed_rounds_free);
    for (guint k = 0; k < context->opponents->items->len; k++) {
        for (guint i = 0; i < context->warriors->items->len; i++) {
            CgObservedRounds *observed = cg_observed_rounds_new(
                &context->experiment->rules, cg_warrior_list_at(context->warriors, i),
                cg_warrior_list_at(context->opponents, k), context->experiment->seed,
                cg_study_sweeps(context), 0);
            g_ptr_array_add(observations, observed);
            while (cg_observed_rounds_advance(observed, context->cache))
                continue;
            if (cg_study_is_stopped(context))
                return NULL;
        }
    }
    return g_steal_pointer(&observations);
}

static void fill_values(float *values, const Estimator *estimator, const GPtrArray *observations,
                        guint n_warriors)
{
    for (guint b = 0; b < observations->len; b++) {
        const CgObservedRounds *observed = g_ptr_array_index(observations, b);
        for (guint32 round = 0; round < observed->n_rounds; round++) {
            double points = cg_outcome_points(observed->outcomes[round]);
            double margin =
                estimator->plain
                    ? 0
                    : cg_margin_of(estimator->margin, &observed->metrics[round], &observed->rules);
            double value = !estimator->plain && estimator->weight == 0
                               ? margin
                               : points + estimator->weight * margin;
            values[((gsize)(b / n_warriors) * observed->n_rounds + round) * n_warriors +
                   b % n_warriors] = (float)value;
        }
    }
}

static CgRoundValues layout_of(const GPtrArray *observations, guint n_warriors, const float *values)
{
    guint32 sweeps = ((const CgObservedRounds *)g_ptr_array_index(observations, 0))->n_rounds;
    return (CgRoundValues){n_warriors, observations->len / n_warriors, sweeps, values};
}

static float *new_values(const GPtrArray *observations)
{
    return g_new(float, (gsize)observations->len *layout_of(observations, 1, NULL).n_sweeps);
}

static guint32 most_appearances(guint n_opponents, guint32 sweeps)
{
    return MIN(MOST_APPEARANCES, n_opponents * sweeps / RECORDED_PER_SUBSET);
}

static gboolean judge_all(CgStudyContext *context, const GPtrArray *observations,
                          const double *truth, Estimator *estimators)
{
    guint n = context->warriors->items->len;
    g_autofree float *values = new_values(observations);
    CgRoundValues rounds = layout_of(observations, n, values);
    rounds.truth = truth;
    for (guint e = 0; e < N_ESTIMATORS; e++) {
        Estimator *estimator = &estimators[e];
        *estimator = e == 0 ? (Estimator){.plain = TRUE}
                            : (Estimator){FALSE, (e - 1) / N_WEIGHTS, weights[(e - 1) % N_WEIGHTS]};
        fill_values(values, estimator, observations, n);
        if (!cg_picking_curve(context, &rounds,
                              most_appearances(rounds.n_opponents, rounds.n_sweeps),
                              &estimator->curve))
            return FALSE;
        estimator->merit = cg_selection_merit(&estimator->curve);
    }
    return TRUE;
}

typedef struct {
    const CgStudyContext *context;
    CgRoundValues rival;
    CgRoundValues plain;
    const CgMeasuredScore *truth;
    gboolean sampled;
    double leads[CG_LEAD_DRAWS];
} Leads;

static void draw_lead(guint index, gpointer data)
{
    Leads *leads = data;
    g_autoptr(GRand) rand = cg_resampling_rand(leads->context, G_MAXUINT - index);
    leads->leads[index] =
        cg_selection_lead(rand, leads->rival, leads->plain, leads->truth, leads->sampled,
                          most_appearances(leads->plain.n_opponents, leads->plain.n_sweeps));
}

/* The lead that luck alone can give @best, as the best of all alternatives. NAN after a stop. */
static double lucky_lead(CgStudyContext *context, const CgCandidates *candidates,
                         const GPtrArray *observations, const Estimator *best)
{
    guint n = candidates->items->len;
    g_autofree float *rival = new_values(observations);
    g_autofree float *plain = new_values(observations);
    fill_values(rival, best, observations, n);
    fill_values(plain, &(Estimator){.plain = TRUE}, observations, n);
    g_autofree CgMeasuredScore *truth = g_new(CgMeasuredScore, n);
    for (guint i = 0; i < n; i++)
        truth[i] = cg_running_interval_measured(cg_candidates_interval(candidates, i));
    Leads leads = {context, layout_of(observations, n, rival), layout_of(observations, n, plain),
                   truth, !cg_observed_rounds_is_exact(g_ptr_array_index(observations, 0))};
    return cg_dispatcher_for_each(context->dispatcher, CG_LEAD_DRAWS, draw_lead, &leads)
               ? cg_selection_lucky_lead(leads.leads, N_ESTIMATORS - 1)
               : NAN;
}

static const char *advice(double lead, double lucky)
{
    if (lead <= CLEAR_LEAD)
        return N_("Keep to the plain score: it ranks these warriors with a correlation of {plain}, "
                  "and the best alternative, “{estimator}”, reaches {best}.");
    if (lead <= lucky)
        return N_("Keep to the plain score: the best alternative, “{estimator}”, ranks these "
                  "warriors with a correlation of {best} against {plain}, but luck alone can give "
                  "the best of so many a lead of {lucky}.");
    return N_("“{estimator}” ranks these warriors better than the plain score, with a "
              "correlation of {best} against {plain}; it is the best of many tried, so check it "
              "on other warriors before you rely on it.");
}

static const Estimator *best_of(const Estimator *estimators, guint n)
{
    const Estimator *best = estimators;
    for (guint e = 1; e < n; e++)
        best = estimators[e].merit > best->merit ? &estimators[e] : best;
    return best;
}

static CgTable *add_curve_table(CgResult *result, const char *id, CgValue *title)
{
    CgTable *table = cg_result_add_table(result, id, title);
    table->detail = TRUE;
    cg_table_add_column(table, "estimator", cg_phrase("Ranked by"));
    cg_picking_add_columns(table);
    return table;
}

static void add_curve(CgTable *table, const Estimator *estimator)
{
    for (guint i = 0; i < estimator->curve.n_points; i++) {
        cg_table_add(table, name_of(estimator));
        cg_picking_add_cells(table, &estimator->curve.points[i]);
    }
}

static void add_tables(CgResult *result, const Estimator *estimators)
{
    CgTable *merits = cg_result_add_table(
        result, "estimators",
        cg_phrase("Rank correlation with the truth, averaged over the budgets"));
    cg_table_add_column(merits, "estimator", cg_phrase("Ranked by"));
    cg_table_add_column(merits, "correlation", cg_phrase("Rank correlation"));
    cg_table_add_column(merits, "lead", cg_phrase("Against the plain score"));
    CgTable *all = add_curve_table(result, "curves", cg_phrase("All curves"));
    for (guint e = 0; e < N_ESTIMATORS; e++) {
        cg_table_add(merits, name_of(&estimators[e]), cg_real(estimators[e].merit, 3),
                     cg_signed(estimators[e].merit - estimators[0].merit, 3));
        add_curve(all, &estimators[e]);
    }

    CgTable *best = add_curve_table(result, "best_curves",
                                    cg_phrase("The plain score, and the best use of each margin"));
    add_curve(best, estimators);
    for (gsize margin = 0; margin < CG_N_MARGINS; margin++)
        add_curve(best, best_of(estimators + 1 + margin * N_WEIGHTS, N_WEIGHTS));
    cg_picking_add_charts(result, best, "estimator");
}

static gboolean analyse(CgResult *result, CgStudyContext *context, const CgCandidates *candidates)
{
    g_autofree double *truth = cg_picking_truth(candidates);
    if (!truth) {
        result->finding = cg_describe_all_level();
        return TRUE;
    }
    g_autoptr(GPtrArray) observations = observe_pairings(context);
    g_autofree Estimator *estimators = g_new0(Estimator, N_ESTIMATORS);
    if (!observations || !judge_all(context, observations, truth, estimators))
        return FALSE;

    const CgObservedRounds *observed = g_ptr_array_index(observations, 0);
    result->exact = cg_observed_rounds_is_exact(observed);
    add_tables(result, estimators);
    const Estimator *best = best_of(estimators + 1, N_ESTIMATORS - 1);
    double lucky = lucky_lead(context, candidates, observations, best);
    if (isnan(lucky))
        return FALSE;
    cg_result_figure(result, "lucky_lead", cg_real(lucky, 3));
    result->finding = cg_phrase(advice(best->merit - estimators->merit, lucky), "estimator",
                                name_of(best), "best", cg_real(best->merit, 2), "plain",
                                cg_real(estimators->merit, 2), "lucky", cg_real(lucky, 2));
    cg_result_explain(
        result, "study",
        cg_phrase("That gives the truth. The subsets are drawn from {rounds} rounds of each "
                  "pairing that were played with metrics. A margin is the warrior’s figure minus "
                  "its opponent’s, and is added to the 3, 1 or 0 points of the round.",
                  "rounds", cg_integer(observed->n_rounds)));
    return TRUE;
}

static double draws(const CgStudyContext *context)
{
    guint32 most = most_appearances(context->opponents->items->len, cg_study_sweeps(context));
    return (N_ESTIMATORS * CG_SELECTION_SUBSETS + 2 * CG_LEAD_DRAWS * CG_SUBSETS_OF_A_LEAD) *
           cg_selection_subset_draws(context->warriors->items->len, most);
}

static CgResult *run(CgStudyContext *context, GError **error)
{
    guint32 sweeps = cg_study_sweeps(context);
    if (!cg_picking_fits(context, sweeps,
                         sizeof(CgRoundMetrics) + sizeof(CgCase) + 2 * sizeof(float), error))
        return NULL;
    g_autoptr(CgCandidates) candidates = cg_study_candidates(context);
    guint32 truth_sweeps = MIN(TRUTH_FACTOR * sweeps, candidates->schedule->n_cases);
    cg_study_expect(context,
                    (guint64)candidates->items->len * candidates->schedule->opponents->len *
                        (truth_sweeps + sweeps),
                    FALSE);
    return cg_resample_candidates(context, candidates, truth_sweeps, analyse);
}

const CgStudy cg_estimators_study = {
    .id = "estimators",
    .question = N_("Is there a better measure than the score?"),
    .summary =
        N_("Whether writes, territory, processes or survival rank candidates from fewer rounds"),
    .about_testing = TRUE,
    .min_warriors = 2,
    .max_warriors = CG_MAX_STUDIED,
    .field = CG_FIELD_REQUIRED,
    .default_budget = CG_BUDGET_ROUNDS,
    .default_rounds = 1000,
    .draws = draws,
    .run = run,
};
