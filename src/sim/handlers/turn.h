/* What each instruction does in the batch engine, stated once. A handler is take_turn() with a
 * constant side and kind, of which the compiler keeps only the few lines that apply. */
#pragma once

#include "sim/handlers/registers.h"

/* Hides how a value was computed, so that the compiler does not rearrange the sum. */
CG_INLINE gsize opaque(gsize value)
{
    __asm__("" : "+r"(value));
    return value;
}

/* Keeps the enclosing `if` a branch. The processor runs ahead of a branch that it predicts, but has
 * to wait for a conditional move. */
CG_INLINE gsize branched(gsize value)
{
    __asm__ volatile("" : "+r"(value));
    return value;
}

/* @offset comes from memory, so both candidates are one addition away from it. */
CG_INLINE gsize add(gsize size, gsize base, gsize offset)
{
    gssize wrapped = (gssize)(opaque(base - size) + offset);
    return wrapped < 0 ? base + offset : (gsize)wrapped;
}

CG_INLINE gsize increment(gsize size, gsize value)
{
    return G_UNLIKELY(value + 1 == size) ? branched(0) : value + 1;
}

CG_INLINE gsize decrement(gsize size, gsize value)
{
    gsize less = opaque(value - 1);
    gsize last = opaque(size - 1);
    return value ? less : last;
}

/* Where an operand reads and writes, and the cell that it read when it was evaluated. The fields
 * and the whole cell are separate loads, and an instruction uses one or the other. */
typedef struct {
    gsize address;
    gsize target;
    gsize a;
    gsize b;
    guint64 bits;
} Operand;

CG_INLINE Operand read_cell(const CgMachine *machine, gsize address)
{
    const CgCell *cell = &machine->core[address];
    return (Operand){address, address, cell->fields[0], cell->fields[1], cell->bits};
}

CG_INLINE Operand evaluate(CgMachine *machine, gsize size, Operand fetched, guint mode,
                           gsize offset)
{
    if (mode == CG_MODE_IMMEDIATE)
        return fetched;
    gsize pointer = add(size, fetched.address, offset);
    if (mode == CG_MODE_DIRECT)
        return read_cell(machine, pointer);

    guint field = mode < CG_MODE_A_INDIRECT;
    gsize value = machine->core[pointer].fields[field];
    if (mode == CG_MODE_A_PREDECREMENT || mode == CG_MODE_B_PREDECREMENT)
        machine->core[pointer].fields[field] = value = decrement(size, value);
    Operand operand = read_cell(machine, add(size, pointer, value));
    if (mode == CG_MODE_A_POSTINCREMENT || mode == CG_MODE_B_POSTINCREMENT)
        machine->core[pointer].fields[field] = increment(size, value);
    return operand;
}

/* The same under read and write limits. */
CG_INLINE Operand evaluate_limited(CgMachine *machine, gsize size, Operand fetched, guint mode,
                                   gsize offset)
{
    if (mode == CG_MODE_IMMEDIATE)
        return fetched;
    gsize pc = fetched.address;
    if (mode == CG_MODE_DIRECT) {
        Operand operand = read_cell(machine, add(size, pc, machine->read_folds[offset]));
        operand.target = add(size, pc, machine->write_folds[offset]);
        return operand;
    }

    gboolean changes = mode != CG_MODE_A_INDIRECT && mode != CG_MODE_B_INDIRECT;
    gsize base = (changes ? machine->write_folds : machine->read_folds)[offset];
    guint16 *pointer = &machine->core[add(size, pc, base)].fields[mode < CG_MODE_A_INDIRECT];
    gsize value = *pointer;
    if (mode == CG_MODE_A_PREDECREMENT || mode == CG_MODE_B_PREDECREMENT)
        *pointer = value = decrement(size, value);
    Operand operand = read_cell(machine, add(size, pc, machine->read_folds[base + value]));
    operand.target = add(size, pc, machine->write_folds[offset + value]);
    if (mode == CG_MODE_A_POSTINCREMENT || mode == CG_MODE_B_POSTINCREMENT)
        *pointer = increment(size, value);
    return operand;
}

