#include "replay/sieve.h"

typedef struct {
    CgBreakMask execute, read, write;
    CgBreakMask sleepers; /* that a write to the cell wakes */
} Cell;

struct CgSieve {
    Cell *cells;
    CgBreakMask *code[CG_MAX_WARRIORS]; /* by the offset of an instruction */
    CgBreakMask deaths;
    CgBreakMask anywhere;

    CgBreakMask asleep;
    CgBreakMask until_count, until_pspace, until_cycle;
    guint32 wake_cycle; /* the earliest that any of those waits for */
    guint n_edits;
};

static void add_breakpoint(CgSieve *sieve, const CgBreakpoint *breakpoint, CgBreakMask bit,
                           const CgInstant *instant)
{
    if (breakpoint->kind == CG_BREAK_LINE) {
        const CgWarrior *warrior = instant->lives[breakpoint->warrior].warrior;
        for (guint32 i = 0; i < warrior->length; i++)
            sieve->code[breakpoint->warrior][i] |= warrior->lines[i] == breakpoint->at ? bit : 0;
    } else if (cg_breakpoint_is_on_cell(breakpoint)) {
        for (guint32 i = 0; i <= breakpoint->beyond; i++) {
            Cell *cell = &sieve->cells[(breakpoint->at + i) % instant->core_size];
            *(breakpoint->kind == CG_BREAK_EXECUTE ? &cell->execute
              : breakpoint->kind == CG_BREAK_READ  ? &cell->read
                                                   : &cell->write) |= bit;
        }
    } else if (breakpoint->kind == CG_BREAK_CYCLE || breakpoint->kind == CG_BREAK_CONDITION) {
        sieve->anywhere |= bit;
    } else {
        sieve->deaths |= bit;
    }
}

CgSieve *cg_sieve_new(const GArray *breakpoints, const CgInstant *instant)
{
    CgSieve *sieve = g_new0(CgSieve, 1);
    sieve->cells = g_new0(Cell, instant->core_size);
    for (guint i = 0; i < instant->n_warriors; i++)
        sieve->code[i] = g_new0(CgBreakMask, instant->lives[i].warrior->length);
    for (guint i = 0; i < breakpoints->len; i++)
        add_breakpoint(sieve, &g_array_index(breakpoints, CgBreakpoint, i),
                       1U << MIN(i, CG_SHARED_BREAK_BIT), instant);
    return sieve;
}

void cg_sieve_free(CgSieve *sieve)
{
    for (guint i = 0; i < CG_MAX_WARRIORS; i++)
        g_free(sieve->code[i]);
    g_free(sieve->cells);
    g_free(sieve);
}

static inline void wake(CgSieve *sieve, CgBreakMask *sleepers)
{
    sieve->asleep &= ~*sleepers;
    *sleepers = 0;
}

CgBreakMask cg_sieve_pass(CgSieve *sieve, const CgInstant *instant)
{
    CgBreakMask mask = sieve->anywhere;
    if (instant->n_edits != sieve->n_edits) {
        sieve->n_edits = instant->n_edits;
        cg_sieve_wake_all(sieve);
    }
    if (instant->changes & CG_CHANGES_PROCESS_COUNT) {
        wake(sieve, &sieve->until_count);
        mask |= sieve->deaths;
    }
    if (instant->changes & CG_CHANGES_PSPACE)
        wake(sieve, &sieve->until_pspace);
    if (instant->cycle >= sieve->wake_cycle) {
        wake(sieve, &sieve->until_cycle);
        sieve->wake_cycle = G_MAXUINT32;
    }
    for (guint i = 1; i < instant->n_events; i++) {
        Cell *cell = &sieve->cells[instant->events[i].address];
        if (instant->events[i].kind == CG_EVENT_READ) {
            mask |= cell->read;
        } else {
            mask |= cell->write;
            wake(sieve, &cell->sleepers);
        }
    }
    if (instant->next_warrior != CG_NOBODY) {
        guint32 pc = instant->lives[instant->next_warrior].head;
        const CgTrace *trace = &instant->traces[pc];
        mask |= sieve->cells[pc].execute;
        if (trace->author != CG_NOBODY)
            mask |= sieve->code[trace->author][trace->offset];
    }
    return mask & ~sieve->asleep;
}

void cg_sieve_put_to_sleep(CgSieve *sieve, guint index, const CgFormulaInputs *inputs)
{
    if (index >= CG_SHARED_BREAK_BIT)
        return;
    CgBreakMask bit = 1U << index;
    sieve->asleep |= bit;
    sieve->until_count |= inputs->changes & CG_CHANGES_PROCESS_COUNT ? bit : 0;
    sieve->until_pspace |= inputs->changes & CG_CHANGES_PSPACE ? bit : 0;
    sieve->until_cycle |= inputs->until_cycle < G_MAXUINT32 ? bit : 0;
    sieve->wake_cycle = MIN(sieve->wake_cycle, inputs->until_cycle);
    for (guint i = 0; i < inputs->n_cells; i++)
        sieve->cells[inputs->cells[i]].sleepers |= bit;
}

void cg_sieve_wake_all(CgSieve *sieve)
{
    sieve->asleep = 0;
}
