#include "app/battle/narration.h"

CgValue *cg_address_value(gint64 address)
{
    g_autofree char *digits = g_strdup_printf("%" G_GINT64_FORMAT, address);
    return cg_text(digits);
}

CgValue *cg_range_value(guint32 first, guint32 beyond, guint32 core_size)
{
    g_autofree char *range = g_strdup_printf("%u–%u", first, (first + beyond) % core_size);
    return beyond > 0 ? cg_text(range) : cg_address_value(first);
}

/* The debugger turns to an opponent by itself, and the player may still mean their own labels. */
CgValue *cg_narrate_fault(const CgFormula *formula, const CgMatchup *matchup)
{
    guint warrior = cg_formula_warrior(formula);
    CgValue *fault = cg_formula_fault(formula) ? cg_text(cg_formula_fault(formula)) : NULL;
    if (!fault || warrior == 0 || warrior >= matchup->names->len)
        return fault;
    return cg_sentences(fault,
                        cg_phrase("The labels are those of {name}, which is being inspected.",
                                  "name", cg_text(matchup->names->pdata[warrior])));
}

static CgValue *narrate_range(const CgBreakpoint *breakpoint, guint32 core_size)
{
    CgValue *cells = cg_range_value(breakpoint->at, breakpoint->beyond, core_size);
    if (breakpoint->kind == CG_BREAK_EXECUTE)
        return cg_phrase("One of cells {cells} is executed", "cells", cells);
    return breakpoint->kind == CG_BREAK_READ
               ? cg_phrase("One of cells {cells} is read", "cells", cells)
               : cg_phrase("One of cells {cells} is written", "cells", cells);
}

static CgValue *narrate_event(const CgBreakpoint *breakpoint, const CgMatchup *matchup)
{
    const char *name = matchup->names->pdata[breakpoint->warrior];
    if (breakpoint->beyond > 0)
        return narrate_range(breakpoint, matchup->rules.core_size);
    switch (breakpoint->kind) {
    case CG_BREAK_LINE:
        return cg_phrase("Line {line} of {name}", "line", cg_integer(breakpoint->at), "name",
                         cg_text(name));
    case CG_BREAK_EXECUTE:
        return cg_phrase("Cell {cell} is executed", "cell", cg_address_value(breakpoint->at));
    case CG_BREAK_READ:
        return cg_phrase("Cell {cell} is read", "cell", cg_address_value(breakpoint->at));
    case CG_BREAK_WRITE:
        return cg_phrase("Cell {cell} is written", "cell", cg_address_value(breakpoint->at));
    case CG_BREAK_CYCLE:
        return cg_phrase("Cycle {cycle} ends", "cycle", cg_integer(breakpoint->at));
    case CG_BREAK_PROCESS_DEATH:
        return cg_phrase("A process of {name} dies", "name", cg_text(name));
    case CG_BREAK_WARRIOR_DEATH:
        return cg_phrase("{name} dies", "name", cg_text(name));
    default:
        return cg_phrase("{condition} becomes true", "condition",
                         cg_text(cg_formula_text(breakpoint->condition)));
    }
}

CgValue *cg_narrate_breakpoint(const CgBreakpoint *breakpoint, const CgMatchup *matchup)
{
    CgValue *title = narrate_event(breakpoint, matchup);
    if (breakpoint->condition && breakpoint->kind != CG_BREAK_CONDITION)
        title = cg_phrase("{event}, if {condition}", "event", title, "condition",
                          cg_text(cg_formula_text(breakpoint->condition)));
    if (breakpoint->skip > 0)
        title = cg_phrase("{event}, from hit {number} on", "event", title, "number",
                          cg_integer(breakpoint->skip + 1));
    if (breakpoint->condition && cg_formula_fault(breakpoint->condition))
        title = cg_phrase("Off: {fault} ({event})", "fault",
                          cg_text(cg_formula_fault(breakpoint->condition)), "event", title);
    return title;
}

CgValue *cg_narrate_hit(const CgReplay *replay, const CgMatchup *matchup)
{
    CgNames names = (CgNames)matchup->names->pdata;
    const CgBreakpoint *hit = cg_replay_hit(replay)->breakpoint;
    const CgInstant *now = cg_replay_instant(replay);
    CgValue *stop = cg_phrase("Breakpoint: {what}.", "what", cg_narrate_breakpoint(hit, matchup));
    if (hit->kind == CG_BREAK_CYCLE || (hit->kind == CG_BREAK_CONDITION && now->step == 0))
        return stop;
    if (cg_breakpoint_stops_before(hit)) {
        guint turn = cg_stepper_turn(now->stepper);
        return cg_sentences(stop, cg_phrase("{name} is about to run cell {cell}.", "name",
                                            cg_text(names[turn]), "cell",
                                            cg_address_value(cg_replay_head(replay, turn))));
    }
    return cg_sentences(stop, cg_phrase("{name} has just run cell {cell}.", "name",
                                        cg_text(names[now->events[0].warrior]), "cell",
                                        cg_address_value(now->events[0].address)));
}

