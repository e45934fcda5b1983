#include "behaviour/traits.h"

#include "behaviour/stride.h"
#include "sim/stepper.h"

#include <stdbool.h>

/* A warrior is watched for half as many cycles as the core has cells, within these bounds. */
#define MIN_CYCLES 120
#define MAX_CYCLES 4000

/* Cells of bait that a scan with a wide step still finds. */
#define MIN_BAIT 10

/* A bomb may copy itself too, but only an imp does so down a chain of this length. */
#define IMP_CHAIN 2

typedef struct {
    guint32 last_target; /* of the instruction here */
    guint16 runs;        /* since it was last overwritten */
    guint8 generation;   /* 0 as loaded, 1 if loaded code wrote it, 2 if any copy did */
    guint8 self_copies;  /* in the unbroken chain that led here, up to IMP_CHAIN */
    bool copier;
    bool scanned;
    bool attacked;
} Cell;

typedef struct {
    guint32 core_size;
    guint loop_runs; /* an instruction that has run so often in one place is part of a loop */
    const CgInstruction *core;
    Cell *cells;
    guint32 pc;
    CgInstruction running;
    CgTraits traits;
} Watch;

static void note_step(Watch *watch, guint32 pc)
{
    watch->pc = pc;
    watch->running = watch->core[pc];
    watch->cells[pc].runs++;
    watch->traits.steps++;
}

static gboolean is_test(CgOpcode opcode)
{
    return opcode == CG_OP_CMP || opcode == CG_OP_SEQ || opcode == CG_OP_SNE ||
           opcode == CG_OP_JMZ || opcode == CG_OP_JMN;
}

static void note_read(Watch *watch, guint32 address)
{
    CgTraits *traits = &watch->traits;
    if (!is_test(watch->running.opcode) || watch->cells[address].scanned)
        return;
    watch->cells[address].scanned = true;
    traits->scanned++;
    traits->scanned_after_attack += traits->bombed + traits->wiped > 0;
    traits->wiped_while_scanning = traits->wiped;
}

static void note_attack(Watch *watch, guint32 address)
{
    Cell *attacker = &watch->cells[watch->pc];
    Cell *target = &watch->cells[address];
    if (attacker->runs >= watch->loop_runs && !target->attacked) {
        target->attacked = true;
        if (cg_cells_are_near(address, attacker->last_target, watch->core_size))
            watch->traits.wiped++;
        else
            watch->traits.bombed++;
    }
    attacker->last_target = address;
}

static void note_copy(Watch *watch, guint32 address, guint32 source)
{
    if (address == watch->pc)
        return;
    Cell *writer = &watch->cells[watch->pc];
    gboolean copies_itself = source == watch->pc;
    if (copies_itself && writer->self_copies == IMP_CHAIN) {
        gboolean by_a_field = watch->running.b_mode >= CG_MODE_A_INDIRECT;
        *(by_a_field ? &watch->traits.a_imp_steps : &watch->traits.b_imp_steps) += 1;
    } else {
        note_attack(watch, address);
    }
    if (!copies_itself && writer->generation == 2 && !writer->copier) {
        writer->copier = true;
        watch->traits.copiers++;
    }
    Cell *target = &watch->cells[address];
    target->generation = MIN(writer->generation + 1, 2);
    target->self_copies = copies_itself ? MIN(writer->self_copies + 1, IMP_CHAIN) : 0;
    target->runs = 0;
}

static void observe(const CgEvent *event, gpointer data)
{
    if (event->kind == CG_EVENT_EXECUTE)
        note_step(data, event->address);
    else if (event->kind == CG_EVENT_READ)
        note_read(data, event->address);
    else if (event->kind == CG_EVENT_COPY)
        note_copy(data, event->address, event->source);
}

static void start_counting(Watch *watch)
{
    watch->traits = (CgTraits){0};
    for (guint32 i = 0; i < watch->core_size; i++)
        watch->cells[i].copier = watch->cells[i].scanned = watch->cells[i].attacked = false;
}

/* Its cells differ from each other and from the empty core in both fields, so any scan sees it. */
static void lay_bait(CgStepper *stepper, const CgRules *rules)
{
    guint32 length = MIN(MAX(rules->max_length, MIN_BAIT), rules->core_size / 8);
    for (guint32 i = 0; i < length; i++) {
        guint32 address = rules->core_size / 2 + i;
        CgInstruction bait = {CG_OP_NOP, CG_MOD_F, CG_MODE_DIRECT, CG_MODE_DIRECT, i + 1, i + 1};
        if (cg_instruction_equal(&cg_stepper_core(stepper)[address], &CG_EMPTY_CELL))
            cg_stepper_set_cell(stepper, address, &bait);
    }
}

CgTraits cg_traits_observe(CgWarrior *warrior, const CgRules *rules, CgCompany company)
{
    guint cycles = CLAMP(rules->core_size / 2, MIN_CYCLES, MAX_CYCLES);
    guint opening = MIN(2 * rules->max_length, cycles / 4);
    CgRules unhurried = *rules;
    unhurried.max_cycles = opening + cycles;
    g_autoptr(CgStepper) stepper = cg_stepper_new(&unhurried, &warrior, 1);
    g_autofree Cell *cells = g_new0(Cell, rules->core_size);
    Watch watch = {rules->core_size, CLAMP(cycles / 200, 4, 20), cg_stepper_core(stepper), cells};
    cg_stepper_set_observer(stepper, observe, &watch);
    cg_stepper_start_round(stepper, (guint32[]){0}, 0);
    cg_stepper_run(stepper, opening);
    start_counting(&watch);
    if (company == CG_WITH_BAIT)
        lay_bait(stepper, rules);
    cg_stepper_run(stepper, cycles);
    return watch.traits;
}
