#include "behaviour/autopsy.h"

#include "behaviour/stride.h"
#include "sim/stepper.h"

#include <stdbool.h>

#define VICTIM 0
#define STEPS_AT_ONCE 100000

/* The opponent's SPLs or imps have taken the victim over once it has run so many of them, and they
 * are one in so many of its steps since the first. */
#define MIN_CAPTIVE_STEPS 8
#define STEPS_PER_CAPTIVE_STEP 10

/* What the opponent has done to a cell. The victim's copies of the cell inherit it. */
typedef struct {
    guint32 cycle;
    guint8 cause;  /* CgCause: a bomb, a clear, a copy or a changed field */
    bool happened; /* FALSE for a cell that is still as the victim left it, or empty */
} Hit;

typedef struct {
    guint32 line; /* of the victim's instruction that is here, or was until it was hit; or 0 */
    Hit hit;
    bool ran; /* by the victim, since it put this here */

    /* The running code that the victim itself last overwrote here, and when. */
    guint32 replaced_line;
    guint32 replaced_cycle;

    /* Of the opponent's last copy by the instruction here, each plus 1. */
    guint32 last_source;
    guint32 last_target;
} Cell;

/* Steps in which the victim ran the opponent's instructions of one kind. */
typedef struct {
    guint64 first;
    guint64 count;
} Captivity;

/* All that is noted about one round. */
typedef struct {
    guint32 pc;
    guint64 steps;     /* of the victim */
    guint32 last_line; /* that it ran */
    guint32 first_line;
    Hit first_hit;
    Hit last_hit;
    bool ran_foreign;
    bool following_jump; /* the first instruction of the opponent's that it ran is a JMP */
    bool in_pit;
    Captivity stunned;
    Captivity imped;
    guint32 death_cycle; /* 0 while it lives */
} Notes;

struct CgAutopsy {
    CgRules rules;
    CgWarrior *warriors[2]; /* the stepper holds the references */
    CgStepper *stepper;
    const CgInstruction *core;
    Cell *cells;
    Notes notes;
};

static guint32 now(const CgAutopsy *self)
{
    return cg_stepper_cycle(self->stepper) + 1;
}

static gboolean is_foreign(const Cell *cell)
{
    return cell->hit.happened && cell->hit.cause != CG_CAUSE_FIELD;
}

static void feel(CgAutopsy *self, guint32 address)
{
    const Cell *cell = &self->cells[address];
    Notes *notes = &self->notes;
    if (!cell->hit.happened || cell->line == 0)
        return;
    if (!notes->first_hit.happened || cell->hit.cycle < notes->first_hit.cycle) {
        notes->first_hit = cell->hit;
        notes->first_line = cell->line;
    }
    notes->last_hit = cell->hit;
}

/* Pointers and numbers count. What an instruction only looks at, overwrites or decrements in
 * passing does not, since scans and bombs also land on the warrior's own dead code. */
static void feel_operands(CgAutopsy *self, guint32 pc)
{
    const CgInstruction *running = &self->core[pc];
    CgOpcode opcode = running->opcode;
    gboolean calculates = opcode >= CG_OP_ADD && opcode <= CG_OP_MOD;
    gboolean ignores_a = opcode == CG_OP_DAT || opcode == CG_OP_NOP;
    gboolean ignores_b = ignores_a || opcode == CG_OP_SPL || opcode == CG_OP_JMP;
    if (running->a_mode == CG_MODE_DIRECT ? calculates || opcode == CG_OP_MOV
                                          : running->a_mode != CG_MODE_IMMEDIATE && !ignores_a)
        feel(self, (pc + running->a) % self->rules.core_size);
    if (running->b_mode == CG_MODE_DIRECT ? calculates || opcode == CG_OP_DJN
                                          : running->b_mode != CG_MODE_IMMEDIATE && !ignores_b)
        feel(self, (pc + running->b) % self->rules.core_size);
}

