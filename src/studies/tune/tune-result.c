#include "studies/tune/tuning.h"

#include "studies/advice.h"
#include "studies/describe.h"
#include "studies/step.h"
#include "studies/tune/tune.h"

#include <glib/gi18n.h>

/* Those that played at least this share of the leader's rounds. */
#define FINALIST_DIVISOR 3

/* As it is typed in Redcode, such as "step = 3044, gap = 12". */
static CgValue *describe_values(const CgSearch *search, const CgCandidate *candidate)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < search->space->n_variations; i++)
        g_string_append_printf(
            text, "%s%s = %" G_GINT64_FORMAT, i > 0 ? ", " : "", search->space->variations[i].name,
            cg_space_value(search->space, cg_search_choice(search, candidate), i));
    return cg_text(text->str);
}

static const char *verdict_message(CgVerdict verdict, gboolean exact)
{
    switch (verdict) {
    case CG_VERDICT_BETTER:
        return N_("{values} is better than the original against this field: fresh rounds confirm "
                  "{gain} points.");
    case CG_VERDICT_WORSE:
        return N_("Keep the original: the best values found, {values}, come out at {gain} points "
                  "on fresh rounds.");
    case CG_VERDICT_IDENTICAL:
        return N_("Keep the original: no values were found to beat its own, {values}.");
    case CG_VERDICT_LEVEL:
        return exact ? N_("Keep the original: the best values found, {values}, score exactly the "
                          "same.")
                     : N_("Any gain is under {margin} points: the best values found, {values}, "
                          "come out at {gain} points on fresh rounds.");
    default:
        return N_("It is not decided whether {values} is better than the original: fresh rounds "
                  "show {gain} points.");
    }
}

static CgVerdict verdict_of(const CgTuning *tuning, const CgCheck *check)
{
    return check->gain ? cg_step_verdict(tuning->context, check->gain) : CG_VERDICT_UNDECIDED;
}

static gboolean has_figures(const CgCheck *check)
{
    return check->gain && (check->done || check->gain->sweeps > 0);
}

static CgValue *gain_figure(const CgCheck *check)
{
    return has_figures(check) ? cg_signed(cg_step_difference(check->gain).estimate, 1) : NULL;
}

static CgValue *finding(const CgTuning *tuning, const CgCandidate *leader)
{
    if (!leader)
        return cg_describe_nothing_yet();
    if (!has_figures(&tuning->fresh))
        return cg_phrase(
            "{values} leads so far, but it is not confirmed and may only have been lucky.",
            "values", describe_values(tuning->search, leader));
    return cg_phrase(verdict_message(verdict_of(tuning, &tuning->fresh),
                                     cg_running_interval_is_exact(tuning->fresh.gain)),
                     "margin", cg_describe_points(tuning->context->experiment->margin), "values",
                     describe_values(tuning->search, leader), "gain",
                     cg_describe_difference(cg_step_difference(tuning->fresh.gain)));
}

static void add_values(CgResult *result, const CgSearch *search, const CgCandidate *leader)
{
    CgTable *table = cg_result_add_table(result, "values", cg_phrase("Constants"));
    table->shape = CG_JSON_MAP;
    cg_table_add_column(table, "name", cg_phrase("Constant"));
    cg_table_add_column(table, "value", cg_phrase("Best found"));
    cg_table_add_column(table, "original", cg_phrase("Original"));
    for (guint i = 0; leader && i < search->space->n_variations; i++)
        cg_table_add(table, cg_text(search->space->variations[i].name),
                     cg_integer(cg_space_value(search->space, cg_search_choice(search, leader), i)),
                     cg_integer(search->space->sites[i].value));
}

static void add_gain_row(CgTable *table, const CgTuning *tuning, const CgCheck *check,
                         CgValue *stage)
{
    CgInterval gain = cg_step_difference(check->gain);
    cg_table_add(table, stage);
    /* No interval holds for the rounds that chose the winner. */
    if (check == &tuning->selection)
        cg_table_add(table, gain_figure(check), NULL, NULL, NULL);
    else {
        cg_add_difference_cells(table, gain);
        cg_table_add(table, cg_verdict_keyword(verdict_of(tuning, check)));
    }
    cg_table_add(table, cg_integer((gint64)cg_running_interval_rounds(check->gain)));
}

