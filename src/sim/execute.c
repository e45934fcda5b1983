/* What each instruction does, in the plainest terms. */
#include "sim/stepper-private.h"

typedef enum {
    FIELD_A,
    FIELD_B,
} Field;

/* Where an operand reads, and that cell as it was when the operand was evaluated. */
typedef struct {
    guint32 address;
    guint32 target; /* where it writes, which only limits can make another cell */
    CgInstruction cell;
} Operand;

/* A modifier pairs fields of the A operand with fields of the B operand. */
typedef struct {
    guint count;
    Field from[2];
    Field to[2];
} Pairs;

static const Pairs modifier_pairs[CG_N_MODIFIERS] = {
    [CG_MOD_A] = {1, {FIELD_A}, {FIELD_A}},
    [CG_MOD_B] = {1, {FIELD_B}, {FIELD_B}},
    [CG_MOD_AB] = {1, {FIELD_A}, {FIELD_B}},
    [CG_MOD_BA] = {1, {FIELD_B}, {FIELD_A}},
    [CG_MOD_F] = {2, {FIELD_A, FIELD_B}, {FIELD_A, FIELD_B}},
    [CG_MOD_X] = {2, {FIELD_A, FIELD_B}, {FIELD_B, FIELD_A}},
    [CG_MOD_I] = {2, {FIELD_A, FIELD_B}, {FIELD_A, FIELD_B}},
};

/* One instruction under way. */
typedef struct {
    CgStepper *stepper;
    guint32 pc;
    CgOpcode opcode;
    CgModifier modifier;
    const Pairs *pairs;
    Operand a;
    Operand b;
} Step;

static guint32 get(const CgInstruction *cell, Field field)
{
    return field == FIELD_A ? cell->a : cell->b;
}

static void set(CgInstruction *cell, Field field, guint32 value)
{
    *(field == FIELD_A ? &cell->a : &cell->b) = value;
}

/* Neither @x nor @y may exceed the core size, and one must be below it. */
static guint32 add(const CgStepper *stepper, guint32 x, guint32 y)
{
    guint32 size = stepper->rules.core_size;
    return x + y >= size ? x + y - size : x + y;
}

static void increment(CgStepper *stepper, guint32 address, Field field)
{
    CgInstruction *cell = &stepper->core[address];
    set(cell, field, add(stepper, get(cell, field), 1));
}

static void decrement(CgStepper *stepper, guint32 address, Field field)
{
    CgInstruction *cell = &stepper->core[address];
    set(cell, field, add(stepper, get(cell, field), stepper->rules.core_size - 1));
}

static guint32 reach(const CgStepper *stepper, guint32 pc, guint32 offset, guint32 limit)
{
    return add(stepper, pc, cg_limit_fold(&stepper->rules, limit, offset));
}

/* pMARS 0.9.2 takes an immediate operand from the instruction as it was fetched, even if the A
 * operand has since changed it in the core. A pointer that changes lies within the write limit. */
static inline Operand evaluate(CgStepper *stepper, guint32 pc, const CgInstruction *fetched,
                               CgMode mode, guint32 offset)
{
    const CgRules *rules = &stepper->rules;
    if (mode == CG_MODE_IMMEDIATE)
        return (Operand){pc, pc, rules->pmars == CG_PMARS_0_9_2 ? *fetched : stepper->core[pc]};
    if (mode == CG_MODE_DIRECT) {
        guint32 address = reach(stepper, pc, offset, rules->read_limit);
        return (Operand){address, reach(stepper, pc, offset, rules->write_limit),
                         stepper->core[address]};
    }

    gboolean changes = mode != CG_MODE_A_INDIRECT && mode != CG_MODE_B_INDIRECT;
    guint32 base = cg_limit_fold(rules, changes ? rules->write_limit : rules->read_limit, offset);
    guint32 pointer = add(stepper, pc, base);
    Field field = mode >= CG_MODE_A_INDIRECT ? FIELD_A : FIELD_B;
    cg_stepper_emit(stepper, CG_EVENT_READ, pointer, 0);
    if (mode == CG_MODE_A_PREDECREMENT || mode == CG_MODE_B_PREDECREMENT) {
        decrement(stepper, pointer, field);
        cg_stepper_emit(stepper, CG_EVENT_WRITE, pointer, 0);
    }
    guint32 value = get(&stepper->core[pointer], field);
    guint32 address = reach(stepper, pc, add(stepper, base, value), rules->read_limit);
    Operand operand = {address, reach(stepper, pc, add(stepper, offset, value), rules->write_limit),
                       stepper->core[address]};
    if (mode == CG_MODE_A_POSTINCREMENT || mode == CG_MODE_B_POSTINCREMENT) {
        increment(stepper, pointer, field);
        cg_stepper_emit(stepper, CG_EVENT_WRITE, pointer, 0);
    }
    return operand;
}

static guint32 a_value(const Step *step, guint pair)
{
    return get(&step->a.cell, step->pairs->from[pair]);
}

static guint32 b_value(const Step *step, guint pair)
{
    return get(&step->b.cell, step->pairs->to[pair]);
}

static void report_read(const Step *step, const Operand *operand)
{
    cg_stepper_emit(step->stepper, CG_EVENT_READ, operand->address, 0);
}

static void report_write(const Step *step)
{
    cg_stepper_emit(step->stepper, CG_EVENT_WRITE, step->b.target, 0);
}

