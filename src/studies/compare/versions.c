#include "studies/compare/versions.h"

#define PREFLIGHT_ROUNDS 300

CgVersions *cg_versions_new(CgStudyContext *context)
{
    CgVersions *versions = g_new0(CgVersions, 1);
    CgCandidates *candidates = cg_study_candidates(context);
    guint last = candidates->items->len - 1;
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
    return versions;
}

void cg_versions_free(CgVersions *versions)
{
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
        cg_running_interval_is_complete(cg_versions_overall(versions)) ||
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

void cg_versions_forecast(const CgVersions *versions)
{
    CgStudyContext *context = versions->context;
    guint n = cg_versions_overall(versions)->n_opponents;
    CgRoundRange each = {0};
    for (guint i = 0; i < versions->steps->len; i++) {
        const CgRunningInterval *step = cg_versions_step(versions, i);
        if (cg_step_verdict(context, step) != CG_VERDICT_UNDECIDED)
            continue;
        CgRoundRange needed =
            cg_rounds_to_verdict(cg_running_interval_gap(step), context->experiment->margin,
                                 (double)n * cg_study_sweeps(context));
        each = (CgRoundRange){MAX(each.fewest, needed.fewest), MAX(each.most, needed.most)};
    }
    context->likely = (CgRoundRange){
        (double)cg_candidates_rounds_at(versions->candidates, (guint32)(each.fewest / n) + 1),
        (double)cg_candidates_rounds_at(versions->candidates, (guint32)(each.most / n) + 1)};
}

static void read_sweep(CgVersions *versions)
{
    if (cg_running_interval_rounds(versions->preflight) < PREFLIGHT_ROUNDS)
        cg_running_interval_read(versions->preflight);
    for (guint i = 0; i < versions->steps->len; i++)
        cg_running_interval_read(g_ptr_array_index(versions->steps, i));
    for (guint v = 0; v < versions->candidates->items->len; v++)
        cg_running_interval_read(cg_candidates_interval(versions->candidates, v));
}

gboolean cg_versions_advance(CgVersions *versions)
{
    const CgRunningInterval *overall = cg_versions_overall(versions);
    guint n = versions->candidates->items->len;
    g_autofree CgSample **samples = g_new(CgSample *, n);
    for (guint v = 0; v < n; v++)
        samples[v] = cg_candidates_sample(versions->candidates, v);
    if (is_over(versions) || !cg_samples_advance(samples, n, cg_study_sweeps(versions->context)))
        return FALSE;

    /* Looking after every sweep makes it stop at the same one however the batches fell. */
    while (overall->sweeps < overall->sample->sweeps) {
        read_sweep(versions);
        if (is_over(versions))
            return FALSE;
    }
    return TRUE;
}
