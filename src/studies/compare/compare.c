/* Whether a change is real: two versions, or a series, against a field on common cases. */
#include "studies/advice.h"
#include "studies/by-class.h"
#include "studies/catalogue.h"
#include "studies/compare/versions.h"
#include "studies/describe.h"
#include "studies/stored.h"

#include <glib/gi18n.h>

#define MAX_VERSIONS 100

static void add_steps(CgResult *result, const CgVersions *versions)
{
    guint n_steps = versions->candidates->items->len - 1;
    CgTable *table = cg_result_add_table(result, "steps", cg_phrase("Steps"));
    table->shape = CG_JSON_LIST;
    table->detail = n_steps == 1;
    cg_table_add_column(table, "old_name", cg_phrase("From"));
    cg_table_add_column(table, "old", NULL);
    cg_table_add_column(table, "new_name", cg_phrase("To"));
    cg_table_add_column(table, "new", NULL);
    cg_add_interval_columns(table, "difference", cg_phrase("Difference"), result->exact);
    cg_table_add_column(table, "verdict", cg_phrase("Verdict"));
    for (guint i = 0; i < n_steps; i++) {
        const CgRunningInterval *step = cg_versions_step(versions, i);
        cg_add_warrior_cells(table, step->baseline->warrior);
        cg_add_warrior_cells(table, step->sample->warrior);
        cg_add_difference_cells(table, cg_step_difference(step));
        cg_table_add(table, cg_verdict_keyword(cg_step_verdict(versions->context, step)));
    }

    const CgRunningInterval *overall = cg_versions_overall(versions);
    CgInterval difference = cg_step_difference(overall);
    cg_result_figure(result, "difference", cg_signed(difference.estimate, 1));
    cg_result_figure(result, "low", cg_signed(difference.low, 1));
    cg_result_figure(result, "high", cg_signed(difference.high, 1));
    cg_result_figure(result, "verdict",
                     cg_verdict_keyword(cg_step_verdict(versions->context, overall)));
}

static void chart_series(CgResult *result, const CgTable *scores)
{
    CgChart *chart = cg_result_add_chart(result, "versions", CG_CHART_PLOT,
                                         cg_phrase("Score by version"), scores, "name");
    chart->subtitle = result->exact
                          ? cg_describe_precision(TRUE)
                          : cg_phrase("With 95% intervals; the steps below are known more closely");
    chart->value_axis = cg_score_axis();
    cg_chart_add_series(chart, (CgSeries){NULL, CG_STYLE_LINE, "score"});
    cg_chart_add_series(chart, (CgSeries){NULL, CG_STYLE_POINTS, "score", "low", "high"});

    chart = cg_result_add_chart(result, "steps", CG_CHART_ROWS,
                                cg_phrase("Each version minus the one before"),
                                cg_result_find_table(result, "steps"), "new_name");
    chart->subtitle = cg_describe_precision(result->exact);
    cg_chart_differences(chart, "difference");
    cg_result_explain(
        result, "series",
        cg_phrase(
            "The first and the last version are compared directly, not by adding up the steps."));
}

static void add_rounds_to_settle(CgResult *result, const CgVersions *versions)
{
    guint32 more = 0;
    for (guint i = 0; i < versions->steps->len; i++) {
        const CgRunningInterval *step = cg_versions_step(versions, i);
        if (cg_step_verdict(versions->context, step) == CG_VERDICT_UNDECIDED)
            more = MAX(
                more, cg_sweeps_to_verdict(&step->sequence, versions->context->experiment->margin) -
                          step->sweeps);
    }
    if (more == 0)
        return;
    cg_result_figure(result, "rounds_to_settle", cg_integer(more));
    guint n = cg_versions_overall(versions)->n_opponents;
    cg_result_note(
        result, "settle",
        cg_phrase("To settle what is undecided, each version needs about another {rounds}.",
                  "rounds", cg_describe_rounds((guint64)more * n, n)));
}

static void add_caveats(CgResult *result, const CgVersions *versions, gboolean over)
{
    const CgStudyContext *context = versions->context;
    CgVerdict verdict = cg_step_verdict(context, cg_versions_overall(versions));
    if (result->exact || cg_versions_overall(versions)->sequence.n_opponents == 0)
        return;
    if (!context->pspace_readers)
        add_rounds_to_settle(result, versions);
    if (verdict == CG_VERDICT_UNDECIDED)
        cg_advise_on_budget(result, context, cg_versions_overall(versions));
    if (verdict == CG_VERDICT_LEVEL && !context->pspace_readers)
        cg_result_note(
            result, "level",
            cg_phrase("That is not the same as no difference. Exact play gives the true value."));
    if (over && context->budget == CG_BUDGET_DECIDE &&
        (verdict == CG_VERDICT_BETTER || verdict == CG_VERDICT_WORSE))
        cg_result_note(result, "early_stop",
                       cg_phrase("Go by the interval: a run that stops at its verdict tends to "
                                 "overstate the size of the difference."));
}

static CgResult *describe(const CgVersions *versions, gboolean over)
{
    const CgStudyContext *context = versions->context;
    const CgRunningInterval *overall = cg_versions_overall(versions);
    guint n = versions->candidates->items->len;
    CgResult *result = cg_describe_study(
        context, cg_phrase(n == 2 ? N_("{new} compared with {old}") : N_("From {old} to {new}"),
                           "new", cg_text(overall->sample->warrior->name), "old",
                           cg_text(overall->baseline->warrior->name)));
    cg_versions_forecast(versions);
    result->finding = cg_step_sentence(context, overall);
    if (cg_versions_is_identical(versions)) {
        result->exact = TRUE;
        add_steps(result, versions);
        cg_describe_evidence(result, versions);
        return result;
    }

    cg_describe_sampling(result, overall);
    add_steps(result, versions);
    CgTable *scores = cg_describe_scores(result, "versions", versions->candidates);
    if (n > 2)
        chart_series(result, scores);
    if (over && overall->sweeps > 1 && !context->pspace_readers)
        cg_describe_ordinary_tests(result, versions);
    cg_describe_breadth(result, overall);
    cg_describe_preflight(result, versions);
    add_caveats(result, versions, over);
    cg_describe_evidence(result, versions);
    cg_describe_step_by_class(result, overall);
    return result;
}

static CgResult *run(CgStudyContext *context, GError **error)
{
    g_autoptr(CgVersions) versions = cg_versions_new(context);
    cg_recall_difference(context, cg_versions_overall(versions));
    while (cg_versions_advance(versions))
        if (cg_study_wants_update(context))
            cg_study_publish(context, describe(versions, FALSE));
    return describe(versions, TRUE);
}

const CgStudy cg_compare_study = {
    .id = "compare",
    .question = N_("Is my change real?"),
    .summary =
        N_("Two versions or a whole series, oldest first, played until the difference is clear"),
    .min_warriors = 2,
    .max_warriors = MAX_VERSIONS,
    .field = CG_FIELD_REQUIRED,
    .settings = CG_TAKES_MARGIN,
    .default_budget = CG_BUDGET_DECIDE,
    .default_rounds = 2000,
    .draws = cg_ordinary_tests_draws,
    .run = run,
};
