#include "stats/mixture.h"

#include <math.h>

/* The mixture's logarithm is convex, so Newton's method closes in from the point where one bet
 * alone reaches the target, and no term can overflow. */
double cg_mixture_solve(const double *offsets, const double *slopes, guint n, double risk)
{
    const double target = log(n * 2 / risk);
    double x = INFINITY;
    for (guint j = 0; j < n; j++)
        x = fmin(x, (target - offsets[j]) / slopes[j]);
    double excess = 0;
    do {
        double mixture = 0;
        double slope = 0;
        for (guint j = 0; j < n; j++) {
            double term = exp(offsets[j] + slopes[j] * x);
            mixture += term;
            slope += slopes[j] * term;
        }
        excess = log(mixture) - target;
        x -= excess * mixture / slope;
    } while (excess > 1e-6);
    return x;
}
