#include "studies/searching/search-result.h"

#include "studies/advice.h"
#include "studies/by-class.h"
#include "studies/describe.h"
#include "studies/step.h"
#include "studies/winner.h"

#include <glib/gi18n.h>

CgValue *cg_describe_confirmed_gain(const CgConfirmation *confirmation)
{
    return cg_describe_difference(cg_step_difference(confirmation->gain));
}

static CgValue *gain_figure(const CgConfirmation *confirmation)
{
    return cg_confirmation_has_figures(confirmation) && confirmation->gain
               ? cg_signed(cg_step_difference(confirmation->gain).estimate, 1)
               : NULL;
}

static CgValue *selection_gain(const CgSearching *self)
{
    const CgVariant *leader = cg_search_leader(self->search);
    return leader && cg_searching_incumbent(self)
               ? cg_signed(cg_variant_score(leader) - self->search->incumbent_score, 1)
               : NULL;
}

static CgValue *verdict_keyword(const CgSearching *self, const CgConfirmation *confirmation)
{
    return cg_verdict_keyword(cg_confirmation_verdict(self->context, confirmation));
}

static void add_score_figures(CgResult *result, const CgConfirmation *confirmation,
                              const char *const keys[3])
{
    gboolean known = cg_confirmation_has_figures(confirmation);
    CgInterval score = known ? cg_running_interval_overall(confirmation->score) : (CgInterval){0};
    const double numbers[] = {score.estimate, score.low, score.high};
    for (guint i = 0; i < G_N_ELEMENTS(numbers); i++)
        cg_result_figure(result, keys[i], known ? cg_real(numbers[i], 1) : NULL);
}

static void add_figures(CgResult *result, const CgSearching *self)
{
    const CgSearch *search = self->search;
    const CgVariant *leader = cg_search_leader(search);
    g_autofree char *source = leader ? self->write_source(self, leader) : NULL;
    cg_result_figure(result, "source", source ? cg_text(source) : NULL);
    cg_result_figure(result, "selection_score",
                     leader ? cg_real(cg_variant_score(leader), 1) : NULL);
    add_score_figures(result, &self->fresh, (const char *[]){"score", "low", "high"});
    add_score_figures(result, &self->holdout,
                      (const char *[]){"holdout_score", "holdout_low", "holdout_high"});
    if (cg_searching_incumbent(self)) {
        cg_result_figure(result, "selection_gain", selection_gain(self));
        cg_result_figure(result, "confirmed_gain", gain_figure(&self->fresh));
        cg_result_figure(result, "verdict", verdict_keyword(self, &self->fresh));
        cg_result_figure(result, "holdout_gain", gain_figure(&self->holdout));
        cg_result_figure(result, "holdout_verdict",
                         cg_confirmation_has_figures(&self->holdout)
                             ? verdict_keyword(self, &self->holdout)
                             : NULL);
    }
    guint64 total = search->rounds + cg_confirmation_rounds(&self->fresh) +
                    cg_confirmation_rounds(&self->holdout);
    cg_result_figure(result, "total_rounds", cg_integer((gint64)total));
    cg_result_figure(result, "candidates", cg_integer((gint64)search->n_tried));
    guint64 judged = cg_stage_rounds(search->judging, search->judging->count - 1);
    cg_result_figure(result, "selection_rounds", cg_integer((gint64)judged));
    cg_result_figure(result, "generations", cg_integer(search->generations));
    cg_result_figure(result, "all_tried",
                     cg_boolean(search->generations == cg_search_length(search)));
    cg_result_figure(result, "holdout_count", cg_integer(self->held_out->len));
}

static void note_confirmation(CgResult *result, const CgSearching *self)
{
    const CgRunningInterval *gain = self->fresh.gain;
    if (!cg_confirmation_has_figures(&self->fresh))
        return;
    cg_result_explain(result, "confirmation",
                      gain ? cg_phrase("The winner was then compared with the original on an "
                                       "independent shuffle, as follows.")
                           : cg_phrase("The winner was then scored on an independent shuffle, as "
                                       "follows."));
    cg_describe_sampling(result, self->fresh.score);
    if (!gain)
        cg_result_note(result, "selection",
                       cg_phrase("On the rounds that chose it, it seemed to score {score}.",
                                 "score",
                                 cg_real(cg_variant_score(cg_search_leader(self->search)), 1)));
    else if (!cg_step_is_identical(gain))
        cg_result_note(result, "selection",
                       cg_phrase("On the rounds that chose it, it seemed to gain {gain}.", "gain",
                                 selection_gain(self)));
}

