/* A family: the specialised handlers of one opcode and modifier, for each pair of modes and side.
 */
#pragma once

/* These passes change nothing in a handler, and take a fifth of its build time. clang-tidy would
 * refuse them as command-line options. */
#if CG_SPECIALISE && !defined(__clang__)
#pragma GCC optimize("no-ipa-modref", "no-ipa-pure-const", "no-thread-jumps", "no-tree-bit-ccp")
#pragma GCC optimize("no-tree-dominator-opts", "no-tree-loop-optimize", "no-tree-pta")
#endif

#include "sim/handlers/turn.h"

/* A file defines it as TRUE for handlers that keep to read and write limits. */
#ifndef CG_LIMITED
#define CG_LIMITED FALSE
#endif

typedef struct {
    guint8 opcode; /* CG_N_OPCODES ends a list */
    guint8 modifier;
    CgHandler handlers[CG_N_MODES][CG_N_MODES][2];
} CgFamily;

extern const CgFamily cg_move_families[];
extern const CgFamily cg_sum_families[];
extern const CgFamily cg_jump_families[];
extern const CgFamily cg_skip_families[];
extern const CgFamily cg_limited_families[];

/* The modes, by number, that an operand is specialised for. One whose value is UNUSED matters only
 * for its increment or decrement. A macro cannot call itself, so each operand has its own lists. */
/* clang-format off */
#define CG_A_UNUSED(X, ...) \
    X(__VA_ARGS__, 0) X(__VA_ARGS__, 3) X(__VA_ARGS__, 4) X(__VA_ARGS__, 6) X(__VA_ARGS__, 7)
#define CG_B_UNUSED(X, ...) \
    X(__VA_ARGS__, 0) X(__VA_ARGS__, 3) X(__VA_ARGS__, 4) X(__VA_ARGS__, 6) X(__VA_ARGS__, 7)
#define CG_A_USED(X, ...) \
    CG_A_UNUSED(X, __VA_ARGS__) X(__VA_ARGS__, 1) X(__VA_ARGS__, 2) X(__VA_ARGS__, 5)
#define CG_B_USED(X, ...) \
    CG_B_UNUSED(X, __VA_ARGS__) X(__VA_ARGS__, 1) X(__VA_ARGS__, 2) X(__VA_ARGS__, 5)

/* Opcode and modifier are fixed in a step of their own: the compiler then prunes take_turn() once
 * for the family instead of once for each handler, and builds a quarter sooner. */
#define CG_TURN(op, mod, side) \
    CG_INLINE void op##_##mod##_##side(CgMachine *machine, gsize size, gsize pc0, gsize pc1, \
                                       guint a, guint b) \
    { \
        take_turn(machine, size, pc0, pc1, side, (CgKind){CG_OP_##op, CG_MOD_##mod, a, b}, \
                  CG_LIMITED); \
    }
#define CG_HANDLER(op, mod, a, b, side) \
    static void op##_##mod##_##a##b##_##side(CgMachine *machine, gsize size, gsize pc0, gsize pc1) \
    { \
        op##_##mod##_##side(machine, size, pc0, pc1, a, b); \
    }
#define CG_HANDLERS(op, mod, a, b) CG_HANDLER(op, mod, a, b, 0) CG_HANDLER(op, mod, a, b, 1)
#define CG_ENTRY(op, mod, a, b) [a][b] = {op##_##mod##_##a##b##_0, op##_##mod##_##a##b##_1},

#define CG_FAMILY_HANDLERS(op, mod, a_use, b_use) \
    CG_TURN(op, mod, 0) CG_TURN(op, mod, 1) CG_A_##a_use(CG_B_##b_use, CG_HANDLERS, op, mod)
#define CG_FAMILY_ENTRY(op, mod, a_use, b_use) \
    {CG_OP_##op, CG_MOD_##mod, {CG_A_##a_use(CG_B_##b_use, CG_ENTRY, op, mod)}},

/* @LIST calls its argument with each family's opcode, modifier, and use of either operand. */
#if CG_SPECIALISE && !defined(__clang_analyzer__)
#define CG_DEFINE_FAMILIES(name, LIST) \
    LIST(CG_FAMILY_HANDLERS) const CgFamily name[] = {LIST(CG_FAMILY_ENTRY) {CG_N_OPCODES}}
#else
#define CG_DEFINE_FAMILIES(name, LIST) const CgFamily name[] = {{CG_N_OPCODES}}
#endif
/* clang-format on */
