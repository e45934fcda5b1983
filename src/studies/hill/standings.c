#include "studies/hill/standings.h"

#include "base/error.h"
#include "studies/by-class.h"
#include "studies/describe.h"
#include "studies/rounding.h"

#include <glib/gi18n.h>
#include <math.h>

#define MOST_IN_MATRIX 40

/* Cycles, if every round were a tie: half a million rounds of the standard hill. */
#define DEFAULT_WORK 4e10

guint32 cg_hill_default_rounds(const CgRules *rules, guint n_warriors)
{
    const guint32 steps[] = {CG_MATCH_ROUNDS, 100, 50, 20, 10, 5, 2};
    double sweep = (double)n_warriors * (n_warriors - 1.0) / 2 * rules->max_cycles;
    guint step = 0;
    while (step + 1 < G_N_ELEMENTS(steps) && steps[step] * sweep > DEFAULT_WORK)
        step++;
    return steps[step];
}

void cg_standings_init(CgStandings *standings, CgStudyContext *context)
{
    *standings =
        (CgStandings){context, g_ptr_array_new(), g_hash_table_new(g_str_hash, g_str_equal),
                      g_array_new(FALSE, FALSE, sizeof(CgStandingsRow))};
}

void cg_standings_clear(CgStandings *standings)
{
    g_clear_pointer(&standings->round_robin, cg_round_robin_free);
    g_ptr_array_unref(standings->players);
    g_hash_table_unref(standings->digests);
    g_array_unref(standings->rows);
}

static guint find_player(CgStandings *standings, const CgNamedWarrior *warrior)
{
    gpointer player = NULL;
    if (g_hash_table_lookup_extended(standings->digests, warrior->digest, NULL, &player))
        return GPOINTER_TO_UINT(player);
    g_hash_table_insert(standings->digests, (char *)warrior->digest,
                        GUINT_TO_POINTER(standings->players->len));
    g_ptr_array_add(standings->players, (gpointer)warrior);
    return standings->players->len - 1;
}

void cg_standings_enter(CgStandings *standings, const CgNamedWarrior *warrior, guint entry,
                        gboolean is_challenger)
{
    CgStandingsRow row = {warrior, entry, find_player(standings, warrior), is_challenger};
    g_array_append_val(standings->rows, row);
    standings->n_scored = standings->players->len;
}

void cg_standings_add_opponent(CgStandings *standings, const CgNamedWarrior *warrior)
{
    find_player(standings, warrior);
}

static CgInterval *list_scores(const GArray *rows)
{
    CgInterval *scores = g_new(CgInterval, rows->len + 1);
    for (guint i = 0; i < rows->len; i++)
        scores[i] = g_array_index(rows, CgStandingsRow, i).score.score;
    return scores;
}

/* @entered has the rows in their order of entry. */
static CgResult *describe_now(CgStandings *standings, GArray *entered, CgDescribeStandings describe)
{
    CgStandingsRow *rows = (CgStandingsRow *)entered->data;
    for (guint i = 0; i < entered->len; i++)
        rows[i].score = cg_round_robin_score(standings->round_robin, rows[i].player);
    g_autofree CgInterval *scores = list_scores(entered);
    for (guint i = 0; i < entered->len; i++)
        rows[i].place = cg_place_of(scores, entered->len, i);
    for (guint i = 0; i < entered->len; i++)
        g_array_index(standings->rows, CgStandingsRow, rows[i].place.place - 1) = rows[i];
    return describe(standings);
}

CgResult *cg_standings_play(CgStandings *standings, CgDescribeStandings describe, GError **error)
{
    CgStudyContext *context = standings->context;
    const CgRules *rules = &context->experiment->rules;
    if (standings->players->len > CG_MAX_ROUND_ROBIN) {
        cg_fail(error, CG_ERROR_USAGE, _("A round robin takes at most %d warriors, and has %u"),
                CG_MAX_ROUND_ROBIN, standings->players->len);
        return NULL;
    }
    standings->rounds = context->budget == CG_BUDGET_ROUNDS ? context->rounds
                        : context->budget == CG_BUDGET_EXACT
                            ? cg_case_count(rules)
                            : cg_hill_default_rounds(rules, standings->players->len);
    CgRoundRobinPlan plan = {rules,
                             standings->players,
                             standings->n_scored,
                             context->experiment->seed,
                             standings->rounds,
                             cg_study_plan_matches(context)};
    standings->round_robin = cg_round_robin_new(context->cache, &plan);
    cg_study_expect(context, cg_round_robin_planned_rounds(standings->round_robin), FALSE);

    g_autoptr(GArray) entered = g_array_copy(standings->rows);
    while (cg_round_robin_advance(standings->round_robin))
        if (cg_study_wants_update(context))
            cg_study_publish(context, describe_now(standings, entered, describe));
    return describe_now(standings, entered, describe);
}

