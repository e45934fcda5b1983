/* The conditions on which a watched round stops. */
#pragma once

#include "replay/instant.h"

typedef enum {
    /* These stop before the instruction runs. */
    CG_BREAK_LINE, /* any copy of a line of the warrior's source, whoever runs it */
    CG_BREAK_EXECUTE,

    /* These stop after it. */
    CG_BREAK_READ,
    CG_BREAK_WRITE,
    CG_BREAK_CYCLE, /* at its end */
    CG_BREAK_PROCESS_DEATH,
    CG_BREAK_WARRIOR_DEATH,
} CgBreakKind;

typedef struct {
    CgBreakKind kind;
    guint warrior; /* for a line or a death, and else 0 */
    guint32 at;    /* the line, the address or the cycle; 0 for a death */
} CgBreakpoint;

static inline gboolean cg_breakpoint_stops_before(const CgBreakpoint *breakpoint)
{
    return breakpoint->kind == CG_BREAK_LINE || breakpoint->kind == CG_BREAK_EXECUTE;
}

static inline gboolean cg_breakpoint_is_on_cell(const CgBreakpoint *breakpoint)
{
    return breakpoint->kind >= CG_BREAK_EXECUTE && breakpoint->kind <= CG_BREAK_WRITE;
}

/* Whether the instruction that led to @instant, or the one to come, meets the condition. */
gboolean cg_breakpoint_is_hit(const CgBreakpoint *breakpoint, const CgInstant *instant);

/* Its index in @breakpoints, an array of CgBreakpoint, or -1. */
int cg_breakpoints_find(const GArray *breakpoints, CgBreakpoint breakpoint);
