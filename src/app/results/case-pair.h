/* The outcomes of two versions against one opponent, case by case. */
#pragma once

#include "redcode/outcomes.h"

#define CG_NO_CASE G_MAXUINT32

/* It borrows both tables, in which the same cases are played. */
typedef struct {
    const CgOutcomes *old;
    const CgOutcomes *new;
} CgCasePair;

/* 1 if the new version does better in this case, -1 if it does worse, else 0. */
int cg_case_pair_change(CgCasePair pair, CgCase c);

guint32 cg_case_pair_count_changes(CgCasePair pair);

/* The differing case with the nearest position to that of @c. It has the starter of @c, unless no
 * such case differs. CG_NO_CASE if none differs at all. */
CgCase cg_case_pair_nearest_change(CgCasePair pair, CgCase c);

/* The next (1) or previous (-1) differing case in reading order: by starter, then by position, and
 * round at the ends. From CG_NO_CASE it gives the first or the last. */
CgCase cg_case_pair_next_change(CgCasePair pair, CgCase c, int step);
