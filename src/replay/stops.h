/* The instants of one round at which a set of breakpoints stops it. They do not depend on the way
 * that the player came, forwards or backwards: hits are counted from the start of the round. */
#pragma once

#include "replay/breakpoint.h"
#include "replay/recording.h"

typedef struct CgStops CgStops;

typedef struct {
    const CgBreakpoint *breakpoint; /* NULL for no stop; it lasts as long as the stops */
    guint32 step;
    guint32 cell; /* that the breakpoint is about */
} CgStop;

/* It copies @breakpoints, an array of CgBreakpoint. */
CgStops *cg_stops_new(const GArray *breakpoints);
void cg_stops_free(CgStops *stops);

/* Its own copy of @breakpoint, or NULL. */
const CgBreakpoint *cg_stops_find(const CgStops *stops, const CgBreakpoint *breakpoint);

/* For another round, or one that was edited. */
void cg_stops_forget(CgStops *stops);

/* Counts the hits up to @step, by replaying at most @max_steps instructions. Returns TRUE once it
 * has, which is at once unless a breakpoint skips hits and the player has leapt ahead. */
gboolean cg_stops_catch_up(CgStops *stops, const CgRecording *recording, guint32 step,
                           guint64 max_steps);

/* Begins a walk at @instant, up to which the stops have caught up. Only the start of a round can
 * be a stop of this walk. */
CgStop cg_stops_begin(CgStops *stops, const CgInstant *instant);

/* Takes the walk on to the next instant. */
CgStop cg_stops_check(CgStops *stops, const CgInstant *instant);

/* Looks for the last stop before @step, by replaying about @max_steps instructions. Returns TRUE
 * once @found has it, or has step 0 and no breakpoint. Until then, call it again. */
gboolean cg_stops_find_before(CgStops *stops, const CgRecording *recording, guint32 step,
                              guint64 max_steps, CgStop *found);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgStops, cg_stops_free)
