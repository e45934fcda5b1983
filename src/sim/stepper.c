#include "sim/stepper-private.h"

static void clear_core(CgStepper *stepper)
{
    for (guint32 i = 0; i < stepper->rules.core_size; i++)
        stepper->core[i] = CG_EMPTY_CELL;
}

CgStepper *cg_stepper_new(const CgRules *rules, CgWarrior *const *warriors, guint n_warriors)
{
    g_assert(n_warriors >= 1 && n_warriors <= CG_MAX_WARRIORS);
    CgStepper *stepper = g_new0(CgStepper, 1);
    stepper->rules = *rules;
    stepper->n_warriors = n_warriors;
    for (guint i = 0; i < n_warriors; i++)
        stepper->warriors[i] = cg_warrior_ref(warriors[i]);
    stepper->core = g_new(CgInstruction, rules->core_size);
    stepper->pspace = cg_pspace_new(rules, warriors, n_warriors);
    clear_core(stepper);
    return stepper;
}

CgStepper *cg_stepper_copy(const CgStepper *stepper)
{
    CgStepper *copy = g_memdup2(stepper, sizeof *stepper);
    for (guint i = 0; i < stepper->n_warriors; i++) {
        cg_warrior_ref(stepper->warriors[i]);
        copy->queues[i] = cg_queue_copy(&stepper->queues[i]);
    }
    copy->core = g_memdup2(stepper->core, stepper->rules.core_size * sizeof *stepper->core);
    copy->pspace = cg_pspace_copy(stepper->pspace);
    cg_stepper_set_observer(copy, NULL, NULL);
    return copy;
}

void cg_stepper_free(CgStepper *stepper)
{
    if (!stepper)
        return;
    for (guint i = 0; i < stepper->n_warriors; i++) {
        cg_warrior_unref(stepper->warriors[i]);
        g_free(stepper->queues[i].addresses);
    }
    cg_pspace_free(stepper->pspace);
    g_free(stepper->core);
    g_free(stepper);
}

gsize cg_stepper_size(const CgStepper *stepper)
{
    gsize size = sizeof *stepper + stepper->rules.core_size * sizeof *stepper->core;
    for (guint i = 0; i < stepper->n_warriors; i++)
        size += (stepper->queues[i].capacity + stepper->rules.pspace_size) * sizeof(guint32);
    return size;
}

void cg_stepper_set_observer(CgStepper *stepper, CgObserver observer, gpointer data)
{
    stepper->observer = observer;
    stepper->observer_data = data;
}

void cg_stepper_reset_pspace(CgStepper *stepper)
{
    cg_pspace_reset(stepper->pspace);
}

void cg_stepper_start_round(CgStepper *stepper, const guint32 *positions, guint starter)
{
    guint32 size = stepper->rules.core_size;
    g_assert(starter < stepper->n_warriors);
    clear_core(stepper);
    for (guint i = 0; i < stepper->n_warriors; i++) {
        const CgWarrior *warrior = stepper->warriors[i];
        for (guint32 j = 0; j < warrior->length; j++)
            stepper->core[(positions[i] + j) % size] = warrior->code[j];
        stepper->queues[i].length = 0;
        cg_queue_push(&stepper->queues[i], (positions[i] + warrior->start) % size);
    }
    stepper->starter = stepper->turn = starter;
    stepper->survivors = stepper->n_warriors;
    stepper->cycle = 0;
    stepper->steps = 0;
    stepper->steps_left = (guint64)stepper->n_warriors * stepper->rules.max_cycles;
}

/* A dead warrior takes its share of the remaining steps with it, and in pMARS one step more. */
static void bury_warrior(CgStepper *stepper)
{
    stepper->steps_left -= stepper->steps_left / stepper->survivors;
    stepper->survivors--;
    if (stepper->survivors < 2)
        stepper->steps_left = 0;
    else if (stepper->steps_left > 0)
        stepper->steps_left--;
}