static void write_result(const Step *step, guint pair, guint32 value)
{
    set(&step->stepper->core[step->b.target], step->pairs->to[pair], value);
}

static void move(const Step *step)
{
    report_read(step, &step->a);
    if (step->modifier == CG_MOD_I) {
        step->stepper->core[step->b.target] = step->a.cell;
        cg_stepper_emit(step->stepper, CG_EVENT_COPY, step->b.target, step->a.address);
        return;
    }
    for (guint i = 0; i < step->pairs->count; i++)
        write_result(step, i, a_value(step, i));
    report_write(step);
}

static guint32 calculate(const Step *step, guint32 b, guint32 a)
{
    guint32 size = step->stepper->rules.core_size;
    switch (step->opcode) {
    case CG_OP_ADD:
        return add(step->stepper, b, a);
    case CG_OP_SUB:
        return add(step->stepper, b, size - a);
    case CG_OP_MUL:
        return (guint64)b * a % size;
    case CG_OP_DIV:
        return b / a;
    default:
        return b % a;
    }
}

/* FALSE after a division by zero, which still lets the other pair of fields through. */
static gboolean do_arithmetic(const Step *step)
{
    gboolean divides = step->opcode == CG_OP_DIV || step->opcode == CG_OP_MOD;
    guint written = 0;
    report_read(step, &step->a);
    for (guint i = 0; i < step->pairs->count; i++) {
        if (divides && a_value(step, i) == 0)
            continue;
        write_result(step, i, calculate(step, b_value(step, i), a_value(step, i)));
        written++;
    }
    if (written > 0)
        report_write(step);
    return written == step->pairs->count;
}

static gboolean b_values_are(const Step *step, guint32 value)
{
    for (guint i = 0; i < step->pairs->count; i++)
        if (b_value(step, i) != value)
            return FALSE;
    return TRUE;
}

static gboolean jumps(const Step *step)
{
    if (step->opcode == CG_OP_DJN) {
        for (guint i = 0; i < step->pairs->count; i++)
            decrement(step->stepper, step->b.target, step->pairs->to[i]);
        report_write(step);
        return !b_values_are(step, 1);
    }
    report_read(step, &step->b);
    return b_values_are(step, 0) == (step->opcode == CG_OP_JMZ);
}

static gboolean operands_equal(const Step *step)
{
    if (step->modifier == CG_MOD_I)
        return cg_instruction_equal(&step->a.cell, &step->b.cell);
    for (guint i = 0; i < step->pairs->count; i++)
        if (a_value(step, i) != b_value(step, i))
            return FALSE;
    return TRUE;
}

static gboolean skips(const Step *step)
{
    report_read(step, &step->a);
    report_read(step, &step->b);
    if (step->opcode != CG_OP_SLT)
        return operands_equal(step) == (step->opcode != CG_OP_SNE);
    for (guint i = 0; i < step->pairs->count; i++)
        if (a_value(step, i) >= b_value(step, i))
            return FALSE;
    return TRUE;
}

/* P-space cells hold one number, so .F, .X and .I act as .B. */
static void use_pspace(Step *step)
{
    CgStepper *stepper = step->stepper;
    if (step->pairs->count > 1)
        step->pairs = &modifier_pairs[CG_MOD_B];
    report_read(step, &step->a);
    if (step->opcode == CG_OP_LDP) {
        write_result(step, 0, cg_pspace_load(stepper->pspace, stepper->turn, a_value(step, 0)));
        report_write(step);
    } else {
        report_read(step, &step->b);
        cg_pspace_store(stepper->pspace, stepper->turn, b_value(step, 0), a_value(step, 0));
    }
}

static gboolean perform(Step *step)
{
    CgStepper *stepper = step->stepper;
    CgQueue *queue = &stepper->queues[stepper->turn];
    guint32 next = add(stepper, step->pc, 1);
    switch (step->opcode) {
    case CG_OP_DAT:
        return FALSE;
    case CG_OP_MOV:
        move(step);
        break;
    case CG_OP_ADD:
    case CG_OP_SUB:
    case CG_OP_MUL:
    case CG_OP_DIV:
    case CG_OP_MOD:
        if (!do_arithmetic(step))
            return FALSE;
        break;
    case CG_OP_JMP:
        next = step->a.address;
        break;
    case CG_OP_JMZ:
    case CG_OP_JMN:
    case CG_OP_DJN:
        next = jumps(step) ? step->a.address : next;
        break;
    case CG_OP_CMP:
    case CG_OP_SEQ:
    case CG_OP_SNE:
    case CG_OP_SLT:
        next = skips(step) ? add(stepper, next, 1) : next;
        break;
    case CG_OP_LDP:
    case CG_OP_STP:
        use_pspace(step);
        break;
    default:
        break;
    }
    cg_queue_push(queue, next);
    if (step->opcode == CG_OP_SPL && queue->length < stepper->rules.max_processes)
        cg_queue_push(queue, step->a.address);
    return TRUE;
}

gboolean cg_stepper_execute(CgStepper *stepper, guint32 pc)
{
    const CgInstruction fetched = stepper->core[pc];
    Operand a = evaluate(stepper, pc, &fetched, fetched.a_mode, fetched.a);
    Operand b = evaluate(stepper, pc, &fetched, fetched.b_mode, fetched.b);
    const Pairs *pairs = &modifier_pairs[fetched.modifier];
    return perform(&(Step){stepper, pc, fetched.opcode, fetched.modifier, pairs, a, b});
}
