/* How much too high the score is of the best of several candidates. */
#include "stats/random.h"
#include "stats/test-run.h"
#include "studies/testing/resampling.h"

#include <glib/gi18n.h>

#define RUNS 2000

/* How many variants a player may well try. */
#define USUAL_VARIANTS 20

static const guint counts[] = {1, 2, 5, 10, USUAL_VARIANTS, 50};

typedef struct {
    guint count;
    gboolean equal; /* variants that are all as good as one of the warriors; else the warriors */
    double selection;
    double fresh;
} Contest;

typedef struct {
    const CgStudyContext *context;
    const CgCandidates *candidates;
    GArray *contests;
} Study;

/* A fresh test's mean is the true score, so that stands in for it. */
static void simulate(guint index, gpointer data)
{
    const Study *study = data;
    Contest *contest = &g_array_index(study->contests, Contest, index);
    guint n = study->candidates->items->len;
    g_autoptr(GRand) rand = cg_resampling_rand(study->context, index);
    g_autofree guint *order = cg_indices_new(n);
    for (guint run = 0; run < RUNS && !cg_study_is_stopped(study->context); run++) {
        cg_rand_choose(rand, order, n, contest->equal ? 0 : contest->count);
        double best = -1;
        double truth = 0;
        for (guint i = 0; i < contest->count; i++) {
            const CgRunningInterval *running =
                cg_candidates_interval(study->candidates, contest->equal ? run % n : order[i]);
            double score = cg_test_run(rand, running->tallies, running->n_opponents,
                                       cg_usual_rounds(study->candidates));
            truth = score > best ? cg_running_interval_estimate(running) : truth;
            best = MAX(best, score);
        }
        contest->selection += best / RUNS;
        contest->fresh += truth / RUNS;
    }
}

static GArray *plan_contests(guint n_warriors)
{
    GArray *contests = g_array_new(FALSE, FALSE, sizeof(Contest));
    for (guint i = 0; i < G_N_ELEMENTS(counts) && counts[i] < n_warriors; i++)
        g_array_append_vals(contests, &(Contest){counts[i], FALSE}, 1);
    g_array_append_vals(contests, &(Contest){n_warriors, FALSE}, 1);
    for (guint i = 0; i < G_N_ELEMENTS(counts); i++)
        g_array_append_vals(contests, &(Contest){counts[i], TRUE}, 1);
    return contests;
}

static void add_contests(CgResult *result, const GArray *contests)
{
    CgTable *table = cg_result_add_table(
        result, "curse", cg_phrase("The winner’s score, when it is chosen and afterwards"));
    cg_table_add_column(table, "among", cg_phrase("Chosen among"));
    cg_table_add_column(table, "candidates", cg_phrase("Candidates"));
    cg_table_add_column(table, "selection", cg_phrase("Selection score"));
    cg_table_add_column(table, "fresh", cg_phrase("Fresh score"));
    cg_table_add_column(table, "excess", cg_phrase("Too high by"));
    for (guint i = 0; i < contests->len; i++) {
        const Contest *contest = &g_array_index(contests, Contest, i);
        cg_table_add(table,
                     contest->equal ? cg_keyword("equal", "Equally good variants")
                                    : cg_keyword("warriors", "Your warriors"),
                     cg_integer(contest->count), cg_real(contest->selection, 1),
                     cg_real(contest->fresh, 1), cg_real(contest->selection - contest->fresh, 1));
    }

    CgChart *chart = cg_result_add_chart(result, "curse", CG_CHART_PLOT,
                                         cg_phrase("How much of the winner’s score is luck"), table,
                                         "candidates");
    chart->group = "among";
    chart->key_axis = (CgAxis){.label = cg_phrase("Candidates tried"), .logarithmic = TRUE};
    chart->value_axis =
        (CgAxis){.label = cg_phrase("Selection score minus fresh score"), .from_zero = TRUE};
    cg_chart_add_series(chart, (CgSeries){.style = CG_STYLE_LINE, .column = "excess"});
}

static CgValue *excess_of(const GArray *contests, guint count, gboolean equal)
{
    const Contest *contest = &g_array_index(contests, Contest, 0);
    while (contest->count != count || contest->equal != equal)
        contest++;
    return cg_real(contest->selection - contest->fresh, 1);
}

static gboolean analyse(CgResult *result, CgStudyContext *context, const CgCandidates *candidates)
{
    guint n = candidates->items->len;
    g_autoptr(GArray) contests = plan_contests(n);
    if (!cg_dispatcher_for_each(context->dispatcher, contests->len, simulate,
                                &(Study){context, candidates, contests}))
        return FALSE;
    add_contests(result, contests);
    result->finding = cg_phrase(
        "Confirm a winner on fresh rounds: in tests of {rounds} rounds in all, the best of your "
        "{count} warriors scores {own} points too high, and the best of {variants} "
        "equally good variants {equal}.",
        "rounds", cg_integer(cg_usual_rounds(candidates)), "count", cg_integer(n), "own",
        excess_of(contests, n, FALSE), "variants", cg_integer(USUAL_VARIANTS), "equal",
        excess_of(contests, USUAL_VARIANTS, TRUE));
    cg_result_explain(
        result, "study",
        cg_phrase(
            "Each row is the mean of {runs} selections, in which every candidate gets a simulated "
            "test of its own. Equally good variants are independent tests of one of your warriors.",
            "runs", cg_integer(RUNS)));
    return TRUE;
}

static double draws(const CgStudyContext *context)
{
    g_autoptr(GArray) contests = plan_contests(context->warriors->items->len);
    guint n = context->opponents->items->len;
    double tests = 0;
    for (guint i = 0; i < contests->len; i++)
        tests += RUNS * g_array_index(contests, Contest, i).count;
    return tests * cg_test_run_draws(n, MAX(CG_USUAL_TEST_ROUNDS, n));
}

static CgResult *run(CgStudyContext *context, GError **error)
{
    return cg_resample(context, analyse);
}

const CgStudy cg_curse_study = {
    .id = "curse",
    .question = N_("How much of the best score is luck?"),
    .summary = N_("The score that picks the best of many, against its score on fresh rounds"),
    .draws = draws,
    CG_RESAMPLING_STUDY(2),
};
