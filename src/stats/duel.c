#include "stats/duel.h"

#include <math.h>

double cg_duel_z(const CgMoments *values)
{
    double lead = values->count > 0 ? values->mean - 0.5 : 0;
    double error = cg_moments_standard_error(values);
    if (error > 0)
        return lead / error;
    return lead == 0 ? 0 : copysign(INFINITY, lead);
}
