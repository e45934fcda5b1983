/* What any study's result says, as typed values. These and each study's own accessors know the ids
 * of figures and tables, so that no front end has to. They also read results from the store. */
#pragma once

#include "experiment/experiment.h"
#include "result/result.h"
#include "stats/moments.h"
#include "stats/verdict.h"

guint cg_result_opponent_count(const CgResult *result);

/* The sentence that names its rules and says why they are those; NULL if it has none. */
const CgValue *cg_result_hill_reason(const CgResult *result);

/* What a comparison says of its last version, or the fresh rounds of a tuning run of its winner. */
CgVerdict cg_result_verdict(const CgResult *result);

/* The rounds of each pairing of the warrior in @file; with NULL, of the average warrior. */
guint32 cg_result_pairing_rounds(const CgResult *result, const CgExperiment *experiment,
                                 const char *file);

/* The score against the field of the warrior under test in @file, if @result has one. */
gboolean cg_result_score_of(const CgResult *result, const char *file, CgInterval *score);

/* From each file that @result mentions to its warrior's name, a CgValue. The caller frees the
 * table, which borrows both. */
GHashTable *cg_result_names_by_file(const CgResult *result);
