/* Both give NAN when either list does not vary. */
#pragma once

#include <glib.h>

double cg_correlation(const double *x, const double *y, guint n);

/* Spearman's, with tied values sharing their mean rank. */
double cg_rank_correlation(const double *x, const double *y, guint n);
