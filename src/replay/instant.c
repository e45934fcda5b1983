#include "replay/instant.h"

#define PROCESS_WORDS 3

void cg_life_push_process(CgLife *life, CgProcess process)
{
    cg_queue_push(&life->processes, process.id);
    cg_queue_push(&life->processes, process.from);
    cg_queue_push(&life->processes, process.from_step);
}

CgProcess cg_life_pop_process(CgLife *life)
{
    CgProcess process;
    process.id = cg_queue_pop(&life->processes);
    process.from = cg_queue_pop(&life->processes);
    process.from_step = cg_queue_pop(&life->processes);
    return process;
}

static void note_event(const CgEvent *event, gpointer data)
{
    CgInstant *instant = data;
    g_assert(instant->n_events < CG_MAX_STEP_EVENTS);
    instant->events[instant->n_events++] = *event;
}

static void load_warrior(CgInstant *instant, guint index, CgWarrior *warrior, guint32 position)
{
    const CgWrite loading = {.writer = index};
    instant->lives[index] = (CgLife){.warrior = warrior, .position = position, .births = 1};
    cg_life_push_process(&instant->lives[index], (CgProcess){.id = 1});
    for (guint32 offset = 0; offset < warrior->length; offset++) {
        guint32 address = (position + offset) % instant->core_size;
        instant->marks[address] = (CgMark){CG_MARK_WRITE, index, index, 0};
        instant->traces[address] = (CgTrace){loading, loading, offset, index, FALSE};
    }
}

CgInstant *cg_instant_new(CgStepper *stepper, const CgRules *rules, CgWarrior *const *warriors,
                          guint n_warriors, const guint32 *positions, guint starter)
{
    CgInstant *instant = g_new0(CgInstant, 1);
    instant->stepper = stepper;
    instant->core = cg_stepper_core(stepper);
    instant->core_size = rules->core_size;
    instant->n_warriors = n_warriors;
    instant->marks = g_new0(CgMark, rules->core_size);
    instant->traces = g_new(CgTrace, rules->core_size);
    const CgWrite never = {.writer = CG_NOBODY};
    for (guint32 i = 0; i < rules->core_size; i++)
        instant->traces[i] = (CgTrace){never, never, 0, CG_NOBODY, FALSE};
    for (guint i = 0; i < n_warriors; i++)
        load_warrior(instant, i, warriors[i], positions[i]);
    cg_stepper_start_round(stepper, positions, starter);
    cg_stepper_set_observer(stepper, note_event, instant);
    instant->next_warrior = starter;
    for (guint i = 0; i < n_warriors; i++)
        instant->lives[i].head = cg_stepper_process_at(stepper, i, 0);
    return instant;
}

CgInstant *cg_instant_copy(const CgInstant *instant)
{
    CgInstant *copy = g_memdup2(instant, sizeof *instant);
    copy->stepper = cg_stepper_copy(instant->stepper);
    copy->core = cg_stepper_core(copy->stepper);
    cg_stepper_set_observer(copy->stepper, note_event, copy);
    copy->marks = g_memdup2(instant->marks, instant->core_size * sizeof(CgMark));
    copy->traces = g_memdup2(instant->traces, instant->core_size * sizeof(CgTrace));
    for (guint i = 0; i < instant->n_warriors; i++)
        copy->lives[i].processes = cg_queue_copy(&instant->lives[i].processes);
    return copy;
}

void cg_instant_free(CgInstant *instant)
{
    if (!instant)
        return;
    cg_stepper_free(instant->stepper);
    for (guint i = 0; i < instant->n_warriors; i++)
        g_free(instant->lives[i].processes.addresses);
    g_free(instant->marks);
    g_free(instant->traces);
    g_free(instant);
}

gsize cg_instant_size(const CgInstant *instant)
{
    gsize size = sizeof *instant + cg_stepper_size(instant->stepper) +
                 instant->core_size * (sizeof(CgMark) + sizeof(CgTrace));
    for (guint i = 0; i < instant->n_warriors; i++)
        size += instant->lives[i].processes.capacity * sizeof(guint32);
    return size;
}

static guint32 last_read(const CgInstant *instant)
{
    guint i = instant->n_events - 1;
    while (i > 0 && instant->events[i].kind != CG_EVENT_READ)
        i--;
    return instant->events[i].address;
}

static gboolean blame(CgDeath *death, CgDeathKind kind, CgWrite write, guint32 cell)
{
    if (!cg_write_happened(&write))
        return FALSE;
    death->kind = kind;
    death->write = write;
    death->cell = cell;
    return TRUE;
}

/* A warrior changes its own pointers all the time, so only another's write can mislead it. */
static gboolean blame_for_misleading(CgDeath *death, guint warrior, CgWrite write)
{
    return write.writer != warrior && write.step < death->process.from_step &&
           blame(death, CG_DEATH_MISLED, write, death->process.from);
}

/* The traces are still as the fatal instruction found them. A later increment of a bomb is not
 * what kills, so the blame for a DAT goes to the write that placed it. */