static void pass_turn(CgStepper *stepper)
{
    do {
        stepper->turn = stepper->turn + 1 < stepper->n_warriors ? stepper->turn + 1 : 0;
        stepper->cycle += stepper->turn == stepper->starter;
    } while (stepper->queues[stepper->turn].length == 0 && stepper->steps_left > 0);
}

static void record_results(CgStepper *stepper)
{
    for (guint i = 0; i < stepper->n_warriors; i++)
        cg_pspace_set_result(stepper->pspace, i,
                             stepper->queues[i].length > 0 ? stepper->survivors : 0);
}

static void step(CgStepper *stepper)
{
    CgQueue *queue = &stepper->queues[stepper->turn];
    guint32 pc = cg_queue_pop(queue);
    stepper->steps++;
    stepper->steps_left--;
    cg_stepper_emit(stepper, CG_EVENT_EXECUTE, pc, 0);
    if (!cg_stepper_execute(stepper, pc)) {
        cg_stepper_emit(stepper, CG_EVENT_PROCESS_DEATH, pc, 0);
        if (queue->length == 0) {
            bury_warrior(stepper);
            cg_stepper_emit(stepper, CG_EVENT_WARRIOR_DEATH, pc, 0);
        }
    }
    pass_turn(stepper);
    if (stepper->steps_left == 0)
        record_results(stepper);
}

gboolean cg_stepper_run(CgStepper *stepper, guint64 max_steps)
{
    for (; max_steps > 0 && stepper->steps_left > 0; max_steps--)
        step(stepper);
    return stepper->steps_left > 0;
}

void cg_stepper_set_cell(CgStepper *stepper, guint32 address, const CgInstruction *instruction)
{
    stepper->core[address] = *instruction;
}

void cg_stepper_set_queue(CgStepper *stepper, guint warrior, const guint32 *addresses,
                          guint32 count)
{
    CgQueue *queue = &stepper->queues[warrior];
    g_assert(queue->length > 0 && count > 0 && count <= stepper->rules.max_processes);
    queue->length = 0;
    for (guint32 i = 0; i < count; i++)
        cg_queue_push(queue, addresses[i]);
}

void cg_stepper_set_pspace(CgStepper *stepper, guint warrior, guint32 index, guint32 value)
{
    cg_pspace_store(stepper->pspace, warrior, index, value);
}

gboolean cg_stepper_try(const CgStepper *stepper, guint warrior, guint32 pc, CgObserver observer,
                        gpointer data)
{
    g_autoptr(CgStepper) copy = cg_stepper_copy(stepper);
    copy->turn = warrior;
    cg_stepper_set_observer(copy, observer, data);
    return cg_stepper_execute(copy, pc);
}

gboolean cg_stepper_is_over(const CgStepper *stepper)
{
    return stepper->steps_left == 0;
}

guint64 cg_stepper_steps(const CgStepper *stepper)
{
    return stepper->steps;
}

guint32 cg_stepper_cycle(const CgStepper *stepper)
{
    return stepper->cycle;
}

guint cg_stepper_turn(const CgStepper *stepper)
{
    return stepper->turn;
}

guint cg_stepper_survivors(const CgStepper *stepper)
{
    return stepper->survivors;
}

const CgInstruction *cg_stepper_core(const CgStepper *stepper)
{
    return stepper->core;
}

guint32 cg_stepper_process_count(const CgStepper *stepper, guint warrior)
{
    return stepper->queues[warrior].length;
}

guint32 cg_stepper_process_at(const CgStepper *stepper, guint warrior, guint32 index)
{
    g_assert(index < stepper->queues[warrior].length);
    return cg_queue_at(&stepper->queues[warrior], index);
}

guint32 cg_stepper_pspace_at(const CgStepper *stepper, guint warrior, guint32 index)
{
    return cg_pspace_load(stepper->pspace, warrior, index);
}

const CgPspace *cg_stepper_pspace(const CgStepper *stepper)
{
    return stepper->pspace;
}
