#include "studies/step.h"

#include "studies/advice.h"
#include "studies/by-class.h"
#include "studies/describe.h"
#include "studies/rounding.h"

#include <glib/gi18n.h>
#include <math.h>

gboolean cg_step_is_identical(const CgRunningInterval *step)
{
    return g_str_equal(step->sample->warrior->digest, step->baseline->warrior->digest);
}

CgInterval cg_step_difference(const CgRunningInterval *step)
{
    return cg_step_is_identical(step) ? (CgInterval){0} : cg_running_interval_overall(step);
}

CgVerdict cg_step_verdict(const CgStudyContext *context, const CgRunningInterval *step)
{
    if (cg_step_is_identical(step))
        return CG_VERDICT_IDENTICAL;
    if (step->sweeps == 0 ||
        step->of_matches.units < cg_sample_matches_at(step->sample, cg_study_sweeps(context)))
        return CG_VERDICT_UNDECIDED;
    return cg_verdict_of(cg_running_interval_overall(step), context->experiment->margin);
}

static const char *const verdict_ids[] = {
    [CG_VERDICT_UNDECIDED] = N_("undecided"), [CG_VERDICT_IDENTICAL] = N_("identical"),
    [CG_VERDICT_BETTER] = N_("better"),       [CG_VERDICT_WORSE] = N_("worse"),
    [CG_VERDICT_LEVEL] = N_("level"),
};

CgValue *cg_verdict_keyword(CgVerdict verdict)
{
    return cg_keyword(verdict_ids[verdict], verdict_ids[verdict]);
}

CgVerdict cg_verdict_from_keyword(const CgValue *keyword)
{
    for (guint verdict = 0; keyword && verdict < G_N_ELEMENTS(verdict_ids); verdict++)
        if (g_strcmp0(keyword->text, verdict_ids[verdict]) == 0)
            return verdict;
    return CG_VERDICT_UNDECIDED;
}

static const char *message_for(CgVerdict verdict, gboolean exact, gboolean rounded)
{
    if (exact && rounded && verdict == CG_VERDICT_BETTER)
        return N_("{new} is better than {old} against this field, by {size} points.");
    if (exact && rounded && verdict == CG_VERDICT_WORSE)
        return N_("{new} is worse than {old} against this field: the difference is {size} points.");
    switch (verdict) {
    case CG_VERDICT_IDENTICAL:
        return N_("{new} and {old} are identical: they assemble to the same program.");
    case CG_VERDICT_BETTER:
        return exact
                   ? N_("{new} is better than {old} against this field, by exactly {size} points.")
                   : N_("{new} is better than {old} against this field, by {size} points ({low} to "
                        "{high}).");
    case CG_VERDICT_WORSE:
        return exact ? N_("{new} is worse than {old} against this field: the difference is exactly "
                          "{size} points.")
                     : N_("{new} is worse than {old} against this field: the difference is {size} "
                          "points ({low} to {high}).");
    case CG_VERDICT_LEVEL:
        return exact ? N_("{new} and {old} score exactly the same against this field.")
                     : N_("Any difference between {new} and {old} against this field is under "
                          "{margin} points ({low} to {high}).");
    default:
        return N_("It is not decided whether {new} is better than {old} against this field: the "
                  "difference lies between {low} and {high} points.");
    }
}

/* More decimals where one would show a true difference as zero. */
static guint digits_for(double size)
{
    guint digits = 1;
    while (ABS(size) > 1e-9 && ABS(size) < pow(0.1, digits))
        digits++;
    return digits;
}

CgValue *cg_step_sentence(const CgStudyContext *context, const CgRunningInterval *step)
{
    CgVerdict verdict = cg_step_verdict(context, step);
    if (verdict != CG_VERDICT_IDENTICAL && step->sweeps == 0)
        return cg_describe_nothing_yet();
    CgInterval shown = cg_step_difference(step);
    gboolean rounded = !cg_shows_in_full(shown.estimate, digits_for(shown.estimate));
    return cg_phrase(message_for(verdict, cg_running_interval_is_exact(step), rounded), "new",
                     cg_text(step->sample->warrior->name), "old",
                     cg_text(step->baseline->warrior->name), "size", cg_step_size(shown.estimate),
                     "low", cg_step_size(shown.low), "high", cg_step_size(shown.high), "margin",
                     cg_describe_points(context->experiment->margin));
}

CgValue *cg_step_size(double difference)
{
    return cg_signed(difference, digits_for(difference));
}

void cg_add_difference_cells(CgTable *table, CgInterval difference)
{
    cg_table_add(table, cg_step_size(difference.estimate), cg_signed(difference.low, 1),
                 cg_signed(difference.high, 1));
}

void cg_chart_differences(CgChart *chart, const char *column)
{
    chart->value_axis = (CgAxis){.label = cg_phrase("Difference (points per 100 rounds)")};
    cg_chart_add_series(chart, (CgSeries){NULL, CG_STYLE_POINTS, column, "low", "high"});
    cg_chart_add_guide(chart, (CgGuide){.position = 0});
}

