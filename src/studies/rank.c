/* Which of many candidates is best: against anchors, against each other, or both. */
#include "studies/rank.h"

#include "base/error.h"
#include "stats/verdict.h"
#include "studies/catalogue.h"

#include <glib/gi18n.h>

/* With more candidates than this, nobody needs the order of the weak ones. */
#define MAX_FULLY_RANKED 20
#define FIRST_STAGE_ROUNDS 200

gboolean cg_ranking_is_challenger(const CgRanking *ranking, const CgContender *contender)
{
    return ranking->has_challengers && !contender->fighter->entrant->found_in_folder;
}

CgInterval cg_ranking_lead(const CgRanking *ranking, const CgContender *upper,
                           const CgContender *lower, gboolean careful)
{
    if (g_str_equal(upper->fighter->digest, lower->fighter->digest))
        return (CgInterval){0};
    CgInterval a = cg_gauge_overall(upper->gauge);
    CgInterval b = cg_gauge_overall(lower->gauge);
    CgInterval lead = {a.estimate - b.estimate, a.low - b.high, a.high - b.low};
    if (!careful || !ranking->schedule || lead.low > 0 || lead.low == lead.high)
        return lead;
    g_autoptr(CgGauge) paired = cg_gauge_new(upper->record, lower->record);
    cg_gauge_read_to(paired, MIN(upper->gauge->sweeps, lower->gauge->sweeps));
    return cg_gauge_overall(paired);
}

/* Those whose place against a neighbour is still open, and who have cases left to play. */
static GPtrArray *find_unsettled(const CgRanking *ranking)
{
    const CgTrial *trial = ranking->pool.trial;
    g_autoptr(GPtrArray) order = cg_pool_ranking(&ranking->pool);
    GPtrArray *unsettled = g_ptr_array_new();
    for (guint i = 0; i + 1 < order->len && !cg_trial_is_stopped(trial); i++) {
        CgContender **pair = (CgContender **)order->pdata + i;
        if (ranking->has_challengers && !cg_ranking_is_challenger(ranking, pair[0]) &&
            !cg_ranking_is_challenger(ranking, pair[1]))
            continue;
        CgVerdict verdict = cg_verdict_of(cg_ranking_lead(ranking, pair[0], pair[1], TRUE),
                                          trial->experiment->margin);
        for (guint side = 0;
             side < 2 && verdict != CG_VERDICT_BETTER && verdict != CG_VERDICT_LEVEL; side++)
            if (!cg_gauge_is_exact(pair[side]->gauge) &&
                !g_ptr_array_find(unsettled, pair[side], NULL))
                g_ptr_array_add(unsettled, pair[side]);
    }
    return unsettled;
}

/* The stages have fixed lengths, so that timing cannot change where it stops. */
static void settle_places(CgRanking *ranking)
{
    guint32 most = cg_trial_sweeps(ranking->pool.trial);
    guint32 sweeps = MIN(most, FIRST_STAGE_ROUNDS / ranking->field->len + 2);
    g_autoptr(GPtrArray) playing = cg_pool_ranking(&ranking->pool);
    while (playing->len > 0 && cg_pool_extend(&ranking->pool, playing, sweeps)) {
        g_ptr_array_unref(playing);
        playing = find_unsettled(ranking);
        sweeps = MIN(most, sweeps + sweeps / 2 + 1);
    }
}

/* A candidate that was dropped with a lucky score can end up above the winner, whose luck has worn
 * off. It then has to earn that place on as many cases. */
static void find_best(CgRanking *ranking)
{
    g_autoptr(GPtrArray) members = cg_pool_ranking(&ranking->pool);
    gboolean going = cg_pool_halve(&ranking->pool, members, cg_halving_budget(members->len));
    guint32 sweeps = ((const CgContender *)g_ptr_array_index(members, 0))->gauge->sweeps;
    while (going) {
        g_autoptr(GPtrArray) leader = cg_pool_ranking(&ranking->pool);
        g_ptr_array_set_size(leader, 1);
        guint32 played = ((const CgContender *)g_ptr_array_index(leader, 0))->gauge->sweeps;
        going = played < sweeps && cg_pool_extend(&ranking->pool, leader, MIN(sweeps, 2 * played));
    }
}

