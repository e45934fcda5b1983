#include "stats/verdict.h"

#include <math.h>

/* A sequence reaches about this many standard errors from its estimate. Where no outcome differs,
 * it takes about this many rounds to come within a point. */
#define STANDARD_ERRORS 3
#define CALM_ROUNDS 4300

#define LEAST_REACH 1e-3

CgVerdict cg_verdict_of(CgInterval difference, double margin)
{
    if (difference.low > 0)
        return CG_VERDICT_BETTER;
    if (difference.high < 0)
        return CG_VERDICT_WORSE;
    if (difference.low >= -margin && difference.high <= margin)
        return CG_VERDICT_LEVEL;
    return CG_VERDICT_UNDECIDED;
}

guint32 cg_sweeps_to_verdict(const CgSequence *sequence, double margin)
{
    double gap = fabs(cg_sequence_estimate(sequence));
    for (guint32 n = sequence->sweeps + 1; n < sequence->n_cases; n += 1 + n / 20)
        if (cg_sequence_margin_at(sequence, n) < MAX(gap, margin - gap))
            return n;
    return sequence->n_cases;
}

/* The rounds after which an interval reaches @reach points from its estimate. */
static double rounds_to_reach(double reach, double sigma, double all)
{
    double rounds = pow(STANDARD_ERRORS * sigma / reach, 2) + CALM_ROUNDS / reach;
    return rounds * all / (rounds + all);
}

CgRoundRange cg_rounds_to_verdict(CgGap gap, double margin, double all)
{
    double least = MAX(fabs(gap.estimate) - gap.error, 0);
    double most = fabs(gap.estimate) + gap.error;
    double hardest = CLAMP(margin / 2, least, most);
    return (CgRoundRange){
        rounds_to_reach(MAX(MAX(most, margin - least), LEAST_REACH), gap.sigma, all),
        rounds_to_reach(MAX(MAX(hardest, margin - hardest), LEAST_REACH), gap.sigma, all)};
}