static void add_forest(CgResult *result, const CgRunningInterval *step)
{
    CgTable *table = cg_result_add_table(result, "opponents", cg_phrase("Difference by opponent"));
    cg_add_warrior_columns(table, cg_phrase("Opponent"));
    cg_table_add_column(table, "class", cg_phrase("Class"));
    cg_add_interval_columns(table, "difference", cg_phrase("Difference"),
                            cg_running_interval_is_exact(step));
    cg_table_add_column(table, "changed", cg_phrase("Outcomes changed"));
    cg_add_behaviour_columns(table);
    for (guint k = 0; k < step->n_opponents; k++) {
        const CgNamedWarrior *opponent = g_ptr_array_index(step->sample->schedule->opponents, k);
        guint32 rounds = cg_tally_rounds(&step->tallies[k]);
        cg_add_warrior_cells(table, opponent);
        cg_table_add(table, cg_text(opponent->source->group));
        cg_add_difference_cells(table, cg_running_interval_opponent(step, k));
        cg_table_add(
            table,
            cg_share((double)(rounds - cg_tally_count(&step->tallies[k], 0)) / MAX(rounds, 1), 1));
        cg_add_class_cells(table, opponent->behaviour);
    }

    CgValue *title =
        cg_phrase("{new} minus {old}, by opponent", "new", cg_text(step->sample->warrior->name),
                  "old", cg_text(step->baseline->warrior->name));
    CgChart *chart = cg_result_add_chart(result, "opponents", CG_CHART_ROWS, title, table, "name");
    chart->subtitle = cg_describe_precision(cg_running_interval_is_exact(step));
    chart->group = "class";
    cg_chart_differences(chart, "difference");
    double overall = cg_running_interval_overall(step).estimate;
    cg_chart_add_guide(
        chart,
        (CgGuide){FALSE, overall, cg_phrase("Overall {score}", "score", cg_signed(overall, 1))});
}

static const char *generality_message(CgInterval general, gboolean exact)
{
    if (general.low > 0)
        return exact ? N_("The gain looks general: against opponents like these, expect {low} to "
                          "{high} points. It gains against {gains} of the {count} and loses "
                          "against {losses}.")
                     : N_("The gain looks general: against opponents like these, expect "
                          "approximately {low} to {high} points. It clearly gains against {gains} "
                          "of the {count} and clearly loses against {losses}.");
    if (general.high < 0)
        return exact ? N_("The loss looks general: against opponents like these, expect {low} to "
                          "{high} points. It gains against {gains} of the {count} and loses "
                          "against {losses}.")
                     : N_("The loss looks general: against opponents like these, expect "
                          "approximately {low} to {high} points. It clearly gains against {gains} "
                          "of the {count} and clearly loses against {losses}.");
    return exact ? N_("Nothing general is shown: against opponents like these, expect {low} to "
                      "{high} points. It gains against {gains} of the {count} and loses against "
                      "{losses}.")
                 : N_("Nothing general is shown: against opponents like these, expect "
                      "approximately {low} to {high} points. It clearly gains against {gains} of "
                      "the {count} and clearly loses against {losses}.");
}

static void add_generality(CgResult *result, const CgRunningInterval *step)
{
    CgMoments differences = {0};
    guint gains = 0;
    guint losses = 0;
    for (guint k = 0; k < step->n_opponents; k++) {
        CgInterval difference = cg_running_interval_opponent(step, k);
        cg_moments_add(&differences, difference.estimate);
        gains += difference.low > 0;
        losses += difference.high < 0;
    }
    CgInterval general = cg_interval_clip(
        cg_general_interval(cg_running_interval_overall(step), &differences), -300, 300);
    cg_result_note(result, "general",
                   cg_phrase(generality_message(general, cg_running_interval_is_exact(step)), "low",
                             cg_signed(general.low, 1), "high", cg_signed(general.high, 1), "gains",
                             cg_integer(gains), "losses", cg_integer(losses), "count",
                             cg_integer(step->n_opponents)));
    cg_result_figure(result, "general_low", cg_signed(general.low, 1));
    cg_result_figure(result, "general_high", cg_signed(general.high, 1));
    cg_result_figure(result, "opponents_better", cg_integer(gains));
    cg_result_figure(result, "opponents_worse", cg_integer(losses));
    cg_result_explain(
        result, "general",
        cg_phrase("Whether a change is general is judged by a 95% t-interval over the opponents’ "
                  "differences, as if they were a sample of all opponents like them. The doubt "
                  "that is left against this field widens it."));
}

void cg_describe_breadth(CgResult *result, const CgRunningInterval *step)
{
    add_forest(result, step);
    if (step->n_opponents > 1 && step->sweeps > 0)
        add_generality(result, step);
    cg_advise_on_field(result, step->n_opponents);
}
