#include "studies/versions.h"

#define PREFLIGHT_ROUNDS 300

/* Playing on past a verdict is waste, so a batch adds at most this share to the sweeps so far. */
#define OVERSHOOT_DIVISOR 8
#define OVERSHOOT_ROUNDS 128

CgVersions *cg_versions_new(CgTrial *trial)
{
    CgVersions *versions = g_new0(CgVersions, 1);
    CgSquad *squad = cg_trial_squad(trial);
    guint last = squad->records->len - 1;
    versions->trial = trial;
    versions->squad = squad;
    versions->steps = g_ptr_array_new_with_free_func((GDestroyNotify)cg_gauge_free);
    for (guint i = 0; i < last; i++)
        g_ptr_array_add(versions->steps,
                        cg_gauge_new(cg_squad_record(squad, i + 1), cg_squad_record(squad, i)));
    if (last > 1)
        g_ptr_array_add(versions->steps,
                        cg_gauge_new(cg_squad_record(squad, last), cg_squad_record(squad, 0)));
    versions->preflight = cg_gauge_new(cg_squad_record(squad, last), cg_squad_record(squad, 0));

    versions->tables = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; !trial->pspace_readers && i < (last + 1) * squad->schedule->opponents->len;
         i++)
        g_ptr_array_add(versions->tables, cg_outcomes_new(squad->schedule->n_cases));
    return versions;
}

void cg_versions_free(CgVersions *versions)
{
    g_ptr_array_unref(versions->tables);
    cg_gauge_free(versions->preflight);
    g_ptr_array_unref(versions->steps);
    cg_squad_free(versions->squad);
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
    if (cg_versions_overall(versions)->sweeps == cg_trial_sweeps(versions->trial) ||
        cg_versions_is_identical(versions))
        return TRUE;
    if (versions->trial->budget != CG_BUDGET_DECIDE)
        return FALSE;
    for (guint i = 0; i < versions->steps->len; i++)
        if (cg_step_verdict(versions->trial, cg_versions_step(versions, i)) == CG_VERDICT_UNDECIDED)
            return FALSE;
    return TRUE;
}

/* The arena's tables may hold more, from the store, but a result shows only what it counted. */
static void note_outcomes(CgVersions *versions, guint32 sweep)
{
    const CgSchedule *schedule = versions->squad->schedule;
    guint n_opponents = schedule->opponents->len;
    for (guint k = 0; k < n_opponents; k++) {
        CgCase c = cg_schedule_case(schedule, k, sweep);
        for (guint v = 0; v < versions->squad->records->len; v++)
            cg_outcomes_set(g_ptr_array_index(versions->tables, v * n_opponents + k), c,
                            cg_record_outcome(cg_squad_record(versions->squad, v), k, sweep, c));
    }
}

static void read_sweep(CgVersions *versions)
{
    if (versions->tables->len > 0)
        note_outcomes(versions, cg_versions_overall(versions)->sweeps);
    if (cg_gauge_rounds(versions->preflight) < PREFLIGHT_ROUNDS)
        cg_gauge_read(versions->preflight);
    for (guint i = 0; i < versions->steps->len; i++)
        cg_gauge_read(g_ptr_array_index(versions->steps, i));
    for (guint v = 0; v < versions->squad->gauges->len; v++)
        cg_gauge_read(cg_squad_gauge(versions->squad, v));
}

gboolean cg_versions_advance(CgVersions *versions)
{
    const CgGauge *overall = cg_versions_overall(versions);
    GPtrArray *records = versions->squad->records;
    guint32 limit = cg_trial_sweeps(versions->trial);
    /* At a venue, a batch more costs more than the rounds that it saves. */
    if (cg_trial_is_open_ended(versions->trial) && !cg_arena_has_venue(versions->trial->arena))
        limit = MIN(limit, overall->sweeps + overall->sweeps / OVERSHOOT_DIVISOR +
                               OVERSHOOT_ROUNDS / overall->n_opponents + 1);
    if (is_over(versions) || !cg_records_advance((CgRecord **)records->pdata, records->len, limit))
        return FALSE;

    /* Looking after every sweep makes it stop at the same one however the batches fell. */
    while (overall->sweeps < overall->record->sweeps) {
        read_sweep(versions);
        if (is_over(versions))
            return FALSE;
    }
    return TRUE;
}
