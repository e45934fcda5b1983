#include "studies/rounding.h"

#include <math.h>

#define BEST_SCORE 300

/* Sums of many rounds are off by less than this, and one round counts for more. */
#define SLACK 1e-9

static guint digits_apart(double number, double most, guint digits)
{
    double gap = MIN(number, most - number);
    while (gap > SLACK && gap * pow(10, digits) <= 0.5 + SLACK)
        digits++;
    return digits;
}

CgValue *cg_rounded_score(double score, guint digits)
{
    return cg_real(score, digits_apart(score, BEST_SCORE, digits));
}

CgValue *cg_rounded_share(double share, guint digits)
{
    return cg_share(share, digits_apart(100 * share, 100, digits));
}

gboolean cg_shows_in_full(double number, guint digits)
{
    double scale = pow(10, digits);
    return fabs(number - round(number * scale) / scale) <= SLACK;
}
