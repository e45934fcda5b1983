#include "stats/correlation.h"

#include "stats/moments.h"

#include <math.h>

double cg_correlation(const double *x, const double *y, guint n)
{
    CgMoments of_x = {0};
    CgMoments of_y = {0};
    for (guint i = 0; i < n; i++) {
        cg_moments_add(&of_x, x[i]);
        cg_moments_add(&of_y, y[i]);
    }
    if (of_x.squares == 0 || of_y.squares == 0)
        return NAN;
    double products = 0;
    for (guint i = 0; i < n; i++)
        products += (x[i] - of_x.mean) * (y[i] - of_y.mean);
    return products / sqrt(of_x.squares * of_y.squares);
}

static int compare_through(const void *a, const void *b)
{
    double x = **(const double *const *)a;
    double y = **(const double *const *)b;
    return (x > y) - (x < y);
}

static double *ranks_of(const double *values, guint n)
{
    g_autofree const double **order = g_new(const double *, n);
    for (guint i = 0; i < n; i++)
        order[i] = &values[i];
    qsort(order, n, sizeof *order, compare_through);

    double *ranks = g_new0(double, n);
    for (guint first = 0, end = 0; first < n; first = end) {
        for (end = first + 1; end < n && *order[end] == *order[first];)
            end++;
        for (guint i = first; i < end; i++)
            ranks[order[i] - values] = (first + end - 1) / 2.0;
    }
    return ranks;
}

double cg_rank_correlation(const double *x, const double *y, guint n)
{
    g_autofree double *x_ranks = ranks_of(x, n);
    g_autofree double *y_ranks = ranks_of(y, n);
    return cg_correlation(x_ranks, y_ranks, n);
}
