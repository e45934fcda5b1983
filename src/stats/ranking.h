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

/* The chance that none truly beats the first, which has the highest score. */
double cg_chance_first_is_best(GRand *rand, const CgMeasuredScore *candidates, guint n);
