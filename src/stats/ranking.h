/* How far a ranking can be trusted, from its candidates' sweeps on common cases. */
#pragma once

#include <glib.h>

#define CG_BLOCKS 32

/* A candidate's sweep scores, dealt in turn into blocks. Starts as all zeros. */
typedef struct {
    guint32 sweeps;
    double sums[CG_BLOCKS];
} CgBlocks;

static inline void cg_blocks_add(CgBlocks *blocks, double score)
{
    blocks->sums[blocks->sweeps++ % CG_BLOCKS] += score;
}

/* The rank correlation between the odd and the even sweeps. Every candidate needs two. */
double cg_split_half_correlation(const CgBlocks *candidates, guint n);

/* The chance that none truly beats the first. Only what is unplayed of the @all_sweeps is
 * resampled, so an exact result is certain; whole blocks are, so that luck which candidates share
 * cancels. */
double cg_chance_first_is_best(GRand *rand, const CgBlocks *candidates, guint n, double all_sweeps);
