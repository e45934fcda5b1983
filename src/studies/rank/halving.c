#include "studies/rank/halving.h"

#include "experiment/experiment.h"

/* Enough for the last survivors to be known to about a point. */
#define LEAST_HALVING_BUDGET 150000
#define HALVING_ROUNDS_PER_CANDIDATE 750

double cg_candidate_score(const CgCandidate *candidate)
{
    return cg_running_interval_estimate(candidate->running);
}

static int compare_best_first(gconstpointer a, gconstpointer b)
{
    const CgCandidate *first = *(const CgCandidate *const *)a;
    const CgCandidate *second = *(const CgCandidate *const *)b;
    if ((first->running->sweeps == 0) != (second->running->sweeps == 0))
        return first->running->sweeps == 0 ? 1 : -1;
    double lead = cg_candidate_score(first) - cg_candidate_score(second);
    if (lead != 0)
        return lead > 0 ? -1 : 1;
    return (int)first->index - (int)second->index;
}

GPtrArray *cg_halving_ranking(const CgHalving *halving)
{
    GPtrArray *ranking = g_ptr_array_new();
    g_ptr_array_extend(ranking, halving->candidates->items, NULL, NULL);
    g_ptr_array_sort(ranking, compare_best_first);
    return ranking;
}

static gboolean extend(const CgHalving *halving, CgCandidate **members, guint n, guint32 sweeps)
{
    if (members[0]->running->sweeps > 0)
        halving->between_batches(halving->data);
    while (cg_members_advance(members, n, sweeps))
        halving->between_batches(halving->data);
    return !cg_dispatcher_is_stopped(halving->dispatcher);
}

gboolean cg_halving_extend(const CgHalving *halving, const GPtrArray *members, guint32 sweeps)
{
    return extend(halving, (CgCandidate **)members->pdata, members->len, sweeps);
}

gboolean cg_halve(const CgHalving *halving, GPtrArray *members, guint64 rounds)
{
    CgCandidate **survivors = (CgCandidate **)members->pdata;
    const CgSchedule *schedule = survivors[0]->sample->schedule;
    guint64 sweep_cost = (guint64)schedule->opponents->len * schedule->sweep_rounds;
    guint64 most = survivors[0]->sample->n_matched > 0 ? CG_MAX_ROUNDS / schedule->sweep_rounds
                                                       : schedule->n_cases;
    guint stages = g_bit_storage(members->len - 1);
    guint64 sweeps = 0;
    guint n = members->len;
    for (guint stage = 0; stage < stages; stage++, n = (n + 1) / 2) {
        sweeps = MIN(most, sweeps + MAX(1, rounds / stages / n / sweep_cost));
        if (!extend(halving, survivors, n, (guint32)sweeps))
            return FALSE;
        qsort(survivors, n, sizeof(gpointer), compare_best_first);
    }
    return TRUE;
}

guint64 cg_halving_budget(guint n)
{
    return MAX(LEAST_HALVING_BUDGET, (guint64)HALVING_ROUNDS_PER_CANDIDATE * n);
}
