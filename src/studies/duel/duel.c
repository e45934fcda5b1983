/* Two warriors head to head, on one hill or several, with what each does in a round. */
#include "stats/duel.h"
#include "base/error.h"
#include "sampling/observed-rounds.h"
#include "studies/catalogue.h"
#include "studies/describe.h"
#include "studies/rare.h"
#include "studies/rounding.h"

#include <glib/gi18n.h>

/* The metrics of every round stay in memory. */
#define MAX_DUEL_ROUNDS 1000000

typedef struct {
    CgMoments values; /* of rounds, or of whole matches */
    CgMoments seats[2];
    guint32 counts[CG_OUTCOME_WIN + 1];
} Standing;

static Standing standing_of(const CgObservedRounds *observed)
{
    Standing standing = {0};
    guint32 unit = MAX(observed->match_rounds, 1);
    double sum = 0;
    for (guint32 round = 0; round < observed->played; round++) {
        double value = cg_duel_value(observed->outcomes[round]);
        standing.counts[observed->outcomes[round]]++;
        cg_moments_add(&standing.seats[cg_case_starter(observed->cases[round])], value);
        sum += value;
        if ((round + 1) % unit == 0) {
            cg_moments_add(&standing.values, sum / unit);
            sum = 0;
        }
    }
    return standing;
}

/* Too few rounds can all end alike by chance, which must not pass for certainty. */
static CgInterval share_of(const CgObservedRounds *observed, const Standing *standing)
{
    CgInterval share = cg_moments_interval(&standing->values);
    if (cg_observed_rounds_is_exact(observed))
        return (CgInterval){share.estimate, share.estimate, share.estimate};
    double unseen = 3.0 / MAX(observed->played, 1);
    share.low = MIN(share.low, share.estimate * (1 - unseen));
    share.high = MAX(share.high, 1 - (1 - share.estimate) * (1 - unseen));
    return cg_interval_clip(share, 0, 1);
}

static CgValue *finding(const CgStudyContext *context, const CgObservedRounds *observed)
{
    if (observed->played == 0)
        return cg_describe_nothing_yet();
    Standing standing = standing_of(observed);
    CgInterval share = share_of(observed, &standing);
    gboolean exact = cg_observed_rounds_is_exact(observed);
    const char *message = NULL;
    if (observed->played < observed->n_rounds)
        message = N_(
            "So far {first} takes {mean} of the rounds against {second}, counting a tie as half.");
    else if (exact && !cg_shows_in_full(100 * share.estimate, 1))
        message =
            share.estimate > 0.5
                ? N_("{first} beats {second}, taking {mean} of the rounds, counting a tie as half.")
                : N_("{first} loses to {second}, taking {mean} of the rounds, counting a tie as "
                     "half.");
    else if (share.low > 0.5)
        message = exact ? N_("{first} beats {second}, taking exactly {mean} of the rounds, "
                             "counting a tie as half.")
                        : N_("{first} beats {second}, taking {low} to {high} of the rounds with "
                             "95% confidence, counting a tie as half.");
    else if (share.high < 0.5)
        message = exact ? N_("{first} loses to {second}, taking exactly {mean} of the rounds, "
                             "counting a tie as half.")
                        : N_("{first} loses to {second}, taking {low} to {high} of the rounds with "
                             "95% confidence, counting a tie as half.");
    else
        message = exact ? N_("{first} and {second} are exactly even.")
                        : N_("{first} and {second} are too close to call: {first} takes {low} to "
                             "{high} of the rounds with 95% confidence, counting a tie as half.");
    return cg_phrase(message, "first", cg_text(cg_warrior_list_at(context->warriors, 0)->name),
                     "second", cg_text(cg_warrior_list_at(context->warriors, 1)->name), "mean",
                     cg_rounded_share(share.estimate, 1), "low", cg_rounded_share(share.low, 1),
                     "high", cg_rounded_share(share.high, 1));
}

