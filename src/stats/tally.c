#include "stats/tally.h"

#include <math.h>

guint32 cg_tally_rounds(const CgTally *tally)
{
    guint32 rounds = 0;
    for (int value = -CG_TALLY_MAX; value <= CG_TALLY_MAX; value++)
        rounds += cg_tally_count(tally, value);
    return rounds;
}

double cg_tally_mean(const CgTally *tally)
{
    double sum = 0;
    for (int value = -CG_TALLY_MAX; value <= CG_TALLY_MAX; value++)
        sum += 100.0 * value * cg_tally_count(tally, value);
    return sum / MAX(cg_tally_rounds(tally), 1);
}

static double variance(const CgTally *tally)
{
    double mean = cg_tally_mean(tally);
    double sum = 0;
    for (int value = -CG_TALLY_MAX; value <= CG_TALLY_MAX; value++)
        sum += pow(100.0 * value - mean, 2) * cg_tally_count(tally, value);
    return sum / MAX(cg_tally_rounds(tally), 1);
}

double cg_field_mean(const CgTally *tallies, guint n_opponents)
{
    double sum = 0;
    for (guint k = 0; k < n_opponents; k++)
        sum += cg_tally_mean(&tallies[k]);
    return sum / n_opponents;
}

double cg_field_sigma(const CgTally *tallies, guint n_opponents)
{
    double sum = 0;
    for (guint k = 0; k < n_opponents; k++)
        sum += variance(&tallies[k]);
    return sqrt(sum / n_opponents);
}
