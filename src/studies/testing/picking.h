/* What `budget` and `estimators` share: curves of how well short tests pick and rank. */
#pragma once

#include "stats/selection.h"
#include "studies/testing/resampling.h"

/* Refuses if @sweeps of every pairing cannot be held as values, at @bytes each. */
gboolean cg_picking_fits(const CgStudyContext *context, guint32 sweeps, gsize bytes,
                         GError **error);

/* Each warrior's score, or NULL if all are the same. The caller frees it. */
double *cg_picking_truth(const CgCandidates *candidates);

/* On all threads. Every call draws the same subsets. FALSE if the measurement was stopped. */
gboolean cg_picking_curve(CgStudyContext *context, const CgRoundValues *rounds, guint32 most,
                          CgSelectionCurve *curve);

/* Columns "appearances", "correlation" and "hit_rate", and their cells. */
void cg_picking_add_columns(CgTable *table);
void cg_picking_add_cells(CgTable *table, const CgSelectionPoint *point);

/* Charts both curves of such a table, with a line for each @group if that is not NULL. Groups
 * are judged by their rank correlation, so for them that chart comes first. */
void cg_picking_add_charts(CgResult *result, const CgTable *table, const char *group);