static CgValue *describe_sampling(const CgStandings *standings, gboolean exact)
{
    CgValue *cases = cg_integer(cg_case_count(&standings->context->experiment->rules));
    if (exact)
        return cg_phrase("Each pairing was played in all {cases} cases of position and starter, so "
                         "there is no sampling error.",
                         "cases", cases);
    return cg_phrase("Each pairing was played in {played} of its {cases} cases, in a seeded "
                     "shuffle. Intervals are 95% confidence sequences: they hold however often "
                     "you look and whenever you stop.",
                     "played", cg_integer(cg_round_robin_sweeps(standings->round_robin)), "cases",
                     cases);
}

CgResult *cg_describe_standings(const CgStandings *standings, CgValue *title)
{
    const CgStudyContext *context = standings->context;
    CgResult *result = cg_describe_study(context, title);
    result->exact = cg_round_robin_is_exact(standings->round_robin);
    for (guint i = 0; i < standings->rows->len; i++)
        result->rounds += cg_standings_row(standings, i)->score.rounds;
    result->rounds /= MAX(standings->rows->len, 1);
    cg_result_figure(result, "method_kind", cg_text(context->pspace_readers ? "matches" : "cases"));
    cg_result_figure(result, "total_rounds",
                     cg_integer((gint64)cg_round_robin_counted_rounds(standings->round_robin)));
    cg_result_figure(
        result, "pairing_rounds",
        cg_integer(MIN(standings->rounds, cg_case_count(&context->experiment->rules))));
    cg_result_explain(result, "sampling", describe_sampling(standings, result->exact));
    cg_result_explain(result, "round_robin",
                      cg_phrase("Each warrior meets every other one, but not itself, and a round "
                                "counts for both sides."));
    return result;
}

static gboolean is_too_close(const CgStandings *standings, guint row)
{
    if (row + 1 >= standings->rows->len)
        return FALSE;
    const CgStandingsRow *pair = cg_standings_row(standings, row);
    CgInterval upper = pair[0].score.score;
    CgInterval lower = pair[1].score.score;
    return pair[0].player != pair[1].player && upper.low <= lower.high && lower.low < upper.high;
}

static void add_columns(CgTable *table, const CgResult *result, gboolean of_hill)
{
    cg_table_add_column(table, "place", cg_phrase("Place"));
    cg_table_add_column(table, "name", NULL);
    cg_table_add_column(table, "label", cg_phrase("Warrior"));
    cg_table_add_column(table, "file", NULL);
    if (of_hill)
        cg_table_add_column(table, "class", NULL);
    cg_table_add_column(table, "family", NULL);
    cg_table_add_column(table, "behaviour", cg_phrase("Class"));
    cg_add_interval_columns(table, "score", cg_phrase("Score"), result->exact);
    cg_table_add_column(table, "possible", result->exact ? NULL : cg_phrase("Possible places"));
    /* A line has room for these or for the intervals. */
    cg_table_add_column(table, "wins", result->exact ? cg_phrase("Wins") : NULL);
    cg_table_add_column(table, "ties", result->exact ? cg_phrase("Ties") : NULL);
    cg_table_add_column(table, "losses", result->exact ? cg_phrase("Losses") : NULL);
    const char *const for_programs[] = {"best_place", "worst_place", "too_close", "rounds",
                                        "challenger", "entry",       "digest"};
    for (guint i = 0; i < G_N_ELEMENTS(for_programs); i++)
        cg_table_add_column(table, for_programs[i], NULL);
}

static CgValue *label_of(const CgStandingsRow *row)
{
    CgValue *name = cg_text(row->warrior->name);
    return row->is_challenger ? cg_phrase("{name} (challenger)", "name", name) : name;
}

