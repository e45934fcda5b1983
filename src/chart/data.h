/* A chart's table read as numbers: what is to be drawn, before any of it has a place. It borrows
 * the chart's values. */
#pragma once

#include "chart/scale.h"
#include "result/chart.h"

/* The distinct values of a column: numbers ascending, anything else as it first appears. */
typedef struct {
    GPtrArray *values; /* const CgValue, or NULL for empty cells */
    guint *of_row;     /* each row's index among them */
    gboolean numeric;
} CgCategories;

typedef struct {
    guint row;
    double key; /* a number, or the index of a step or a line */
    double value;
    double low, high; /* NaN without an interval */
} CgSample;

/* One series, or in a plot one group's part of it. */
typedef struct {
    const CgSeries *series;
    guint colour;
    int lane;        /* its place among marks that stand side by side, or -1 */
    GArray *samples; /* CgSample, by key */
} CgTrace;

typedef enum {
    CG_LINE_ROW,
    CG_LINE_HEADING,
    CG_LINE_FOLD, /* of many rows without names */
} CgRowLineKind;

/* A line of a chart of rows. */
typedef struct {
    CgValue *name;
    CgRowLineKind kind;
    guint row; /* if it is one */
} CgRowLine;

typedef struct {
    CgCategories keys;
    CgCategories groups;
    GArray *lines;  /* CgRowLine; empty unless it is a chart of rows */
    GArray *traces; /* CgTrace, series by series and within each group by group */
    guint traces_per_series;
    guint n_lanes;
    gboolean one_colour; /* all series are about one thing */
    gboolean stepped;    /* keys are indices */
    gboolean has_headings;
    gboolean empty;
    double key_gap; /* the least distance between two keys */
    CgScale key_scale;
    CgScale value_scale;
} CgChartData;

/* cg_table_lookup(), with an empty text as no value. */
const CgValue *cg_chart_cell(const CgTable *table, guint row, const char *column);

CgChartData *cg_chart_data_new(const CgChart *chart);
void cg_chart_data_free(CgChartData *data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgChartData, cg_chart_data_free)