static void add_hills(CgResult *result, const CgStudyContext *context,
                      const GPtrArray *observations)
{
    const char *name = cg_warrior_list_at(context->warriors, 0)->name;
    CgTable *table =
        cg_result_add_table(result, "hills", cg_phrase("Result for {name}", "name", cg_text(name)));
    table->shape = CG_JSON_LIST;
    const char *const columns[][2] = {
        {"hill", N_("Hill")},
        {"rounds", NULL},
        {"wins", N_("Wins")},
        {"ties", N_("Ties")},
        {"losses", N_("Losses")},
        {"mean", N_("Mean")},
        {"low", result->exact ? NULL : N_("Low")},
        {"high", result->exact ? NULL : N_("High")},
        {"standard_error", N_("Standard error")},
        {"z", N_("z")},
        {"moving_first", N_("Moving first")},
        {"moving_second", N_("Moving second")},
    };
    for (guint i = 0; i < G_N_ELEMENTS(columns); i++)
        cg_table_add_column(table, columns[i][0], columns[i][1] ? cg_phrase(columns[i][1]) : NULL);
    for (guint i = 0; i < observations->len; i++) {
        const CgObservedRounds *observed = g_ptr_array_index(observations, i);
        if (observed->played == 0)
            continue;
        Standing standing = standing_of(observed);
        CgInterval share = share_of(observed, &standing);
        cg_table_add(table, cg_describe_hill(&observed->rules), cg_integer(observed->played),
                     cg_integer(standing.counts[CG_OUTCOME_WIN]),
                     cg_integer(standing.counts[CG_OUTCOME_TIE]),
                     cg_integer(standing.counts[CG_OUTCOME_LOSS]));
        cg_table_add(table, cg_rounded_share(share.estimate, 1), cg_rounded_share(share.low, 1),
                     cg_rounded_share(share.high, 1),
                     cg_share(cg_moments_standard_error(&standing.values), 1),
                     cg_signed(cg_duel_z(&standing.values), 2));
        cg_table_add(table, cg_rounded_share(standing.seats[0].mean, 1),
                     cg_rounded_share(standing.seats[1].mean, 1));
    }

    CgChart *chart = cg_result_add_chart(
        result, "hills", CG_CHART_ROWS,
        cg_phrase("Share of the rounds that {name} takes", "name", cg_text(name)), table, "hill");
    chart->subtitle = cg_describe_precision(result->exact);
    chart->value_axis = (CgAxis){.label = cg_phrase("Wins, and half of the ties")};
    cg_chart_add_series(chart, (CgSeries){NULL, CG_STYLE_POINTS, "mean", "low", "high"});
    cg_chart_add_guide(chart, (CgGuide){FALSE, 0.5, cg_phrase("Even")});
}

static void add_side_averages(CgTable *table, const CgObservedRounds *observed, guint side)
{
    double sums[4] = {0};
    for (guint32 round = 0; round < observed->played; round++) {
        const CgSideMetrics *metrics = &observed->metrics[round].sides[side];
        sums[0] += metrics->deaths;
        sums[1] += metrics->cycles_survived;
        sums[2] += metrics->cells_written;
        sums[3] += metrics->processes;
    }
    for (guint i = 0; i < G_N_ELEMENTS(sums); i++)
        cg_table_add(table, cg_real(sums[i] / observed->played, 1));
}

static void add_averages(CgResult *result, const CgStudyContext *context,
                         const GPtrArray *observations)
{
    CgTable *table = cg_result_add_table(result, "averages", cg_phrase("Averages per round"));
    table->shape = CG_JSON_LIST;
    cg_table_add_column(table, "hill", observations->len > 1 ? cg_phrase("Hill") : NULL);
    cg_add_warrior_columns(table, cg_phrase("Warrior"));
    cg_table_add_column(table, "deaths", cg_phrase("Process deaths"));
    cg_table_add_column(table, "cycles_survived", cg_phrase("Cycles survived"));
    cg_table_add_column(table, "cells_written", cg_phrase("Cells written"));
    cg_table_add_column(table, "processes", cg_phrase("Processes at the end"));
    for (guint i = 0; i < observations->len; i++) {
        const CgObservedRounds *observed = g_ptr_array_index(observations, i);
        for (guint side = 0; side < 2 && observed->played > 0; side++) {
            cg_table_add(table, cg_describe_hill(&observed->rules));
            cg_add_warrior_cells(table, cg_warrior_list_at(context->warriors, side));
            add_side_averages(table, observed, side);
        }
    }
}