static gboolean is_imp(const CgInstruction *cell)
{
    gboolean copies_itself =
        cell->a_mode == CG_MODE_IMMEDIATE || (cell->a_mode == CG_MODE_DIRECT && cell->a == 0);
    return cell->opcode == CG_OP_MOV && cell->modifier == CG_MOD_I && copies_itself &&
           (cell->b_mode == CG_MODE_DIRECT || cell->b_mode == CG_MODE_A_INDIRECT);
}

static void note_captive_step(Captivity *captivity, guint64 step)
{
    if (captivity->count++ == 0)
        captivity->first = step;
}

static void note_victim_step(CgAutopsy *self, guint32 pc)
{
    Notes *notes = &self->notes;
    Cell *cell = &self->cells[pc];
    notes->steps++;
    feel(self, pc);
    if (!is_foreign(cell)) {
        feel_operands(self, pc);
        cell->ran = true;
        notes->last_line = cell->line ? cell->line : notes->last_line;
        return;
    }
    notes->following_jump = !notes->ran_foreign && self->core[pc].opcode == CG_OP_JMP;
    notes->ran_foreign = true;
    if (self->core[pc].opcode == CG_OP_SPL)
        note_captive_step(&notes->stunned, notes->steps);
    else if (is_imp(&self->core[pc]))
        note_captive_step(&notes->imped, notes->steps);
}

/* A fang leads far away, into live code of the opponent's. The JMP of a stun bomb stays close. */
static void follow_jump(CgAutopsy *self)
{
    guint32 last = cg_stepper_process_count(self->stepper, VICTIM) - 1;
    guint32 landing = cg_stepper_process_at(self->stepper, VICTIM, last);
    self->notes.following_jump = false;
    self->notes.in_pit = is_foreign(&self->cells[landing]) &&
                         self->core[landing].opcode != CG_OP_DAT &&
                         !cg_cells_are_near(self->notes.pc, landing, self->rules.core_size);
}

static void note_victim_copy(CgAutopsy *self, guint32 address, guint32 source)
{
    Cell *target = &self->cells[address];
    if (target->ran && target->line > 0) {
        target->replaced_line = target->line;
        target->replaced_cycle = now(self);
    }
    target->line = self->cells[source].line;
    target->hit = self->cells[source].hit;
    target->ran = false;
}

static gboolean follows(const CgAutopsy *self, guint32 last_plus_one, guint32 address)
{
    return last_plus_one > 0 && last_plus_one - 1 != address &&
           cg_cells_are_near(last_plus_one - 1, address, self->rules.core_size);
}

static void note_opponent_copy(CgAutopsy *self, guint32 address, guint32 source)
{
    Cell *attacker = &self->cells[self->notes.pc];
    CgCause cause = CG_CAUSE_BOMB;
    if (follows(self, attacker->last_target, address))
        cause = follows(self, attacker->last_source, source) ? CG_CAUSE_COPY : CG_CAUSE_CLEAR;
    attacker->last_source = source + 1;
    attacker->last_target = address + 1;
    self->cells[address].hit = (Hit){now(self), cause, true};
}

static void observe(const CgEvent *event, gpointer data)
{
    CgAutopsy *self = data;
    gboolean by_victim = event->warrior == VICTIM;
    switch (event->kind) {
    case CG_EVENT_EXECUTE:
        if (self->notes.following_jump)
            follow_jump(self);
        self->notes.pc = event->address;
        if (by_victim)
            note_victim_step(self, event->address);
        break;
    case CG_EVENT_COPY:
        (by_victim ? note_victim_copy : note_opponent_copy)(self, event->address, event->source);
        break;
    case CG_EVENT_WRITE:
        if (!by_victim && !self->cells[event->address].hit.happened)
            self->cells[event->address].hit = (Hit){now(self), CG_CAUSE_FIELD, true};
        break;
    case CG_EVENT_WARRIOR_DEATH:
        self->notes.death_cycle = by_victim ? now(self) : 0;
        break;
    default:
        break;
    }
}

