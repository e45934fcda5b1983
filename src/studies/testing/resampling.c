#include "studies/testing/resampling.h"

#include "stats/random.h"

#include <math.h>

#define MAX_ALL_PAIRS 30
#define DRAWS_PER_REREAD 10
#define ROUNDING 1e-9

static CgResult *begin_result(const CgStudyContext *context, const CgCandidates *candidates)
{
    CgResult *result = cg_describe_study(context, cg_phrase(context->study->question));
    cg_describe_sampling(result, cg_candidates_interval(candidates, 0));
    return result;
}

static CgResult *describe_scores_only(const CgStudyContext *context, const CgCandidates *candidates)
{
    CgResult *result = begin_result(context, candidates);
    result->finding = cg_phrase(
        "This study gives its answer once all its rounds are played. These are the scores so far.");
    cg_chart_scores(result, cg_describe_scores(result, "warriors", candidates));
    return result;
}

CgResult *cg_resample_candidates(CgStudyContext *context, CgCandidates *candidates, guint32 sweeps,
                                 CgAnalysis analysis)
{
    while (cg_candidates_advance(candidates, sweeps))
        if (cg_study_wants_update(context))
            cg_study_publish(context, describe_scores_only(context, candidates));

    g_autoptr(CgResult) result = begin_result(context, candidates);
    if (cg_study_is_stopped(context) || !analysis(result, context, candidates))
        return describe_scores_only(context, candidates);
    cg_describe_scores(result, "warriors", candidates)->detail = TRUE;
    if (!cg_running_interval_is_exact(cg_candidates_interval(candidates, 0)))
        cg_result_warn(result, "sampled_truth",
                       cg_phrase("Not every case was played, so the study takes its own sample for "
                                 "the truth. Exact play gives a sounder answer."));
    return g_steal_pointer(&result);
}

CgResult *cg_resample(CgStudyContext *context, CgAnalysis analysis)
{
    g_autoptr(CgCandidates) candidates = cg_study_candidates(context);
    return cg_resample_candidates(context, candidates, cg_study_sweeps(context), analysis);
}

guint32 cg_usual_rounds(const CgCandidates *candidates)
{
    return MAX(CG_USUAL_TEST_ROUNDS, candidates->schedule->opponents->len);
}

GRand *cg_resampling_rand(const CgStudyContext *context, guint part)
{
    return cg_rand_new(
        cg_seed_for_index(cg_seed_for_name(context->experiment->seed, context->study->id), part));
}

typedef struct {
    const CgCandidates *candidates;
    GArray *pairs;
} Tallying;

static void tally_pair(guint index, gpointer data)
{
    const Tallying *tallying = data;
    CgPairGap *pair = &g_array_index(tallying->pairs, CgPairGap, index);
    g_autoptr(CgRunningInterval) running =
        cg_running_interval_new(cg_candidates_sample(tallying->candidates, pair->second),
                                cg_candidates_sample(tallying->candidates, pair->first));
    cg_running_interval_read_to(running, cg_candidates_interval(tallying->candidates, 0)->sweeps);
    pair->tallies = g_steal_pointer(&running->tallies);
}

static void clear_pair(gpointer data)
{
    g_free(((CgPairGap *)data)->tallies);
}

GArray *cg_pair_gaps(CgStudyContext *context, const CgCandidates *candidates)
{
    g_autoptr(GArray) pairs = g_array_new(FALSE, FALSE, sizeof(CgPairGap));
    g_array_set_clear_func(pairs, clear_pair);
    guint n = candidates->items->len;
    for (guint second = 1; second < n; second++) {
        for (guint first = n > MAX_ALL_PAIRS ? second - 1 : 0; first < second; first++) {
            CgPairGap pair = {
                first, second,
                cg_running_interval_estimate(cg_candidates_interval(candidates, second)) -
                    cg_running_interval_estimate(cg_candidates_interval(candidates, first))};
            if (fabs(pair.gap) > ROUNDING)
                g_array_append_val(pairs, pair);
        }
    }
    return cg_dispatcher_for_each(context->dispatcher, pairs->len, tally_pair,
                                  &(Tallying){candidates, pairs})
               ? g_steal_pointer(&pairs)
               : NULL;
}

double cg_pair_count(const CgStudyContext *context)
{
    double n = context->warriors->items->len;
    return n > MAX_ALL_PAIRS ? n - 1 : n * (n - 1) / 2;
}

double cg_pair_gaps_draws(const CgStudyContext *context)
{
    return DRAWS_PER_REREAD * cg_pair_count(context) * context->opponents->items->len *
           cg_study_sweeps(context);
}

CgValue *cg_describe_all_level(void)
{
    return cg_phrase("These warriors all score the same, so no test can put them in the wrong "
                     "order. This study needs warriors that differ.");
}

CgValue *cg_describe_pairing(const CgCandidates *candidates, guint warrior, guint opponent)
{
    const CgNamedWarrior *other = g_ptr_array_index(candidates->schedule->opponents, opponent);
    return cg_phrase("{warrior} against {opponent}", "warrior",
                     cg_text(cg_candidates_sample(candidates, warrior)->warrior->name), "opponent",
                     cg_text(other->name));
}
