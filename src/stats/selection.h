/* How well short tests on common cases rank candidates, found by resampling recorded rounds. */
#pragma once

#include "stats/ranking.h"

#define CG_SELECTION_SUBSETS 2000
#define CG_MAX_SELECTION_POINTS 13

typedef struct {
    guint n_candidates;
    guint n_opponents;
    guint32 n_sweeps;
    const float *values; /* of each round: by opponent, then sweep, then candidate */
    const double *truth; /* each candidate's true score */
    guint64 resample;    /* unless 0, the seed of a bootstrap sample that stands for the rounds */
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

/* About how many random numbers would take as long as one subset. */
double cg_selection_subset_draws(guint n_candidates, guint32 most);

/* Adds @weight times @part to @curve, which starts as all zeros. */
void cg_selection_curve_add(CgSelectionCurve *curve, const CgSelectionCurve *part, double weight);

/* The appearances at which the hit rate first reaches @target, interpolated; 0 if it never does. */
guint32 cg_selection_budget(const CgSelectionCurve *curve, double target);

/* The rank correlation, averaged over the curve. */
double cg_selection_merit(const CgSelectionCurve *curve);

/* How often cg_selection_lead() is to be drawn, and from how many subsets. */
#define CG_LEAD_DRAWS 20
#define CG_SUBSETS_OF_A_LEAD 400

/* The lead in merit of @rival over @plain, as other luck might have given it: in the @truth, in the
 * subsets and, if they are @sampled, in the recorded rounds. */
double cg_selection_lead(GRand *rand, CgRoundValues rival, CgRoundValues plain,
                         const CgMeasuredScore *truth, gboolean sampled, guint32 most);

/* The lead that luck gives the best of @n_tried rivals once in twenty, from CG_LEAD_DRAWS @leads.
 */
double cg_selection_lucky_lead(const double *leads, guint n_tried);
