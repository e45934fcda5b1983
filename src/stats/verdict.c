#include "stats/verdict.h"

#include <math.h>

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
