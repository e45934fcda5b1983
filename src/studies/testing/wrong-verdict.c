/* How often a test puts two warriors in the wrong order, by its length and by their true gap. */
#include "stats/random.h"
#include "stats/test-run.h"
#include "studies/testing/resampling.h"

#include <glib/gi18n.h>
#include <math.h>

static const guint32 lengths[] = {20, 50, 100, 200, 500, 1000, 2000, 5000};
#define N_LENGTHS ((guint)G_N_ELEMENTS(lengths))

/* The lower ends of the bins of gaps. */
static const double bins[] = {0, 2, 5, 10, 20, 50};
#define N_BINS ((guint)G_N_ELEMENTS(bins))

typedef struct {
    const CgStudyContext *context;
    guint n_opponents;
    GArray *pairs;
    double *wrong; /* by pair and then by length; NAN where a test is too short for the field */
} Study;

static const CgPairGap *pair_at(const Study *study, guint index)
{
    return &g_array_index(study->pairs, CgPairGap, index);
}

static void simulate(guint index, gpointer data)
{
    Study *study = data;
    guint32 rounds = lengths[index % N_LENGTHS];
    g_autoptr(GRand) rand = cg_resampling_rand(study->context, index);
    study->wrong[index] =
        rounds < study->n_opponents
            ? NAN
            : cg_wrong_verdict_paired(rand, pair_at(study, index / N_LENGTHS)->tallies,
                                      study->n_opponents, rounds);
}

static guint bin_of(const CgPairGap *pair)
{
    guint bin = N_BINS - 1;
    while (fabs(pair->gap) < bins[bin])
        bin--;
    return bin;
}

static CgValue *describe_bin(guint bin)
{
    if (bin + 1 == N_BINS)
        return cg_phrase("over {low} points", "low", cg_real(bins[bin], 0));
    return cg_phrase("{low} to {high} points", "low", cg_real(bins[bin], 0), "high",
                     cg_real(bins[bin + 1], 0));
}

static void add_bins(CgResult *result, const Study *study)
{
    CgTable *table = cg_result_add_table(result, "by_gap", cg_phrase("Wrong verdicts by true gap"));
    cg_table_add_column(table, "gap", cg_phrase("True gap"));
    cg_table_add_column(table, "pairs", cg_phrase("Pairs"));
    cg_table_add_column(table, "rounds", cg_phrase("Rounds in all"));
    cg_table_add_column(table, "wrong", cg_phrase("Wrong"));
    for (guint bin = 0; bin < N_BINS; bin++) {
        for (guint length = 0; length < N_LENGTHS; length++) {
            CgMoments wrong = {0};
            for (guint i = 0; i < study->pairs->len; i++)
                if (bin_of(pair_at(study, i)) == bin)
                    cg_moments_add(&wrong, study->wrong[i * N_LENGTHS + length]);
            if (wrong.count > 0 && !isnan(wrong.mean))
                cg_table_add(table, describe_bin(bin), cg_integer((gint64)wrong.count),
                             cg_integer(lengths[length]), cg_share(wrong.mean, 1));
        }
    }

    CgChart *chart = cg_result_add_chart(result, "by_gap", CG_CHART_PLOT,
                                         cg_value_ref(table->title), table, "rounds");
    chart->group = "gap";
    chart->key_axis = cg_rounds_axis();
    chart->value_axis =
        (CgAxis){.label = cg_phrase("Tests that get the order wrong"), .from_zero = TRUE};
    cg_chart_add_series(chart, (CgSeries){.style = CG_STYLE_LINE, .column = "wrong"});
    cg_chart_add_guide(chart, (CgGuide){FALSE, 0.05, cg_phrase("One in twenty")});
}

/* By the formula: the test that gets the pair right 95% of the time. */
static gint64 rounds_needed(const Study *study, const CgPairGap *pair)
{
    double sigma = cg_field_sigma(pair->tallies, study->n_opponents) / G_SQRT2;
    return (gint64)MAX(cg_rounds_to_detect(sigma, fabs(pair->gap)), study->n_opponents);
}

