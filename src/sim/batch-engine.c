/* Starts and ends rounds; handlers/ plays them, on the state in machine.h.
 *
 * Each handler is take_turn() compiled for one kind and side, and ends by jumping to the other
 * side's handler. It first looks up its own side's next one, so that a mispredicted jump is found
 * out a turn sooner. A queue is a straight array that is moved back between bursts, and never
 * wraps.
 *
 * Those jumps seem to be what is left: shorter handlers are no faster. On the benchmark's pairings,
 * it is slower to keep all state in arguments (15%), test for the hottest handlers before the jump
 * (11%), drop the look-ahead (10%), share handlers between the sides (6%), keep the next cell in a
 * register or copy one field by field (5%), wrap an address by a branch (4%) or a table (9%), or
 * build the handlers from a profile (17%). It gains nothing to merge the handlers of like modes,
 * store handlers in cells, make SPL, jumps and increments branch-free, prefetch, or widen the
 * queues or the handlers' alignment. Runs of processes at one address cannot be merged to any
 * profit: both sides are in one for 0.4% of the cycles.
 */
#include "sim/batch-engine.h"

#include "sim/machine.h"

#include <string.h>

#define N_POSSIBLE_KINDS (CG_N_OPCODES * CG_N_MODIFIERS * CG_N_MODES * CG_N_MODES)

struct CgBatchEngine {
    CgMachine machine;
    const CgJob *job;
    CgCell code[2][CG_MAX_LENGTH];
    guint32 starts[2];
    gsize deadly_cell;
    gboolean reads_pspace; /* if not, rounds need not look after it */

    /* Kinds as they are written, which .I tells apart even where they behave alike. */
    CgKind kinds[CG_MAX_KINDS];
    guint n_kinds;
    guint16 numbers[N_POSSIBLE_KINDS]; /* valid only where kinds[] agrees, so never cleared */
};

/* A warrior gains at most one process a cycle. */
static guint32 reachable_processes(const CgRules *rules)
{
    return MIN(rules->max_processes, rules->max_cycles + 1);
}

gboolean cg_batch_engine_can_play(const CgJob *job)
{
    guint32 longest = MAX(job->warriors[0]->length, job->warriors[1]->length);
    return !job->metrics && job->rules->core_size <= CG_MACHINE_MAX_CORE &&
           reachable_processes(job->rules) <= CG_MACHINE_MAX_PROCESSES &&
           longest <= job->rules->max_length;
}

CgBatchEngine *cg_batch_engine_new(void)
{
    return g_new0(CgBatchEngine, 1);
}

void cg_batch_engine_free(CgBatchEngine *batch)
{
    if (batch)
        g_clear_pointer(&batch->machine.pspace, cg_pspace_free);
    g_free(batch);
}

static guint16 *number_of(CgBatchEngine *batch, CgKind kind)
{
    guint operation = kind.opcode * CG_N_MODIFIERS + kind.modifier;
    return &batch->numbers[(operation * CG_N_MODES + kind.a_mode) * CG_N_MODES + kind.b_mode];
}

static CgCell encode(CgBatchEngine *batch, const CgInstruction *instruction)
{
    CgKind kind = cg_kind_of(instruction);
    guint16 *number = number_of(batch, kind);
    if (*number >= batch->n_kinds || memcmp(&batch->kinds[*number], &kind, sizeof kind) != 0) {
        *number = batch->n_kinds++;
        batch->kinds[*number] = kind;
        cg_machine_define_kind(&batch->machine, *number, kind);
    }
    return (CgCell){.fields = {instruction->a, instruction->b}, .kind = *number};
}

void cg_batch_engine_load(CgBatchEngine *batch, const CgJob *job)
{
    CgMachine *machine = &batch->machine;
    batch->job = job;
    machine->max_processes = reachable_processes(job->rules);
    cg_machine_prepare_core(machine, job->rules);
    g_clear_pointer(&machine->pspace, cg_pspace_free);
    machine->pspace = cg_pspace_new(job->rules, job->warriors, 2);

    batch->kinds[CG_KIND_EMPTY] = cg_kind_of(&CG_EMPTY_CELL);
    batch->kinds[CG_KIND_WRAP] = (CgKind){CG_N_OPCODES};
    batch->n_kinds = CG_KIND_FIRST_LOADED;
    batch->reads_pspace = FALSE;
    for (guint w = 0; w < 2; w++) {
        const CgWarrior *warrior = job->warriors[w];
        for (guint32 i = 0; i < warrior->length; i++)
            batch->code[w][i] = encode(batch, &warrior->code[i]);
        batch->starts[w] = warrior->start % job->rules->core_size;
        batch->reads_pspace |= cg_warrior_reads_pspace(warrior);
    }
}

