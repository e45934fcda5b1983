/* What a test reports if it counts positions up while the starter alternates. Parity and starter
 * then run in lockstep, and half of the cases are never played. */
#include "studies/testing/resampling.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_CHARTED 12

/* A smaller error is no reason to worry. */
#define HARMLESS_POINTS 1

enum {
    TRUTH,
    NAMED_FIRST,
    NAMED_SECOND,
    N_LISTS
};

typedef struct {
    guint warrior;
    guint opponent;
    CgTally lists[N_LISTS];
    CgTally cells[2][2]; /* by the parity of the position, then by starter */
    double error;        /* of the worse list */
} Pairing;

/* Round i of such a list has the i-th position, and the warrior named first starts the even ones.
 */
static gboolean is_counted(CgCase c)
{
    return c / 2 % 2 == cg_case_starter(c);
}

static Pairing tally_pairing(const CgCandidates *candidates, guint warrior, guint opponent)
{
    const CgRules *rules = &candidates->schedule->rules;
    Pairing pairing = {warrior, opponent};
    for (guint32 round = 0; round < cg_candidates_interval(candidates, warrior)->sweeps; round++) {
        CgCase c = cg_schedule_case(candidates->schedule, opponent, round);
        guint starter = cg_case_starter(c);
        int points = cg_outcome_points(
            cg_sample_outcome(cg_candidates_sample(candidates, warrior), opponent, round, c));
        cg_tally_add(&pairing.lists[TRUTH], starter, points);
        cg_tally_add(&pairing.cells[cg_case_position(rules, c) % 2][starter], starter, points);
        if (is_counted(c))
            cg_tally_add(&pairing.lists[NAMED_FIRST], starter, points);
        if (is_counted(cg_case_mirror(rules, c)))
            cg_tally_add(&pairing.lists[NAMED_SECOND], starter, points);
    }
    for (guint list = NAMED_FIRST; list < N_LISTS; list++)
        if (cg_tally_rounds(&pairing.lists[list]) > 0)
            pairing.error = MAX(pairing.error, fabs(cg_tally_mean(&pairing.lists[list]) -
                                                    cg_tally_mean(&pairing.lists[TRUTH])));
    return pairing;
}

static int compare_worst_first(gconstpointer a, gconstpointer b)
{
    double first = ((const Pairing *)a)->error;
    double second = ((const Pairing *)b)->error;
    return (first < second) - (first > second);
}

static CgValue *score_of(const CgTally *tally)
{
    return cg_tally_rounds(tally) > 0 ? cg_real(cg_tally_mean(tally), 1) : NULL;
}

static CgValue *list_name(guint list)
{
    if (list == TRUTH)
        return cg_keyword("truth", "The truth");
    return list == NAMED_FIRST ? cg_keyword("named_first", "Counted up, named first")
                               : cg_keyword("named_second", "Counted up, named second");
}

static void add_scores(CgResult *result, const CgCandidates *candidates, const GArray *pairings)
{
    const char *const ids[N_LISTS] = {"truth", "named_first", "named_second"};
    CgTable *table =
        cg_result_add_table(result, "scores",
                            pairings->len > MAX_CHARTED
                                ? cg_phrase("The pairings that a counted-up list gets most wrong")
                                : cg_phrase("What a counted-up list reports"));
    CgChart *chart = cg_result_add_chart(result, "scores", CG_CHART_ROWS,
                                         cg_value_ref(table->title), table, "pairing");
    chart->value_axis = cg_score_axis();
    cg_table_add_column(table, "pairing", cg_phrase("Pairing"));
    for (guint list = 0; list < N_LISTS; list++) {
        cg_table_add_column(table, ids[list], list_name(list));
        cg_chart_add_series(
            chart, (CgSeries){list_name(list), CG_STYLE_POINTS, ids[list], .colour = list});
    }
    for (guint i = 0; i < MIN(pairings->len, MAX_CHARTED); i++) {
        const Pairing *pairing = &g_array_index(pairings, Pairing, i);
        cg_table_add(table, cg_describe_pairing(candidates, pairing->warrior, pairing->opponent));
        for (guint list = 0; list < N_LISTS; list++)
            cg_table_add(table, score_of(&pairing->lists[list]));
    }
}

