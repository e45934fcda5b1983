/* Charts of made-up figures, in the shapes that studies use. */
#pragma once

#include "result/result.h"

/* Each adds a table and its chart to @result, which owns both. */
CgChart *sample_noise_curve(CgResult *result);
CgChart *sample_opponents(CgResult *result, guint n, CgStyle style);
CgChart *sample_versions(CgResult *result, guint n, CgStyle style);
CgChart *sample_scatter(CgResult *result, guint n);
CgChart *sample_curves(CgResult *result, guint n_groups);
CgChart *sample_matrix(CgResult *result, guint n, gboolean diverging);

/* One point for each of @n @values, against the keys 1, 2, 3… */
CgChart *sample_values(CgResult *result, CgChartKind kind, const double *values, guint n);

/* Adds some of each. */
void sample_gallery(CgResult *result);
