/* How much of a test score is luck, by the length of the test. */
#include "stats/test-run.h"
#include "studies/catalogue.h"
#include "studies/describe.h"
#include "studies/gain.h"
#include "studies/noise-curve.h"

#include <glib/gi18n.h>

static CgValue *finding(const CgTrial *trial, const CgNoiseCurve *curve)
{
    if (curve->n_points == 0)
        return cg_describe_nothing_yet();
    const CgNoisePoint *point = curve->points;
    while (point->rounds < CG_USUAL_TEST_ROUNDS && point + 1 < curve->points + curve->n_points)
        point++;
    const char *message =
        curve->method == CG_NOISE_FORMULA
            ? N_("By the rounds so far, a {rounds}-round test of {name} scatters over about "
                 "{spread} points, and cannot be trusted on a gain below about {gap}.")
            : N_("A {rounds}-round test of {name} scatters over {spread} points, and cannot be "
                 "trusted on a gain below {gap}.");
    return cg_phrase(message, "rounds", cg_integer(point->rounds), "name",
                     cg_text(cg_lineup_at(trial->warriors, 0)->name), "spread",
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

static void add_curve(CgResult *result, const CgTrial *trial, const CgNoiseCurve *curve)
{
    CgTable *table = cg_result_add_table(result, "points", cg_phrase("Noise by test length"));
    table->shape = CG_JSON_LIST;
    cg_table_add_column(table, "rounds", cg_phrase("Rounds"));
    cg_table_add_column(table, "spread", cg_phrase("Spread"));
    cg_table_add_column(table, "detectable", cg_phrase("Detectable from"));
    for (const CgNoisePoint *point = curve->points; point < curve->points + curve->n_points;
         point++)
        cg_table_add(table, cg_integer(point->rounds), cg_real(point->spread, 1),
                     cg_real(point->detectable, 1));

    CgValue *title = cg_phrase("Noise in a test of {name}", "name",
                               cg_text(cg_lineup_at(trial->warriors, 0)->name));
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

static CgResult *describe(const CgTrial *trial, const CgSquad *squad, CgNoiseCurve curve)
{
    const CgGauge *gauge = cg_squad_gauge(squad, 0);
    CgInterval score = cg_gauge_overall(gauge);
    CgResult *result =
        cg_describe_trial(trial, cg_phrase("Noise of {name} against {field}", "name",
                                           cg_text(gauge->record->fighter->name), "field",
                                           cg_describe_field(trial->opponents)));
    cg_describe_sampling(result, gauge);
    result->finding = finding(trial, &curve);
    cg_result_figure(result, "score", cg_real(score.estimate, 1));
    cg_result_figure(result, "low", cg_real(score.low, 1));
    cg_result_figure(result, "high", cg_real(score.high, 1));
    if (gauge->sweeps > 0)
        cg_result_note(result, "score",
                       cg_phrase(result->exact ? N_("Its true score against {field} is {score}.")
                                               : N_("Its score against {field} is {score}."),
                                 "field", cg_describe_field(trial->opponents), "score",
                                 cg_describe_score(score)));
    add_curve(result, trial, &curve);
    cg_gain_annotate(result, trial->experiment->gain);
    cg_chart_opponents(result, cg_describe_opponents(result, squad), score.estimate);
    return result;
}

/* After the score, from matches of a hill's length, come the matches for the curve. */
static CgResult *play_curve(CgTrial *trial, const CgSquad *squad, const CgSchedule *schedule)
{
    g_autoptr(CgRecord) matches = cg_record_new(schedule, cg_lineup_at(trial->warriors, 0));
    guint32 count = cg_noise_match_count(trial, schedule);
    while (matches->sweeps < count && cg_records_advance(&matches, 1, count))
        if (matches->sweeps >= CG_MIN_MATCHES && cg_trial_wants_update(trial))
            cg_trial_publish(trial, describe(trial, squad, cg_noise_from_matches(trial, matches)));

    CgNoiseCurve curve = {0};
    if (matches->sweeps >= CG_MIN_MATCHES)
        curve = cg_noise_from_matches(trial, matches);
    return describe(trial, squad,
                    curve.n_points > 0 ? curve : cg_noise_from_formula(cg_squad_gauge(squad, 0)));
}

static CgResult *run(CgTrial *trial, GError **error)
{
    g_autoptr(CgSquad) squad = cg_trial_squad(trial);
    const CgGauge *gauge = cg_squad_gauge(squad, 0);
    guint32 sweeps = cg_trial_sweeps(trial);
    g_autoptr(CgSchedule) matches = trial->pspace_readers ? cg_noise_match_schedule(trial) : NULL;
    if (matches) {
        guint64 for_curve = (guint64)cg_noise_match_count(trial, matches) * matches->match_rounds;
        cg_trial_expect(trial, gauge->n_opponents * ((guint64)sweeps * CG_MATCH_ROUNDS + for_curve),
                        FALSE);
    }

    while (cg_squad_advance(squad, sweeps))
        if (cg_trial_wants_update(trial))
            cg_trial_publish(trial, describe(trial, squad, cg_noise_from_formula(gauge)));
    if (matches)
        return play_curve(trial, squad, matches);
    return describe(trial, squad,
                    cg_gauge_is_exact(gauge) ? cg_noise_from_tables(trial, gauge)
                                             : cg_noise_from_formula(gauge));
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
    .run = run,
};