static CgResult *describe(const CgStudyContext *context, const GPtrArray *observations)
{
    const CgObservedRounds *first = g_ptr_array_index(observations, 0);
    CgResult *result = cg_describe_study(
        context, cg_phrase("Duel of {first} and {second}", "first",
                           cg_text(cg_warrior_list_at(context->warriors, 0)->name), "second",
                           cg_text(cg_warrior_list_at(context->warriors, 1)->name)));
    result->exact = TRUE;
    for (guint i = 0; i < observations->len; i++) {
        result->rounds += ((const CgObservedRounds *)g_ptr_array_index(observations, i))->played;
        result->exact &= cg_observed_rounds_is_exact(g_ptr_array_index(observations, i));
    }
    result->finding = finding(context, first);
    Standing standing = standing_of(first);
    if (first->played == first->n_rounds && !cg_observed_rounds_is_exact(first))
        cg_result_note(
            result, "mean",
            cg_phrase(
                "The measured share is {mean} ± {error}, where ± is one standard error (z = {z}).",
                "mean", cg_rounded_share(standing.values.mean, 1), "error",
                cg_share(cg_moments_standard_error(&standing.values), 1), "z",
                cg_signed(cg_duel_z(&standing.values), 1)));
    if (observations->len > 1)
        cg_result_note(result, "hills",
                       cg_phrase("That is on the first hill, {hill}; the table has a row for each.",
                                 "hill", cg_describe_hill(&first->rules)));
    cg_note_rare_duel_outcomes(result, context, first);
    cg_result_note(
        result, "scope",
        cg_phrase("A duel explains one pairing. Only a field tells which warrior is better."));

    cg_result_figure(result, "mean", cg_share(standing.values.mean, 1));
    cg_result_figure(result, "standard_error",
                     cg_share(cg_moments_standard_error(&standing.values), 1));
    cg_result_figure(result, "z", cg_signed(cg_duel_z(&standing.values), 2));
    add_hills(result, context, observations);
    add_averages(result, context, observations);
    cg_result_explain(
        result, "duel",
        cg_phrase(
            "Each warrior moves first in half of the rounds, whose number is fixed in advance. In "
            "the mean, a win counts 1 and a tie ½; z is its distance from ½ in standard errors."));
    if (result->exact)
        cg_result_explain(result, "exact",
                          cg_phrase("Every case was played, so the mean is exact. The standard "
                                    "error is that of an ordinary test of this length."));
    return result;
}

static CgObservedRounds *observe_on(const CgStudyContext *context, const CgRules *rules,
                                    GError **error)
{
    g_autoptr(CgWarriorList) pair =
        cg_warrior_list_new(&context->experiment->warriors, rules, CG_KEEP_TWINS, NULL, error);
    if (pair && pair->items->len != 2)
        cg_fail(error, CG_ERROR_INPUT, _("Name the two warriors as files"));
    if (!pair || pair->items->len != 2)
        return NULL;
    guint32 rounds = cg_study_observed_rounds(context, rules);
    if (context->pspace_readers && rounds > MAX_DUEL_ROUNDS) {
        cg_fail(error, CG_ERROR_USAGE, _("A duel has at most %d rounds"), MAX_DUEL_ROUNDS);
        return NULL;
    }
    return cg_observed_rounds_new(rules, cg_warrior_list_at(pair, 0), cg_warrior_list_at(pair, 1),
                                  context->experiment->seed, rounds,
                                  context->pspace_readers ? CG_MATCH_ROUNDS : 0);
}

static CgResult *run(CgStudyContext *context, GError **error)
{
    const GPtrArray *more = context->experiment->more_hills;
    g_autoptr(GPtrArray) observations =
        g_ptr_array_new_with_free_func((GDestroyNotify)cg_observed_rounds_free);
    guint64 total = 0;
    for (guint i = 0; i <= more->len; i++) {
        const CgHill *hill = i > 0 ? g_ptr_array_index(more, i - 1) : NULL;
        const CgRules *own = &context->experiment->rules;
        CgRules rules = hill ? cg_hill_rules(hill, own->pmars) : *own;
        CgObservedRounds *observed = observe_on(context, &rules, error);
        if (!observed && hill)
            g_prefix_error(error, _("On the hill %s:\n"), hill->name);
        if (!observed)
            return NULL;
        g_ptr_array_add(observations, observed);
        total += observed->n_rounds;
    }

    cg_study_expect(context, total, FALSE);
    for (guint i = 0; i < observations->len; i++)
        while (cg_observed_rounds_advance(g_ptr_array_index(observations, i), context->cache))
            if (cg_study_wants_update(context))
                cg_study_publish(context, describe(context, observations));
    return describe(context, observations);
}

const CgStudy cg_duel_study = {
    .id = "duel",
    .question = N_("Who wins head to head, and how?"),
    .summary = N_("Two warriors with the seats balanced, and what each does in a round"),
    .min_warriors = 2,
    .max_warriors = 2,
    .field = CG_FIELD_UNUSED,
    .settings = CG_TAKES_MORE_HILLS,
    .default_budget = CG_BUDGET_ROUNDS,
    .default_rounds = 2000,
    .run = run,
};
