#include "stats/sequence.h"

#include <math.h>

#define ALPHA 0.05
#define N_BETS 8
#define LARGEST_BET 0.8

void cg_sequence_add(CgSequence *sequence, gint64 sum, gint64 squares)
{
    double share = 1.0 / (sequence->n_cases - sequence->sweeps);
    sequence->centre += (double)sum + (double)sequence->sum * share;
    sequence->weight += sequence->n_cases * share;
    sequence->sum += sum;
    sequence->squares += squares;
    sequence->sweeps++;
}

/* The mixture is convex in g, so Newton's method closes in from the point where one bet alone
 * reaches the target, and no term can overflow. */
double cg_sequence_boundary(double variance)
{
    const double target = N_BETS * 2 / ALPHA;
    double bets[N_BETS];
    double costs[N_BETS];
    double g = INFINITY;
    for (int j = 0; j < N_BETS; j++) {
        bets[j] = ldexp(LARGEST_BET, -j);
        costs[j] = (-log1p(-bets[j]) - bets[j]) * variance;
        g = fmin(g, (log(target) + costs[j]) / bets[j]);
    }
    double step = 0;
    do {
        double mixture = 0;
        double slope = 0;
        for (int j = 0; j < N_BETS; j++) {
            double term = exp(bets[j] * g - costs[j]);
            mixture += term;
            slope += bets[j] * term;
        }
        step = log(mixture / target) * mixture / slope;
        g -= step;
    } while (step > 1e-9 * g);
    return g;
}

CgInterval cg_sequence_interval(const CgSequence *sequence)
{
    if (sequence->sweeps == 0)
        return (CgInterval){0, -300, 300};
    double estimate =
        100.0 * (double)sequence->sum / ((double)sequence->n_opponents * sequence->sweeps);
    if (sequence->sweeps == sequence->n_cases)
        return (CgInterval){estimate, estimate, estimate};

    double margin = 300 * cg_sequence_boundary((double)sequence->squares / 9);
    double scale = sequence->n_opponents * sequence->weight;
    CgInterval interval = {estimate, (100 * sequence->centre - margin) / scale,
                           (100 * sequence->centre + margin) / scale};
    return cg_interval_clip(interval, -300, 300);
}

double cg_sequence_margin_at(const CgSequence *sequence, guint32 sweeps)
{
    if (sweeps >= sequence->n_cases)
        return 0;
    double squares = (double)sequence->squares / MAX(sequence->sweeps, 1) * sweeps;
    double weight = -log1p(-(double)sweeps / sequence->n_cases) * sequence->n_cases;
    return 300 * cg_sequence_boundary(squares / 9) / (sequence->n_opponents * weight);
}
