/* A round robin whose tables would not fit in memory. It is played as a hill is. */
#include "studies/rank/rank.h"

#include "studies/describe.h"
#include "studies/hill/standings.h"

static CgValue *describe_best(CgResult *result, const CgStandings *standings)
{
    guint n = standings->rows->len;
    g_autofree CgMeasuredScore *scores = g_new(CgMeasuredScore, n);
    g_autofree const CgNamedWarrior **warriors = g_new(const CgNamedWarrior *, n);
    for (guint i = 0; i < n; i++) {
        const CgStandingsRow *row = cg_standings_row(standings, i);
        scores[i] = cg_round_robin_measured(standings->round_robin, row->player);
        warriors[i] = row->warrior;
    }
    return cg_ranking_describe_best(result, cg_standings_row(standings, 0)->score.score, warriors,
                                    scores, n);
}

static CgResult *describe(const CgStandings *standings)
{
    guint n = standings->rows->len;
    CgResult *result = cg_describe_standings(
        standings, cg_plural("Round robin of {n} warrior", "Round robin of {n} warriors", n));
    CgTable *all = cg_add_standings_table(result, "ranking", cg_phrase("Ranking"), standings, 0, n);
    all->shape = CG_JSON_LIST;
    all->detail = TRUE;
    guint n_top = MIN(n, CG_MAX_CHARTED);
    cg_chart_scores(result, cg_add_standings_table(result, "top",
                                                   cg_plural("The best {n}", "The best {n}", n_top),
                                                   standings, 0, n_top));
    cg_add_standings_matrix(result, standings);
    result->finding = cg_describe_first_sweep(standings);
    if (result->finding)
        return result;
    cg_note_close_places(result, standings);
    result->finding = describe_best(result, standings);
    for (guint i = 0, placed = 0; i < n && placed < CG_MAX_PLACED_CHALLENGERS; i++) {
        const CgStandingsRow *row = cg_standings_row(standings, i);
        if (row->is_challenger)
            cg_ranking_add_challenger(result, row->warrior->name, row->place, placed++);
    }
    return result;
}

CgResult *cg_rank_by_tallies(CgStudyContext *context, gboolean has_challengers, GError **error)
{
    g_auto(CgStandings) standings;
    cg_standings_init(&standings, context);
    for (guint i = 0; i < context->warriors->items->len; i++) {
        const CgNamedWarrior *warrior = cg_warrior_list_at(context->warriors, i);
        cg_standings_enter(&standings, warrior, i,
                           has_challengers && !warrior->source->found_in_folder);
    }
    for (guint i = 0; i < context->opponents->items->len; i++)
        cg_standings_add_opponent(&standings, cg_warrior_list_at(context->opponents, i));
    return cg_standings_play(&standings, describe, error);
}
