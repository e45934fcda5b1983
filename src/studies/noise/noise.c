/* How much of a test score is luck, by the length of the test. */
#include "stats/test-run.h"
#include "studies/catalogue.h"
#include "studies/describe.h"
#include "studies/noise/gain.h"
#include "studies/noise/noise-curve.h"
#include "studies/stored.h"

#include <glib/gi18n.h>

static CgValue *finding(const CgStudyContext *context, const CgNoiseCurve *curve)
{
    if (curve->n_points == 0)
        return cg_describe_nothing_yet();
    const CgNoisePoint *point = curve->points;
    while (point->rounds < CG_USUAL_TEST_ROUNDS && point + 1 < curve->points + curve->n_points)
        point++;
    const char *message =
        curve->method == CG_NOISE_FORMULA
            ? N_("By the rounds so far, a test of {name} with {rounds} rounds in all scatters over "
                 "about "
                 "{spread} points, and cannot be trusted on a gain below about {gap}.")
            : N_("A test of {name} with {rounds} rounds in all scatters over {spread} points, and "
                 "cannot be "
                 "trusted on a gain below {gap}.");
    return cg_phrase(message, "rounds", cg_integer(point->rounds), "name",
                     cg_text(cg_warrior_list_at(context->warriors, 0)->name), "spread",
                     cg_real(point->spread, 0), "gap", cg_real(point->detectable, 0));
}

static CgValue *subtitle(const CgNoiseCurve *curve)
{
    if (curve->method == CG_NOISE_FORMULA)
        return cg_phrase("An estimate, from the rounds played so far");
    if (curve->method == CG_NOISE_SIMULATED)
        return cg_plural("{n} test of each length, drawn from every possible round",
                         "{n} tests of each length, drawn from every possible round",
                         curve->n_runs);
    return cg_plural("{n} test of each length, played as whole matches",
                     "{n} tests of each length, played as whole matches", curve->n_runs);
}

static void add_curve(CgResult *result, const CgStudyContext *context, const CgNoiseCurve *curve)
{
    CgTable *table = cg_result_add_table(result, "points", cg_phrase("Noise by test length"));
    table->shape = CG_JSON_LIST;
    cg_table_add_column(table, "rounds", cg_phrase("Rounds in all"));
    cg_table_add_column(table, "spread", cg_phrase("Spread"));
    cg_table_add_column(table, "detectable", cg_phrase("Detectable from"));
    for (const CgNoisePoint *point = curve->points; point < curve->points + curve->n_points;
         point++)
        cg_table_add(table, cg_integer(point->rounds), cg_real(point->spread, 1),
                     cg_real(point->detectable, 1));

    CgValue *title = cg_phrase("Noise in a test of {name}", "name",
                               cg_text(cg_warrior_list_at(context->warriors, 0)->name));
    CgChart *chart = cg_result_add_chart(result, "noise", CG_CHART_PLOT, title, table, "rounds");
    chart->subtitle = subtitle(curve);
    chart->key_axis = cg_rounds_axis();
    chart->value_axis = (CgAxis){.label = cg_phrase("Points"), .from_zero = TRUE};
    CgStyle style = curve->method == CG_NOISE_FORMULA ? CG_STYLE_DASHED : CG_STYLE_LINE;
    cg_chart_add_series(
        chart, (CgSeries){cg_phrase("Spread of 95% of scores"), style, "spread", .colour = 0});
    cg_chart_add_series(chart, (CgSeries){cg_phrase("Smallest detectable difference"), style,
                                          "detectable", .colour = 1});

    cg_result_figure(result, "sigma", curve->n_points > 0 ? cg_real(curve->sigma, 1) : NULL);
    cg_result_figure(result, "estimated", cg_boolean(curve->method == CG_NOISE_FORMULA));
    cg_result_explain(result, "spread",
                      cg_phrase("The spread is the range that holds the middle 95% of the scores "
                                "of ordinary tests: positions drawn with replacement, the starter "
                                "alternating, the rounds shared evenly among the opponents."));
    cg_result_explain(result, "detectable",
                      cg_phrase("The detectable difference is the smallest true gap that two "
                                "independent tests put in the right order 95% of the time."));
}

