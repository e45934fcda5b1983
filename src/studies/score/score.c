/* Each warrior's score against a field. */
#include "studies/advice.h"
#include "studies/by-class.h"
#include "studies/catalogue.h"
#include "studies/describe.h"
#include "studies/rare.h"
#include "studies/rounding.h"
#include "studies/stored.h"

#include <glib/gi18n.h>

static const CgRunningInterval *best_of(const CgCandidates *candidates)
{
    const CgRunningInterval *best = cg_candidates_interval(candidates, 0);
    for (guint i = 1; i < candidates->items->len; i++)
        if (cg_running_interval_overall(cg_candidates_interval(candidates, i)).estimate >
            cg_running_interval_overall(best).estimate)
            best = cg_candidates_interval(candidates, i);
    return best;
}

static CgValue *finding(const CgStudyContext *context, const CgCandidates *candidates)
{
    const CgRunningInterval *best = best_of(candidates);
    if (best->sweeps == 0)
        return cg_describe_nothing_yet();
    const char *message = NULL;
    if (candidates->items->len > 1)
        message = N_("{name} has the highest score against {field}: {score}.");
    else if (cg_running_interval_is_exact(best) &&
             cg_shows_in_full(cg_running_interval_estimate(best), 1))
        message = N_("{name} scores exactly {score} against {field}.");
    else
        message = N_("{name} scores {score} against {field}.");
    return cg_phrase(message, "name", cg_text(best->sample->warrior->name), "score",
                     cg_describe_score(cg_running_interval_overall(best)), "field",
                     cg_describe_field(context->opponents));
}

static void chart_several(CgResult *result, const CgTable *scores, const CgTable *opponents)
{
    cg_chart_scores(result, scores);

    CgChart *grid =
        cg_result_add_chart(result, "opponents", CG_CHART_GRID,
                            cg_phrase("Score against each opponent"), opponents, "warrior");
    grid->group = "name";
    grid->value_axis = cg_score_axis();
    cg_chart_add_series(grid, (CgSeries){.column = "score"});
}

static CgResult *describe(const CgStudyContext *context, const CgCandidates *candidates)
{
    guint n = candidates->items->len;
    const CgRunningInterval *first = cg_candidates_interval(candidates, 0);
    CgValue *field = cg_describe_field(context->opponents);
    CgResult *result = cg_describe_study(
        context, n == 1 ? cg_phrase("Score of {name} against {field}", "name",
                                    cg_text(first->sample->warrior->name), "field", field)
                        : cg_plural("Score of {n} warrior against {field}",
                                    "Scores of {n} warriors against {field}", n, "field", field));
    cg_describe_sampling(result, first);
    result->finding = finding(context, candidates);
    cg_note_rare_outcomes(result, candidates);
    if (n > 1)
        cg_advise_on_budget(result, context, first);

    CgTable *scores = cg_describe_scores(result, "warriors", candidates);
    CgTable *opponents = cg_describe_opponents(result, candidates);
    opponents->shape = CG_JSON_NESTED;
    opponents->detail = n > 1;
    scores->detail = n == 1;
    if (n == 1)
        cg_chart_opponents(result, opponents, cg_running_interval_overall(first).estimate);
    else
        chart_several(result, scores, opponents);
    cg_describe_scores_by_class(result, candidates);
    return result;
}

static CgResult *run(CgStudyContext *context, GError **error)
{
    g_autoptr(CgCandidates) candidates = cg_study_candidates(context);
    cg_recall_scores(context, candidates);
    while (cg_candidates_advance(candidates, cg_study_sweeps(context)))
        if (cg_study_wants_update(context))
            cg_study_publish(context, describe(context, candidates));
    return describe(context, candidates);
}

const CgStudy cg_score_study = {
    .id = "score",
    .question = N_("How good is my warrior?"),
    .summary = N_("Its score against a field, with an honest interval, and against each opponent"),
    .min_warriors = 1,
    .max_warriors = CG_MAX_CANDIDATES,
    .field = CG_FIELD_REQUIRED,
    .scores_apart = TRUE,
    .default_budget = CG_BUDGET_ROUNDS,
    .default_rounds = 500,
    .run = run,
};
