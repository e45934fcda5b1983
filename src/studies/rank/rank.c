/* Which of many candidates is best: against anchors, against each other, or both. */
#include "studies/rank/rank.h"

#include "base/error.h"
#include "stats/verdict.h"
#include "studies/catalogue.h"
#include "studies/stored.h"

#include <glib/gi18n.h>

/* With more candidates than this, nobody needs the order of the weak ones. */
#define MAX_FULLY_RANKED 20
#define FIRST_STAGE_ROUNDS 200

gboolean cg_ranking_is_challenger(const CgRanking *ranking, const CgCandidate *candidate)
{
    return ranking->has_challengers && !candidate->warrior->source->found_in_folder;
}

gboolean cg_ranking_wants_order(const CgRanking *ranking, const CgCandidate *a,
                                const CgCandidate *b)
{
    return !ranking->has_challengers || cg_ranking_is_challenger(ranking, a) ||
           cg_ranking_is_challenger(ranking, b);
}

guint32 cg_ranking_first_stage(const CgRanking *ranking)
{
    return MIN(cg_study_sweeps(ranking->context), FIRST_STAGE_ROUNDS / ranking->field->len + 2);
}

CgInterval cg_ranking_lead(const CgCandidate *upper, const CgCandidate *lower)
{
    if (g_str_equal(upper->warrior->digest, lower->warrior->digest))
        return (CgInterval){0};
    CgInterval a = cg_running_interval_overall(upper->running);
    CgInterval b = cg_running_interval_overall(lower->running);
    return (CgInterval){a.estimate - b.estimate, a.low - b.high, a.high - b.low};
}

static void free_lead(gpointer lead)
{
    if (lead)
        cg_running_interval_free(lead);
}

/* It goes on from the last stage if the two were neighbours then. */
static CgRunningInterval *paired_lead(const CgRanking *ranking, const CgCandidate *upper,
                                      const CgCandidate *lower)
{
    CgRunningInterval **lead = (CgRunningInterval **)&ranking->leads->pdata[upper->index];
    if (!*lead || (*lead)->baseline != lower->sample) {
        free_lead(*lead);
        *lead = cg_running_interval_new(upper->sample, lower->sample);
    }
    return *lead;
}

CgInterval *cg_ranking_leads(const CgRanking *ranking, const GPtrArray *order, gboolean careful)
{
    CgCandidate **candidates = (CgCandidate **)order->pdata;
    CgInterval *leads = g_new0(CgInterval, order->len);
    g_autofree CgRunningInterval **paired = g_new(CgRunningInterval *, order->len);
    g_autofree guint *places = g_new(guint, order->len);
    guint n = 0;
    for (guint i = 0; i + 1 < order->len; i++) {
        leads[i] = cg_ranking_lead(candidates[i], candidates[i + 1]);
        if (careful && !ranking->round_robin && leads[i].low <= 0 && leads[i].low < leads[i].high &&
            candidates[i]->sample->n_matched == candidates[i + 1]->sample->n_matched) {
            paired[n] = paired_lead(ranking, candidates[i], candidates[i + 1]);
            places[n++] = i;
        }
    }
    cg_running_intervals_catch_up(paired, n);
    for (guint i = 0; i < n; i++)
        leads[places[i]] = cg_running_interval_overall(paired[i]);
    return leads;
}

/* Those whose place against a neighbour is still open, and who have cases left to play. */
static GPtrArray *find_unsettled(const CgRanking *ranking)
{
    const CgStudyContext *context = ranking->context;
    g_autoptr(GPtrArray) order = cg_halving_ranking(&ranking->halving);
    g_autofree CgInterval *leads = cg_ranking_leads(ranking, order, TRUE);
    GPtrArray *unsettled = g_ptr_array_new();
    for (guint i = 0; i + 1 < order->len && !cg_study_is_stopped(context); i++) {
        CgCandidate **pair = (CgCandidate **)order->pdata + i;
        if (!cg_ranking_wants_order(ranking, pair[0], pair[1]))
            continue;
        CgVerdict verdict = cg_verdict_of(leads[i], context->experiment->margin);
        for (guint side = 0;
             side < 2 && verdict != CG_VERDICT_BETTER && verdict != CG_VERDICT_LEVEL; side++)
            if (!cg_running_interval_is_complete(pair[side]->running) &&
                !g_ptr_array_find(unsettled, pair[side], NULL))
                g_ptr_array_add(unsettled, pair[side]);
    }
    return unsettled;
}

/* The stages have fixed lengths, so that timing cannot change where it stops. */
static void settle_places(CgRanking *ranking)
{
    guint32 most = cg_study_sweeps(ranking->context);
    guint32 sweeps = cg_ranking_first_stage(ranking);
    g_autoptr(GPtrArray) playing = cg_halving_ranking(&ranking->halving);
    while (playing->len > 0 && cg_halving_extend(&ranking->halving, playing, sweeps)) {
        g_ptr_array_unref(playing);
        playing = find_unsettled(ranking);
        sweeps = MIN(most, sweeps + sweeps / 2 + 1);
    }
}

/* A candidate that was dropped with a lucky score can end up above the winner, whose luck has worn
 * off. It then has to earn that place on as many cases. */
