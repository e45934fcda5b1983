/* The standings of a hill, and a challenger's place on it. */
#include "studies/by-class.h"
#include "studies/catalogue.h"
#include "studies/describe.h"
#include "studies/hill/standings.h"
#include "studies/rounding.h"

#include <glib/gi18n.h>
#include <math.h>

/* Above and below the challenger. */
#define NEIGHBOURS 5

static const CgNamedWarrior *challenger_of(const CgStudyContext *context)
{
    return context->warriors->items->len > 0 ? cg_warrior_list_at(context->warriors, 0) : NULL;
}

/* The hill's warrior that is the same program as the challenger, or NULL. */
static const CgNamedWarrior *find_twin(const CgStudyContext *context)
{
    const CgNamedWarrior *challenger = challenger_of(context);
    for (guint i = 0; challenger && i < context->opponents->items->len; i++)
        if (g_str_equal(cg_warrior_list_at(context->opponents, i)->digest, challenger->digest))
            return cg_warrior_list_at(context->opponents, i);
    return NULL;
}

/* A twin stands in for the challenger. */
static void enter_all(CgStandings *standings)
{
    const CgStudyContext *context = standings->context;
    const CgNamedWarrior *twin = find_twin(context);
    GPtrArray *sources = context->experiment->opponents.items;
    for (guint i = 0, entry = 0; i < context->opponents->items->len; i++) {
        const CgNamedWarrior *warrior = cg_warrior_list_at(context->opponents, i);
        while (g_ptr_array_index(sources, entry) != warrior->source)
            entry++;
        cg_standings_enter(standings, warrior, entry, warrior == twin);
    }
    if (challenger_of(context) && !twin)
        cg_standings_enter(standings, challenger_of(context), sources->len, TRUE);
}

static CgResult *describe_hill(const CgStandings *standings, CgValue *title)
{
    CgResult *result = cg_describe_standings(standings, title);
    cg_result_figure(result, "hill_name",
                     cg_text(cg_experiment_hill_name(standings->context->experiment)));
    return result;
}

static CgTable *add_all_rows(CgResult *result, const CgStandings *standings)
{
    CgTable *table = cg_add_standings_table(result, "standings", cg_phrase("Standings of the hill"),
                                            standings, 0, standings->rows->len);
    table->shape = CG_JSON_LIST;
    return table;
}

static CgValue *describe_leader(const CgStandings *standings, gboolean exact)
{
    guint n = standings->rows->len;
    if (n == 0)
        return cg_phrase("This hill has no warriors yet.");
    const CgStandingsRow *leader = cg_standings_row(standings, 0);
    const char *message = N_("{name} leads a hill of {count} with {score}.");
    if (n == 1)
        message = N_("{name} is alone on this hill.");
    else if (exact && cg_shows_in_full(leader->score.score.estimate, 1))
        message = N_("{name} leads a hill of {count} with exactly {score}.");
    return cg_phrase(message, "name", cg_text(leader->warrior->name), "count", cg_integer(n),
                     "score", cg_describe_score(leader->score.score));
}

static CgResult *describe_standings(const CgStandings *standings)
{
    CgResult *result = describe_hill(
        standings, cg_phrase("Standings of the hill {hill}", "hill",
                             cg_text(cg_experiment_hill_name(standings->context->experiment))));
    cg_chart_scores(result, add_all_rows(result, standings));
    cg_add_standings_matrix(result, standings);
    result->finding = cg_describe_first_sweep(standings);
    if (!result->finding) {
        result->finding = describe_leader(standings, result->exact);
        cg_note_close_places(result, standings);
    }
    return result;
}

static const CgStandingsRow *find_challenger(const CgStandings *standings)
{
    const CgStandingsRow *row = cg_standings_row(standings, 0);
    while (!row->is_challenger)
        row++;
    return row;
}

static void add_score(CgResult *result, CgInterval score)
{
    cg_result_figure(result, "score", cg_real(score.estimate, 1));
    cg_result_figure(result, "low", cg_real(score.low, 1));
    cg_result_figure(result, "high", cg_real(score.high, 1));
}

static CgTable *add_opponents(CgResult *result, const CgStandings *standings)
{
    guint own = find_challenger(standings)->player;
    CgTable *table = cg_result_add_table(result, "opponents", cg_phrase("By opponent"));
    table->detail = TRUE;
    cg_add_warrior_columns(table, cg_phrase("Opponent"));
    cg_table_add_column(table, "digest", NULL);
    cg_table_add_column(table, "behaviour", cg_phrase("Class"));
    cg_table_add_column(table, "score", cg_phrase("Score"));
    cg_table_add_column(table, "opponent_score", cg_phrase("Opponent’s score"));
    for (CgClass behaviour = 0; behaviour < CG_N_CLASSES; behaviour++) {
        for (guint other = 0; other < standings->players->len; other++) {
            const CgNamedWarrior *opponent = g_ptr_array_index(standings->players, other);
            if (other == own || opponent->behaviour != behaviour)
                continue;
            cg_add_warrior_cells(table, opponent);
            cg_table_add(
                table, cg_text(opponent->digest), cg_class_keyword(opponent->behaviour),
                cg_rounded_score(cg_round_robin_pairing(standings->round_robin, own, other), 1),
                cg_rounded_score(cg_round_robin_pairing(standings->round_robin, other, own), 1));
        }
    }
    return table;
}

