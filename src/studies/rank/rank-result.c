#include "studies/rank/rank.h"

#include "stats/random.h"
#include "studies/advice.h"
#include "studies/describe.h"
#include "studies/hill/standings.h"
#include "studies/rounding.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_MATRIX_CELLS 12000

/* Of a chart that the window has folded. */
#define PLACES_IN_SIGHT 10
#define NEIGHBOURS 3

typedef struct {
    const CgRanking *ranking;
    CgCandidate **order; /* best first */
    guint n;
    gboolean *close; /* whether each is too close to call against the next */
    const CgRunningInterval *least_played;
} Standings;

static void add_ranking(CgTable *table, const Standings *standings, guint first, guint n,
                        gboolean exact)
{
    cg_table_add_column(table, "place", cg_phrase("Place"));
    cg_add_warrior_columns(table, cg_phrase("Warrior"));
    cg_add_interval_columns(table, "score", cg_phrase("Score"), exact);
    cg_table_add_column(table, "rounds", exact ? NULL : cg_phrase("Rounds in all"));
    cg_table_add_column(table, "too_close", exact ? NULL : cg_phrase("Too close to the next"));
    for (guint i = first; i < first + n; i++) {
        const CgCandidate *candidate = standings->order[i];
        cg_table_add(table, cg_integer(i + 1));
        cg_add_warrior_cells(table, candidate->warrior);
        cg_add_score_cells(table, cg_running_interval_overall(candidate->running));
        cg_table_add(table, cg_integer((gint64)cg_running_interval_rounds(candidate->running)),
                     cg_boolean(standings->close[i]));
    }
}

/* A challenger far down a long ranking would be folded away, so its stretch is charted first. */
static void add_neighbours(CgResult *result, const Standings *standings)
{
    guint place = 0;
    while (place < standings->n &&
           !cg_ranking_is_challenger(standings->ranking, standings->order[place]))
        place++;
    if (place < PLACES_IN_SIGHT || place == standings->n)
        return;
    CgTable *table = cg_result_add_table(result, "neighbours",
                                         cg_phrase("Around {name}, in place {place}", "name",
                                                   cg_text(standings->order[place]->warrior->name),
                                                   "place", cg_integer(place + 1)));
    guint first = place - NEIGHBOURS;
    add_ranking(table, standings, first, MIN(2 * NEIGHBOURS + 1, standings->n - first),
                result->exact);
    cg_chart_scores(result, table);
}

static void add_rankings(CgResult *result, const Standings *standings)
{
    CgTable *table = cg_result_add_table(result, "ranking", cg_phrase("Ranking"));
    table->shape = CG_JSON_LIST;
    add_ranking(table, standings, 0, standings->n, result->exact);
    add_neighbours(result, standings);
    if (standings->n > CG_MAX_CHARTED) {
        table->detail = TRUE;
        table = cg_result_add_table(result, "top",
                                    cg_plural("The best {n}", "The best {n}", CG_MAX_CHARTED));
        add_ranking(table, standings, 0, CG_MAX_CHARTED, result->exact);
    }
    cg_chart_scores(result, table);
}

/* In a round robin the candidates come first, in their order, so that the diagonal shows. */
static GPtrArray *matrix_columns(const Standings *standings)
{
    const GPtrArray *field = standings->ranking->field;
    GPtrArray *columns = g_ptr_array_new();
    for (guint i = 0; i < standings->n && standings->ranking->round_robin; i++)
        if (g_ptr_array_find((GPtrArray *)field, standings->order[i]->warrior, NULL))
            g_ptr_array_add(columns, (gpointer)standings->order[i]->warrior);
    for (guint k = columns->len; k < field->len; k++)
        g_ptr_array_add(columns, g_ptr_array_index(field, k));
    return columns;
}

static void add_matrix(CgResult *result, const Standings *standings)
{
    g_autoptr(GPtrArray) columns = matrix_columns(standings);
    guint n_rows =
        CLAMP(MAX_MATRIX_CELLS / columns->len, 1,
              standings->ranking->round_robin ? standings->n : MIN(standings->n, CG_MAX_CHARTED));
    CgTable *table =
        cg_result_add_table(result, "pairings",
                            n_rows < standings->n ? cg_plural("Pairings of the best {n}",
                                                              "Pairings of the best {n}", n_rows)
                                                  : cg_phrase("Pairings"));
    table->detail = TRUE;
    cg_table_add_column(table, "warrior", cg_phrase("Warrior"));
    cg_table_add_column(table, "opponent", cg_phrase("Opponent"));
    cg_table_add_column(table, "score", cg_phrase("Score"));
    for (guint i = 0; i < n_rows; i++) {
        const CgCandidate *candidate = standings->order[i];
        for (guint column = 0; column < columns->len; column++) {
            const CgNamedWarrior *opponent = g_ptr_array_index(columns, column);
            guint k = 0;
            gboolean met = candidate->running->sweeps > 0 &&
                           g_ptr_array_find(candidate->sample->schedule->opponents, opponent, &k);
            cg_table_add(table, cg_text(candidate->warrior->name), cg_text(opponent->name),
                         met ? cg_rounded_score(cg_tally_mean(&candidate->running->tallies[k]), 0)
                             : NULL);
        }
    }
    cg_chart_pairings(result, table);
}

