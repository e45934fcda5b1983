/* Exact values that the store already holds. A sampled result keeps the figures of its seed,
 * whatever is stored, so these are only shown beside it and never recorded. */
#pragma once

#include "studies/context.h"

/* Both tell @context the exact value, if every case is stored. */
void cg_recall_scores(CgStudyContext *context, const CgCandidates *candidates);
void cg_recall_difference(CgStudyContext *context, const CgRunningInterval *step);

/* Puts that first among the notes of a sampled @result. A difference also becomes the figure
 * "exact_difference". */
void cg_show_recalled(CgResult *result, const CgStudyContext *context);

/* Whether @store holds every case of @experiment's warriors against its opponents, so that an exact
 * result costs no round. It assembles them and reads the disk. */
gboolean cg_experiment_is_stored(const CgExperiment *experiment, CgRoundStore *store);