static CgResult *describe(const CgStudyContext *context, const CgCandidates *candidates,
                          CgNoiseCurve curve)
{
    const CgRunningInterval *running = cg_candidates_interval(candidates, 0);
    CgInterval score = cg_running_interval_overall(running);
    CgResult *result =
        cg_describe_study(context, cg_phrase("Noise of {name} against {field}", "name",
                                             cg_text(running->sample->warrior->name), "field",
                                             cg_describe_field(context->opponents)));
    cg_describe_sampling(result, running);
    result->finding = finding(context, &curve);
    cg_result_figure(result, "score", cg_real(score.estimate, 1));
    cg_result_figure(result, "low", cg_real(score.low, 1));
    cg_result_figure(result, "high", cg_real(score.high, 1));
    if (running->sweeps > 0)
        cg_result_note(result, "score",
                       cg_phrase(result->exact ? N_("Its true score against {field} is {score}.")
                                               : N_("Its score against {field} is {score}."),
                                 "field", cg_describe_field(context->opponents), "score",
                                 cg_describe_score(score)));
    add_curve(result, context, &curve);
    cg_gain_annotate(result, context->experiment->gain, running->n_opponents);
    cg_chart_opponents(result, cg_describe_opponents(result, candidates), score.estimate);
    return result;
}

/* After the score, from matches of a hill's length, come the matches for the curve. */
static CgResult *play_curve(CgStudyContext *context, const CgCandidates *candidates,
                            const CgSchedule *schedule)
{
    g_autoptr(CgSample) matches = cg_sample_new(schedule, cg_warrior_list_at(context->warriors, 0));
    guint32 count = cg_noise_match_count(context, schedule);
    while (matches->sweeps < count && cg_samples_advance(&matches, 1, count))
        if (matches->sweeps >= CG_MIN_MATCHES && cg_study_wants_update(context))
            cg_study_publish(
                context, describe(context, candidates, cg_noise_from_matches(context, matches)));

    CgNoiseCurve curve = {0};
    if (matches->sweeps >= CG_MIN_MATCHES)
        curve = cg_noise_from_matches(context, matches);
    return describe(
        context, candidates,
        curve.n_points > 0 ? curve : cg_noise_from_formula(cg_candidates_interval(candidates, 0)));
}

static CgResult *run(CgStudyContext *context, GError **error)
{
    g_autoptr(CgCandidates) candidates = cg_study_candidates(context);
    cg_recall_scores(context, candidates);
    const CgRunningInterval *running = cg_candidates_interval(candidates, 0);
    guint32 sweeps = cg_study_sweeps(context);
    g_autoptr(CgSchedule) matches =
        context->pspace_readers ? cg_noise_match_schedule(context) : NULL;
    if (matches) {
        guint64 for_curve =
            (guint64)cg_noise_match_count(context, matches) * matches->matches.rounds;
        cg_study_expect(
            context, cg_candidates_rounds_at(candidates, sweeps) + running->n_opponents * for_curve,
            FALSE);
    }

    while (cg_candidates_advance(candidates, sweeps))
        if (cg_study_wants_update(context))
            cg_study_publish(context,
                             describe(context, candidates, cg_noise_from_formula(running)));
    if (matches)
        return play_curve(context, candidates, matches);
    return describe(context, candidates,
                    cg_running_interval_is_exact(running) ? cg_noise_from_tables(context, running)
                                                          : cg_noise_from_formula(running));
}

const CgStudy cg_noise_study = {
    .id = "noise",
    .question = N_("How noisy is my test?"),
    .summary = N_("How far a score scatters by luck, and how many rounds it takes to trust a gain"),
    .min_warriors = 1,
    .max_warriors = 1,
    .field = CG_FIELD_REQUIRED,
    .settings = CG_TAKES_GAIN,
    .default_budget = CG_BUDGET_EXACT,
    .default_rounds = 1000,
    .draws = cg_noise_draws,
    .run = run,
};
