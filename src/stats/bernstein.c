#include "stats/bernstein.h"

#include <math.h>

#define N_BETS 8
#define LARGEST_BET 0.8

void cg_bernstein_add(CgBernstein *state, const CgSweep *sweep, const gint8 *values)
{
    double share = 1.0 / (sweep->n_cases - sweep->earlier);
    gint64 sum = 0;
    for (guint k = 0; k < sweep->n_opponents; k++) {
        int d = values[k] - sweep->origin;
        sum += d;
        state->squares += d * d;
    }
    state->centre += (double)sum + (double)sweep->sum * share;
    state->weight += sweep->n_cases * share * sweep->n_opponents;
}

double cg_bernstein_boundary(double variance, double risk)
{
    double bets[N_BETS];
    double offsets[N_BETS];
    for (int j = 0; j < N_BETS; j++) {
        bets[j] = ldexp(LARGEST_BET, -j);
        offsets[j] = (log1p(-bets[j]) + bets[j]) * variance;
    }
    return cg_mixture_solve(offsets, bets, N_BETS, risk);
}

CgEnds cg_bernstein_ends(const CgBernstein *state, double risk)
{
    double margin = 3 * cg_bernstein_boundary(state->squares / 9, risk);
    return (CgEnds){(state->centre - margin) / state->weight,
                    (state->centre + margin) / state->weight};
}

double cg_bernstein_margin_at(const CgBernstein *state, const CgSweep *next, guint32 sweeps,
                              double risk)
{
    double squares = state->squares / MAX(next->earlier, 1) * sweeps;
    double weight = -log1p(-(double)sweeps / next->n_cases) * next->n_cases;
    return 3 * cg_bernstein_boundary(squares / 9, risk) / (next->n_opponents * weight);
}
