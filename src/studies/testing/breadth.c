/* At an equal budget, whether a few opponents give the verdict of the whole field. */
#include "base/error.h"
#include "stats/random.h"
#include "stats/test-run.h"
#include "studies/testing/resampling.h"

#include <glib/gi18n.h>

#define RUNS 20000
#define SEVERAL 5
#define MAX_SIZES 3

/* 0 stands for exact play: the floor that no number of rounds gets below. */
static const guint32 budgets[] = {200, 500, 1000, 2000, 0};
#define N_BUDGETS ((guint)G_N_ELEMENTS(budgets))
#define LARGEST_BUDGET (N_BUDGETS - 2)
#define FLOOR (N_BUDGETS - 1)

typedef struct {
    const CgStudyContext *context;
    guint n_opponents;
    GArray *pairs;
    guint n_sizes;
    guint sizes[MAX_SIZES]; /* one opponent, five, and all */
    double missed[MAX_SIZES][N_BUDGETS];
} Study;

static gboolean is_possible(guint size, guint32 budget)
{
    return budget == 0 || budget >= size;
}

static void simulate(guint index, gpointer data)
{
    Study *study = data;
    guint size = study->sizes[index / N_BUDGETS];
    guint32 budget = budgets[index % N_BUDGETS];
    g_autoptr(GRand) rand = cg_resampling_rand(study->context, index);
    g_autofree guint *order = cg_indices_new(study->n_opponents);
    g_autofree CgTally *chosen = g_new(CgTally, size);
    double missed = 0;
    for (guint run = 0;
         run < RUNS && is_possible(size, budget) && !cg_study_is_stopped(study->context); run++) {
        const CgPairGap *pair = &g_array_index(study->pairs, CgPairGap, run % study->pairs->len);
        cg_rand_choose(rand, order, study->n_opponents, size);
        for (guint k = 0; k < size; k++)
            chosen[k] = pair->tallies[order[k]];
        missed += cg_wrongness(budget > 0 ? cg_test_run(rand, chosen, size, budget)
                                          : cg_field_mean(chosen, size),
                               pair->gap);
    }
    study->missed[index / N_BUDGETS][index % N_BUDGETS] = missed / RUNS;
}

static void add_curves(CgResult *result, const Study *study)
{
    CgTable *table = cg_result_add_table(
        result, "breadth", cg_phrase("How often the whole field’s verdict is missed"));
    CgTable *floors = cg_result_add_table(result, "floors", cg_phrase("With no noise at all"));
    cg_table_add_column(table, "field", cg_phrase("Tested against"));
    cg_table_add_column(table, "opponents", NULL);
    cg_table_add_column(table, "rounds", cg_phrase("Rounds in all"));
    cg_table_add_column(table, "missed", cg_phrase("Missed"));
    cg_table_add_column(floors, "opponents", cg_phrase("Opponents"));
    cg_table_add_column(floors, "missed", cg_phrase("Missed"));
    for (guint i = 0; i < study->n_sizes; i++) {
        guint size = study->sizes[i];
        for (guint b = 0; b < FLOOR; b++)
            if (is_possible(size, budgets[b]))
                cg_table_add(table, cg_plural("{n} opponent", "{n} opponents", size),
                             cg_integer(size), cg_integer(budgets[b]),
                             cg_share(study->missed[i][b], 1));
        cg_table_add(floors, cg_integer(size), cg_share(study->missed[i][FLOOR], 1));
    }

    CgChart *chart = cg_result_add_chart(result, "breadth", CG_CHART_PLOT,
                                         cg_value_ref(table->title), table, "rounds");
    chart->group = "field";
    chart->key_axis = cg_rounds_axis();
    chart->value_axis =
        (CgAxis){.label = cg_phrase("Pairs put in the wrong order"), .from_zero = TRUE};
    cg_chart_add_series(chart, (CgSeries){.style = CG_STYLE_LINE, .column = "missed"});
    cg_chart_add_guide(chart, (CgGuide){FALSE, study->missed[0][FLOOR],
                                        cg_phrase("One opponent, played exactly")});
}

static CgValue *advice(const Study *study)
{
    double one = study->missed[0][LARGEST_BUDGET];
    double several = study->missed[1][LARGEST_BUDGET];
    const char *message =
        several < one - 0.01
            ? N_("Spread your rounds: with {rounds} of them in all, one opponent misses the "
                 "field’s "
                 "verdict on {one} of your pairs and {count} opponents on {several}; even played "
                 "exactly, one opponent misses {floor}.")
            : N_("Breadth hardly matters for these warriors: with {rounds} rounds in all, one "
                 "opponent "
                 "misses the field’s verdict on {one} of your pairs and {count} opponents on "
                 "{several}; played exactly, one opponent misses {floor}.");
    return cg_phrase(message, "rounds", cg_integer(budgets[LARGEST_BUDGET]), "one",
                     cg_share(one, 0), "count", cg_integer(study->sizes[1]), "several",
                     cg_share(several, 0), "floor", cg_share(study->missed[0][FLOOR], 0));
}

static gboolean analyse(CgResult *result, CgStudyContext *context, const CgCandidates *candidates)
{
    g_autoptr(GArray) pairs = cg_pair_gaps(context, candidates);
    if (!pairs)
        return FALSE;
    if (pairs->len == 0) {
        result->finding = cg_describe_all_level();
        return TRUE;
    }
    guint n = candidates->schedule->opponents->len;
    Study study = {context, n, pairs, n > SEVERAL ? 3 : 2, {1, MIN(n, SEVERAL), n}};
    if (!cg_dispatcher_for_each(context->dispatcher, study.n_sizes * N_BUDGETS, simulate, &study))
        return FALSE;
    result->finding = advice(&study);
    add_curves(result, &study);
    cg_result_explain(result, "study",
                      cg_phrase("Each share is from {runs} simulated tests of a pair of your "
                                "warriors, against opponents chosen at random from the field.",
                                "runs", cg_integer(RUNS)));
    return TRUE;
}

static double draws(const CgStudyContext *context)
{
    double sum = cg_pair_gaps_draws(context);
    for (guint b = 0; b < FLOOR; b++)
        sum += RUNS * cg_test_run_draws(context->opponents->items->len + 1 + SEVERAL, budgets[b]);
    return sum;
}

static CgResult *run(CgStudyContext *context, GError **error)
{
    if (context->opponents->items->len < 2) {
        cg_fail(error, CG_ERROR_USAGE,
                _("“breadth” needs at least two opponents, and more than five to show all it can"));
        return NULL;
    }
    return cg_resample(context, analyse);
}

const CgStudy cg_breadth_study = {
    .id = "breadth",
    .question = N_("More opponents, or more rounds?"),
    .summary = N_("How often one opponent, or five, miss the verdict of the whole field"),
    .draws = draws,
    CG_RESAMPLING_STUDY(2),
};
