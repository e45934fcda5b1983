/* The stepper's state, shared by its rounds (stepper.c) and its instructions (execute.c). */
#pragma once

#include "sim/pspace.h"
#include "sim/queue.h"
#include "sim/stepper.h"

struct CgStepper {
    CgRules rules;
    guint n_warriors;
    CgWarrior *warriors[CG_MAX_WARRIORS];
    CgQueue queues[CG_MAX_WARRIORS];
    CgInstruction *core;
    CgPspace *pspace;

    guint starter;
    guint turn;
    guint survivors;
    guint32 cycle;
    guint64 steps;
    guint64 steps_left; /* 0 once the round is over */

    CgObserver observer;
    gpointer observer_data;
};

/* Tells the observer what the warrior whose turn it is has done. */
static inline void cg_stepper_emit(const CgStepper *stepper, CgEventKind kind, guint32 address,
                                   guint32 source)
{
    if (stepper->observer)
        stepper->observer(&(CgEvent){kind, stepper->turn, address, source}, stepper->observer_data);
}

/* Runs the instruction at @pc and queues what follows it. FALSE if it kills the process. */
gboolean cg_stepper_execute(CgStepper *stepper, guint32 pc);
