/* A pairing's table: the outcome of each case, as far as it has been played. */
#pragma once

#include "redcode/case.h"

/* Two bits a case, the first in the low bits of a byte. An unplayed case is zero, so two partial
 * tables merge with a bitwise or. Stored tables use this layout. */
typedef struct {
    guint32 n_cases;
    guint8 bits[];
} CgOutcomes;

static inline gsize cg_outcomes_size(guint32 n_cases)
{
    return ((gsize)n_cases + 3) / 4;
}

/* With nothing played. Free it with g_free(). */
static inline CgOutcomes *cg_outcomes_new(guint32 n_cases)
{
    CgOutcomes *outcomes = g_malloc0(sizeof *outcomes + cg_outcomes_size(n_cases));
    outcomes->n_cases = n_cases;
    return outcomes;
}

static inline CgOutcome cg_outcomes_get(const CgOutcomes *outcomes, CgCase c)
{
    return (outcomes->bits[c / 4] >> (2 * (c % 4))) & 3;
}

/* A case has only one outcome, so this never has to clear another. */
static inline void cg_outcomes_set(CgOutcomes *outcomes, CgCase c, CgOutcome outcome)
{
    outcomes->bits[c / 4] |= (guint8)(outcome << (2 * (c % 4)));
}
