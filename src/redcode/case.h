/* Cases and outcomes. With the first warrior at address 0, a two-warrior round depends only on the
 * second one's position and on who starts. Cases are numbered by position, then by starter. */
#pragma once

#include "redcode/rules.h"

typedef guint32 CgCase;

/* From the first warrior's side. Stored tables use these values. */
typedef enum {
    CG_OUTCOME_UNPLAYED,
    CG_OUTCOME_LOSS,
    CG_OUTCOME_TIE,
    CG_OUTCOME_WIN,
} CgOutcome;

static inline guint32 cg_case_count(const CgRules *rules)
{
    return 2 * (rules->core_size - 2 * rules->min_distance + 1);
}

/* @starter is 0 for the first warrior and 1 for the second. */
static inline CgCase cg_case_make(const CgRules *rules, guint32 position, guint starter)
{
    return 2 * (position - rules->min_distance) + starter;
}

static inline guint32 cg_case_position(const CgRules *rules, CgCase c)
{
    return rules->min_distance + c / 2;
}

static inline guint cg_case_starter(CgCase c)
{
    return c % 2;
}

/* The same round with the two warriors named in the other order. */
static inline CgCase cg_case_mirror(const CgRules *rules, CgCase c)
{
    return cg_case_count(rules) - 1 - c;
}

static inline CgOutcome cg_outcome_mirror(CgOutcome outcome)
{
    return outcome == CG_OUTCOME_UNPLAYED ? outcome : CG_OUTCOME_WIN + CG_OUTCOME_LOSS - outcome;
}

static inline int cg_outcome_points(CgOutcome outcome)
{
    return outcome == CG_OUTCOME_WIN ? 3 : outcome == CG_OUTCOME_TIE;
}