static void chart_opponents(CgResult *result, const CgTable *opponents)
{
    CgChart *chart =
        cg_result_add_chart(result, "opponents", CG_CHART_ROWS,
                            cg_phrase("Score against each opponent"), opponents, "name");
    chart->group = "behaviour";
    chart->value_axis = cg_score_axis();
    cg_chart_add_series(chart, (CgSeries){NULL, CG_STYLE_POINTS, "score"});
}

static void add_neighbours(CgResult *result, const CgStandings *standings, CgPlace place)
{
    guint first = place.place - MIN(place.place, NEIGHBOURS + 1);
    guint end = MIN(place.place + NEIGHBOURS, place.n_places);
    cg_chart_scores(result,
                    cg_add_standings_table(result, "neighbours", cg_phrase("Around the challenger"),
                                           standings, first, end));
    CgChart *chart = g_ptr_array_index(result->charts, result->charts->len - 1);
    chart->key = "label";
    cg_chart_add_guide(chart, (CgGuide){FALSE, place.score.estimate});
}

static void add_place(CgResult *result, const CgStandings *standings, CgPlace place)
{
    cg_result_figure(result, "place", cg_integer(place.place));
    cg_result_figure(result, "best_place", cg_integer(place.best_place));
    cg_result_figure(result, "worst_place", cg_integer(place.worst_place));
    add_score(result, place.score);
    cg_result_figure(result, "points_to_next", cg_real(place.points_to_next, 1));
    result->finding = cg_describe_first_sweep(standings);
    if (result->finding)
        return;
    const char *name = challenger_of(standings->context)->name;
    result->finding = place.n_places == 1
                          ? cg_phrase("{name} would be alone on this hill.", "name", cg_text(name))
                          : cg_describe_place(name, place);
    if (place.place > 1)
        cg_result_note(
            result, "next",
            cg_phrase("It is {points} points short of place {place}, which {name} holds.", "points",
                      cg_real(place.points_to_next, 1), "place", cg_integer(place.place - 1),
                      "name",
                      cg_text(cg_standings_row(standings, place.place - 2)->warrior->name)));
}

static CgResult *describe_challenge(const CgStandings *standings)
{
    const CgStudyContext *context = standings->context;
    CgResult *result =
        describe_hill(standings, cg_phrase("{name} challenges the hill {hill}", "name",
                                           cg_text(challenger_of(context)->name), "hill",
                                           cg_text(cg_experiment_hill_name(context->experiment))));
    CgPlace place = find_challenger(standings)->place;
    add_place(result, standings, place);
    const CgNamedWarrior *twin = find_twin(context);
    if (twin) {
        cg_result_figure(result, "same_as", cg_text(twin->source->file));
        cg_result_note(result, "twin",
                       cg_phrase("It is the same program as {name}, which is on the hill already.",
                                 "name", cg_text(twin->name)));
    }
    add_all_rows(result, standings)->detail = TRUE;
    add_neighbours(result, standings, place);
    chart_opponents(result, add_opponents(result, standings));
    return result;
}

static CgResult *describe_placing(const CgStandings *standings)
{
    CgResult *result = describe_hill(standings, NULL);
    add_score(result, cg_standings_row(standings, 0)->score.score);
    add_opponents(result, standings);
    return result;
}

static CgResult *run_hill(CgStudyContext *context, GError **error)
{
    g_auto(CgStandings) standings;
    cg_standings_init(&standings, context);
    enter_all(&standings);
    return cg_standings_play(
        &standings, challenger_of(context) ? describe_challenge : describe_standings, error);
}

static CgResult *run_placing(CgStudyContext *context, GError **error)
{
    g_auto(CgStandings) standings;
    cg_standings_init(&standings, context);
    cg_standings_enter(&standings, challenger_of(context), 0, TRUE);
    for (guint i = 0; i < context->opponents->items->len; i++)
        cg_standings_add_opponent(&standings, cg_warrior_list_at(context->opponents, i));
    return cg_standings_play(&standings, describe_placing, error);
}

const CgStudy cg_hill_study = {
    .id = "hill",
    .question = N_("How does this hill stand?"),
    .summary = N_("Every warrior’s place, score and class"),
    .of_stored_hill = TRUE,
    .field = CG_FIELD_OPTIONAL,
    .default_budget = CG_BUDGET_DECIDE,
    .default_rounds = CG_MATCH_ROUNDS,
    .run = run_hill,
};

const CgStudy cg_challenge_study = {
    .id = "challenge",
    .question = N_("Where would I place?"),
    .summary = N_("A challenger’s place on a hill, and the points to the next"),
    .of_stored_hill = TRUE,
    .min_warriors = 1,
    .max_warriors = 1,
    .field = CG_FIELD_OPTIONAL,
    .default_budget = CG_BUDGET_DECIDE,
    .default_rounds = CG_MATCH_ROUNDS,
    .run = run_hill,
};

/* Only the window's gauge asks for it, so it needs no words. */
const CgStudy cg_placing_study = {
    .id = "placing",
    .of_stored_hill = TRUE,
    .min_warriors = 1,
    .max_warriors = 1,
    .field = CG_FIELD_OPTIONAL,
    .run = run_placing,
};