static void add_gains(CgResult *result, const CgTuning *tuning)
{
    CgTable *table = cg_result_add_table(result, "gains", cg_phrase("Gain over the original"));
    table->shape = CG_JSON_LIST;
    cg_table_add_column(table, "stage", cg_phrase("Measured on"));
    cg_add_interval_columns(table, "gain", cg_phrase("Gain"), FALSE);
    cg_table_add_column(table, "verdict", cg_phrase("Verdict"));
    cg_table_add_column(table, "rounds", cg_phrase("Rounds in all"));
    add_gain_row(table, tuning, &tuning->selection,
                 cg_keyword("selection", "The rounds that chose it"));
    if (has_figures(&tuning->fresh))
        add_gain_row(table, tuning, &tuning->fresh, cg_keyword("fresh", "A fresh shuffle"));
    if (has_figures(&tuning->holdout))
        add_gain_row(table, tuning, &tuning->holdout, cg_keyword("holdout", "Held-out opponents"));

    CgChart *chart = cg_result_add_chart(result, "gains", CG_CHART_ROWS, cg_value_ref(table->title),
                                         table, "stage");
    chart->subtitle = cg_phrase("Selection favours luck; trust the fresh rounds");
    cg_chart_differences(chart, "gain");
}

static CgTable *add_candidates(CgResult *result, const CgSearch *search, guint32 most_sweeps)
{
    const CgSpace *space = search->space;
    CgTable *table = cg_result_add_table(result, "candidates", cg_phrase("All values tried"));
    table->detail = TRUE;
    for (guint i = 0; i < space->n_variations; i++) {
        g_autofree char *id = g_strconcat("value_", space->variations[i].name, NULL);
        cg_table_add_column(table, id, cg_text(space->variations[i].name));
    }
    cg_add_interval_columns(table, "score", cg_phrase("Score"), FALSE);
    cg_table_add_column(table, "rounds", cg_phrase("Rounds in all"));
    cg_table_add_column(table, "dropped_score", NULL);
    cg_table_add_column(table, "finalist_score", NULL);

    g_autoptr(GPtrArray) ranking = cg_race_ranking(&search->race);
    for (guint row = 0; row < ranking->len; row++) {
        const CgCandidate *candidate = g_ptr_array_index(ranking, row);
        if (candidate->running->sweeps == 0)
            break;
        for (guint i = 0; i < space->n_variations; i++)
            cg_table_add(table,
                         cg_integer(cg_space_value(space, cg_search_choice(search, candidate), i)));
        cg_add_score_cells(table, cg_running_interval_overall(candidate->running));
        CgValue *score = cg_real(cg_candidate_score(candidate), 1);
        gboolean finalist = (guint64)candidate->running->sweeps * FINALIST_DIVISOR >= most_sweeps;
        cg_table_add(table, cg_integer((gint64)cg_running_interval_rounds(candidate->running)),
                     finalist ? NULL : score, finalist ? score : NULL);
    }
    return table;
}

static void chart_candidates(CgResult *result, const CgTuning *tuning, const CgTable *candidates,
                             const CgCandidate *leader)
{
    const CgSpace *space = tuning->search->space;
    for (guint i = 0; i < space->n_variations; i++) {
        const char *name = space->variations[i].name;
        const char *id = cg_table_column(candidates, i)->name;
        CgChart *chart = cg_result_add_chart(
            result, id, CG_CHART_PLOT,
            cg_phrase("Score against {constant}", "constant", cg_text(name)), candidates, id);
        chart->key_axis.label = cg_text(name);
        chart->value_axis = cg_score_axis();
        cg_chart_add_series(chart, (CgSeries){cg_phrase("Dropped early: rough scores"),
                                              CG_STYLE_POINTS, "dropped_score", .colour = 0});
        cg_chart_add_series(chart, (CgSeries){cg_phrase("Played longest"), CG_STYLE_POINTS,
                                              "finalist_score", .colour = 1});
        if (tuning->selection.done)
            cg_chart_add_guide(chart,
                               (CgGuide){FALSE,
                                         cg_candidate_score(leader) -
                                             cg_step_difference(tuning->selection.gain).estimate,
                                         cg_phrase("The original")});
    }
}

/* The search, and both versions' fresh rounds. */
static guint64 total_rounds(const CgTuning *tuning)
{
    guint64 total = cg_candidates_rounds(tuning->search->race.candidates);
    const CgRunningInterval *const checks[] = {tuning->fresh.gain, tuning->holdout.gain};
    for (guint i = 0; i < G_N_ELEMENTS(checks); i++)
        total += checks[i] ? 2 * cg_running_interval_rounds(checks[i]) : 0;
    return total;
}