static void add_distinct(GPtrArray *field, GHashTable *digests, const CgLineup *lineup)
{
    for (guint i = 0; i < lineup->fighters->len; i++)
        if (g_hash_table_add(digests, cg_lineup_at(lineup, i)->digest))
            g_ptr_array_add(field, (gpointer)cg_lineup_at(lineup, i));
}

static CgSchedule *schedule_without(const CgRanking *ranking, const CgFighter *fighter)
{
    g_autoptr(GPtrArray) others = g_ptr_array_new();
    for (guint k = 0; k < ranking->field->len; k++) {
        CgFighter *other = g_ptr_array_index(ranking->field, k);
        if (!g_str_equal(other->digest, fighter->digest))
            g_ptr_array_add(others, other);
    }
    return cg_trial_schedule(ranking->pool.trial, others, ranking->pool.trial->experiment->seed);
}

/* Returns the rounds of one sweep of all candidates, or 0 with an error. */
static guint64 enter_candidates(CgRanking *ranking, GError **error)
{
    CgTrial *trial = ranking->pool.trial;
    guint n = trial->warriors->fighters->len;
    gboolean round_robin = trial->experiment->round_robin || trial->opponents->fighters->len == 0;
    g_autoptr(GHashTable) digests = g_hash_table_new(g_str_hash, g_str_equal);
    if (round_robin)
        add_distinct(ranking->field, digests, trial->warriors);
    add_distinct(ranking->field, digests, trial->opponents);
    if (round_robin && ranking->field->len < 2)
        return cg_fail(error, CG_ERROR_INPUT,
                       _("A round robin needs at least two different programs"));
    if (!cg_trial_check_pairings(trial, (guint64)n * ranking->field->len, error))
        return 0;

    ranking->schedule =
        round_robin ? NULL : cg_trial_schedule(trial, ranking->field, trial->experiment->seed);
    guint n_in_folders = 0;
    guint64 sweep_cost = 0;
    for (guint i = 0; i < n; i++) {
        const CgFighter *fighter = cg_lineup_at(trial->warriors, i);
        CgSchedule *schedule = round_robin ? schedule_without(ranking, fighter) : ranking->schedule;
        cg_pool_add(&ranking->pool, fighter, schedule)->own_schedule =
            round_robin ? schedule : NULL;
        sweep_cost += (guint64)schedule->opponents->len * schedule->sweep_rounds;
        n_in_folders += (guint)fighter->entrant->found_in_folder;
    }
    ranking->has_challengers = n_in_folders > 0 && n_in_folders < n;
    ranking->halves = cg_trial_is_open_ended(trial) && !round_robin && !ranking->has_challengers &&
                      n > MAX_FULLY_RANKED;
    return sweep_cost;
}

static void play(CgRanking *ranking, guint64 sweep_cost)
{
    CgTrial *trial = ranking->pool.trial;
    guint64 all = sweep_cost * cg_trial_sweeps(trial);
    if (ranking->halves) {
        cg_trial_expect(trial, MIN(all, cg_halving_budget(ranking->pool.contenders->len)), FALSE);
        find_best(ranking);
        return;
    }
    cg_trial_expect(trial, all, cg_trial_is_open_ended(trial));
    if (cg_trial_is_open_ended(trial))
        settle_places(ranking);
    else
        cg_pool_extend(&ranking->pool, ranking->pool.contenders, cg_trial_sweeps(trial));
}

static CgResult *describe_so_far(gpointer ranking)
{
    return cg_ranking_describe(ranking, FALSE);
}

static CgResult *run(CgTrial *trial, GError **error)
{
    CgRanking ranking = {.field = g_ptr_array_new()};
    cg_pool_init(&ranking.pool, trial, describe_so_far, &ranking);
    guint64 sweep_cost = enter_candidates(&ranking, error);
    CgResult *result = NULL;
    if (sweep_cost > 0) {
        play(&ranking, sweep_cost);
        result = cg_ranking_describe(&ranking, TRUE);
    }
    cg_pool_clear(&ranking.pool);
    g_clear_pointer(&ranking.schedule, cg_schedule_free);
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
    .default_budget = CG_BUDGET_DECIDE,
    .default_rounds = 500,
    .run = run,
};
