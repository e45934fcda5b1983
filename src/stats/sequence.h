/* A confidence sequence: an interval that holds at every moment at once, so that a player may
 * watch it and stop at will. docs/methods.md gives the formulas. */
#pragma once

#include "stats/bernstein.h"
#include "stats/betting.h"

typedef enum {
    CG_SEQUENCE_BETTING,
    CG_SEQUENCE_BERNSTEIN, /* wider; the first edition of the methods has it */
} CgSequenceKind;

/* Set the first three fields, perhaps the next two, and leave the rest zero. */
typedef struct {
    guint32 n_cases;
    guint n_opponents;
    gboolean of_difference; /* between two warriors' points; else of one warrior's */
    CgSequenceKind kind;
    gboolean halves_risk; /* 97.5% and not 95%, for one of the two parts of an interval */

    guint32 sweeps;
    gint64 sum; /* of the differences, or of the points above a tie */
    union {
        CgBetting betting;
        CgBernstein bernstein;
    };
} CgSequence;

/* Adds one sweep: for each opponent, the points of a round or their difference. @sums is the
 * sequence's memory of each opponent, which the caller keeps for it and starts as zeros. */
void cg_sequence_add(CgSequence *sequence, const gint8 *values, gint32 *sums);

/* In points per 100 rounds. The estimate alone is much quicker to find than its interval. After the
 * last sweep both are the exact value. */
double cg_sequence_estimate(const CgSequence *sequence);
CgInterval cg_sequence_interval(const CgSequence *sequence);

/* Half the width that the interval will have after @sweeps, if the rest go like those so far. */
double cg_sequence_margin_at(const CgSequence *sequence, guint32 sweeps);
