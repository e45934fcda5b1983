/* The lines of a chart of rows. A long chart names only the highest and the lowest rows of each
 * group, and folds those between into a few lines, where their marks stand close together. */
#pragma once

#include "chart/data.h"

/* Fills in the lines of @data, whose groups have been read. Each row gets its place among the
 * lines in @keys, or NaN if a fold has no room for its mark. */
void cg_chart_read_lines(CgChartData *data, const CgChart *chart, double *keys);

/* Whether the mark at @key lies in a fold. */
gboolean cg_chart_is_folded(const CgChartData *data, double key);
