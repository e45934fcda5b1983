/* The description of a chart. A chart is a view of one table and names its columns, so there is a
 * table behind every chart. Rows with no value in a series' column are left out of that series.
 * Ids are interned strings, which nobody frees. */
#pragma once

#include "result/table.h"

typedef enum {
    /* Numbers against the key column. A key that is no number makes evenly spaced, named steps.
     * The group column splits each series into one line for each group. */
    CG_CHART_PLOT,
    /* One line for each row, named by the key column, with the values across: a forest plot or
     * bars. The group column gives headings. */
    CG_CHART_ROWS,
    /* A heat map of the first series: the key column across, the group column down. */
    CG_CHART_GRID,
} CgChartKind;

typedef enum {
    CG_STYLE_LINE,   /* an interval is a band */
    CG_STYLE_DASHED, /* an estimate or a formula */
    CG_STYLE_POINTS, /* an interval is a whisker */
    CG_STYLE_BARS,
} CgStyle;

typedef struct {
    CgValue *label; /* NULL keeps it out of the legend */
    CgStyle style;
    const char *column;
    const char *low; /* the columns of an interval, or NULL */
    const char *high;
    guint colour; /* an index into the palette; series about one thing share it */
} CgSeries;

typedef struct {
    CgValue *label;
    gboolean logarithmic;
    gboolean from_zero;
} CgAxis;

/* A reference line, which the axis stretches to include. In a heat map, the neutral value. */
typedef struct {
    gboolean on_key_axis;
    double position;
    CgValue *label; /* may be NULL */
} CgGuide;

typedef struct {
    const char *id;
    CgChartKind kind;
    CgValue *title;
    CgValue *subtitle;    /* may be NULL */
    const CgTable *table; /* borrowed from the same result */
    const char *key;
    const char *group; /* may be NULL */
    const char *name;  /* may be NULL: the column that names a row under the pointer */
    CgAxis key_axis;
    CgAxis value_axis;
    GArray *series; /* CgSeries */
    GArray *guides; /* CgGuide */
} CgChart;

CgChart *cg_chart_new(const char *id, CgChartKind kind, CgValue *title, const CgTable *table,
                      const char *key);

/* A copy to annotate, which borrows the same table. */
CgChart *cg_chart_copy(const CgChart *chart);
void cg_chart_free(CgChart *chart);

void cg_chart_add_series(CgChart *chart, CgSeries series);
void cg_chart_add_guide(CgChart *chart, CgGuide guide);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgChart, cg_chart_free)
