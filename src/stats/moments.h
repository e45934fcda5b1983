/* Means, variances and the classical 95% intervals. */
#pragma once

#include <glib.h>

/* The share of runs in which an interval may miss. */
#define CG_RISK 0.05

typedef struct {
    double estimate;
    double low;
    double high;
} CgInterval;

/* Starts as all zeros. */
typedef struct {
    guint64 count;
    double mean;
    double squares; /* of the distances from the mean */
} CgMoments;

void cg_moments_add(CgMoments *moments, double value);

/* With n − 1; 0 for fewer than two values. */
double cg_moments_variance(const CgMoments *moments);
double cg_moments_standard_error(const CgMoments *moments);

/* Student's interval for the mean; unbounded for fewer than two values. It holds only if the count
 * was fixed in advance. */
CgInterval cg_moments_interval(const CgMoments *moments);

/* For the mean against all opponents like those of a field. It joins the doubt that is left @within
 * the field to the scatter among its opponents' estimates, in @opponents. */
CgInterval cg_general_interval(CgInterval within, const CgMoments *opponents);

CgInterval cg_interval_clip(CgInterval interval, double low, double high);

/* For the mean of the means of @n @strata, with Welch's degrees of freedom; as above otherwise. */
CgInterval cg_stratified_interval(const CgMoments *strata, guint n, double risk);

/* What Student's t exceeds in size with the chance @risk. */
double cg_student_t(guint64 degrees_of_freedom, double risk);

/* Interpolated; sorts @values. */
double cg_percentile(double *values, guint n, double share);
