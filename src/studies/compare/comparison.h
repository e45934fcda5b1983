/* What a comparison found, as typed values. */
#pragma once

#include "result/result.h"
#include "stats/verdict.h"

typedef struct {
    CgVerdict verdict; /* of the last version against the first */
    CgInterval difference;
    double stored_difference;         /* the exact one beside a sampled result, or NAN */
    gboolean exact_play_would_settle; /* a step that is level or undecided */

    /* Borrowed from the result; either may be NULL. */
    const CgValue *preflight; /* the note on how much the change changes */
    const CgChart *map;       /* sums up the evidence, for where that cannot be shown */
} CgComparison;

gboolean cg_result_is_comparison(const CgResult *result);

/* All zero if @result is no comparison. */
CgComparison cg_comparison_of(const CgResult *result);
