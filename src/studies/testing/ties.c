/* Whether pairings that tie often are quieter to measure. */
#include "base/error.h"
#include "stats/correlation.h"
#include "stats/test-run.h"
#include "studies/testing/resampling.h"

#include <glib/gi18n.h>
#include <math.h>

#define LEAST_PAIRINGS 3

/* A weaker correlation supports no advice. */
#define CLEAR_CORRELATION 0.5

typedef struct {
    const CgStudyContext *context;
    const CgCandidates *candidates;
    guint n_opponents;
    guint n_pairings;
    double *tie_shares; /* both by warrior and then by opponent */
    double *spreads;
} Study;

static void simulate(guint index, gpointer data)
{
    Study *study = data;
    const CgTally *tally = &cg_candidates_interval(study->candidates, index / study->n_opponents)
                                ->tallies[index % study->n_opponents];
    g_autoptr(GRand) rand = cg_resampling_rand(study->context, index);
    g_autofree double *scores = g_new(double, CG_SIMULATED_RUNS);
    for (guint run = 0; run < CG_SIMULATED_RUNS; run++)
        scores[run] = cg_test_run_against(rand, tally, CG_USUAL_TEST_ROUNDS);
    study->tie_shares[index] = (double)cg_tally_count(tally, 1) / cg_tally_rounds(tally);
    study->spreads[index] = cg_spread_of(scores, CG_SIMULATED_RUNS);
}

static void add_pairings(CgResult *result, const Study *study, double correlation)
{
    CgTable *table = cg_result_add_table(result, "pairings", cg_phrase("Spread against ties"));
    table->detail = TRUE;
    cg_table_add_column(table, "pairing", cg_phrase("Pairing"));
    cg_table_add_column(table, "ties", cg_phrase("Ties"));
    cg_table_add_column(table, "spread", cg_phrase("Spread"));
    for (guint i = 0; i < study->n_pairings; i++)
        cg_table_add(
            table,
            cg_describe_pairing(study->candidates, i / study->n_opponents, i % study->n_opponents),
            cg_share(study->tie_shares[i], 1), cg_real(study->spreads[i], 1));

    CgChart *chart = cg_result_add_chart(result, "pairings", CG_CHART_PLOT,
                                         cg_value_ref(table->title), table, "ties");
    chart->subtitle =
        cg_phrase("A point for each pairing; correlation {r}", "r", cg_signed(correlation, 2));
    chart->name = "pairing";
    chart->key_axis = (CgAxis){.label = cg_phrase("Rounds that tie"), .from_zero = TRUE};
    chart->value_axis = (CgAxis){.label = cg_phrase("Spread at {rounds} rounds (points)", "rounds",
                                                    cg_integer(CG_USUAL_TEST_ROUNDS)),
                                 .from_zero = TRUE};
    cg_chart_add_series(chart, (CgSeries){.style = CG_STYLE_POINTS, .column = "spread"});
}

/* Splits the pairings at their mean share of ties, and returns each part's mean spread. */
static void add_halves(CgResult *result, const Study *study, CgMoments spreads[2])
{
    CgMoments all = {0};
    CgMoments ties[2] = {0};
    for (guint i = 0; i < study->n_pairings; i++)
        cg_moments_add(&all, study->tie_shares[i]);
    for (guint i = 0; i < study->n_pairings; i++) {
        guint part = study->tie_shares[i] > all.mean;
        cg_moments_add(&ties[part], study->tie_shares[i]);
        cg_moments_add(&spreads[part], study->spreads[i]);
    }

    CgTable *table = cg_result_add_table(
        result, "halves", cg_phrase("Pairings with fewer and with more ties than their mean"));
    cg_table_add_column(table, "ties", cg_phrase("Ties"));
    cg_table_add_column(table, "pairings", cg_phrase("Pairings"));
    cg_table_add_column(table, "spread", cg_phrase("Spread"));
    for (guint part = 0; part < 2 && ties[part].count > 0; part++)
        cg_table_add(table, cg_share(ties[part].mean, 0), cg_integer((gint64)ties[part].count),
                     cg_real(spreads[part].mean, 1));
}

static const char *advice(double correlation)
{
    if (isnan(correlation))
        return N_("These pairings do not differ in their ties or in their noise, so they show no "
                  "link between the two.");
    if (correlation < -CLEAR_CORRELATION)
        return N_("Give your rounds to the pairings that seldom tie: at {rounds} rounds a pairing "
                  "they scatter "
                  "over {few} points, and those that tie often over {many} (correlation {r}).");
    return N_("Ties do not make your pairings clearly quieter: at {rounds} rounds a pairing those "
              "that seldom tie "
              "scatter over {few} points, and those that tie often over {many} (correlation {r}).");
}

static gboolean analyse(CgResult *result, CgStudyContext *context, const CgCandidates *candidates)
{
    guint n = candidates->items->len * candidates->schedule->opponents->len;
    g_autofree double *tie_shares = g_new(double, n);
    g_autofree double *spreads = g_new(double, n);
    Study study = {context, candidates, candidates->schedule->opponents->len,
                   n,       tie_shares, spreads};
    if (!cg_dispatcher_for_each(context->dispatcher, n, simulate, &study))
        return FALSE;

    double correlation = cg_correlation(tie_shares, spreads, n);
    CgMoments parts[2] = {0};
    add_pairings(result, &study, correlation);
    add_halves(result, &study, parts);
    cg_result_figure(result, "correlation", cg_signed(correlation, 2));
    result->finding = cg_phrase(advice(correlation), "rounds", cg_integer(CG_USUAL_TEST_ROUNDS),
                                "few", cg_real(parts[0].mean, 0), "many", cg_real(parts[1].mean, 0),
                                "r", cg_signed(correlation, 2));
    cg_result_explain(
        result, "study",
        cg_phrase(
            "A pairing’s spread is the range that holds the middle 95% of {runs} simulated tests.",
            "runs", cg_integer(CG_SIMULATED_RUNS)));
    return TRUE;
}

static double draws(const CgStudyContext *context)
{
    return (double)context->warriors->items->len * context->opponents->items->len *
           CG_SIMULATED_RUNS * cg_test_run_draws(1, CG_USUAL_TEST_ROUNDS);
}

static CgResult *run(CgStudyContext *context, GError **error)
{
    if (context->warriors->items->len * context->opponents->items->len < LEAST_PAIRINGS) {
        cg_fail(error, CG_ERROR_USAGE,
                _("“ties” needs at least three pairings of a warrior and an opponent"));
        return NULL;
    }
    return cg_resample(context, analyse);
}

const CgStudy cg_ties_study = {
    .id = "ties",
    .question = N_("Do ties make a test quieter?"),
    .summary = N_("The noise of each pairing against its share of ties"),
    .draws = draws,
    CG_RESAMPLING_STUDY(1),
};
