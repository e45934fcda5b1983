#include "stats/sequence.h"

/* A lone score is measured as the difference from a tie in every round. */
static int origin_of(const CgSequence *sequence)
{
    return sequence->of_difference ? 0 : 1;
}

/* How far two of its values can lie apart. */
static int range_of(const CgSequence *sequence)
{
    return sequence->of_difference ? 6 : 3;
}

static double risk_of(const CgSequence *sequence)
{
    return sequence->halves_risk ? CG_RISK / 2 : CG_RISK;
}

static CgSweep next_sweep(const CgSequence *sequence)
{
    return (CgSweep){sequence->n_cases,   sequence->n_opponents, sequence->sweeps,
                     origin_of(sequence), range_of(sequence),    sequence->sum};
}

void cg_sequence_add(CgSequence *sequence, const gint8 *values, gint32 *sums)
{
    CgSweep sweep = next_sweep(sequence);
    if (sequence->kind == CG_SEQUENCE_BETTING)
        cg_betting_add(&sequence->betting, &sweep, values, sums);
    else
        cg_bernstein_add(&sequence->bernstein, &sweep, values);
    for (guint k = 0; k < sequence->n_opponents; k++) {
        sums[k] += values[k] - sweep.origin;
        sequence->sum += values[k] - sweep.origin;
    }
    sequence->sweeps++;
}

double cg_sequence_estimate(const CgSequence *sequence)
{
    double rounds = (double)sequence->n_opponents * sequence->sweeps;
    return 100.0 * (double)sequence->sum / MAX(rounds, 1) + 100 * origin_of(sequence);
}

CgInterval cg_sequence_interval(const CgSequence *sequence)
{
    double estimate = cg_sequence_estimate(sequence);
    double least = sequence->of_difference ? -300 : 0;
    if (sequence->sweeps == 0)
        return (CgInterval){estimate, least, 300};
    if (sequence->sweeps == sequence->n_cases)
        return (CgInterval){estimate, estimate, estimate};

    gboolean bets = sequence->kind == CG_SEQUENCE_BETTING;
    CgEnds ends = bets ? cg_betting_ends(&sequence->betting, risk_of(sequence))
                       : cg_bernstein_ends(&sequence->bernstein, risk_of(sequence));
    CgInterval interval = {estimate, 100 * (ends.low + origin_of(sequence)),
                           100 * (ends.high + origin_of(sequence))};
    /* Late sweeps weigh more in the ends than in the estimate, which can leave it outside. */
    if (bets)
        interval =
            (CgInterval){estimate, MIN(interval.low, estimate), MAX(interval.high, estimate)};
    return cg_interval_clip(interval, least, 300);
}

double cg_sequence_margin_at(const CgSequence *sequence, guint32 sweeps)
{
    if (sweeps >= sequence->n_cases)
        return 0;
    CgSweep next = next_sweep(sequence);
    double risk = risk_of(sequence);
    return 100 * (sequence->kind == CG_SEQUENCE_BETTING
                      ? cg_betting_margin_at(&sequence->betting, &next, sweeps, risk)
                      : cg_bernstein_margin_at(&sequence->bernstein, &next, sweeps, risk));
}
