/* The empirical-Bernstein sequence for sampling without replacement. Use it through sequence.h. */
#pragma once

#include "stats/mixture.h"

/* Starts as all zeros. */
typedef struct {
    double centre; /* A in the formula */
    double weight; /* K · B */
    double squares;
} CgBernstein;

void cg_bernstein_add(CgBernstein *state, const CgSweep *sweep, const gint8 *values);
CgEnds cg_bernstein_ends(const CgBernstein *state, double risk);
double cg_bernstein_margin_at(const CgBernstein *state, const CgSweep *next, guint32 sweeps,
                              double risk);

/* G in the formula. */
double cg_bernstein_boundary(double variance, double risk);
