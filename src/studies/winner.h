/* What the result of tune or evolve says of its winner. It may come from the store. */
#pragma once

#include "experiment/experiment.h"
#include "result/result.h"
#include "stats/verdict.h"

/* Whether @experiment is one of tune or evolve. */
gboolean cg_experiment_searches(const CgExperiment *experiment);

/* Whether @result is that of a search that has ended, at a stop too, with a confirmed winner. */
gboolean cg_result_has_winner(const CgResult *result);

/* Whether the winner gains on its field and loses on the held-out opponents. */
gboolean cg_winner_overfits(const CgResult *result);

/* What the fresh rounds say of the winner against the original; undecided if it overfits. */
CgVerdict cg_winner_verdict(const CgResult *result);

/* The rounds that chose the winner, over all opponents. FALSE if it is no search. */
gboolean cg_winner_selection_rounds(const CgResult *result, guint64 *rounds);

/* The source of the best so far, borrowed. NULL if there is none yet, and in a tuning of version
 * 0.1.0. */
const char *cg_result_best_source(const CgResult *result);

/* Whether @result is that of a finished search that has not tried everything. If so, the next
 * doubles the budget of its @experiment. */
gboolean cg_result_could_search_longer(const CgResult *result);
void cg_experiment_search_longer(CgExperiment *experiment, const CgResult *result);