static void add_search_notes(CgResult *result, const CgSearch *search)
{
    guint tried = search->variants->len;
    cg_result_figure(result, "candidates", cg_integer(tried));
    cg_result_note(result, "search",
                   search->lists_all
                       ? cg_plural("{n} variant was tried.", "All {n} variants were tried.", tried)
                       : cg_plural("There are too many values to list, so {n} variant was tried, "
                                   "generation by generation. Another seed may find a better one.",
                                   "There are too many values to list, so {n} variants were tried, "
                                   "generation by generation. Another seed may find a better one.",
                                   tried));
    if (search->n_broken > 0)
        cg_result_note(result, "broken",
                       cg_plural("{n} more was skipped because it does not assemble.",
                                 "{n} more were skipped because they do not assemble.",
                                 search->n_broken));
    if (search->n_alike > 0 && search->lists_all)
        cg_result_note(result, "alike",
                       cg_plural("{n} more was skipped because it assembles like another.",
                                 "{n} more were skipped because they assemble like others.",
                                 search->n_alike));
    if (search->context->budget != CG_BUDGET_EXACT)
        cg_result_explain(result, "selection",
                          cg_phrase("The variants played common cases in stages, and after each "
                                    "the better half played on."));
}

static void add_confirmation(CgResult *result, const CgTuning *tuning)
{
    cg_result_figure(result, "selection_gain", gain_figure(&tuning->selection));
    cg_result_figure(result, "confirmed_gain", gain_figure(&tuning->fresh));
    cg_result_figure(result, "verdict", cg_verdict_keyword(verdict_of(tuning, &tuning->fresh)));
    cg_result_figure(result, "holdout_gain", gain_figure(&tuning->holdout));
    if (has_figures(&tuning->fresh) && !cg_step_is_identical(tuning->fresh.gain)) {
        cg_result_explain(result, "confirmation",
                          cg_phrase("The winner was then compared with the original on an "
                                    "independent shuffle, as follows."));
        cg_describe_sampling(result, tuning->fresh.gain);
        cg_result_note(result, "selection",
                       cg_phrase("On the rounds that chose it, it seemed to gain {gain}.", "gain",
                                 gain_figure(&tuning->selection)));
    }
    if (has_figures(&tuning->holdout))
        cg_result_note(
            result, "holdout",
            cg_plural("Against the {n} held-out opponent the difference is {gain}: {verdict}.",
                      "Against the {n} held-out opponents the difference is {gain}: {verdict}.",
                      tuning->held_out->len, "gain",
                      cg_describe_difference(cg_step_difference(tuning->holdout.gain)), "verdict",
                      cg_verdict_keyword(verdict_of(tuning, &tuning->holdout))));

    guint overlap = tuning->context->holdout->items->len - tuning->held_out->len;
    if (overlap > 0)
        cg_result_warn(
            result, "holdout_overlap",
            cg_plural("{n} held-out opponent is also in the field, and does not count as held out.",
                      "{n} held-out opponents are also in the field, and do not count as held out.",
                      overlap));
    if (tuning->held_out->len == 0)
        cg_result_note(result, "overfitting",
                       cg_phrase("Fresh rounds rule out luck, but not values that suit only this "
                                 "field. Held-out opponents test that."));
}

CgResult *cg_tuning_describe(const CgTuning *tuning)
{
    const CgStudyContext *context = tuning->context;
    const CgSearch *search = tuning->search;
    const CgCandidate *leader = cg_search_leader(search);
    CgResult *result = cg_describe_study(
        context, cg_phrase("Tuning {name} against {field}", "name",
                           cg_text(cg_warrior_list_at(context->warriors, 0)->name), "field",
                           cg_describe_field(context->opponents)));
    result->finding = finding(tuning, leader);
    add_confirmation(result, tuning);
    /* A confirmation that plays every case does not make the search exact. */
    result->exact = context->budget == CG_BUDGET_EXACT && tuning->fresh.done;
    result->rounds = cg_candidates_rounds(search->race.candidates) / MAX(search->variants->len, 1);
    cg_result_figure(result, "total_rounds", cg_integer((gint64)total_rounds(tuning)));
    add_search_notes(result, search);
    cg_advise_on_field(result, context->opponents->items->len);

    chart_candidates(result, tuning,
                     add_candidates(result, search, leader ? leader->running->sweeps : 0), leader);
    add_values(result, search, leader);
    if (has_figures(&tuning->selection))
        add_gains(result, tuning);
    return result;
}

CgVerdict cg_tune_verdict(const CgResult *result)
{
    return cg_verdict_from_keyword(cg_named_values_find(result->figures, "verdict"));
}

gboolean cg_tune_selection_rounds(const CgResult *result, guint64 *rounds)
{
    const CgTable *gains = cg_result_find_table(result, "gains");
    const CgValue *selection =
        gains && cg_table_row_count(gains) > 0 ? cg_table_lookup(gains, 0, "rounds") : NULL;
    if (selection)
        *rounds = (guint64)selection->number;
    return selection != NULL;
}
