/* The difference between two versions on common cases, and the words for it. */
#pragma once

#include "stats/verdict.h"
#include "studies/context.h"

/* All take a running interval with a baseline: the old version. */
gboolean cg_step_is_identical(const CgRunningInterval *step);
CgInterval cg_step_difference(const CgRunningInterval *step);

/* Whole matches are judged only once all that were planned are played. */
CgVerdict cg_step_verdict(const CgStudyContext *context, const CgRunningInterval *step);

CgValue *cg_verdict_keyword(CgVerdict verdict);

/* NULL is undecided. */
CgVerdict cg_verdict_from_keyword(const CgValue *keyword);

/* Such as "v4 is better than v3 against this field, by +2.6 points (+0.4 to +4.8)." A difference
 * is always the new version minus the old one. */
CgValue *cg_step_sentence(const CgStudyContext *context, const CgRunningInterval *step);

/* A difference with its sign, and with the decimals that show it. */
CgValue *cg_step_size(double difference);

void cg_add_difference_cells(CgTable *table, CgInterval difference);

/* A difference chart's axis, and its line at zero. */
void cg_chart_differences(CgChart *chart, const char *column);

/* Adds each opponent's difference as a table and a forest plot, and says whether it is general. */
void cg_describe_breadth(CgResult *result, const CgRunningInterval *step);