static void add_pairs(CgResult *result, const Study *study)
{
    CgTable *table = cg_result_add_table(
        result, "pairs", cg_phrase("Wrong verdicts by pair, at each number of rounds"));
    table->detail = study->pairs->len > N_BINS;
    cg_table_add_column(table, "first", cg_phrase("From"));
    cg_table_add_column(table, "second", cg_phrase("To"));
    cg_table_add_column(table, "is_step", NULL);
    cg_table_add_column(table, "gap", cg_phrase("True gap"));
    for (guint length = 0; length < N_LENGTHS; length++) {
        g_autofree char *id = g_strdup_printf("wrong_%u", lengths[length]);
        cg_table_add_column(table, id, cg_integer(lengths[length]));
    }
    cg_table_add_column(table, "rounds_needed", cg_phrase("Rounds in all for 95%"));
    for (guint i = 0; i < study->pairs->len; i++) {
        const CgPairGap *pair = pair_at(study, i);
        cg_table_add(table,
                     cg_text(cg_warrior_list_at(study->context->warriors, pair->first)->name),
                     cg_text(cg_warrior_list_at(study->context->warriors, pair->second)->name),
                     cg_boolean(pair->second == pair->first + 1), cg_signed(pair->gap, 1));
        for (guint at = i * N_LENGTHS; at < (i + 1) * N_LENGTHS; at++)
            cg_table_add(table, isnan(study->wrong[at]) ? NULL : cg_share(study->wrong[at], 0));
        cg_table_add(table, cg_integer(rounds_needed(study, pair)));
    }
}

static int compare_by_rounds_needed(gconstpointer a, gconstpointer b, gpointer data)
{
    const Study *study = data;
    gint64 first = rounds_needed(study, pair_at(study, *(const guint *)a));
    gint64 second = rounds_needed(study, pair_at(study, *(const guint *)b));
    return (first > second) - (first < second);
}

/* Among many warriors the hardest pair is nearly level, and would give useless advice. */
static guint typical_pair(const Study *study)
{
    g_autofree guint *order = cg_indices_new(study->pairs->len);
    g_qsort_with_data(order, (int)study->pairs->len, sizeof *order, compare_by_rounds_needed,
                      (gpointer)study);
    return order[study->pairs->len / 2];
}

static CgValue *advice(const Study *study)
{
    guint length = 0;
    while (length + 1 < N_LENGTHS &&
           lengths[length] < MAX(CG_USUAL_TEST_ROUNDS, study->n_opponents))
        length++;
    guint typical = typical_pair(study);
    const CgPairGap *pair = pair_at(study, typical);
    return cg_phrase("A test of {rounds} rounds in all puts {first} and {second}, {gap} points "
                     "apart, in the wrong order "
                     "{wrong} of the time: give each about {needed} to be right 19 times in 20.",
                     "rounds", cg_integer(lengths[length]), "first",
                     cg_text(cg_warrior_list_at(study->context->warriors, pair->first)->name),
                     "second",
                     cg_text(cg_warrior_list_at(study->context->warriors, pair->second)->name),
                     "gap", cg_real(fabs(pair->gap), fabs(pair->gap) < 1 ? 2 : 1), "wrong",
                     cg_share(study->wrong[typical * N_LENGTHS + length], 0), "needed",
                     cg_describe_rounds((guint64)rounds_needed(study, pair), study->n_opponents));
}

static gboolean analyse(CgResult *result, CgStudyContext *context, const CgCandidates *candidates)
{
    g_autoptr(GArray) pairs = cg_pair_gaps(context, candidates);
    if (!pairs)
        return FALSE;
    g_autofree double *wrong = g_new(double, (gsize)pairs->len *N_LENGTHS);
    Study study = {context, candidates->schedule->opponents->len, pairs, wrong};
    if (!cg_dispatcher_for_each(context->dispatcher, pairs->len * N_LENGTHS, simulate, &study))
        return FALSE;
    result->finding = pairs->len > 0 ? advice(&study) : cg_describe_all_level();
    add_bins(result, &study);
    add_pairs(result, &study);
    cg_result_explain(
        result, "study",
        cg_phrase("For each pair and length, {runs} tests were simulated with both warriors on the "
                  "same positions. A level test counts as half wrong.",
                  "runs", cg_integer(CG_SIMULATED_RUNS)));
    return TRUE;
}

static double draws(const CgStudyContext *context)
{
    double each = 0;
    for (guint i = 0; i < N_LENGTHS; i++)
        each += CG_SIMULATED_RUNS * cg_test_run_draws(context->opponents->items->len, lengths[i]);
    return cg_pair_gaps_draws(context) + cg_pair_count(context) * each;
}

static CgResult *run(CgStudyContext *context, GError **error)
{
    return cg_resample(context, analyse);
}

const CgStudy cg_wrong_verdict_study = {
    .id = "wrong-verdict",
    .question = N_("How often does a test pick the wrong warrior?"),
    .summary =
        N_("For each pair or step, the true gap and the chance of a wrong verdict by rounds"),
    .draws = draws,
    CG_RESAMPLING_STUDY(2),
};
