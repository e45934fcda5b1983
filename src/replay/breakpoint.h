/* The conditions on which a watched round stops. */
#pragma once

#include "replay/formula.h"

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
    CG_BREAK_CONDITION, /* any instruction that makes the condition true */
    CG_N_BREAK_KINDS,
} CgBreakKind;

typedef struct {
    CgBreakKind kind;
    guint warrior;        /* for a line or a death, and else 0 */
    guint32 at;           /* the line, the address or the cycle; else 0 */
    guint32 beyond;       /* how many cells after that address count too, round the core's end */
    CgFormula *condition; /* NULL for none */
    guint32 skip;         /* so many hits, from the start of the round, do not stop it */
} CgBreakpoint;

static inline gboolean cg_breakpoint_stops_before(const CgBreakpoint *breakpoint)
{
    return breakpoint->kind == CG_BREAK_LINE || breakpoint->kind == CG_BREAK_EXECUTE;
}

static inline gboolean cg_breakpoint_is_on_cell(const CgBreakpoint *breakpoint)
{
    return breakpoint->kind >= CG_BREAK_EXECUTE && breakpoint->kind <= CG_BREAK_WRITE;
}

/* For a breakpoint on cells. */
static inline gboolean cg_breakpoint_covers(const CgBreakpoint *breakpoint, guint32 address,
                                            guint32 core_size)
{
    guint32 wrapped = address < breakpoint->at ? address + core_size : address;
    return wrapped - breakpoint->at <= breakpoint->beyond;
}

/* Whether the instruction that led to @instant, or the one to come, meets the breakpoint and its
 * condition, and if so at which @cell. It fills in @inputs if it values the condition.
 * It knows nothing of earlier instants: see stops.h. */
gboolean cg_breakpoint_is_met(const CgBreakpoint *breakpoint, const CgInstant *instant,
                              guint32 *cell, CgFormulaInputs *inputs);

/* An empty array of CgBreakpoint that owns their conditions. */
GArray *cg_breakpoints_new(void);

/* Inserts a copy of @breakpoint, with its own reference to the condition. */
void cg_breakpoints_insert(GArray *breakpoints, guint index, CgBreakpoint breakpoint);
GArray *cg_breakpoints_copy(const GArray *breakpoints);

/* The index of one that is the same in all respects, or -1. */
int cg_breakpoints_find(const GArray *breakpoints, CgBreakpoint breakpoint);

/* The index of one of that kind at the same place, whatever its condition and count, or -1. */
int cg_breakpoints_find_place(const GArray *breakpoints, CgBreakpoint breakpoint);
