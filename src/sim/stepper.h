/* The plain simulator: any rules, 1 to 36 warriors, one instruction at a time. It defines the
 * behaviour that the batch engine is held to. */
#pragma once

#include "sim/pspace.h"

typedef struct CgStepper CgStepper;

typedef enum {
    CG_EVENT_EXECUTE, /* first in every step */
    CG_EVENT_READ,
    CG_EVENT_WRITE,         /* after the change; increments and decrements count */
    CG_EVENT_COPY,          /* a write of a whole instruction, by MOV.I */
    CG_EVENT_PROCESS_DEATH, /* at the address that killed it */
    CG_EVENT_WARRIOR_DEATH, /* follows the death of its last process */
} CgEventKind;

typedef struct {
    CgEventKind kind;
    guint warrior;
    guint32 address;
    guint32 source; /* CG_EVENT_COPY only: where the instruction came from */
} CgEvent;

typedef void (*CgObserver)(const CgEvent *event, gpointer data);

/* Begins a match with fresh P-space. It holds references to the warriors. @rules must be valid. */
CgStepper *cg_stepper_new(const CgRules *rules, CgWarrior *const *warriors, guint n_warriors);

/* The whole state, P-space included, but not the observer. */
CgStepper *cg_stepper_copy(const CgStepper *stepper);
void cg_stepper_free(CgStepper *stepper);

/* The most bytes that a copy can take, as it stands. */
gsize cg_stepper_size(const CgStepper *stepper);

void cg_stepper_set_observer(CgStepper *stepper, CgObserver observer, gpointer data);

/* Begins a new match: the next round finds P-space fresh. */
void cg_stepper_reset_pspace(CgStepper *stepper);

/* Clears the core and loads each warrior at its position. P-space carries over. */
void cg_stepper_start_round(CgStepper *stepper, const guint32 *positions, guint starter);

/* Runs up to @max_steps instructions, each by the warrior whose turn it is. Returns FALSE once the
 * round is over. */
gboolean cg_stepper_run(CgStepper *stepper, guint64 max_steps);

/* The fields of @instruction must lie within the core. The observer is not told. */
void cg_stepper_set_cell(CgStepper *stepper, guint32 address, const CgInstruction *instruction);

/* Replaces the processes of a living warrior with at least one other. */
void cg_stepper_set_queue(CgStepper *stepper, guint warrior, const guint32 *addresses,
                          guint32 count);
void cg_stepper_set_pspace(CgStepper *stepper, guint warrior, guint32 index, guint32 value);

/* Runs the instruction at @pc for @warrior on a copy, and tells @observer of its reads and writes.
 * FALSE if it would kill the process. */
gboolean cg_stepper_try(const CgStepper *stepper, guint warrior, guint32 pc, CgObserver observer,
                        gpointer data);

gboolean cg_stepper_is_over(const CgStepper *stepper);
guint64 cg_stepper_steps(const CgStepper *stepper); /* instructions run in this round */
guint32 cg_stepper_cycle(const CgStepper *stepper); /* cycles completed in this round */
guint cg_stepper_turn(const CgStepper *stepper);    /* the warrior that moves next */
guint cg_stepper_survivors(const CgStepper *stepper);
const CgInstruction *cg_stepper_core(const CgStepper *stepper);

/* 0 for a dead warrior. */
guint32 cg_stepper_process_count(const CgStepper *stepper, guint warrior);

/* The address of a process; the one at @index 0 runs next. */
guint32 cg_stepper_process_at(const CgStepper *stepper, guint warrior, guint32 index);

/* Cell 0 holds the last round's result. */
guint32 cg_stepper_pspace_at(const CgStepper *stepper, guint warrior, guint32 index);

const CgPspace *cg_stepper_pspace(const CgStepper *stepper);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgStepper, cg_stepper_free)
