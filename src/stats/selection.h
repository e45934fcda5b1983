/* How well short tests on common cases rank candidates, found by resampling recorded rounds. */
#pragma once

#include <glib.h>

#define CG_SELECTION_SUBSETS 2000
#define CG_MAX_SELECTION_POINTS 13

typedef struct {
    guint n_candidates;
    guint n_opponents;
    guint32 n_sweeps;
    const float *values; /* of each round: by opponent, then sweep, then candidate */
    const double *truth; /* each candidate's true score */
} CgRoundValues;

typedef struct {
    guint32 appearances; /* rounds for each candidate */
    double correlation;  /* the mean rank correlation with the truth */
    double hit_rate;     /* how often the top pick is truly best; a tie at the top shares the hit */
} CgSelectionPoint;

/* For 8, 16, 32, … appearances. */
typedef struct {
    guint n_points;
    CgSelectionPoint points[CG_MAX_SELECTION_POINTS];
} CgSelectionCurve;

/* The mean over @n_subsets, with up to @most appearances. */
CgSelectionCurve cg_selection_curve(GRand *rand, const CgRoundValues *rounds, guint32 most,
                                    guint n_subsets);

/* Adds @weight times @part to @curve, which starts as all zeros. */
void cg_selection_curve_add(CgSelectionCurve *curve, const CgSelectionCurve *part, double weight);

/* The appearances at which the hit rate first reaches @target, interpolated; 0 if it never does. */
guint32 cg_selection_budget(const CgSelectionCurve *curve, double target);