/* Returns the chance that the top pick is the best. */
static double add_reliability(CgResult *result, const CgNamedWarrior *const *warriors,
                              const CgMeasuredScore *scores, guint n)
{
    double split_half = cg_split_half_correlation(scores, n);

    /* Twins tie for certain, so one stands for all. */
    g_autoptr(GHashTable) digests = g_hash_table_new(g_str_hash, g_str_equal);
    g_autofree CgMeasuredScore *distinct = g_new(CgMeasuredScore, n);
    guint n_distinct = 0;
    for (guint i = 0; i < n; i++)
        if (g_hash_table_add(digests, (gpointer)warriors[i]->digest))
            distinct[n_distinct++] = scores[i];
    g_autoptr(GRand) rand = cg_rand_new(result->seed);
    double chance = cg_chance_first_is_best(rand, distinct, n_distinct);
    cg_result_figure(result, "top_pick_chance", cg_share(chance, 0));
    cg_result_figure(result, "split_half", cg_real(split_half, 2));
    if (!isnan(split_half))
        cg_result_note(
            result, "split_half",
            cg_phrase("The rankings from the two halves of the rounds correlate at {correlation}.",
                      "correlation", cg_real(split_half, 2)));
    cg_result_explain(
        result, "top_pick",
        cg_phrase("The chance that the top pick is the best comes from resampling "
                  "the cases that were not played. It allows for the luck of the best of many, by "
                  "how far the candidates’ true scores seem to differ."));
    return chance;
}

CgValue *cg_ranking_describe_best(CgResult *result, CgInterval score,
                                  const CgNamedWarrior *const *warriors,
                                  const CgMeasuredScore *scores, guint n)
{
    double chance = add_reliability(result, warriors, scores, n);
    const char *message = N_("{name} ranks first of {count} with {score}, and the chance that it "
                             "is truly the best is {chance}.");
    gboolean in_full = cg_shows_in_full(scores[0].score, 1);
    if (result->exact && scores[1].score == scores[0].score)
        message = in_full ? N_("{name} shares the first place of {count}, with exactly {score}.")
                          : N_("{name} shares the first place of {count}, with {score}.");
    else if (result->exact)
        message = in_full ? N_("{name} is the best of {count}, with exactly {score}.")
                          : N_("{name} is the best of {count}, with {score}.");
    /* Resampling cannot show certainty. */
    CgValue *shown =
        chance > 0.99 ? cg_phrase("over {share}", "share", cg_share(0.99, 0)) : cg_share(chance, 0);
    return cg_phrase(message, "name", cg_text(warriors[0]->name), "count", cg_integer(n), "score",
                     cg_describe_score(score), "chance", shown);
}

static CgValue *describe_best(CgResult *result, const Standings *standings)
{
    g_autofree CgMeasuredScore *scores = g_new(CgMeasuredScore, standings->n);
    g_autofree const CgNamedWarrior **warriors = g_new(const CgNamedWarrior *, standings->n);
    for (guint i = 0; i < standings->n; i++) {
        scores[i] = cg_running_interval_measured(standings->order[i]->running);
        warriors[i] = standings->order[i]->warrior;
    }
    return cg_ranking_describe_best(result,
                                    cg_running_interval_overall(standings->order[0]->running),
                                    warriors, scores, standings->n);
}

static CgPlace place_of(const Standings *standings, guint place)
{
    const CgCandidate *challenger = standings->order[place];
    guint best = standings->n;
    guint worst = 1;
    for (guint i = 0; i < standings->n; i++) {
        const CgCandidate *other = standings->order[i];
        best -= i > place || (i < place && cg_ranking_lead(other, challenger).low < 0);
        worst += i < place || (i > place && cg_ranking_lead(challenger, other).low < 0);
    }
    return (CgPlace){place + 1, best, worst, standings->n,
                     cg_running_interval_overall(challenger->running)};
}

/* The best challenger's place is the finding, and the best of all becomes a note. */
void cg_ranking_add_challenger(CgResult *result, const char *name, CgPlace place, guint n_better)
{
    if (n_better == 0) {
        cg_result_note(result, "best", result->finding);
        result->finding = cg_describe_place(name, place);
        cg_result_figure(result, "challenger_place", cg_integer(place.place));
    } else {
        g_autofree char *id = g_strdup_printf("challenger_%u", n_better + 1);
        cg_result_note(result, id, cg_describe_place(name, place));
    }
}

