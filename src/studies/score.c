/* Each warrior's score against a field. */
#include "studies/advice.h"
#include "studies/catalogue.h"
#include "studies/describe.h"

#include <glib/gi18n.h>

static const CgGauge *best_of(const CgSquad *squad)
{
    const CgGauge *best = cg_squad_gauge(squad, 0);
    for (guint i = 1; i < squad->gauges->len; i++)
        if (cg_gauge_overall(cg_squad_gauge(squad, i)).estimate > cg_gauge_overall(best).estimate)
            best = cg_squad_gauge(squad, i);
    return best;
}

static CgValue *finding(const CgTrial *trial, const CgSquad *squad)
{
    const CgGauge *best = best_of(squad);
    if (best->sweeps == 0)
        return cg_describe_nothing_yet();
    const char *message = NULL;
    if (squad->gauges->len > 1)
        message = N_("{name} has the highest score against {field}: {score}.");
    else if (cg_gauge_is_exact(best))
        message = N_("{name} scores exactly {score} against {field}.");
    else
        message = N_("{name} scores {score} against {field}.");
    return cg_phrase(message, "name", cg_text(best->record->fighter->name), "score",
                     cg_describe_score(cg_gauge_overall(best)), "field",
                     cg_describe_field(trial->opponents));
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

static CgResult *describe(const CgTrial *trial, const CgSquad *squad)
{
    guint n = squad->gauges->len;
    const CgGauge *first = cg_squad_gauge(squad, 0);
    CgValue *field = cg_describe_field(trial->opponents);
    CgResult *result = cg_describe_trial(
        trial, n == 1 ? cg_phrase("Score of {name} against {field}", "name",
                                  cg_text(first->record->fighter->name), "field", field)
                      : cg_plural("Score of {n} warrior against {field}",
                                  "Scores of {n} warriors against {field}", n, "field", field));
    cg_describe_sampling(result, first);
    result->finding = finding(trial, squad);
    if (n > 1)
        cg_advise_on_budget(result, trial, first);

    CgTable *scores = cg_describe_scores(result, "warriors", squad);
    CgTable *opponents = cg_describe_opponents(result, squad);
    opponents->shape = CG_JSON_NESTED;
    opponents->detail = n > 1;
    scores->detail = n == 1;
    if (n == 1)
        cg_chart_opponents(result, opponents, cg_gauge_overall(first).estimate);
    else
        chart_several(result, scores, opponents);
    return result;
}

static CgResult *run(CgTrial *trial, GError **error)
{
    g_autoptr(CgSquad) squad = cg_trial_squad(trial);
    while (cg_squad_advance(squad, cg_trial_sweeps(trial)))
        if (cg_trial_wants_update(trial))
            cg_trial_publish(trial, describe(trial, squad));
    return describe(trial, squad);
}

const CgStudy cg_score_study = {
    .id = "score",
    .question = N_("How good is my warrior?"),
    .summary = N_("Its score against a field, with an honest interval, and against each opponent"),
    .min_warriors = 1,
    .max_warriors = CG_MAX_CANDIDATES,
    .field = CG_FIELD_REQUIRED,
    .default_budget = CG_BUDGET_ROUNDS,
    .default_rounds = 500,
    .run = run,
};
