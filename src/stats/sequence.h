/* A 95% confidence sequence: an interval that holds at every moment at once, so that a player may
 * watch it and stop at will. It is an empirical-Bernstein bound for sampling without replacement;
 * docs/methods.md gives the formula. */
#pragma once

#include "stats/moments.h"

/* Set the first two fields, and leave the rest zero. */
typedef struct {
    guint32 n_cases;
    guint n_opponents;
    guint32 sweeps;
    gint64 sum;
    gint64 squares;
    double centre; /* A in the formula */
    double weight; /* B */
} CgSequence;

/* Adds one sweep: the sum of its point differences, one for each opponent and each within ±3, and
 * the sum of their squares. */
void cg_sequence_add(CgSequence *sequence, gint64 sum, gint64 squares);

/* In points per 100 rounds, within ±300. After the last sweep it is the exact value. */
CgInterval cg_sequence_interval(const CgSequence *sequence);

/* Half the width that the interval will have after @sweeps, if the rest go like those so far. */
double cg_sequence_margin_at(const CgSequence *sequence, guint32 sweeps);

/* G in the formula. */
double cg_sequence_boundary(double variance);
