/* The batch engine's state during a round, laid out for its handlers. A side is a place in the
 * order of play: side 0 is the warrior that starts. */
#pragma once

#include "redcode/instruction.h"
#include "sim/pspace.h"

/* Two cells past the end of the core must still have 16-bit addresses. They hold the wrap kind,
 * which sends a process back to the start, so that stepping and skipping need no check. */
#define CG_MACHINE_GUARD_CELLS 2
#define CG_MACHINE_MAX_CORE (65536 - CG_MACHINE_GUARD_CELLS)
#define CG_MACHINE_MAX_PROCESSES 131072

/* The most cycles in one call of cg_machine_run(). Handlers call each other, and C does not promise
 * to turn those calls into jumps: without optimisation the limit keeps the stack small. */
#define CG_MACHINE_BURST (CG_SPECIALISE ? 2048 : 32)

#define CG_MACHINE_QUEUE_SIZE (2 * CG_MACHINE_MAX_PROCESSES + CG_MACHINE_BURST + 1024)

/* Instructions are copied but never invented, so a pairing has few kinds, numbered as they come. */
enum {
    CG_KIND_EMPTY, /* makes an empty cell all zero bits */
    CG_KIND_WRAP,
    CG_KIND_FIRST_LOADED,
    CG_MAX_KINDS = CG_KIND_FIRST_LOADED + 2 * CG_MAX_LENGTH,
};

/* An instruction without its fields. */
typedef struct {
    guint8 opcode;
    guint8 modifier;
    guint8 a_mode;
    guint8 b_mode;
} CgKind;

/* A further B mode: immediate, but the cell as the A operand has left it, as in pMARS 0.9.5. */
#define CG_MODE_ITSELF CG_N_MODES

static inline CgKind cg_kind_of(const CgInstruction *cell)
{
    return (CgKind){cell->opcode, cell->modifier, cell->a_mode, cell->b_mode};
}

static inline gboolean cg_kind_can_kill(CgKind kind)
{
    return kind.opcode == CG_OP_DAT || kind.opcode == CG_OP_DIV || kind.opcode == CG_OP_MOD;
}

typedef union {
    struct {
        guint16 fields[2]; /* A, then B */
        guint32 kind;
    };
    guint64 bits;
} CgCell;

typedef struct CgMachine CgMachine;

/* Runs one instruction for its side, then calls the other side's handler. @pc0 and @pc1 are where
 * each side runs next. */
typedef void (*CgHandler)(CgMachine *machine, gsize core_size, gsize pc0, gsize pc1);

struct CgMachine {
    CgCell core[CG_MACHINE_MAX_CORE + CG_MACHINE_GUARD_CELLS];
    gsize core_size;
    gsize max_processes;

    /* Each side runs one process a cycle, so both queues have their heads at the same index. */
    guint16 *head; /* in the queue of side 0 */
    const guint16 *last_head;
    gsize processes0;
    gsize processes1;
    CgHandler next0; /* the handler of the cell at the head, looked up a turn ahead */
    CgHandler next1;

    CgPspace *pspace;
    guint starter; /* the warrior on side 0 */
    CgRules rules;

    CgHandler handlers[2][CG_MAX_KINDS];
    CgKind kinds[CG_MAX_KINDS];
    guint16 queues[2 * CG_MACHINE_QUEUE_SIZE]; /* side 0, then side 1 */

    /* cg_limit_fold() of each offset, for the handlers of rules with limits. An offset may be the
     * sum of two. */
    guint16 read_folds[2 * CG_MACHINE_MAX_CORE];
    guint16 write_folds[2 * CG_MACHINE_MAX_CORE];
};

/* Gives @number the meaning @kind, and the fastest handlers for it. */
void cg_machine_define_kind(CgMachine *machine, guint number, CgKind kind);

/* Sets the rules, and defines the empty kind and the guard cells. */
void cg_machine_prepare_core(CgMachine *machine, const CgRules *rules);

/* Runs from 1 to CG_MACHINE_BURST cycles, or until a side has no processes. */
void cg_machine_run(CgMachine *machine, gsize cycles);
