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