static void find_best(CgRanking *ranking)
{
    g_autoptr(GPtrArray) members = cg_halving_ranking(&ranking->halving);
    gboolean going = cg_halve(&ranking->halving, members, cg_halving_budget(members->len));
    guint32 sweeps = ((const CgCandidate *)g_ptr_array_index(members, 0))->running->sweeps;
    while (going) {
        g_autoptr(GPtrArray) leader = cg_halving_ranking(&ranking->halving);
        g_ptr_array_set_size(leader, 1);
        guint32 played = ((const CgCandidate *)g_ptr_array_index(leader, 0))->running->sweeps;
        going = played < sweeps &&
                cg_halving_extend(&ranking->halving, leader, MIN(sweeps, 2 * played));
    }
}

static void add_distinct(GPtrArray *field, GHashTable *digests, const CgWarriorList *list)
{
    for (guint i = 0; i < list->items->len; i++)
        if (g_hash_table_add(digests, (gpointer)cg_warrior_list_at(list, i)->digest))
            g_ptr_array_add(field, (gpointer)cg_warrior_list_at(list, i));
}

static gboolean gather_field(CgRanking *ranking, GError **error)
{
    CgStudyContext *context = ranking->context;
    guint n = context->warriors->items->len;
    gboolean round_robin = context->experiment->round_robin || context->opponents->items->len == 0;
    g_autoptr(GHashTable) digests = g_hash_table_new(g_str_hash, g_str_equal);
    if (round_robin)
        add_distinct(ranking->field, digests, context->warriors);
    add_distinct(ranking->field, digests, context->opponents);
    if (round_robin && ranking->field->len < 2)
        return cg_fail(error, CG_ERROR_INPUT,
                       _("A round robin needs at least two different programs"));
    ranking->round_robin = round_robin;
    g_ptr_array_set_size(ranking->leads, (int)n);
    guint n_in_folders = 0;
    for (guint i = 0; i < n; i++)
        n_in_folders += (guint)cg_warrior_list_at(context->warriors, i)->source->found_in_folder;
    ranking->has_challengers = n_in_folders > 0 && n_in_folders < n;
    ranking->halves = cg_study_is_open_ended(context) && !round_robin &&
                      !ranking->has_challengers && n > MAX_FULLY_RANKED;
    return TRUE;
}

static void play(CgRanking *ranking)
{
    CgStudyContext *context = ranking->context;
    ranking->halving.candidates =
        cg_candidates_new(cg_study_schedule(context, ranking->field, context->experiment->seed));
    for (guint i = 0; i < context->warriors->items->len; i++)
        cg_candidates_add(ranking->halving.candidates, cg_warrior_list_at(context->warriors, i),
                          ranking->round_robin);
    cg_recall_scores(context, ranking->halving.candidates);
    guint64 all = cg_candidates_rounds_at(ranking->halving.candidates, cg_study_sweeps(context));
    if (ranking->halves) {
        cg_study_expect(
            context, MIN(all, cg_halving_budget(ranking->halving.candidates->items->len)), FALSE);
        find_best(ranking);
        return;
    }
    cg_study_expect(context, all, cg_study_is_open_ended(context));
    if (cg_study_is_open_ended(context))
        settle_places(ranking);
    else
        cg_halving_extend(&ranking->halving, ranking->halving.candidates->items,
                          cg_study_sweeps(context));
}

static void publish_so_far(gpointer data)
{
    CgRanking *ranking = data;
    if (cg_study_wants_update(ranking->context))
        cg_study_publish(ranking->context, cg_ranking_describe(ranking, FALSE));
}

/* Only a round robin can have more pairings than the context has allowed. */
static CgResult *rank(CgRanking *ranking, GError **error)
{
    CgStudyContext *context = ranking->context;
    if ((guint64)context->warriors->items->len * ranking->field->len >
        cg_study_most_pairings(context))
        return cg_rank_by_tallies(context, ranking->has_challengers, error);
    play(ranking);
    return cg_ranking_describe(ranking, TRUE);
}

static CgResult *run(CgStudyContext *context, GError **error)
{
    CgRanking ranking = {context, .field = g_ptr_array_new(),
                         .leads = g_ptr_array_new_with_free_func(free_lead)};
    ranking.halving = (CgHalving){NULL, context->dispatcher, publish_so_far, &ranking};
    CgResult *result = gather_field(&ranking, error) ? rank(&ranking, error) : NULL;
    g_ptr_array_unref(ranking.leads);
    g_clear_pointer(&ranking.halving.candidates, cg_candidates_free);
    g_ptr_array_unref(ranking.field);
    return result;
}

const CgStudy cg_rank_study = {
    .id = "rank",
    .question = N_("Which of these is best?"),
    .summary =
        N_("Rank candidates against opponents or each other, or place a challenger on a hill"),
    .min_warriors = 2,
    .max_warriors = CG_MAX_CANDIDATES,
    .field = CG_FIELD_OPTIONAL,
    .settings = CG_TAKES_MARGIN | CG_TAKES_ROUND_ROBIN,
    .scores_apart = TRUE,
    .default_budget = CG_BUDGET_DECIDE,
    .default_rounds = 500,
    .run = run,
};
