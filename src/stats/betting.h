/* The betting sequence. It centres each opponent on its own running mean, keeps the exact
 * logarithm, and raises its bets as the table runs out. Use it through sequence.h. */
#pragma once

#include "stats/mixture.h"

#define CG_N_BETS 5

/* Starts as all zeros. The first index is the side: for the low end, then for the high one. */
typedef struct {
    double wealth[2][CG_N_BETS]; /* W in the formula, but for the factors */
    double weights[CG_N_BETS];   /* B */

    /* The latest rounds' factors are multiplied up, so that a round costs no logarithm. */
    double factors[2][CG_N_BETS];
    guint n_factors;

    double squares; /* of the distances from the running means, for forecasts */
} CgBetting;

/* @sums holds each opponent's earlier values. */
void cg_betting_add(CgBetting *state, const CgSweep *sweep, const gint8 *values,
                    const gint32 *sums);
CgEnds cg_betting_ends(const CgBetting *state, double risk);
double cg_betting_margin_at(const CgBetting *state, const CgSweep *next, guint32 sweeps,
                            double risk);