static void add_row(CgTable *table, const CgStandings *standings, guint index, gboolean of_hill)
{
    const CgStandingsRow *row = cg_standings_row(standings, index);
    const CgNamedWarrior *warrior = row->warrior;
    cg_table_add(table, cg_integer(index + 1), cg_text(warrior->name), label_of(row),
                 cg_text(warrior->source->file));
    if (of_hill)
        cg_table_add(table, cg_class_keyword(warrior->behaviour));
    cg_add_class_cells(table, warrior->behaviour);
    cg_add_score_cells(table, row->score.score);
    cg_table_add(table, cg_describe_possible_places(row->place),
                 cg_rounded_share(row->score.wins, 0), cg_rounded_share(row->score.ties, 0),
                 cg_rounded_share(row->score.losses, 0), cg_integer(row->place.best_place),
                 cg_integer(row->place.worst_place), cg_boolean(is_too_close(standings, index)),
                 cg_integer((gint64)row->score.rounds), cg_boolean(row->is_challenger),
                 cg_integer(row->entry), cg_text(warrior->digest));
}

/* Elsewhere "class" is the name of a warrior's folder, which a hill does not go by. */
CgTable *cg_add_standings_table(CgResult *result, const char *id, CgValue *title,
                                const CgStandings *standings, guint first, guint end)
{
    gboolean of_hill = standings->context->study->of_stored_hill;
    CgTable *table = cg_result_add_table(result, id, title);
    add_columns(table, result, of_hill);
    for (guint row = first; row < end; row++)
        add_row(table, standings, row, of_hill);
    return table;
}

void cg_add_standings_matrix(CgResult *result, const CgStandings *standings)
{
    guint n = MIN(standings->rows->len, MOST_IN_MATRIX);
    CgTable *table =
        cg_result_add_table(result, "pairings",
                            n < standings->rows->len ? cg_plural("Pairings of the best {n}",
                                                                 "Pairings of the best {n}", n)
                                                     : cg_phrase("Pairings"));
    table->detail = TRUE;
    cg_table_add_column(table, "warrior", cg_phrase("Warrior"));
    cg_table_add_column(table, "opponent", cg_phrase("Opponent"));
    cg_table_add_column(table, "score", cg_phrase("Score"));
    for (guint i = 0; i < n * n; i++) {
        const CgStandingsRow *row = cg_standings_row(standings, i / n);
        const CgStandingsRow *column = cg_standings_row(standings, i % n);
        double score = cg_round_robin_pairing(standings->round_robin, row->player, column->player);
        cg_table_add(table, cg_text(row->warrior->name), cg_text(column->warrior->name),
                     isnan(score) ? NULL : cg_rounded_score(score, 0));
    }
    cg_chart_pairings(result, table);
}

void cg_chart_pairings(CgResult *result, const CgTable *pairings)
{
    CgChart *chart = cg_result_add_chart(result, "pairings", CG_CHART_GRID,
                                         cg_value_ref(pairings->title), pairings, "opponent");
    chart->subtitle = cg_phrase("The score of the warrior on the left");
    chart->group = "warrior";
    chart->value_axis.label = cg_phrase("Score");
    cg_chart_add_series(chart, (CgSeries){.column = "score"});
}

CgValue *cg_describe_close_places(guint n_close, guint first_place)
{
    return cg_plural(
        "{n} place is too close to call against the next: place {first}.",
        "{n} places are too close to call against the next, starting with place {first}.", n_close,
        "first", cg_integer(first_place));
}

void cg_note_close_places(CgResult *result, const CgStandings *standings)
{
    guint n_close = 0;
    guint first = 0;
    for (guint row = standings->rows->len; row-- > 0;) {
        n_close += (guint)is_too_close(standings, row);
        first = is_too_close(standings, row) ? row : first;
    }
    if (n_close > 0)
        cg_result_note(result, "too_close", cg_describe_close_places(n_close, first + 1));
}

CgValue *cg_describe_first_sweep(const CgStandings *standings)
{
    if (standings->players->len < 2 || cg_round_robin_sweeps(standings->round_robin) > 0)
        return NULL;
    return cg_phrase(
        "Not every pairing has been played yet, so the scores cover only the opponents "
        "that each warrior has met.");
}
