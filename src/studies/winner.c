#include "studies/winner.h"

#include "studies/step.h"

static gboolean searches(const char *kind)
{
    const CgStudy *study = cg_study_find(kind);
    return study && study->settings & CG_TAKES_SEARCH;
}

gboolean cg_experiment_searches(const CgExperiment *experiment)
{
    return searches(experiment->kind);
}

gboolean cg_result_has_winner(const CgResult *result)
{
    if (!searches(result->kind) || result->state == CG_RESULT_RUNNING)
        return FALSE;
    if (cg_result_best_source(result))
        return cg_named_values_find(result->figures, "score") != NULL;
    return result->state == CG_RESULT_FINISHED && cg_result_find_table(result, "values");
}

static CgVerdict verdict_at(const CgResult *result, const char *key)
{
    return cg_verdict_from_keyword(cg_named_values_find(result->figures, key));
}

gboolean cg_winner_overfits(const CgResult *result)
{
    return verdict_at(result, "verdict") == CG_VERDICT_BETTER &&
           verdict_at(result, "holdout_verdict") == CG_VERDICT_WORSE;
}

CgVerdict cg_winner_verdict(const CgResult *result)
{
    return cg_winner_overfits(result) ? CG_VERDICT_UNDECIDED : verdict_at(result, "verdict");
}

gboolean cg_winner_selection_rounds(const CgResult *result, guint64 *rounds)
{
    const CgTable *gains = cg_result_find_table(result, "gains");
    const CgValue *selection = gains && cg_table_row_count(gains) > 0
                                   ? cg_table_lookup(gains, 0, "rounds")
                                   : cg_named_values_find(result->figures, "selection_rounds");
    if (selection)
        *rounds = (guint64)selection->number;
    return selection != NULL;
}

const char *cg_result_best_source(const CgResult *result)
{
    const CgValue *source = cg_named_values_find(result->figures, "source");
    return source && searches(result->kind) ? source->text : NULL;
}

void cg_experiment_search_longer(CgExperiment *experiment, const CgResult *result)
{
    guint32 reached = (guint32)cg_named_values_find(result->figures, "generations")->number;
    experiment->seconds = MIN(2 * experiment->seconds, CG_MAX_SECONDS);
    experiment->generations = experiment->seconds > 0 ? 0 : MIN(2 * reached, CG_MAX_GENERATIONS);
}

gboolean cg_result_could_search_longer(const CgResult *result)
{
    const CgValue *exhausted = cg_named_values_find(result->figures, "all_tried");
    return result->state == CG_RESULT_FINISHED && exhausted && exhausted->number == 0;
}
