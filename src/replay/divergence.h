/* Finds where the same round of two versions of a warrior first goes differently. */
#pragma once

#include "redcode/case.h"
#include "redcode/warrior.h"

#include <gio/gio.h>

typedef struct {
    guint32 cycle; /* from 1; 0 if the rounds never part */
    int address;   /* the cell that differs; -1 if they part because one of them ends */
} CgDivergence;

/* Cells that differ when they are loaded are the edit itself, and never count. Once @cancellable
 * is cancelled, the answer means nothing. */
CgDivergence cg_divergence_find(const CgRules *rules, CgWarrior *const versions[2],
                                CgWarrior *opponent, CgCase round, GCancellable *cancellable);
