#include "replay/breakpoint.h"

static gboolean is_next(const CgBreakpoint *breakpoint, const CgInstant *instant)
{
    const CgStepper *stepper = instant->stepper;
    if (cg_stepper_is_over(stepper))
        return FALSE;
    guint32 pc = cg_stepper_process_at(stepper, cg_stepper_turn(stepper), 0);
    if (breakpoint->kind == CG_BREAK_EXECUTE)
        return pc == breakpoint->at;
    return instant->traces[pc].author == breakpoint->warrior &&
           cg_instant_line(instant, pc) == breakpoint->at;
}

static gboolean matches_event(const CgBreakpoint *breakpoint, const CgEvent *event)
{
    switch (event->kind) {
    case CG_EVENT_READ:
        return breakpoint->kind == CG_BREAK_READ && event->address == breakpoint->at;
    case CG_EVENT_WRITE:
    case CG_EVENT_COPY:
        return breakpoint->kind == CG_BREAK_WRITE && event->address == breakpoint->at;
    case CG_EVENT_PROCESS_DEATH:
        return breakpoint->kind == CG_BREAK_PROCESS_DEATH && event->warrior == breakpoint->warrior;
    case CG_EVENT_WARRIOR_DEATH:
        return breakpoint->kind == CG_BREAK_WARRIOR_DEATH && event->warrior == breakpoint->warrior;
    default:
        return FALSE;
    }
}

gboolean cg_breakpoint_is_hit(const CgBreakpoint *breakpoint, const CgInstant *instant)
{
    if (cg_breakpoint_stops_before(breakpoint))
        return is_next(breakpoint, instant);
    if (breakpoint->kind == CG_BREAK_CYCLE)
        return instant->cycle == breakpoint->at &&
               cg_stepper_cycle(instant->stepper) == breakpoint->at;
    for (guint i = 0; i < instant->n_events; i++)
        if (matches_event(breakpoint, &instant->events[i]))
            return TRUE;
    return FALSE;
}

int cg_breakpoints_find(const GArray *breakpoints, CgBreakpoint breakpoint)
{
    for (guint i = 0; i < breakpoints->len; i++) {
        const CgBreakpoint *other = &g_array_index(breakpoints, CgBreakpoint, i);
        if (other->kind == breakpoint.kind && other->warrior == breakpoint.warrior &&
            other->at == breakpoint.at)
            return (int)i;
    }
    return -1;
}
