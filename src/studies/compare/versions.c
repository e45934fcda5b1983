#include "studies/compare/versions.h"

#define PREFLIGHT_ROUNDS 300

/* Playing on past a verdict is waste, so a batch adds at most this share to the sweeps so far. */
#define OVERSHOOT_DIVISOR 8
#define OVERSHOOT_ROUNDS 128

CgVersions *cg_versions_new(CgStudyContext *context)
{
    CgVersions *versions = g_new0(CgVersions, 1);
    CgCandidates *candidates = cg_study_squad(context);
    guint last = candidates->samples->len - 1;
    versions->context = context;
    versions->candidates = candidates;
    versions->steps = g_ptr_array_new_with_free_func((GDestroyNotify)cg_running_interval_free);
    for (guint i = 0; i < last; i++)
        g_ptr_array_add(versions->steps,
                        cg_running_interval_new(cg_candidates_sample(candidates, i + 1),
                                                cg_candidates_sample(candidates, i)));
    if (last > 1)
        g_ptr_array_add(versions->steps,
                        cg_running_interval_new(cg_candidates_sample(candidates, last),
                                                cg_candidates_sample(candidates, 0)));
    versions->preflight = cg_running_interval_new(cg_candidates_sample(candidates, last),
                                                  cg_candidates_sample(candidates, 0));

    versions->tables = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0;
         !context->pspace_readers && i < (last + 1) * candidates->schedule->opponents->len; i++)
        g_ptr_array_add(versions->tables, cg_outcomes_new(candidates->schedule->n_cases));
    return versions;
}

void cg_versions_free(CgVersions *versions)
{
    g_ptr_array_unref(versions->tables);
    cg_running_interval_free(versions->preflight);
    g_ptr_array_unref(versions->steps);
    cg_candidates_free(versions->candidates);
    g_free(versions);
}

gboolean cg_versions_is_identical(const CgVersions *versions)
{
    for (guint i = 0; i < versions->steps->len; i++)
        if (!cg_step_is_identical(cg_versions_step(versions, i)))
            return FALSE;
    return TRUE;
}

static gboolean is_over(const CgVersions *versions)
{
    if (cg_versions_overall(versions)->sweeps == cg_study_sweeps(versions->context) ||
        cg_versions_is_identical(versions))
        return TRUE;
    if (versions->context->budget != CG_BUDGET_DECIDE)
        return FALSE;
    for (guint i = 0; i < versions->steps->len; i++)
        if (cg_step_verdict(versions->context, cg_versions_step(versions, i)) ==
            CG_VERDICT_UNDECIDED)
            return FALSE;
    return TRUE;
}

/* The round cache's tables may hold more, from the store, but a result shows only what it counted.
 */
static void note_outcomes(CgVersions *versions, guint32 sweep)
{
    const CgSchedule *schedule = versions->candidates->schedule;
    guint n_opponents = schedule->opponents->len;
    for (guint k = 0; k < n_opponents; k++) {
        CgCase c = cg_schedule_case(schedule, k, sweep);
        for (guint v = 0; v < versions->candidates->samples->len; v++)
            cg_outcomes_set(
                g_ptr_array_index(versions->tables, v * n_opponents + k), c,
                cg_sample_outcome(cg_candidates_sample(versions->candidates, v), k, sweep, c));
    }
}

static void read_sweep(CgVersions *versions)
{
    if (versions->tables->len > 0)
        note_outcomes(versions, cg_versions_overall(versions)->sweeps);
    if (cg_running_interval_rounds(versions->preflight) < PREFLIGHT_ROUNDS)
        cg_running_interval_read(versions->preflight);
    for (guint i = 0; i < versions->steps->len; i++)
        cg_running_interval_read(g_ptr_array_index(versions->steps, i));
    for (guint v = 0; v < versions->candidates->intervals->len; v++)
        cg_running_interval_read(cg_candidates_interval(versions->candidates, v));
}

gboolean cg_versions_advance(CgVersions *versions)
{
    const CgRunningInterval *overall = cg_versions_overall(versions);
    GPtrArray *samples = versions->candidates->samples;
    guint32 limit = cg_study_sweeps(versions->context);
    /* At a backend, a batch more costs more than the rounds that it saves. */
    if (cg_study_is_open_ended(versions->context) &&
        !cg_round_cache_has_venue(versions->context->cache))
        limit = MIN(limit, overall->sweeps + overall->sweeps / OVERSHOOT_DIVISOR +
                               OVERSHOOT_ROUNDS / overall->n_opponents + 1);
    if (is_over(versions) || !cg_samples_advance((CgSample **)samples->pdata, samples->len, limit))
        return FALSE;

    /* Looking after every sweep makes it stop at the same one however the batches fell. */
    while (overall->sweeps < overall->sample->sweeps) {
        read_sweep(versions);
        if (is_over(versions))
            return FALSE;
    }
    return TRUE;
}
