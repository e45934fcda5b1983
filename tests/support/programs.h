/* Warriors from source text or at random, for the tests in this folder. */
#pragma once

#include "asm/assembler.h"

/* The caller unrefs it. */
static inline CgWarrior *assemble(const char *source, const CgRules *rules)
{
    g_autoptr(CgAssembly) assembly = cg_assemble(source, rules);
    g_assert_nonnull(assembly->warrior);
    return cg_warrior_ref(assembly->warrior);
}

static inline guint32 random_below(GRand *rand, guint32 limit)
{
    return g_rand_int_range(rand, 0, (gint32)limit);
}

/* 0 for none, or a divisor of @size. */
static inline guint32 random_limit(GRand *rand, guint32 size)
{
    guint32 limit = 1 + random_below(rand, size);
    while (size % limit != 0)
        limit++;
    return random_below(rand, 3) == 0 ? limit : 0;
}

/* Mostly near zero, so that tests succeed and instructions touch each other. */
static inline guint32 random_field(GRand *rand, guint32 size)
{
    if (random_below(rand, 4) == 0)
        return random_below(rand, size);
    return (2 * size - 2 + random_below(rand, 6)) % size;
}

/* Splits and copies are common, as in real warriors: without them most rounds end at once. */
static inline CgInstruction random_instruction(GRand *rand, guint32 size)
{
    CgInstruction cell;
    cell.opcode = random_below(rand, CG_N_OPCODES);
    cell.modifier = random_below(rand, CG_N_MODIFIERS);
    cell.a_mode = random_below(rand, CG_N_MODES);
    cell.b_mode = random_below(rand, CG_N_MODES);
    cell.a = random_field(rand, size);
    cell.b = random_field(rand, size);
    guint32 bias = random_below(rand, 5);
    if (bias == 0)
        cell.opcode = CG_OP_SPL;
    if (bias == 1) {
        cell.opcode = CG_OP_MOV;
        cell.modifier = CG_MOD_I;
    }
    return cell;
}

static inline CgWarrior *random_warrior(GRand *rand, guint32 length, guint32 size)
{
    g_autofree CgInstruction *code = g_new(CgInstruction, length);
    for (guint32 i = 0; i < length; i++)
        code[i] = random_instruction(rand, size);
    gboolean starts_inside = length > 0 && random_below(rand, 20) > 0;
    CgWarrior *warrior =
        cg_warrior_new(code, length, random_below(rand, starts_inside ? length : size));
    warrior->has_pin = g_rand_boolean(rand);
    warrior->pin = random_below(rand, 2);
    return warrior;
}