static CgValue *describe_holdout(const CgSearching *self)
{
    if (self->holdout.gain)
        return cg_plural("Against the {n} held-out opponent the difference is {gain}: {verdict}.",
                         "Against the {n} held-out opponents the difference is {gain}: {verdict}.",
                         self->held_out->len, "gain", cg_describe_confirmed_gain(&self->holdout),
                         "verdict", verdict_keyword(self, &self->holdout));
    return cg_plural("Against the {n} held-out opponent it scores {score}.",
                     "Against the {n} held-out opponents it scores {score}.", self->held_out->len,
                     "score", cg_describe_score(cg_running_interval_overall(self->holdout.score)));
}

static void note_field(CgResult *result, const CgSearching *self)
{
    const CgStudyContext *context = self->context;
    if (cg_confirmation_has_figures(&self->holdout))
        cg_result_note(result, "holdout", describe_holdout(self));
    guint overlap = self->has_kept_back ? 0 : context->holdout->items->len - self->held_out->len;
    if (overlap > 0)
        cg_result_warn(
            result, "holdout_overlap",
            cg_plural("{n} held-out opponent is also in the field, and does not count as held out.",
                      "{n} held-out opponents are also in the field, and do not count as held out.",
                      overlap));
    if (self->has_kept_back)
        cg_result_note(result, "kept_back",
                       cg_plural("{n} of the field was kept back, and had no part in the search.",
                                 "{n} of the field were kept back, and had no part in the search.",
                                 self->held_out->len));
    if (self->held_out->len == 0)
        cg_result_note(
            result, "overfitting",
            cg_phrase("Fresh rounds rule out luck, but not a winner that suits only this "
                      "field. Held-out opponents test that."));
    if (context->experiment->weights->len > 0)
        cg_result_note(result, "weights",
                       cg_phrase("The weights chose the winner. In the confirmed figures all "
                                 "opponents count alike, but for those with a weight of 0."));
    cg_advise_on_field(result, self->field->len);
}

static CgValue *describe_extent(const CgSearch *search)
{
    if (search->islands)
        return cg_plural("{n} variant was tried, generation by generation. More time or another "
                         "seed may find a better one.",
                         "{n} variants were tried, generation by generation. More time or another "
                         "seed may find a better one.",
                         search->n_tried);
    if (search->generations < cg_search_length(search))
        return cg_plural("{tried} of the {n} variant was tried.",
                         "{tried} of the {n} variants were tried.", search->setup.breeder->n_listed,
                         "tried", cg_integer((gint64)search->n_tried));
    return cg_plural("{n} variant was tried.", "All {n} variants were tried.", search->n_tried);
}

static void note_search(CgResult *result, const CgSearch *search)
{
    if (search->generations > 0)
        cg_result_note(result, "search", describe_extent(search));
    if (search->n_broken > 0)
        cg_result_note(result, "broken",
                       cg_plural("{n} more was skipped because it does not assemble.",
                                 "{n} more were skipped because they do not assemble.",
                                 search->n_broken));
    if (search->n_alike > 0 && !search->islands)
        cg_result_note(result, "alike",
                       cg_plural("{n} more was skipped because it assembles like another.",
                                 "{n} more were skipped because they assemble like others.",
                                 search->n_alike));
    if (!search->setup.exhaustive)
        cg_result_explain(result, "selection",
                          cg_phrase("The variants played common cases in stages, each for as long "
                                    "as it could still beat the one that it had to."));
}

static CgValue *describe_overfitting(const CgSearching *self)
{
    return cg_phrase("The winner may suit only the opponents that chose it: it gains {gain} points "
                     "against them, but comes out at {held_out} against those held out.",
                     "gain", cg_describe_confirmed_gain(&self->fresh), "held_out",
                     cg_describe_confirmed_gain(&self->holdout));
}

CgResult *cg_describe_searching(const CgSearching *self, CgValue *title,
                                CgValue *(*finding)(const CgSearching *self))
{
    CgResult *result = cg_describe_study(self->context, title);
    g_free(result->command);
    result->command = cg_searching_command(self);
    add_figures(result, self);
    result->finding = cg_winner_overfits(result) ? describe_overfitting(self) : finding(self);
    note_confirmation(result, self);
    note_field(result, self);
    note_search(result, self->search);
    /* A confirmation that plays every case does not make the search exact. */
    result->exact = self->search->setup.exhaustive && !self->cut_short && self->fresh.done;
    result->rounds = self->search->rounds / MAX(self->search->n_tried, 1);
    return result;
}

