/* Figures whose rounding must not mislead. */
#pragma once

#include "result/value.h"

/* A score, and a share of the rounds. Each takes more than @digits where those would show it as
 * all or as nothing, and it is not. */
CgValue *cg_rounded_score(double score, guint digits);
CgValue *cg_rounded_share(double share, guint digits);

/* Whether @number is shown in full with @digits, so that it may be called exact. */
gboolean cg_shows_in_full(double number, guint digits);
