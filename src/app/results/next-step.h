/* What naturally follows from a finding. */
#pragma once

#include "result/result.h"

typedef enum {
    CG_NEXT_NOTHING,
    CG_NEXT_EXACT, /* every case would settle a difference that is still level or undecided */
    CG_NEXT_APPLY, /* tuning has confirmed a gain */
    CG_NEXT_APPLY_ANYWAY, /* tuning has a winner, but no gain to show for it */
} CgNextStep;

CgNextStep cg_next_step(const CgResult *result);