static void add_milestone(CgTable *table, const CgSearch *search, CgMilestone milestone)
{
    cg_table_add(table, cg_integer(milestone.generation), cg_real(milestone.score, 1),
                 search->held_out ? cg_real(milestone.held_out_score, 1) : NULL);
}

/* The best score stays as it is between milestones, so the line goes in steps. */
void cg_describe_progress(CgResult *result, const CgSearching *self)
{
    const CgSearch *search = self->search;
    CgTable *table = cg_result_add_table(result, "progress", cg_phrase("The best so far"));
    table->detail = TRUE;
    cg_table_add_column(table, "generation", cg_phrase("Generation"));
    cg_table_add_column(table, "score", cg_phrase("Field"));
    cg_table_add_column(table, "holdout_score", cg_phrase("Held-out opponents"));
    for (guint i = 0; i < search->milestones->len; i++) {
        CgMilestone milestone = g_array_index(search->milestones, CgMilestone, i);
        add_milestone(table, search, milestone);
        guint32 until = i + 1 < search->milestones->len
                            ? g_array_index(search->milestones, CgMilestone, i + 1).generation - 1
                            : search->generations;
        if (until > milestone.generation) {
            CgMilestone still = {until, milestone.score, milestone.held_out_score};
            add_milestone(table, search, still);
        }
    }
    if (search->generations == 0 || cg_search_length(search) == 1)
        return;
    CgChart *chart = cg_result_add_chart(result, "progress", CG_CHART_PLOT,
                                         cg_value_ref(table->title), table, "generation");
    chart->subtitle = cg_phrase("On the search’s own cases; only the confirmation counts");
    chart->key_axis = (CgAxis){cg_phrase("Generation"), .from_zero = TRUE};
    chart->value_axis = cg_score_axis();
    CgStyle style = cg_table_row_count(table) > 1 ? CG_STYLE_LINE : CG_STYLE_POINTS;
    cg_chart_add_series(chart, (CgSeries){cg_phrase("Field"), style, "score"});
    if (search->held_out)
        cg_chart_add_series(chart, (CgSeries){cg_phrase("Held-out opponents"), style,
                                              "holdout_score", .colour = 1});
    if (cg_searching_incumbent(self))
        cg_chart_add_guide(chart,
                           (CgGuide){FALSE, search->incumbent_score, cg_phrase("The original")});
}

static void add_gain_row(CgTable *table, const CgSearching *self,
                         const CgConfirmation *confirmation, CgValue *stage)
{
    cg_table_add(table, stage);
    cg_add_difference_cells(table, cg_step_difference(confirmation->gain));
    cg_table_add(table, verdict_keyword(self, confirmation),
                 cg_integer((gint64)cg_running_interval_rounds(confirmation->gain)));
}

static void add_gains(CgResult *result, const CgSearching *self)
{
    const CgStages *stages = self->search->judging;
    CgTable *table = cg_result_add_table(result, "gains", cg_phrase("Gain over the original"));
    table->shape = CG_JSON_LIST;
    cg_table_add_column(table, "stage", cg_phrase("Measured on"));
    cg_add_interval_columns(table, "gain", cg_phrase("Gain"), FALSE);
    cg_table_add_column(table, "verdict", cg_phrase("Verdict"));
    cg_table_add_column(table, "rounds", cg_phrase("Rounds in all"));
    /* No interval holds for the rounds that chose the winner. */
    cg_table_add(table, cg_keyword("selection", "The rounds that chose it"), selection_gain(self),
                 NULL, NULL, NULL, cg_integer((gint64)cg_stage_rounds(stages, stages->count - 1)));
    if (cg_confirmation_has_figures(&self->fresh))
        add_gain_row(table, self, &self->fresh, cg_keyword("fresh", "A fresh shuffle"));
    if (cg_confirmation_has_figures(&self->holdout))
        add_gain_row(table, self, &self->holdout, cg_keyword("holdout", "Held-out opponents"));

    CgChart *chart = cg_result_add_chart(result, "gains", CG_CHART_ROWS, cg_value_ref(table->title),
                                         table, "stage");
    chart->subtitle = cg_phrase("Selection favours luck; trust the fresh rounds");
    cg_chart_differences(chart, "gain");
}

void cg_describe_confirmation(CgResult *result, const CgSearching *self)
{
    const CgRunningInterval *gain = self->fresh.gain;
    if (gain)
        add_gains(result, self);
    if (cg_confirmation_has_figures(&self->fresh) && !(gain && cg_step_is_identical(gain)))
        cg_describe_families(result, gain ? gain : self->fresh.score);
}
