#include "stats/moments.h"

#include <math.h>

/* Beyond this, t is within 0.1% of its limit. */
#define MANY_DEGREES 2000

void cg_moments_add(CgMoments *moments, double value)
{
    double distance = value - moments->mean;
    moments->count++;
    moments->mean += distance / (double)moments->count;
    moments->squares += distance * (value - moments->mean);
}

double cg_moments_variance(const CgMoments *moments)
{
    return moments->count < 2 ? 0 : moments->squares / (double)(moments->count - 1);
}

double cg_moments_standard_error(const CgMoments *moments)
{
    return moments->count < 2 ? 0 : sqrt(cg_moments_variance(moments) / (double)moments->count);
}

CgInterval cg_moments_interval(const CgMoments *moments)
{
    return cg_stratified_interval(moments, 1, CG_RISK);
}

CgInterval cg_stratified_interval(const CgMoments *strata, guint n, double risk)
{
    double mean = 0;
    double variance = 0;
    double doubt = 0; /* about that variance */
    gboolean bounded = TRUE;
    for (const CgMoments *stratum = strata; stratum < strata + n; stratum++) {
        double part = pow(cg_moments_standard_error(stratum) / n, 2);
        mean += stratum->mean / n;
        variance += part;
        doubt += part * part / (double)(MAX(stratum->count, 2) - 1);
        bounded &= stratum->count >= 2;
    }
    double margin = bounded ? 0 : INFINITY;
    if (bounded && doubt > 0)
        margin = sqrt(variance) * cg_student_t((guint64)(variance * variance / doubt + 1e-6), risk);
    return (CgInterval){mean, mean - margin, mean + margin};
}

CgInterval cg_general_interval(CgInterval within, const CgMoments *opponents)
{
    double scatter = cg_moments_interval(opponents).high - opponents->mean;
    return (CgInterval){within.estimate,
                        within.estimate - hypot(within.estimate - within.low, scatter),
                        within.estimate + hypot(within.high - within.estimate, scatter)};
}

CgInterval cg_interval_clip(CgInterval interval, double low, double high)
{
    return (CgInterval){CLAMP(interval.estimate, low, high), CLAMP(interval.low, low, high),
                        CLAMP(interval.high, low, high)};
}

/* P(|T| < √df · tan angle), by the finite series for whole degrees of freedom. */
static double student_central_mass(double angle, guint df)
{
    gboolean odd = df % 2 == 1;
    double cosine = cos(angle);
    double term = odd ? cosine : 1;
    double sum = 0;
    for (guint k = odd ? 3 : 2; k <= df; k += 2) {
        sum += term;
        term *= cosine * cosine * (k - 1) / k;
    }
    return odd ? (angle + sin(angle) * sum) / G_PI_2 : sin(angle) * sum;
}

double cg_student_t(guint64 degrees_of_freedom, double risk)
{
    guint df = (guint)MIN(degrees_of_freedom, MANY_DEGREES);
    double low = 0;
    double high = G_PI_2;
    for (int i = 0; i < 40; i++) {
        double middle = (low + high) / 2;
        *(student_central_mass(middle, df) < 1 - risk ? &low : &high) = middle;
    }
    return sqrt(df) * tan(low);
}

static int compare_doubles(const void *a, const void *b)
{
    double x = *(const double *)a;
    double y = *(const double *)b;
    return (x > y) - (x < y);
}

double cg_percentile(double *values, guint n, double share)
{
    qsort(values, n, sizeof *values, compare_doubles);
    double place = share * (n - 1);
    guint below = (guint)place;
    return values[below] + (place - below) * (values[MIN(below + 1, n - 1)] - values[below]);
}