static void add_challengers(CgResult *result, const Standings *standings)
{
    for (guint i = 0, placed = 0; i < standings->n && placed < CG_MAX_PLACED_CHALLENGERS; i++)
        if (cg_ranking_is_challenger(standings->ranking, standings->order[i]))
            cg_ranking_add_challenger(result, standings->order[i]->warrior->name,
                                      place_of(standings, i), placed++);
}

static void add_close_places(CgResult *result, const Standings *standings)
{
    guint n_close = 0;
    guint first = 0;
    for (guint i = standings->n; i-- > 0;) {
        n_close += (guint)standings->close[i];
        first = standings->close[i] ? i : first;
    }
    if (n_close == 0)
        return;
    cg_result_note(result, "too_close", cg_describe_close_places(n_close, first + 1));
    cg_advise_on_budget(result, standings->ranking->context, standings->least_played);
}

static void add_method(CgResult *result, const Standings *standings)
{
    const CgRanking *ranking = standings->ranking;
    guint64 total = cg_candidates_rounds(ranking->halving.candidates);
    cg_describe_sampling(result, standings->least_played);
    result->rounds = total / standings->n;
    cg_result_figure(result, "total_rounds", cg_integer((gint64)total));
    if (ranking->round_robin)
        cg_result_explain(result, "round_robin",
                          cg_phrase("Each candidate plays every other one, but not itself."));
    if (cg_study_is_open_ended(ranking->context) && !result->exact)
        cg_result_explain(result, "stages",
                          ranking->halves
                              ? cg_phrase("That is the least that any candidate played: stage by "
                                          "stage, the better half played on.")
                              : cg_phrase("That is the least that any candidate played: those "
                                          "whose place was still open played on."));
    if (!result->exact)
        cg_result_note(result, "curse",
                       cg_phrase("The best of many measured scores tends to be too high. Compare "
                                 "the winner with your current warrior to confirm it."));
    cg_advise_on_field(result, ranking->field->len - (ranking->round_robin ? 1 : 0));
}

CgResult *cg_ranking_describe(const CgRanking *ranking, gboolean over)
{
    const CgStudyContext *context = ranking->context;
    g_autoptr(GPtrArray) order = cg_halving_ranking(&ranking->halving);
    if (cg_study_is_open_ended(context) && !ranking->halves)
        cg_ranking_forecast(ranking, order);
    g_autofree gboolean *close = g_new0(gboolean, order->len);
    Standings standings = {ranking, (CgCandidate **)order->pdata, order->len, close};
    standings.least_played = standings.order[0]->running;
    g_autofree CgInterval *leads =
        cg_ranking_leads(ranking, order, over && !cg_study_is_stopped(context));
    for (guint i = 1; i < standings.n; i++) {
        CgInterval lead = leads[i - 1];
        close[i - 1] = lead.low <= 0 && lead.low < lead.high;
        if (standings.order[i]->running->sweeps < standings.least_played->sweeps)
            standings.least_played = standings.order[i]->running;
    }

    CgResult *result = cg_describe_study(
        context,
        !ranking->round_robin
            ? cg_plural("Ranking of {n} warrior against {field}",
                        "Ranking of {n} warriors against {field}", standings.n, "field",
                        cg_describe_field(context->opponents))
            : cg_plural("Round robin of {n} warrior", "Round robin of {n} warriors", standings.n));
    add_method(result, &standings);
    add_rankings(result, &standings);
    add_matrix(result, &standings);
    if (standings.least_played->sweeps < 2) {
        result->finding = cg_describe_nothing_yet();
        return result;
    }
    add_close_places(result, &standings);
    result->finding = describe_best(result, &standings);
    add_challengers(result, &standings);
    return result;
}

guint cg_ranked_count(const CgResult *result)
{
    const CgTable *ranking = cg_result_find_table(result, "ranking");
    return ranking ? cg_table_row_count(ranking) : 0;
}

gboolean cg_ranked_rounds(const CgResult *result, const char *file, guint64 *rounds)
{
    const CgTable *ranking = cg_result_find_table(result, "ranking");
    for (guint row = 0; ranking && row < cg_table_row_count(ranking); row++) {
        const CgValue *candidate = cg_table_lookup(ranking, row, "file");
        const CgValue *played = cg_table_lookup(ranking, row, "rounds");
        if (candidate && played && g_strcmp0(candidate->text, file) == 0) {
            *rounds = (guint64)played->number;
            return TRUE;
        }
    }
    return FALSE;
}
