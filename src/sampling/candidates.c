#include "sampling/candidates.h"

CgCandidates *cg_candidates_new(CgSchedule *schedule, const GPtrArray *warriors)
{
    CgCandidates *candidates = g_new0(CgCandidates, 1);
    candidates->schedule = schedule;
    candidates->samples = g_ptr_array_new_with_free_func((GDestroyNotify)cg_sample_free);
    candidates->intervals =
        g_ptr_array_new_with_free_func((GDestroyNotify)cg_running_interval_free);
    for (guint i = 0; i < warriors->len; i++) {
        CgSample *sample = cg_sample_new(schedule, g_ptr_array_index(warriors, i));
        g_ptr_array_add(candidates->samples, sample);
        g_ptr_array_add(candidates->intervals, cg_running_interval_new(sample, NULL));
    }
    return candidates;
}

void cg_candidates_free(CgCandidates *candidates)
{
    g_ptr_array_unref(candidates->intervals);
    g_ptr_array_unref(candidates->samples);
    cg_schedule_free(candidates->schedule);
    g_free(candidates);
}

gboolean cg_candidates_advance(CgCandidates *candidates, guint32 limit)
{
    if (!cg_samples_advance((CgSample **)candidates->samples->pdata, candidates->samples->len,
                            limit))
        return FALSE;
    for (guint i = 0; i < candidates->intervals->len; i++)
        cg_running_interval_read_to(cg_candidates_interval(candidates, i), limit);
    return cg_candidates_interval(candidates, 0)->sweeps < limit;
}
