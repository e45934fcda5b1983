#include "app/battle/debug-dialogs.h"

#include "app/battle/form.h"

#include <glib/gi18n.h>

enum {
    KIND,
    PLACE,
    LAST_CELL,
    CONDITION,
    FIRST_HIT
};

typedef struct {
    int index;     /* of the breakpoint that is edited; -1 for a new one */
    guint warrior; /* whose lines, labels and deaths are meant */
} Subject;

static gboolean read_cells(CgForm *form, guint32 core_size, CgBreakpoint *breakpoint)
{
    guint32 last;
    if (!cg_form_read_address(form, PLACE, &breakpoint->at))
        return FALSE;
    if (!*cg_form_get_text(form, LAST_CELL))
        return TRUE;
    gboolean valid = cg_form_read_address(form, LAST_CELL, &last);
    breakpoint->beyond = (last + core_size - breakpoint->at) % core_size;
    return valid;
}

static gboolean read_place(CgForm *form, CgDebugger *debugger, guint warrior,
                           CgBreakpoint *breakpoint)
{
    const CgRules *rules = cg_replay_rules(debugger->replay);
    cg_form_enable_field(form, PLACE, breakpoint->kind <= CG_BREAK_CYCLE);
    if (cg_form_enable_field(form, LAST_CELL, cg_breakpoint_is_on_cell(breakpoint)))
        return read_cells(form, rules->core_size, breakpoint);
    if (breakpoint->kind == CG_BREAK_CYCLE)
        return cg_form_read_number(form, PLACE, 1, rules->max_cycles, &breakpoint->at);
    breakpoint->warrior = breakpoint->kind == CG_BREAK_CONDITION ? 0 : warrior;
    return breakpoint->kind != CG_BREAK_LINE ||
           cg_form_read_line(form, PLACE, warrior, &breakpoint->at);
}

static gboolean read_breakpoint(CgForm *form, CgDebugger *debugger, gboolean accepted)
{
    const Subject *subject = cg_form_get_subject(form);
    const char *text = cg_form_get_text(form, CONDITION);
    CgBreakpoint breakpoint = {cg_form_get_choice(form, KIND)};
    g_autoptr(CgFormula) condition =
        *text ? cg_matchup_read_formula(debugger->matchup, subject->warrior, text) : NULL;
    if (!read_place(form, debugger, subject->warrior, &breakpoint))
        return FALSE;
    if (condition && cg_formula_fault(condition))
        return cg_form_refuse(form, CONDITION, cg_narrate_fault(condition, debugger->matchup));
    if (!condition && breakpoint.kind == CG_BREAK_CONDITION)
        return cg_form_refuse(form, CONDITION,
                              cg_phrase("Enter a condition, such as “ptr.b == 0”, “cycle > 500” or "
                                        "“processes < 8”."));
    if (!cg_form_read_number(form, FIRST_HIT, 1, G_MAXINT32, &breakpoint.skip))
        return FALSE;
    breakpoint.skip--;
    breakpoint.condition = condition;
    cg_form_remark(form, cg_narrate_breakpoint(&breakpoint, debugger->matchup));
    if (accepted)
        cg_debugger_replace_breakpoint(debugger, subject->index, breakpoint);
    return TRUE;
}

static void ask(CgDebugger *debugger, const CgBreakpoint *breakpoint, Subject subject)
{
    const char *const kinds[] = {_("A line is about to run"),
                                 _("A cell is about to run"),
                                 _("A cell is read"),
                                 _("A cell is written"),
                                 _("A cycle ends"),
                                 _("A process dies"),
                                 _("The warrior dies"),
                                 _("The condition becomes true"),
                                 NULL};
    G_STATIC_ASSERT(G_N_ELEMENTS(kinds) == CG_N_BREAK_KINDS + 1);
    gboolean is_new = subject.index < 0;
    guint32 size = cg_replay_rules(debugger->replay)->core_size;
    CgForm *form = cg_form_new(debugger, is_new ? _("New Breakpoint") : _("Edit Breakpoint"),
                               is_new ? _("_Add") : _("_Set"), read_breakpoint);
    cg_form_add_choice(form, _("Stop when"), kinds, breakpoint->kind);
    cg_form_add_number(form, _("Line, cell or cycle"), breakpoint->at);
    if (breakpoint->beyond > 0)
        cg_form_add_number(form, _("Up to cell"), (breakpoint->at + breakpoint->beyond) % size);
    else
        cg_form_add_entry(form, _("Up to cell"), "");
    cg_form_add_entry(form, _("Condition"),
                      breakpoint->condition ? cg_formula_text(breakpoint->condition) : "");
    cg_form_add_number(form, _("From hit number"), breakpoint->skip + 1);
    cg_form_present(form, is_new && breakpoint->kind == CG_BREAK_CYCLE ? PLACE : CONDITION,
                    g_memdup2(&subject, sizeof subject), g_free);
}

void cg_debugger_new_breakpoint(CgDebugger *debugger, CgBreakKind kind)
{
    const CgBreakpoint breakpoint = {kind, .at = kind == CG_BREAK_CYCLE
                                                     ? cg_replay_cycle(debugger->replay) + 1
                                                     : cg_debugger_cell(debugger)};
    ask(debugger, &breakpoint, (Subject){-1, debugger->inspected});
}

void cg_debugger_edit_breakpoint(CgDebugger *debugger, guint index)
{
    const CgBreakpoint *breakpoint = &g_array_index(debugger->breakpoints, CgBreakpoint, index);
    gboolean has_warrior = breakpoint->kind == CG_BREAK_LINE ||
                           breakpoint->kind == CG_BREAK_PROCESS_DEATH ||
                           breakpoint->kind == CG_BREAK_WARRIOR_DEATH;
    guint warrior = has_warrior             ? breakpoint->warrior
                    : breakpoint->condition ? cg_formula_warrior(breakpoint->condition)
                                            : debugger->inspected;
    if (warrior >= cg_replay_n_warriors(debugger->replay))
        warrior = debugger->inspected;
    ask(debugger, breakpoint, (Subject){(int)index, warrior});
}
