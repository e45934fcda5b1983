#include "replay/sieve.h"

typedef struct {
    CgBreakMask execute, read, write;
    CgBreakMask sleepers; /* that a write to the cell wakes */
    CgBreakMask quiet;    /* false when viewed from the cell */
} Cell;

struct CgSieve {
    Cell *cells;
    guint32 n_cells;
    CgBreakMask *code[CG_MAX_WARRIORS]; /* by the offset of an instruction */
    CgBreakMask deaths;
    CgBreakMask anywhere;
    CgBreakMask alone;   /* conditions on their own, which hit only when they become true */
    CgBreakMask holding; /* those of them that are true, and so must be seen to turn false */

    CgBreakMask by_viewer[CG_VIEWED_OTHERWISE + 1];
    guint n_viewing_warriors;

    CgBreakMask asleep;
    CgBreakMask until_count, until_pspace, until_cycle;
    guint32 wake_cycle; /* the earliest that any of those waits for */
    guint n_edits;
};

static void add_breakpoint(CgSieve *sieve, const CgBreakpoint *breakpoint, CgBreakMask bit,
                           const CgInstant *instant)
{
    guint viewer =
        breakpoint->condition ? cg_formula_viewer(breakpoint->condition) : CG_VIEWED_OTHERWISE;
    sieve->by_viewer[viewer] |= bit;
    if (viewer < CG_MAX_WARRIORS)
        sieve->n_viewing_warriors = MAX(sieve->n_viewing_warriors, viewer + 1);
    sieve->alone |= breakpoint->kind == CG_BREAK_CONDITION ? bit : 0;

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
    sieve->n_cells = instant->core_size;
    sieve->cells = g_new0(Cell, sieve->n_cells);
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

static inline CgBreakMask quiet_at(const CgSieve *sieve, const Cell *cell, guint viewer)
{
    return cell->quiet & sieve->by_viewer[viewer] & ~sieve->holding;
}

/* Those of @mask that are not quiet with @cell as `here`. */
static inline CgBreakMask awake_at(const CgSieve *sieve, const Cell *cell, CgBreakMask mask)
{
    return mask & ~quiet_at(sieve, cell, CG_VIEWED_FROM_HERE);
}

CgBreakMask cg_sieve_pass(CgSieve *sieve, const CgInstant *instant)
{
    CgBreakMask mask = 0;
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
            mask |= awake_at(sieve, cell, cell->read);
        } else {
            /* It may have been read first, while it was still quiet. */
            mask |= cell->write | cell->read;
            cell->quiet = 0;
            wake(sieve, &cell->sleepers);
        }
    }
    if (instant->next_warrior != CG_NOBODY) {
        guint32 pc = instant->lives[instant->next_warrior].head;
        const CgTrace *trace = &instant->traces[pc];
        CgBreakMask next = sieve->cells[pc].execute;
        if (trace->author != CG_NOBODY)
            next |= sieve->code[trace->author][trace->offset];
        mask |= awake_at(sieve, &sieve->cells[pc], next);
    }
    mask |= awake_at(sieve, &sieve->cells[instant->events[0].address], sieve->anywhere);
    for (guint i = 0; i < sieve->n_viewing_warriors; i++)
        mask &= ~quiet_at(sieve, &sieve->cells[instant->lives[i].head], i);
    return mask & ~sieve->asleep;
}

static void put_to_sleep(CgSieve *sieve, CgBreakMask bit, const CgFormulaInputs *inputs)
{
    sieve->asleep |= bit;
    sieve->until_count |= inputs->changes & CG_CHANGES_PROCESS_COUNT ? bit : 0;
    sieve->until_pspace |= inputs->changes & CG_CHANGES_PSPACE ? bit : 0;
    sieve->until_cycle |= inputs->until_cycle < G_MAXUINT32 ? bit : 0;
    sieve->wake_cycle = MIN(sieve->wake_cycle, inputs->until_cycle);
    for (guint i = 0; i < inputs->n_cells; i++)
        sieve->cells[inputs->cells[i]].sleepers |= bit;
}

void cg_sieve_note(CgSieve *sieve, guint index, gboolean met, const CgFormulaInputs *inputs)
{
    if (index >= CG_SHARED_BREAK_BIT)
        return;
    CgBreakMask bit = 1U << index;
    sieve->holding = met ? sieve->holding | (sieve->alone & bit) : sieve->holding & ~bit;
    if (inputs->changes & CG_CHANGES_STEP || (met && !(sieve->alone & bit)))
        return;
    if (!(inputs->changes & CG_CHANGES_VIEWPOINT))
        put_to_sleep(sieve, bit, inputs);
    else if (!met && inputs->changes == CG_CHANGES_VIEWPOINT && inputs->n_cells == 0 &&
             inputs->until_cycle == G_MAXUINT32)
        sieve->cells[inputs->viewpoint].quiet |= bit;
}

void cg_sieve_wake_all(CgSieve *sieve)
{
    sieve->asleep = 0;
    for (guint32 i = 0; i < sieve->n_cells; i++)
        sieve->cells[i].quiet = 0;
}
