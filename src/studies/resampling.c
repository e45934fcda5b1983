#include "studies/resampling.h"

#include "stats/random.h"

#include <math.h>

#define MAX_ALL_PAIRS 30
#define ROUNDING 1e-9

static CgResult *begin_result(const CgTrial *trial, const CgSquad *squad)
{
    CgResult *result = cg_describe_trial(trial, cg_phrase(trial->study->question));
    cg_describe_sampling(result, cg_squad_gauge(squad, 0));
    return result;
}

static CgResult *describe_scores_only(const CgTrial *trial, const CgSquad *squad)
{
    CgResult *result = begin_result(trial, squad);
    result->finding = cg_phrase(
        "This study gives its answer once all its rounds are played. These are the scores so far.");
    cg_chart_scores(result, cg_describe_scores(result, "warriors", squad));
    return result;
}

CgResult *cg_resample_squad(CgTrial *trial, CgSquad *squad, guint32 sweeps, CgAnalysis analysis)
{
    while (cg_squad_advance(squad, sweeps))
        if (cg_trial_wants_update(trial))
            cg_trial_publish(trial, describe_scores_only(trial, squad));

    g_autoptr(CgResult) result = begin_result(trial, squad);
    if (cg_trial_is_stopped(trial) || !analysis(result, trial, squad))
        return describe_scores_only(trial, squad);
    cg_describe_scores(result, "warriors", squad)->detail = TRUE;
    if (!cg_gauge_is_exact(cg_squad_gauge(squad, 0)))
        cg_result_warn(result, "sampled_truth",
                       cg_phrase("Not every case was played, so the study takes its own sample for "
                                 "the truth. Exact play gives a sounder answer."));
    return g_steal_pointer(&result);
}

CgResult *cg_resample(CgTrial *trial, CgAnalysis analysis)
{
    g_autoptr(CgSquad) squad = cg_trial_squad(trial);
    return cg_resample_squad(trial, squad, cg_trial_sweeps(trial), analysis);
}

guint32 cg_usual_rounds(const CgSquad *squad)
{
    return MAX(CG_USUAL_TEST_ROUNDS, squad->schedule->opponents->len);
}

GRand *cg_resampling_rand(const CgTrial *trial, guint part)
{
    return cg_rand_new(
        cg_seed_for_index(cg_seed_for_name(trial->experiment->seed, trial->study->id), part));
}

typedef struct {
    const CgSquad *squad;
    GArray *pairs;
} Tallying;

static void tally_pair(guint index, gpointer data)
{
    const Tallying *tallying = data;
    CgPairGap *pair = &g_array_index(tallying->pairs, CgPairGap, index);
    g_autoptr(CgGauge) gauge = cg_gauge_new(cg_squad_record(tallying->squad, pair->second),
                                            cg_squad_record(tallying->squad, pair->first));
    cg_gauge_read_to(gauge, cg_squad_gauge(tallying->squad, 0)->sweeps);
    pair->tallies = g_steal_pointer(&gauge->tallies);
}

static void clear_pair(gpointer data)
{
    g_free(((CgPairGap *)data)->tallies);
}

GArray *cg_pair_gaps(CgTrial *trial, const CgSquad *squad)
{
    g_autoptr(GArray) pairs = g_array_new(FALSE, FALSE, sizeof(CgPairGap));
    g_array_set_clear_func(pairs, clear_pair);
    guint n = squad->gauges->len;
    for (guint second = 1; second < n; second++) {
        for (guint first = n > MAX_ALL_PAIRS ? second - 1 : 0; first < second; first++) {
            CgPairGap pair = {first, second,
                              cg_gauge_estimate(cg_squad_gauge(squad, second)) -
                                  cg_gauge_estimate(cg_squad_gauge(squad, first))};
            if (fabs(pair.gap) > ROUNDING)
                g_array_append_val(pairs, pair);
        }
    }
    return cg_runner_for_each(trial->runner, pairs->len, tally_pair, &(Tallying){squad, pairs})
               ? g_steal_pointer(&pairs)
               : NULL;
}

CgValue *cg_describe_all_level(void)
{
    return cg_phrase("These warriors all score the same, so no test can put them in the wrong "
                     "order. This study needs warriors that differ.");
}

CgValue *cg_describe_pairing(const CgSquad *squad, guint warrior, guint opponent)
{
    const CgFighter *other = g_ptr_array_index(squad->schedule->opponents, opponent);
    return cg_phrase("{warrior} against {opponent}", "warrior",
                     cg_text(cg_squad_record(squad, warrior)->fighter->name), "opponent",
                     cg_text(other->name));
}
