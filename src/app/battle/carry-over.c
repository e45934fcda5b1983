#include "app/battle/carry-over.h"

#include "app/battle/source-lines.h"
#include "replay/breakpoint.h"

static const CgSource *source_at(const CgMatchup *matchup, guint warrior)
{
    return matchup->sources.items->pdata[warrior];
}

/* Adds or removes the breakpoints that a source asks for. */
static void apply_directives(GArray *breakpoints, const CgMatchup *matchup, guint warrior,
                             gboolean set)
{
    gboolean is_static;
    g_autoptr(GArray) lines = cg_source_break_lines(source_at(matchup, warrior)->text,
                                                    matchup->warriors->pdata[warrior], &is_static);
    g_autoptr(CgFormula) original =
        is_static ? cg_matchup_read_formula(matchup, warrior, "!here.copied") : NULL;
    for (guint i = 0; i < lines->len; i++) {
        const CgBreakpoint wanted = {CG_BREAK_LINE, warrior, g_array_index(lines, guint32, i),
                                     .condition = original};
        if (set && cg_breakpoints_find_place(breakpoints, wanted) < 0)
            cg_breakpoints_insert(breakpoints, breakpoints->len, wanted);
        else if (!set && cg_breakpoints_find(breakpoints, wanted) >= 0)
            g_array_remove_index(breakpoints, cg_breakpoints_find(breakpoints, wanted));
    }
}

/* Returns FALSE if @breakpoint means nothing in the new match. */
static gboolean carry_over(CgBreakpoint *breakpoint, const CgMatchup *from, const CgMatchup *to)
{
    guint warrior = breakpoint->warrior;
    if (warrior >= to->warriors->len)
        return FALSE;
    if (cg_breakpoint_is_on_cell(breakpoint))
        return MAX(breakpoint->at, breakpoint->beyond) < to->rules.core_size;
    if (breakpoint->kind != CG_BREAK_LINE)
        return breakpoint->at <= to->rules.max_cycles;
    const CgSource *old = source_at(from, warrior), *new = source_at(to, warrior);
    if (!g_str_equal(old->file, new->file) && !g_str_equal(old->text, new->text))
        return FALSE;
    breakpoint->at = cg_source_follow_line(old->text, new->text, breakpoint->at);
    return breakpoint->at > 0 &&
           cg_code_line_from(to->warriors->pdata[warrior], breakpoint->at) == breakpoint->at;
}

void cg_carry_formula(CgFormula **formula, const CgMatchup *matchup)
{
    g_autoptr(CgFormula) old = *formula;
    if (old)
        *formula = cg_matchup_read_formula(matchup, cg_formula_warrior(old), cg_formula_text(old));
}

void cg_carry_breakpoints(GArray *breakpoints, const CgMatchup *from, const CgMatchup *to)
{
    for (guint warrior = 0; from && warrior < from->warriors->len; warrior++)
        apply_directives(breakpoints, from, warrior, FALSE);
    for (guint i = breakpoints->len; from && i-- > 0;) {
        CgBreakpoint *breakpoint = &g_array_index(breakpoints, CgBreakpoint, i);
        cg_carry_formula(&breakpoint->condition, to);
        if (!carry_over(breakpoint, from, to))
            g_array_remove_index(breakpoints, i);
    }
    for (guint warrior = 0; warrior < to->warriors->len; warrior++)
        apply_directives(breakpoints, to, warrior, TRUE);
}
