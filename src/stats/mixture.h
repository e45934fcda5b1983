/* What both kinds of confidence sequence are made of: bets against each possible mean, which is
 * ruled out once their average wealth has grown too far. Means are in points per round. */
#pragma once

#include "stats/moments.h"

/* The sweep that comes next, and what came before it. */
typedef struct {
    guint32 n_cases;
    guint n_opponents;
    guint32 earlier; /* sweeps */
    int origin;      /* which is taken from each value */
    int range;
    gint64 sum; /* of the earlier values */
} CgSweep;

typedef struct {
    double low;
    double high;
} CgEnds;

/* The x at which the mean of exp(@offsets[j] + @slopes[j] · x) is 2 / @risk. Slopes are positive.
 */
double cg_mixture_solve(const double *offsets, const double *slopes, guint n, double risk);
