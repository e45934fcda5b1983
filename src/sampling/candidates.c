#include "sampling/candidates.h"

static void free_candidate(gpointer data)
{
    CgCandidate *candidate = data;
    cg_running_interval_free(candidate->running);
    cg_sample_free(candidate->sample);
    g_free(candidate);
}

CgCandidates *cg_candidates_new(CgSchedule *schedule)
{
    CgCandidates *candidates = g_new(CgCandidates, 1);
    *candidates = (CgCandidates){schedule, g_ptr_array_new_with_free_func(free_candidate)};
    return candidates;
}

void cg_candidates_free(CgCandidates *candidates)
{
    g_ptr_array_unref(candidates->items);
    cg_schedule_unref(candidates->schedule);
    g_free(candidates);
}

CgCandidate *cg_candidates_add(CgCandidates *candidates, const CgNamedWarrior *warrior,
                               gboolean round_robin)
{
    g_autoptr(CgSchedule) schedule = round_robin
                                         ? cg_schedule_without(candidates->schedule, warrior)
                                         : cg_schedule_ref(candidates->schedule);
    CgSample *sample = cg_sample_new(schedule, warrior);
    CgCandidate *candidate = g_new(CgCandidate, 1);
    *candidate = (CgCandidate){warrior, candidates->items->len, sample,
                               cg_running_interval_new(sample, NULL)};
    g_ptr_array_add(candidates->items, candidate);
    return candidate;
}

gboolean cg_members_advance(CgCandidate *const *members, guint n_members, guint32 limit)
{
    g_autoptr(GPtrArray) behind = g_ptr_array_new();
    for (guint i = 0; i < n_members; i++)
        if (members[i]->sample->sweeps < limit)
            g_ptr_array_add(behind, members[i]->sample);
    if (behind->len > 0 && !cg_samples_advance((CgSample **)behind->pdata, behind->len, limit))
        return FALSE;
    gboolean more = FALSE;
    for (guint i = 0; i < n_members; i++) {
        cg_running_interval_read_to(members[i]->running, limit);
        more |= members[i]->running->sweeps < limit;
    }
    return more;
}

gboolean cg_candidates_advance(CgCandidates *candidates, guint32 limit)
{
    return cg_members_advance((CgCandidate **)candidates->items->pdata, candidates->items->len,
                              limit);
}

guint64 cg_candidates_rounds(const CgCandidates *candidates)
{
    guint64 rounds = 0;
    for (guint i = 0; i < candidates->items->len; i++)
        rounds += cg_running_interval_rounds(cg_candidates_interval(candidates, i));
    return rounds;
}

guint64 cg_candidates_rounds_at(const CgCandidates *candidates, guint32 sweeps)
{
    guint64 rounds = 0;
    for (guint i = 0; i < candidates->items->len; i++)
        rounds += cg_sample_rounds_at(cg_candidates_sample(candidates, i), sweeps);
    return rounds;
}