CgAutopsy *cg_autopsy_new(const CgRules *rules, CgWarrior *victim, CgWarrior *opponent)
{
    CgAutopsy *self = g_new(CgAutopsy, 1);
    *self = (CgAutopsy){*rules, {victim, opponent}};
    self->stepper = cg_stepper_new(rules, self->warriors, 2);
    self->core = cg_stepper_core(self->stepper);
    self->cells = g_new(Cell, rules->core_size);
    cg_stepper_set_observer(self->stepper, observe, self);
    return self;
}

void cg_autopsy_free(CgAutopsy *autopsy)
{
    cg_stepper_free(autopsy->stepper);
    g_free(autopsy->cells);
    g_free(autopsy);
}

void cg_autopsy_new_match(CgAutopsy *autopsy)
{
    cg_stepper_reset_pspace(autopsy->stepper);
}

void cg_autopsy_start_round(CgAutopsy *autopsy, CgCase round)
{
    guint32 size = autopsy->rules.core_size;
    guint32 positions[2] = {0, cg_case_position(&autopsy->rules, round)};
    for (guint32 i = 0; i < size; i++)
        autopsy->cells[i] = (Cell){0};
    for (guint32 i = 0; i < autopsy->warriors[VICTIM]->length; i++)
        autopsy->cells[i].line = autopsy->warriors[VICTIM]->lines[i];
    for (guint32 i = 0; i < autopsy->warriors[1]->length; i++)
        autopsy->cells[(positions[1] + i) % size].hit = (Hit){1, CG_CAUSE_COPY, true};
    autopsy->notes = (Notes){0};
    cg_stepper_start_round(autopsy->stepper, positions, cg_case_starter(round));
}

gboolean cg_autopsy_play(CgAutopsy *autopsy)
{
    return cg_stepper_run(autopsy->stepper, STEPS_AT_ONCE);
}

static gboolean took_over(const Captivity *captivity, const Notes *notes)
{
    return captivity->count >= MIN_CAPTIVE_STEPS &&
           captivity->count * STEPS_PER_CAPTIVE_STEP >= notes->steps - captivity->first;
}

/* What took the victim's processes over counts before what killed the last of them. */
static CgCause cause_of_death(const CgAutopsy *self)
{
    const Notes *notes = &self->notes;
    const Cell *grave = &self->cells[notes->pc];
    if (notes->in_pit)
        return CG_CAUSE_PIT;
    if (took_over(&notes->imped, notes) && notes->imped.count > notes->stunned.count)
        return CG_CAUSE_IMP;
    if (took_over(&notes->stunned, notes))
        return CG_CAUSE_STUN;
    Hit fatal = is_foreign(grave) && grave->line > 0 ? grave->hit : notes->last_hit;
    /* A quick-scan and a boot take about a cycle for each line that a warrior may have. */
    gboolean early = fatal.cycle <= self->rules.max_length && fatal.cause != CG_CAUSE_FIELD;
    return early ? CG_CAUSE_OPENING : fatal.cause;
}

gboolean cg_autopsy_read(const CgAutopsy *autopsy, CgLoss *loss)
{
    const Notes *notes = &autopsy->notes;
    const Cell *grave = &autopsy->cells[notes->pc];
    if (notes->death_cycle == 0)
        return FALSE;
    if (notes->first_hit.happened)
        *loss = (CgLoss){cause_of_death(autopsy), notes->first_line, notes->first_hit.cycle};
    else if (grave->replaced_line > 0)
        *loss = (CgLoss){CG_CAUSE_SELF, grave->replaced_line, grave->replaced_cycle};
    else
        *loss = (CgLoss){CG_CAUSE_SELF, notes->last_line, notes->death_cycle};
    loss->death_cycle = notes->death_cycle;
    return TRUE;
}