static void start_round(CgBatchEngine *batch, CgCase round)
{
    CgMachine *machine = &batch->machine;
    const CgRules *rules = batch->job->rules;
    const guint32 positions[2] = {0, cg_case_position(rules, round)};
    g_assert(round < cg_case_count(rules));

    machine->starter = cg_case_starter(round);
    batch->deadly_cell = rules->core_size - 1;
    machine->head = machine->queues;
    machine->processes0 = machine->processes1 = 1;
    memset(machine->core, 0, rules->core_size * sizeof(CgCell));
    for (guint w = 0; w < 2; w++) {
        const CgWarrior *warrior = batch->job->warriors[w];
        guint side = w ^ machine->starter;
        memcpy(&machine->core[positions[w]], batch->code[w], warrior->length * sizeof(CgCell));
        guint32 pc = positions[w] + batch->starts[w];
        machine->head[side * CG_MACHINE_QUEUE_SIZE] =
            pc < rules->core_size ? pc : pc - rules->core_size;
    }
    if (batch->reads_pspace && batch->job->kind != CG_JOB_MATCH)
        cg_pspace_reset(machine->pspace);
}

/* Queues never wrap, but creep forward by one entry a cycle. Moving them back only after they have
 * crept their own length makes that cheap, and keeps short ones in the cache. */
static void rewind_queues(CgMachine *machine)
{
    if ((gsize)(machine->head - machine->queues) < MAX(machine->processes0, machine->processes1))
        return;
    memcpy(machine->queues, machine->head, machine->processes0 * sizeof(guint16));
    memcpy(machine->queues + CG_MACHINE_QUEUE_SIZE, machine->head + CG_MACHINE_QUEUE_SIZE,
           machine->processes1 * sizeof(guint16));
    machine->head = machine->queues;
}

/* The search starts at the last one found, which is usually still there. */
static gboolean find_deadly_cell(CgBatchEngine *batch)
{
    const CgMachine *machine = &batch->machine;
    gsize address = batch->deadly_cell;
    for (gsize i = 0; i < machine->core_size; i++) {
        if (cg_kind_can_kill(batch->kinds[machine->core[address].kind])) {
            batch->deadly_cell = address;
            return TRUE;
        }
        address = address + 1 < machine->core_size ? address + 1 : 0;
    }
    return FALSE;
}

/* How many cycles to run before looking again; 0 when the round is decided.
 *
 * A tie is certain once both warriors have more processes than there are cycles left, as each loses
 * at most one a cycle. It is also certain once every deadly cell is overwritten, as no instruction
 * can make a new one. A match plays on regardless, for what it may yet store in P-space. */
static gsize next_burst(CgBatchEngine *batch, gsize cycles_left)
{
    const CgMachine *machine = &batch->machine;
    gsize fewest = MIN(machine->processes0, machine->processes1);
    if (fewest == 0)
        return 0;
    if (batch->job->kind == CG_JOB_MATCH)
        return MIN(cycles_left, CG_MACHINE_BURST);
    if (fewest > cycles_left || !find_deadly_cell(batch))
        return 0;
    gsize hoped_for = cycles_left >= machine->max_processes ? machine->max_processes : fewest;
    gsize longest = MIN(machine->core_size, CG_MACHINE_BURST);
    return MIN(cycles_left + 1 - hoped_for, longest);
}

static CgOutcome finish_round(CgBatchEngine *batch)
{
    CgMachine *machine = &batch->machine;
    const gboolean alive[2] = {machine->processes0 > 0, machine->processes1 > 0};
    guint survivors = alive[0] + alive[1];
    for (guint side = 0; side < 2 && batch->reads_pspace; side++)
        cg_pspace_set_result(machine->pspace, side ^ machine->starter, alive[side] * survivors);
    if (survivors == 2)
        return CG_OUTCOME_TIE;
    return alive[machine->starter] ? CG_OUTCOME_WIN : CG_OUTCOME_LOSS;
}

CgOutcome cg_batch_engine_play(CgBatchEngine *batch, CgCase round, const atomic_bool *stop)
{
    gsize cycles_left = batch->job->rules->max_cycles;
    start_round(batch, round);
    for (gsize burst; (burst = next_burst(batch, cycles_left)) > 0; cycles_left -= burst) {
        if (atomic_load(stop))
            return CG_OUTCOME_UNPLAYED;
        rewind_queues(&batch->machine);
        cg_machine_run(&batch->machine, burst);
    }
    return finish_round(batch);
}

CgInstruction cg_batch_engine_cell_at(const CgBatchEngine *batch, guint32 address)
{
    CgCell cell = batch->machine.core[address];
    CgKind kind = batch->kinds[cell.kind];
    return (CgInstruction){kind.opcode, kind.modifier,  kind.a_mode,
                           kind.b_mode, cell.fields[0], cell.fields[1]};
}