static CgValue *narrate_last_write(const CgWrite *write, CgNames names)
{
    if (!cg_write_happened(write))
        return cg_phrase("Not written in this round.");
    if (write->writer == CG_BY_HAND)
        return cg_phrase("Edited by you in cycle {cycle}.", "cycle", cg_integer(write->cycle));
    return cg_phrase("Last written by {name} in cycle {cycle}, from cell {cell}.", "name",
                     cg_text(names[write->writer]), "cycle", cg_integer(write->cycle), "cell",
                     cg_address_value(write->pc));
}

CgValue *cg_narrate_cell(const CgInstant *instant, guint32 address, CgNames names)
{
    const CgTrace *trace = &instant->traces[address];
    CgValue *write = narrate_last_write(&trace->written, names);
    guint32 number = cg_instant_line(instant, address);
    if (number == 0)
        return write;
    CgValue *line = cg_integer(number), *name = cg_text(names[trace->author]);
    return cg_sentences(
        cg_write_happened(&trace->placed)
            ? cg_phrase("Comes from line {line} of {name}.", "line", line, "name", name)
            : cg_phrase("Line {line} of {name}.", "line", line, "name", name),
        write);
}

CgValue *cg_narrate_death(const CgReplay *replay, guint warrior, CgNames names)
{
    const CgDeath *death = &cg_replay_fate(replay, warrior)->death;
    g_autofree char *instruction =
        cg_instruction_to_string(&death->instruction, cg_replay_rules(replay)->core_size);
    return cg_phrase("{name} dies in cycle {cycle}, running {instruction} at cell {cell}.", "name",
                     cg_text(names[warrior]), "cycle", cg_integer(death->cycle), "instruction",
                     cg_text(instruction), "cell", cg_address_value(death->address));
}

static CgValue *narrate_fatal_write(const CgDeath *death, guint warrior, CgNames names)
{
    CgValue *cell = cg_address_value(death->cell), *cycle = cg_integer(death->write.cycle);
    if (death->write.writer == CG_BY_HAND)
        return cg_phrase("You edited cell {cell} in cycle {cycle}.", "cell", cell, "cycle", cycle);
    CgValue *pc = cg_address_value(death->write.pc);
    if (death->write.writer == warrior)
        return cg_phrase("It wrote cell {cell} itself in cycle {cycle}, from cell {pc}.", "cell",
                         cell, "cycle", cycle, "pc", pc);
    return cg_phrase("{name} wrote cell {cell} in cycle {cycle}, from cell {pc}.", "name",
                     cg_text(names[death->write.writer]), "cell", cell, "cycle", cycle, "pc", pc);
}

CgValue *cg_narrate_cause(const CgReplay *replay, guint warrior, CgNames names)
{
    const CgDeath *death = &cg_replay_fate(replay, warrior)->death;
    CgValue *story = cg_narrate_death(replay, warrior, names);
    if (death->kind == CG_DEATH_UNAIDED && death->process.from == CG_FROM_HAND)
        return cg_sentences(story, cg_phrase("You put the process there."));
    if (death->kind == CG_DEATH_UNAIDED && death->process.from_step == 0)
        return cg_sentences(story, cg_phrase("That is its first instruction."));
    if (death->kind == CG_DEATH_UNAIDED)
        return cg_sentences(story,
                            cg_phrase("No write is to blame: it went there from cell {cell}.",
                                      "cell", cg_address_value(death->process.from)));
    if (death->kind == CG_DEATH_DIVIDED)
        story = cg_sentences(story, cg_phrase("It divides by the zero in cell {cell}.", "cell",
                                              cg_address_value(death->cell)));
    if (death->kind == CG_DEATH_MISLED)
        story = cg_sentences(
            story, cg_phrase("Cell {cell} sent it there.", "cell", cg_address_value(death->cell)));
    return cg_sentences(story, narrate_fatal_write(death, warrior, names));
}

CgValue *cg_narrate_solitude(const CgReplay *replay, CgNames names)
{
    const CgInstant *frontier = cg_recording_frontier(cg_replay_recording(replay));
    const CgLife *life = cg_replay_fate(replay, 0);
    CgValue *end = life->death.kind != CG_DEATH_NONE
                       ? cg_narrate_death(replay, 0, names)
                       : cg_plural("{name} is still alive after {n} cycle.",
                                   "{name} is still alive after {n} cycles.", frontier->cycle,
                                   "name", cg_text(names[0]));
    if (life->self_hit.step == 0)
        return cg_sentences(end, cg_phrase("It has not hit its own code by then."));
    return cg_sentences(end,
                        cg_phrase("It first hits its own code in cycle {cycle}, at cell {cell}.",
                                  "cycle", cg_integer(life->self_hit.cycle), "cell",
                                  cg_address_value(life->self_hit_cell)));
}