/* Each step of an imp, `mov.i #step, *0`, waits for the cell that the last one wrote. Seeing that
 * the pointer is the instruction itself spares it a second trip through memory. */
CG_INLINE Operand evaluate_b(CgMachine *machine, gsize size, Operand fetched, CgKind kind,
                             gboolean limited)
{
    if (kind.b_mode == CG_MODE_ITSELF)
        return read_cell(machine, fetched.address);
    if (limited)
        return evaluate_limited(machine, size, fetched, kind.b_mode, fetched.b);
    if (kind.opcode == CG_OP_MOV && kind.a_mode == CG_MODE_IMMEDIATE &&
        kind.b_mode == CG_MODE_A_INDIRECT && G_LIKELY(fetched.b == 0))
        return read_cell(machine, branched(add(size, fetched.address, fetched.a)));
    return evaluate(machine, size, fetched, kind.b_mode, fetched.b);
}

/* The values that a modifier pairs up: a[0] with b[0], and for .F, .X and .I also a[1] with b[1].
 * The first result goes to the target's field number @field, the second to the other one. */
typedef struct {
    gboolean two;
    guint field;
    gsize a[2];
    gsize b[2];
} Pairs;

CG_INLINE Pairs pair_fields(guint modifier, Operand a, Operand b)
{
    gboolean from_b = modifier == CG_MOD_B || modifier == CG_MOD_BA;
    gboolean to_b = modifier == CG_MOD_B || modifier == CG_MOD_AB || modifier == CG_MOD_X;
    return (Pairs){modifier >= CG_MOD_F,
                   to_b,
                   {from_b ? a.b : a.a, a.b},
                   {to_b ? b.b : b.a, to_b ? b.a : b.b}};
}

/* FALSE after a division by zero. */
CG_INLINE gboolean calculate(gsize size, guint opcode, guint16 *result, gsize b, gsize a)
{
    if (opcode == CG_OP_MOV)
        *result = a;
    else if (opcode == CG_OP_ADD)
        *result = add(size, b, a);
    else if (opcode == CG_OP_SUB)
        *result = add(size, size - a, b);
    else if (opcode == CG_OP_MUL)
        *result = (guint32)(b * a) % (guint32)size;
    else if (a == 0)
        return FALSE;
    else
        *result = opcode == CG_OP_DIV ? (guint32)b / (guint32)a : (guint32)b % (guint32)a;
    return TRUE;
}

CG_INLINE gboolean write_fields(gsize size, guint opcode, CgCell *target, Pairs p)
{
    gboolean lives = calculate(size, opcode, &target->fields[p.field], p.b[0], p.a[0]);
    if (p.two)
        lives &= calculate(size, opcode, &target->fields[!p.field], p.b[1], p.a[1]);
    return lives;
}

CG_INLINE gboolean jumps(gsize size, guint opcode, CgCell *target, Pairs p)
{
    if (opcode != CG_OP_DJN)
        return ((p.b[0] | (p.two ? p.b[1] : 0)) == 0) == (opcode == CG_OP_JMZ);
    target->fields[p.field] = decrement(size, target->fields[p.field]);
    if (p.two)
        target->fields[!p.field] = decrement(size, target->fields[!p.field]);
    return p.b[0] != 1 || (p.two && p.b[1] != 1);
}

CG_INLINE gboolean skips(CgKind kind, Operand a, Operand b, Pairs p)
{
    if (kind.opcode == CG_OP_SLT)
        return p.a[0] < p.b[0] && (!p.two || p.a[1] < p.b[1]);
    gboolean equal = kind.modifier == CG_MOD_I ? a.bits == b.bits
                                               : p.a[0] == p.b[0] && (!p.two || p.a[1] == p.b[1]);
    return equal == (kind.opcode != CG_OP_SNE);
}

