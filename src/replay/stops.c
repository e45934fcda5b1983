#include "replay/stops.h"

#include "replay/sieve.h"

#define NEVER G_MAXUINT32

typedef struct {
    gboolean was_met;   /* when it was last asked in this walk */
    guint32 hits;       /* in the instants that are counted */
    guint32 first_stop; /* the step of the first hit that is not skipped; NEVER while unknown */
} Count;

struct CgStops {
    GArray *breakpoints;
    CgSieve *sieve;   /* NULL before the first walk, and without breakpoints */
    Count *counts;    /* one for each */
    guint n_unknown;  /* first stops */
    guint32 counted;  /* the instants before this step */
    guint32 sieved;   /* the step that the sieve saw last */
    CgInstant *scout; /* walks where the player does not */

    /* A search backwards goes through one stretch between snapshots after another. */
    guint32 searched_from; /* 0 for no search */
    guint32 stretch_start, stretch_end;
    gboolean walking;
    CgStop latest;
};

CgStops *cg_stops_new(const GArray *breakpoints)
{
    CgStops *stops = g_new0(CgStops, 1);
    stops->breakpoints = cg_breakpoints_copy(breakpoints);
    stops->counts = g_new(Count, breakpoints->len);
    cg_stops_forget(stops);
    return stops;
}

void cg_stops_free(CgStops *stops)
{
    g_array_unref(stops->breakpoints);
    g_clear_pointer(&stops->sieve, cg_sieve_free);
    g_free(stops->counts);
    cg_instant_free(stops->scout);
    g_free(stops);
}

const CgBreakpoint *cg_stops_find(const CgStops *stops, const CgBreakpoint *breakpoint)
{
    int index = cg_breakpoints_find(stops->breakpoints, *breakpoint);
    return index < 0 ? NULL : &g_array_index(stops->breakpoints, CgBreakpoint, index);
}

void cg_stops_forget(CgStops *stops)
{
    stops->n_unknown = stops->counted = stops->searched_from = 0;
    stops->sieved = NEVER;
    g_clear_pointer(&stops->scout, cg_instant_free);
    for (guint i = 0; i < stops->breakpoints->len; i++) {
        gboolean skips = g_array_index(stops->breakpoints, CgBreakpoint, i).skip > 0;
        stops->counts[i] = (Count){.first_stop = skips ? NEVER : 0};
        stops->n_unknown += skips;
    }
}

/* A condition on its own hits only when it becomes true. */
static inline gboolean is_hit(CgStops *stops, guint index, const CgInstant *instant, guint32 *cell)
{
    const CgBreakpoint *breakpoint = &g_array_index(stops->breakpoints, CgBreakpoint, index);
    CgFormulaInputs inputs;
    inputs.changes = CG_CHANGES_STEP;
    gboolean met = cg_breakpoint_is_met(breakpoint, instant, cell, &inputs);
    gboolean alone = breakpoint->kind == CG_BREAK_CONDITION;
    cg_sieve_note(stops->sieve, index, met, &inputs);
    gboolean was_met = stops->counts[index].was_met;
    stops->counts[index].was_met = met;
    return met && !(alone && was_met);
}

static void check_one(CgStops *stops, guint index, const CgInstant *instant, CgStop *stop)
{
    guint32 cell;
    if (!is_hit(stops, index, instant, &cell))
        return;
    const CgBreakpoint *breakpoint = &g_array_index(stops->breakpoints, CgBreakpoint, index);
    Count *count = &stops->counts[index];
    if (instant->step == stops->counted && count->first_stop == NEVER &&
        count->hits++ == breakpoint->skip) {
        count->first_stop = instant->step;
        stops->n_unknown--;
    }
    if (instant->step >= count->first_stop && !stop->breakpoint)
        *stop = (CgStop){breakpoint, instant->step, cell};
}

CgStop cg_stops_check(CgStops *stops, const CgInstant *instant)
{
    CgStop stop = {0};
    if (!stops->sieve)
        return stop;
    for (CgBreakMask mask = cg_sieve_pass(stops->sieve, instant); mask; mask &= mask - 1) {
        guint index = __builtin_ctz(mask);
        guint end = index < CG_SHARED_BREAK_BIT ? index + 1 : stops->breakpoints->len;
        for (; index < end; index++)
            check_one(stops, index, instant, &stop);
    }
    stops->sieved = instant->step;
    stops->counted += instant->step == stops->counted;
    return stop;
}

CgStop cg_stops_begin(CgStops *stops, const CgInstant *instant)
{
    if (stops->breakpoints->len == 0)
        return (CgStop){0};
    if (!stops->sieve)
        stops->sieve = cg_sieve_new(stops->breakpoints, instant);
    stops->walking = FALSE;
    if (instant->step == 0 || instant->step != stops->sieved)
        cg_sieve_wake_all(stops->sieve);
    stops->sieved = instant->step;
    for (guint i = 0; i < stops->breakpoints->len; i++) {
        guint32 cell;
        stops->counts[i].was_met = FALSE;
        if (instant->step > 0)
            is_hit(stops, i, instant, &cell);
    }
    return instant->step == 0 ? cg_stops_check(stops, instant) : (CgStop){0};
}

gboolean cg_stops_catch_up(CgStops *stops, const CgRecording *recording, guint32 step,
                           guint64 max_steps)
{
    if (stops->n_unknown == 0 || step < stops->counted)
        return TRUE;
    guint32 last_counted = MAX(stops->counted, 1) - 1;
    if (!cg_recording_seek(recording, &stops->scout, CG_AT_STEP(last_counted), max_steps))
        return FALSE;
    cg_stops_begin(stops, stops->scout);
    for (; max_steps > 0 && stops->n_unknown > 0 && step >= stops->counted; max_steps--) {
        cg_recording_advance(recording, stops->scout);
        cg_stops_check(stops, stops->scout);
    }
    return stops->n_unknown == 0 || step < stops->counted;
}

gboolean cg_stops_find_before(CgStops *stops, const CgRecording *recording, guint32 step,
                              guint64 max_steps, CgStop *found)
{
    *found = (CgStop){0};
    if (step == 0 || stops->breakpoints->len == 0)
        return TRUE;
    if (!cg_stops_catch_up(stops, recording, step, max_steps))
        return FALSE;
    if (stops->searched_from != step) {
        stops->searched_from = step;
        stops->stretch_end = step - 1;
        stops->walking = FALSE;
    }
    if (!stops->walking) {
        stops->stretch_start = cg_recording_snapshot_before(recording, stops->stretch_end);
        if (!cg_recording_seek(recording, &stops->scout, CG_AT_STEP(stops->stretch_start),
                               max_steps))
            return FALSE;
        stops->latest = cg_stops_begin(stops, stops->scout);
        stops->walking = TRUE;
    }
    for (; stops->scout->step < stops->stretch_end; max_steps--) {
        if (max_steps == 0)
            return FALSE;
        cg_recording_advance(recording, stops->scout);
        CgStop stop = cg_stops_check(stops, stops->scout);
        if (stop.breakpoint)
            stops->latest = stop;
    }
    *found = stops->latest;
    if (found->breakpoint || stops->stretch_start == 0)
        return TRUE;
    stops->stretch_end = stops->stretch_start;
    stops->walking = FALSE;
    return FALSE;
}
