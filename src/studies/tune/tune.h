/* Puts the winner of a tuning run into a source. */
#pragma once

#include "redcode/rules.h"
#include "result/result.h"

/* Whether @result is that of a tuning run that has ended with a winner. */
gboolean cg_tune_has_winner(const CgResult *result);

/* @source with the winner's values and no other change; it may have been edited since the run. The
 * caller frees it. */
char *cg_tune_apply(const CgResult *result, const char *source, const CgRules *rules,
                    GError **error);