CG_INLINE void use_pspace(CgMachine *machine, guint side, CgKind kind, Operand a, Operand b)
{
    Pairs p = pair_fields(kind.modifier >= CG_MOD_F ? CG_MOD_B : kind.modifier, a, b);
    guint warrior = side ^ machine->starter;
    if (kind.opcode == CG_OP_LDP)
        machine->core[b.target].fields[p.field] = cg_pspace_load(machine->pspace, warrior, p.a[0]);
    else
        cg_pspace_store(machine->pspace, warrior, p.b[0], p.a[0]);
}

#define PROCESS_DIES G_MAXSIZE

/* Returns where the process goes next, which may be a guard cell. */
CG_INLINE gsize perform(CgMachine *machine, gsize size, guint side, CgKind kind, gsize pc,
                        gsize rival_pc, Operand a, Operand b)
{
    CgCell *target = &machine->core[b.target];
    Pairs pairs = pair_fields(kind.modifier, a, b);
    if (kind.opcode == CG_OP_MOV && kind.modifier == CG_MOD_I) {
        target->bits = a.bits;
        /* Nothing else can change a kind whose handler is already looked up. */
        if (G_UNLIKELY(b.target == rival_pc))
            look_up_next(machine, !side, rival_pc);
        return pc + 1;
    }
    switch (kind.opcode) {
    case CG_OP_DAT:
        return PROCESS_DIES;
    case CG_OP_MOV:
    case CG_OP_ADD:
    case CG_OP_SUB:
    case CG_OP_MUL:
    case CG_OP_DIV:
    case CG_OP_MOD:
        return write_fields(size, kind.opcode, target, pairs) ? pc + 1 : PROCESS_DIES;
    case CG_OP_JMP:
        return a.address;
    case CG_OP_JMZ:
    case CG_OP_JMN:
    case CG_OP_DJN:
        return G_LIKELY(jumps(size, kind.opcode, target, pairs)) ? a.address : branched(pc + 1);
    case CG_OP_CMP:
    case CG_OP_SEQ:
    case CG_OP_SNE:
    case CG_OP_SLT:
        return skips(kind, a, b, pairs) ? branched(pc + 2) : pc + 1;
    case CG_OP_LDP:
    case CG_OP_STP:
        use_pspace(machine, side, kind, a, b);
        return pc + 1;
    default:
        return pc + 1;
    }
}

CG_INLINE void take_turn(CgMachine *machine, gsize size, gsize pc0, gsize pc1, guint side,
                         CgKind kind, gboolean limited)
{
    gsize pc = side ? pc1 : pc0;
    Operand fetched = read_cell(machine, pc);
    Operand a = limited ? evaluate_limited(machine, size, fetched, kind.a_mode, fetched.a)
                        : evaluate(machine, size, fetched, kind.a_mode, fetched.a);
    Operand b = evaluate_b(machine, size, fetched, kind, limited);
    pc = perform(machine, size, side, kind, pc, side ? pc0 : pc1, a, b);

    guint16 *queue = queue_of(machine, side);
    gsize processes = processes_of(machine, side);
    if (cg_kind_can_kill(kind) && pc == PROCESS_DIES) {
        set_processes(machine, side, processes - 1);
        if (G_UNLIKELY(processes == 1))
            return;
        pc = queue[1];
    } else {
        queue[processes] = pc;
        if (kind.opcode == CG_OP_SPL && G_LIKELY(processes < machine->max_processes)) {
            queue[processes + 1] = a.address;
            set_processes(machine, side, processes + 1);
        }
        /* A lone process need not wait for its address to come back through memory. */
        if (G_LIKELY(processes > 1))
            pc = branched(queue[1]);
    }

    look_up_next(machine, side, pc);
    if (side == 0)
        CG_HOT(machine, next1)(machine, size, pc, pc1);
    else if (G_LIKELY(++CG_HOT(machine, head) != machine->last_head))
        CG_HOT(machine, next0)(machine, size, pc0, pc);
}
