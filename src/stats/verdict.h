/* What an interval for a difference lets one say. */
#pragma once

#include "stats/sequence.h"

/* A difference within this many points counts as level, unless the user sets another. */
#define CG_DEFAULT_MARGIN 2.0

typedef enum {
    CG_VERDICT_UNDECIDED,
    CG_VERDICT_IDENTICAL,
    CG_VERDICT_BETTER,
    CG_VERDICT_WORSE,
    CG_VERDICT_LEVEL,
} CgVerdict;

/* Never CG_VERDICT_IDENTICAL, which only the load images can tell. */
CgVerdict cg_verdict_of(CgInterval difference, double margin);

/* The sweeps in all at which a verdict would come, if the rest go like those so far. */
guint32 cg_sweeps_to_verdict(const CgSequence *sequence, double margin);

typedef struct {
    double fewest;
    double most;
} CgRoundRange;

/* A gap as far as it is known. */
typedef struct {
    double estimate;
    double error; /* one standard error */
    double sigma; /* of a round */
} CgGap;

/* About the rounds that a verdict on @gap takes, if it is as easy and as hard as its error allows,
 * out of @all. It is rough, but needs no sequence. */
CgRoundRange cg_rounds_to_verdict(CgGap gap, double margin, double all);
