/* Head-to-head figures, in which a win counts 1 and a tie ½. */
#pragma once

#include "redcode/case.h"
#include "stats/moments.h"

static inline double cg_duel_value(CgOutcome outcome)
{
    return (outcome - CG_OUTCOME_LOSS) / 2.0;
}

/* Standard errors from an even duel: infinite if the rounds are uneven and all alike. */
double cg_duel_z(const CgMoments *values);
