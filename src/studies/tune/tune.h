/* Puts the winner of a tuning into a source. */
#pragma once

#include "redcode/rules.h"
#include "result/result.h"

/* Whether it changes numbers of a warrior, and does not make a new one. */
gboolean cg_result_is_tuning(const CgResult *result);

/* @source with the winner's values and no other change; it may have been edited since the run. The
 * caller frees it. */
char *cg_tune_apply(const CgResult *result, const char *source, const CgRules *rules,
                    GError **error);
