/* How far a ranking can be trusted, from its candidates' sweeps on common cases. */
#pragma once

#include <glib.h>

#define CG_BLOCKS 32

/* A score with the luck that may be in it: the sum of the @luck, each weighted with a standard
 * normal deviate that all candidates share, and of @own_luck with one of its own. */
typedef struct {
    double score;
    double halves[2]; /* the scores of the even and of the odd sweeps */
    double luck[CG_BLOCKS];
    double own_luck;
} CgMeasuredScore;

/* The rank correlation between the halves. */
double cg_split_half_correlation(const CgMeasuredScore *candidates, guint n);

/* One draw of the luck, given the CG_BLOCKS shared @deviates. */
double cg_draw_luck(GRand *rand, const CgMeasuredScore *measured, const double *deviates);

/* The chance that none truly beats the first, which has the highest score. The best of many is
 * partly lucky, the more so the less the candidates really differ, so that is estimated too. */
double cg_chance_first_is_best(GRand *rand, const CgMeasuredScore *scores, guint n);
