/* What a tuning run found, and putting its winner into a source. */
#pragma once

#include "redcode/rules.h"
#include "result/result.h"
#include "stats/verdict.h"

/* Whether @result is that of a tuning run that has ended with a winner. */
gboolean cg_tune_has_winner(const CgResult *result);

/* What the fresh rounds say of the winner against the original. */
CgVerdict cg_tune_verdict(const CgResult *result);

/* The rounds that chose the winner, over all opponents. FALSE unless @result has chosen one. */
gboolean cg_tune_selection_rounds(const CgResult *result, guint64 *rounds);

/* @source with the winner's values and no other change; it may have been edited since the run. The
 * caller frees it. */
char *cg_tune_apply(const CgResult *result, const char *source, const CgRules *rules,
                    GError **error);
