#include "replay/breakpoint.h"

static gboolean holds(const CgBreakpoint *breakpoint, CgViewpoint view, guint32 *cell,
                      CgFormulaInputs *inputs)
{
    *cell = view.here;
    return !breakpoint->condition || cg_formula_value(breakpoint->condition, view, inputs);
}

static gboolean is_next(const CgBreakpoint *breakpoint, const CgInstant *instant, guint32 *cell,
                        CgFormulaInputs *inputs)
{
    if (instant->next_warrior == CG_NOBODY)
        return FALSE;
    guint32 pc = instant->lives[instant->next_warrior].head;
    gboolean matches = breakpoint->kind == CG_BREAK_EXECUTE
                           ? cg_breakpoint_covers(breakpoint, pc, instant->core_size)
                           : instant->traces[pc].author == breakpoint->warrior &&
                                 cg_instant_line(instant, pc) == breakpoint->at;
    return matches &&
           holds(breakpoint, (CgViewpoint){instant, pc, instant->next_warrior}, cell, inputs);
}

static gboolean has_happened(const CgBreakpoint *breakpoint, const CgInstant *instant,
                             guint32 *cell, CgFormulaInputs *inputs)
{
    static const CgBreakKind kinds[] = {
        [CG_EVENT_EXECUTE] = CG_BREAK_EXECUTE,
        [CG_EVENT_READ] = CG_BREAK_READ,
        [CG_EVENT_WRITE] = CG_BREAK_WRITE,
        [CG_EVENT_COPY] = CG_BREAK_WRITE,
        [CG_EVENT_PROCESS_DEATH] = CG_BREAK_PROCESS_DEATH,
        [CG_EVENT_WARRIOR_DEATH] = CG_BREAK_WARRIOR_DEATH,
    };
    for (guint i = 1; i < instant->n_events; i++) {
        const CgEvent *event = &instant->events[i];
        if (kinds[event->kind] == breakpoint->kind &&
            (cg_breakpoint_is_on_cell(breakpoint)
                 ? cg_breakpoint_covers(breakpoint, event->address, instant->core_size)
                 : event->warrior == breakpoint->warrior) &&
            holds(breakpoint, (CgViewpoint){instant, event->address, event->warrior}, cell, inputs))
            return TRUE;
    }
    return FALSE;
}

gboolean cg_breakpoint_is_met(const CgBreakpoint *breakpoint, const CgInstant *instant,
                              guint32 *cell, CgFormulaInputs *inputs)
{
    const CgViewpoint latest = {instant, instant->events[0].address, instant->events[0].warrior};
    switch (breakpoint->kind) {
    case CG_BREAK_LINE:
    case CG_BREAK_EXECUTE:
        return is_next(breakpoint, instant, cell, inputs);
    case CG_BREAK_CYCLE:
        return instant->cycle == breakpoint->at &&
               cg_stepper_cycle(instant->stepper) == breakpoint->at &&
               holds(breakpoint, latest, cell, inputs);
    case CG_BREAK_CONDITION:
        return holds(breakpoint, latest, cell, inputs);
    default:
        return has_happened(breakpoint, instant, cell, inputs);
    }
}

static void clear_breakpoint(gpointer data)
{
    g_clear_pointer(&((CgBreakpoint *)data)->condition, cg_formula_unref);
}

GArray *cg_breakpoints_new(void)
{
    GArray *breakpoints = g_array_new(FALSE, FALSE, sizeof(CgBreakpoint));
    g_array_set_clear_func(breakpoints, clear_breakpoint);
    return breakpoints;
}

void cg_breakpoints_insert(GArray *breakpoints, guint index, CgBreakpoint breakpoint)
{
    if (breakpoint.condition)
        cg_formula_ref(breakpoint.condition);
    g_array_insert_val(breakpoints, index, breakpoint);
}

GArray *cg_breakpoints_copy(const GArray *breakpoints)
{
    GArray *copy = cg_breakpoints_new();
    for (guint i = 0; i < breakpoints->len; i++)
        cg_breakpoints_insert(copy, i, g_array_index(breakpoints, CgBreakpoint, i));
    return copy;
}

static gboolean have_same_place(const CgBreakpoint *a, const CgBreakpoint *b)
{
    return a->kind == b->kind && a->warrior == b->warrior && a->at == b->at &&
           a->beyond == b->beyond;
}

static gboolean are_same(const CgBreakpoint *a, const CgBreakpoint *b)
{
    if (!have_same_place(a, b) || a->skip != b->skip || !a->condition != !b->condition)
        return FALSE;
    return !a->condition ||
           (g_str_equal(cg_formula_text(a->condition), cg_formula_text(b->condition)) &&
            cg_formula_warrior(a->condition) == cg_formula_warrior(b->condition));
}

static int find(const GArray *breakpoints, const CgBreakpoint *wanted,
                gboolean (*match)(const CgBreakpoint *, const CgBreakpoint *))
{
    for (guint i = 0; i < breakpoints->len; i++)
        if (match(&g_array_index(breakpoints, CgBreakpoint, i), wanted))
            return (int)i;
    return -1;
}

int cg_breakpoints_find(const GArray *breakpoints, CgBreakpoint breakpoint)
{
    return find(breakpoints, &breakpoint, are_same);
}

int cg_breakpoints_find_place(const GArray *breakpoints, CgBreakpoint breakpoint)
{
    return find(breakpoints, &breakpoint, have_same_place);
}