static void find_cause(const CgInstant *instant, guint warrior, CgDeath *death)
{
    CgWrite placed = instant->traces[death->address].placed;
    gboolean divided = death->instruction.opcode != CG_OP_DAT;
    if ((!divided || placed.writer != warrior) &&
        blame(death, CG_DEATH_OVERWRITTEN, placed, death->address))
        return;
    if (divided) {
        guint32 divisor = last_read(instant);
        blame(death, CG_DEATH_DIVIDED, instant->traces[divisor].written, divisor);
        return;
    }
    if (death->process.from == CG_FROM_HAND)
        return;
    const CgTrace *from = &instant->traces[death->process.from];
    if (!blame_for_misleading(death, warrior, from->written))
        blame_for_misleading(death, warrior, from->placed);
}

static void leave_mark(CgInstant *instant, const CgEvent *event)
{
    static const CgMarkKind kinds[] = {
        [CG_EVENT_EXECUTE] = CG_MARK_EXECUTE,     [CG_EVENT_READ] = CG_MARK_READ,
        [CG_EVENT_WRITE] = CG_MARK_WRITE,         [CG_EVENT_COPY] = CG_MARK_WRITE,
        [CG_EVENT_PROCESS_DEATH] = CG_MARK_DEATH, [CG_EVENT_WARRIOR_DEATH] = CG_MARK_DEATH,
    };
    CgMark *mark = &instant->marks[event->address];
    if (event->kind != CG_EVENT_READ || mark->kind <= CG_MARK_READ) {
        mark->kind = kinds[event->kind];
        mark->owner = event->warrior;
    }
    mark->visitor = event->warrior;
    mark->last_step = instant->step;
}

/* Code is what has been run, or was loaded and is no DAT: bombs laid over bombs do not count. */
static gboolean hits_itself(const CgInstant *instant, const CgEvent *copy)
{
    const CgTrace *source = &instant->traces[copy->source];
    const CgTrace *target = &instant->traces[copy->address];
    if (target->author != copy->warrior ||
        (source->author == target->author && source->offset == target->offset))
        return FALSE;
    const CgWarrior *warrior = instant->lives[copy->warrior].warrior;
    return target->executed || (!cg_write_happened(&target->placed) &&
                                warrior->code[target->offset].opcode != CG_OP_DAT);
}

static void leave_trace(CgInstant *instant, const CgEvent *event, CgWrite write)
{
    CgTrace *trace = &instant->traces[event->address];
    if (event->kind == CG_EVENT_EXECUTE) {
        trace->executed = TRUE;
    } else if (event->kind == CG_EVENT_WRITE) {
        trace->written = write;
    } else if (event->kind == CG_EVENT_COPY) {
        CgLife *life = &instant->lives[event->warrior];
        if (life->self_hit.step == 0 && hits_itself(instant, event)) {
            life->self_hit = write;
            life->self_hit_cell = event->address;
        }
        const CgTrace *source = &instant->traces[event->source];
        *trace = (CgTrace){write, write, source->offset, source->author, FALSE};
    }
}

void cg_instant_advance(CgInstant *instant)
{
    CgStepper *stepper = instant->stepper;
    guint warrior = instant->next_warrior;
    CgLife *life = &instant->lives[warrior];
    guint32 pc = life->head;
    guint32 before = cg_stepper_process_count(stepper, warrior);
    const CgInstruction fetched = cg_stepper_core(stepper)[pc];
    CgProcess process = cg_life_pop_process(life);

    instant->step++;
    instant->cycle = cg_stepper_cycle(stepper) + 1;
    instant->n_events = 0;
    cg_stepper_run(stepper, 1);

    guint32 after = cg_stepper_process_count(stepper, warrior);
    gboolean over = cg_stepper_is_over(stepper);
    instant->next_warrior = over ? CG_NOBODY : cg_stepper_turn(stepper);
    instant->changes = CG_CHANGES_STEP | (after != before ? CG_CHANGES_PROCESS_COUNT : 0) |
                       (fetched.opcode == CG_OP_STP || over ? CG_CHANGES_PSPACE : 0);
    if (after > 0)
        life->head = cg_stepper_process_at(stepper, warrior, 0);
    if (after >= before)
        cg_life_push_process(life, (CgProcess){process.id, pc, instant->step});
    if (after > before)
        cg_life_push_process(life, (CgProcess){++life->births, pc, instant->step});
    if (after == 0) {
        life->death =
            (CgDeath){CG_DEATH_UNAIDED, instant->step, instant->cycle, pc, fetched, process};
        find_cause(instant, warrior, &life->death);
    }
    const CgWrite write = {instant->step, instant->cycle, pc, warrior};
    for (guint i = 0; i < instant->n_events; i++) {
        leave_mark(instant, &instant->events[i]);
        leave_trace(instant, &instant->events[i], write);
    }
}

CgProcess cg_instant_process(const CgInstant *instant, guint warrior, guint32 index)
{
    const CgQueue *words = &instant->lives[warrior].processes;
    guint32 first = index * PROCESS_WORDS;
    return (CgProcess){cg_queue_at(words, first), cg_queue_at(words, first + 1),
                       cg_queue_at(words, first + 2)};
}

int cg_instant_find_process(const CgInstant *instant, guint warrior, guint32 id)
{
    guint32 count = cg_stepper_process_count(instant->stepper, warrior);
    for (guint32 i = 0; i < count; i++)
        if (cg_instant_process(instant, warrior, i).id == id)
            return (int)i;
    return -1;
}

guint32 cg_instant_line(const CgInstant *instant, guint32 address)
{
    const CgTrace *trace = &instant->traces[address];
    if (trace->author == CG_NOBODY)
        return 0;
    return instant->lives[trace->author].warrior->lines[trace->offset];
}