static void add_outcome_columns(CgTable *table)
{
    cg_add_outcome_columns(table);
    cg_table_add_column(table, "score", cg_phrase("Score"));
}

static void add_outcome_cells(CgTable *table, const CgTally *tally)
{
    cg_add_outcome_cells(table, tally);
    cg_table_add(table, score_of(tally));
}

static void add_outcomes(CgResult *result, const CgCandidates *candidates, const GArray *pairings)
{
    CgTable *lists =
        cg_result_add_table(result, "lists", cg_phrase("Outcomes that each list sees"));
    CgTable *cells =
        cg_result_add_table(result, "parity", cg_phrase("Outcomes by position and starter"));
    lists->detail = cells->detail = pairings->len > 2;
    cg_table_add_column(lists, "pairing", cg_phrase("Pairing"));
    cg_table_add_column(lists, "list", cg_phrase("List"));
    add_outcome_columns(lists);
    cg_table_add_column(cells, "pairing", cg_phrase("Pairing"));
    cg_table_add_column(cells, "position", cg_phrase("Position"));
    cg_table_add_column(cells, "starter", cg_phrase("First move"));
    add_outcome_columns(cells);

    for (guint i = 0; i < pairings->len; i++) {
        const Pairing *pairing = &g_array_index(pairings, Pairing, i);
        g_autoptr(CgValue) name =
            cg_describe_pairing(candidates, pairing->warrior, pairing->opponent);
        for (guint list = 0; list < N_LISTS; list++) {
            cg_table_add(lists, cg_value_ref(name), list_name(list));
            add_outcome_cells(lists, &pairing->lists[list]);
        }
        for (guint cell = 0; cell < 4; cell++) {
            cg_table_add(cells, cg_value_ref(name),
                         cell / 2 == 0 ? cg_keyword("even", "even") : cg_keyword("odd", "odd"),
                         cell % 2 == 0 ? cg_keyword("warrior", "warrior")
                                       : cg_keyword("opponent", "opponent"));
            add_outcome_cells(cells, &pairing->cells[cell / 2][cell % 2]);
        }
    }
}

static CgValue *advice(const CgCandidates *candidates, const Pairing *worst)
{
    if (worst->error < HARMLESS_POINTS)
        return cg_phrase("Counting positions up would miss by at most {error} points in these "
                         "pairings, but it skips half of the cases, so shuffle them all the same.",
                         "error", cg_real(worst->error, 1));
    return cg_phrase("Never count positions up while the starter alternates: {pairing} would score "
                     "{first} or {second}, by the order of naming, where the truth is {truth}.",
                     "pairing", cg_describe_pairing(candidates, worst->warrior, worst->opponent),
                     "first", score_of(&worst->lists[NAMED_FIRST]), "second",
                     score_of(&worst->lists[NAMED_SECOND]), "truth",
                     score_of(&worst->lists[TRUTH]));
}

static gboolean analyse(CgResult *result, CgStudyContext *context, const CgCandidates *candidates)
{
    g_autoptr(GArray) pairings = g_array_new(FALSE, FALSE, sizeof(Pairing));
    for (guint warrior = 0; warrior < candidates->items->len; warrior++) {
        for (guint opponent = 0; opponent < candidates->schedule->opponents->len; opponent++) {
            if (cg_study_is_stopped(context))
                return FALSE;
            Pairing pairing = tally_pairing(candidates, warrior, opponent);
            g_array_append_val(pairings, pairing);
        }
    }
    g_array_sort(pairings, compare_worst_first);
    result->finding = advice(candidates, &g_array_index(pairings, Pairing, 0));
    add_scores(result, candidates, pairings);
    add_outcomes(result, candidates, pairings);
    cg_result_explain(
        result, "study",
        cg_phrase("A counted-up list plays each position once, from the nearest on, with the "
                  "warrior that is named first starting every other round."));
    return TRUE;
}

static CgResult *run(CgStudyContext *context, GError **error)
{
    return cg_resample(context, analyse);
}

const CgStudy cg_lockstep_study = {
    .id = "lockstep",
    .question = N_("Can a tidy list of positions fool me?"),
    .summary = N_("What counting positions up would report, beside the truth"),
    CG_RESAMPLING_STUDY(1),
};
