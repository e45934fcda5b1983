#include "studies/describe.h"

#include "experiment/bundled-field.h"
#include "studies/by-class.h"
#include "studies/rounding.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_NAMED_LEFT_OUT 3
#define MAX_NAMED_DROPPED 5

static void describe_left_out(CgResult *result, const CgWarriorList *list, const char *id)
{
    guint n = list->left_out->len;
    if (n == 0)
        return;
    CgTable *table = cg_result_add_table(result, id, cg_phrase("Files left out"));
    table->detail = TRUE;
    cg_table_add_column(table, "file", NULL);
    cg_table_add_column(table, "reason", cg_phrase("File and reason"));
    for (guint i = 0; i < n; i++) {
        const CgLeftOut *left_out = &g_array_index(list->left_out, CgLeftOut, i);
        cg_table_add(table, cg_text(left_out->source->file), cg_text(left_out->reason));
        if (i < MAX_NAMED_LEFT_OUT) {
            g_autofree char *numbered = g_strdup_printf("%s_%u", id, i + 1);
            cg_result_warn(
                result, numbered,
                cg_phrase("A file was left out. {reason}", "reason", cg_text(left_out->reason)));
        }
    }
    if (n > MAX_NAMED_LEFT_OUT)
        cg_result_warn(result, id,
                       cg_plural("{n} more file was left out; the details list it.",
                                 "{n} more files were left out; the details list them.",
                                 n - MAX_NAMED_LEFT_OUT));
}

static void describe_shared_files(CgResult *result, const CgWarriorList *list, const char *id)
{
    const CgNamedWarrior *first = NULL;
    guint n = 0;
    for (guint i = list->items->len; i-- > 0;) {
        if (cg_warrior_list_at(list, i)->second_warrior_line > 0) {
            first = cg_warrior_list_at(list, i);
            n++;
        }
    }
    if (first)
        cg_result_warn(result, id,
                       cg_plural("{file} seems to hold a second warrior from line {line} on, but "
                                 "is read as one. Give each warrior a file of its own.",
                                 "{n} files seem to hold several warriors, such as {file} from "
                                 "line {line} on, but each is read as one. Give each warrior a "
                                 "file of its own.",
                                 n, "file", cg_text(first->source->file), "line",
                                 cg_integer(first->second_warrior_line)));
}

static void describe_dropped(CgResult *result, const CgWarriorList *list)
{
    guint n = 0;
    for (guint i = 0; i < list->items->len; i++) {
        const GPtrArray *dropped = cg_warrior_list_at(list, i)->dropped;
        for (guint k = 0; dropped && k < dropped->len; k++)
            if (n++ < MAX_NAMED_DROPPED)
                cg_result_warn(result, "dropped",
                               cg_phrase("{warning}.", "warning", cg_text(dropped->pdata[k])));
    }
    if (n > MAX_NAMED_DROPPED)
        cg_result_warn(result, "dropped",
                       cg_plural("Code was dropped in {n} more place.",
                                 "Code was dropped in {n} more places.", n - MAX_NAMED_DROPPED));
}

static void describe_choice(CgResult *result, const CgStudyContext *context)
{
    const CgExperiment *experiment = context->experiment;
    if (context->study->of_stored_hill) {
        cg_result_note(result, "hill",
                       cg_phrase("Rules: {hill}, the hill’s own.", "hill",
                                 cg_describe_hill(&experiment->rules)));
        return;
    }
    cg_result_note(result, "hill", cg_hill_choice_reason(&context->choice, experiment));
    CgValue *warning = cg_hill_choice_warning(&context->choice, experiment);
    if (warning)
        cg_result_warn(result, "hill", warning);

    const CgRules *own = &experiment->rules;
    const CgRules *usual = &cg_hill_at(0)->rules;
    if (cg_is_starter_field(&experiment->opponents) && !cg_rules_have_own_field(own) &&
        (own->core_size != usual->core_size || own->max_processes != usual->max_processes))
        cg_result_warn(result, "bundled_field",
                       cg_phrase("No bundled field is written for these rules ({hill}), so the "
                                 "opponents are out of their element. Name that hill’s own with "
                                 "--vs, or choose a field in the window.",
                                 "hill", cg_describe_hill(own)));
}

CgValue *cg_describe_hill(const CgRules *rules)
{
    const CgHill *hill = cg_hill_for_rules(rules);
    return hill ? cg_text(hill->name) : cg_keyword("custom", "custom");
}

static CgValue *describe_rules(const CgRules *rules)
{
    return cg_phrase("Rules ({hill}): a core of {core} cells, {cycles} cycles, {processes} "
                     "processes, length {length}, distance {distance}.",
                     "hill", cg_describe_hill(rules), "core", cg_integer(rules->core_size),
                     "cycles", cg_integer(rules->max_cycles), "processes",
                     cg_integer(rules->max_processes), "length", cg_integer(rules->max_length),
                     "distance", cg_integer(rules->min_distance));
}

static void describe_limits(CgResult *result, const CgRules *rules)
{
    if (cg_rules_have_limits(rules))
        cg_result_explain(result, "limits",
                          cg_phrase("The read limit is {read} cells, and the write limit {write}.",
                                    "read", cg_integer(cg_limit_cells(rules, rules->read_limit)),
                                    "write",
                                    cg_integer(cg_limit_cells(rules, rules->write_limit))));
}

CgResult *cg_describe_study(const CgStudyContext *context, CgValue *title)
{
    CgResult *result = cg_result_new(context->study->id);
    result->title = title;
    result->hypothesis = g_strdup(context->experiment->hypothesis);
    result->seed = context->experiment->seed;
    result->command = cg_experiment_command(context->experiment);
    cg_result_explain(result, "rules", describe_rules(&context->experiment->rules));
    cg_result_figure(result, "hill", cg_describe_hill(&context->experiment->rules));
    cg_result_figure(result, "pmars", cg_text(cg_pmars_name(context->experiment->rules.pmars)));
    describe_limits(result, &context->experiment->rules);
    cg_result_explain(result, "points",
                      cg_phrase("A win earns 3 points and a tie 1. A score is the points per 100 "
                                "rounds, averaged over the opponents."));
    return result;
}

static CgValue *describe_pspace(const CgStudyContext *context)
{
    return cg_phrase(
        context->experiment->methods == CG_METHODS_1 || context->study->field == CG_FIELD_UNUSED
            ? N_("This was measured in whole matches and cannot be exact, because rounds "
                 "depend on earlier ones when a warrior reads P-space with LDP: {names}.")
            : N_("This cannot be exact, because rounds depend on earlier ones when a warrior reads "
                 "P-space with LDP: {names}. Only the pairings that need it were played in whole "
                 "matches."),
        "names", cg_text(context->pspace_readers));
}

void cg_describe_warriors(CgResult *result, const CgStudyContext *context)
{
    cg_result_figure(result, "opponent_count", cg_integer(context->opponents->items->len));
    describe_choice(result, context);
    describe_dropped(result, context->warriors);
    describe_left_out(result, context->warriors, "warriors_left_out");
    describe_left_out(result, context->opponents, "left_out");
    describe_left_out(result, context->holdout, "holdout_left_out");
    describe_shared_files(result, context->warriors, "warriors_share_a_file");
    describe_shared_files(result, context->opponents, "opponents_share_a_file");
    describe_shared_files(result, context->holdout, "holdout_shares_a_file");
    if (context->opponents->n_twins > 0)
        cg_result_note(result, "twins",
                       cg_plural("{n} opponent is the same program as another, and counts once.",
                                 "{n} opponents are the same program as another, and count once.",
                                 context->opponents->n_twins));
    if (context->pspace_readers)
        cg_result_note(result, "pspace", describe_pspace(context));
}

static CgValue *describe_matches_beside_tables(const CgRunningInterval *running)
{
    const CgSchedule *schedule = running->sample->schedule;
    return cg_phrase(
        "A pairing with LDP was played in whole matches of {rounds} rounds with fresh P-space, at "
        "least {least} over all such pairings of a warrior, and any other in {played} of its "
        "{cases} cases, in a seeded shuffle. A 95% interval adds up a t-interval over the matches "
        "and a confidence sequence over the cases, and holds once all planned matches are played.",
        "rounds", cg_integer(schedule->matches.rounds), "least", cg_integer(CG_MIN_MATCHES),
        "played", cg_integer(MIN(running->sweeps, schedule->n_cases)), "cases",
        cg_integer(schedule->n_cases));
}

static CgValue *describe_matches(const CgRunningInterval *running)
{
    return cg_plural("Each pairing was played in {n} match of {rounds} rounds, with fresh "
                     "P-space. Intervals are 95% t-intervals over the matches, and hold only "
                     "for the full number that was planned.",
                     "Each pairing was played in {n} matches of {rounds} rounds, each with "
                     "fresh P-space. Intervals are 95% t-intervals over the matches, and hold "
                     "only for the full number that was planned.",
                     running->of_matches.units, "rounds",
                     cg_integer(running->sample->schedule->matches.rounds));
}

static CgValue *describe_cases(const CgRunningInterval *running)
{
    CgValue *cases = cg_integer(running->sample->schedule->n_cases);
    if (cg_running_interval_is_exact(running))
        return cg_phrase("Each pairing was played in all {cases} cases of position and starter, so "
                         "there is no sampling error.",
                         "cases", cases);
    return cg_phrase("Each pairing was played in {played} of its {cases} cases, in a seeded "
                     "shuffle. Intervals are 95% confidence sequences: they hold however often "
                     "you look and whenever you stop.",
                     "played", cg_integer(running->sweeps), "cases", cases);
}

void cg_describe_sampling(CgResult *result, const CgRunningInterval *running)
{
    const CgMatchPlan *matches = &running->sample->schedule->matches;
    result->rounds = cg_running_interval_rounds(running);
    result->exact = matches->rounds == 0 && cg_running_interval_is_exact(running);
    cg_result_figure(result, "method_kind", cg_text(matches->rounds > 0 ? "matches" : "cases"));
    if (matches->rounds > 0 && !matches->for_all)
        cg_result_figure(result, "sweeps", cg_integer(running->sweeps));
    cg_result_explain(result, "sampling",
                      matches->rounds == 0 ? describe_cases(running)
                      : matches->for_all   ? describe_matches(running)
                                           : describe_matches_beside_tables(running));
}

CgValue *cg_describe_field(const CgWarriorList *opponents)
{
    if (opponents->items->len == 1)
        return cg_text(cg_warrior_list_at(opponents, 0)->name);
    /* Translators: this follows "against". */
    return cg_plural("{n} opponent", "{n} opponents", opponents->items->len);
}

static CgValue *describe_interval(CgInterval interval, CgValue *(*number)(double, guint))
{
    if (interval.low == interval.high)
        return number(interval.estimate, 1);
    return cg_phrase("{value} ({low} to {high})", "value", number(interval.estimate, 1), "low",
                     number(interval.low, 1), "high", number(interval.high, 1));
}

CgValue *cg_describe_score(CgInterval score)
{
    return describe_interval(score, cg_rounded_score);
}

CgValue *cg_describe_difference(CgInterval difference)
{
    return describe_interval(difference, cg_signed);
}

CgValue *cg_describe_points(double points)
{
    guint digits = 0;
    for (double scaled = points; digits < 2 && fabs(scaled - round(scaled)) > 1e-9; digits++)
        scaled *= 10;
    return cg_real(points, digits);
}

CgValue *cg_describe_rounds(guint64 in_all, guint n_opponents)
{
    if (n_opponents < 2)
        return cg_plural("{n} round", "{n} rounds", in_all);
    return cg_plural("{n} round in all ({each} against each opponent)",
                     "{n} rounds in all ({each} against each opponent)", in_all, "each",
                     cg_integer((gint64)((in_all + n_opponents - 1) / n_opponents)));
}

CgValue *cg_describe_precision(gboolean exact)
{
    return exact ? cg_phrase("Exact: every case played") : cg_phrase("With 95% intervals");
}

CgValue *cg_describe_nothing_yet(void)
{
    return cg_phrase("Too few rounds have been played to say anything.");
}

void cg_add_warrior_columns(CgTable *table, CgValue *heading)
{
    cg_table_add_column(table, "name", heading);
    cg_table_add_column(table, "file", NULL);
}

void cg_add_warrior_cells(CgTable *table, const CgNamedWarrior *warrior)
{
    cg_table_add(table, cg_text(warrior->name), cg_text(warrior->source->file));
}

void cg_add_interval_columns(CgTable *table, const char *id, CgValue *heading, gboolean exact)
{
    cg_table_add_column(table, id, heading);
    cg_table_add_column(table, "low", exact ? NULL : cg_phrase("Low"));
    cg_table_add_column(table, "high", exact ? NULL : cg_phrase("High"));
}

void cg_add_score_cells(CgTable *table, CgInterval score)
{
    cg_table_add(table, cg_rounded_score(score.estimate, 1), cg_rounded_score(score.low, 1),
                 cg_rounded_score(score.high, 1));
}

void cg_add_outcome_columns(CgTable *table)
{
    cg_table_add_column(table, "wins", cg_phrase("Wins"));
    cg_table_add_column(table, "ties", cg_phrase("Ties"));
    cg_table_add_column(table, "losses", cg_phrase("Losses"));
}

void cg_add_outcome_cells(CgTable *table, const CgTally *tally)
{
    for (CgOutcome outcome = CG_OUTCOME_WIN; outcome >= CG_OUTCOME_LOSS; outcome--)
        cg_table_add(table, cg_integer(cg_tally_count(tally, cg_outcome_points(outcome))));
}

CgTable *cg_describe_scores(CgResult *result, const char *id, const CgCandidates *candidates)
{
    CgTable *table = cg_result_add_table(result, id, cg_phrase("Scores"));
    table->shape = CG_JSON_LIST;
    cg_add_warrior_columns(table, cg_phrase("Warrior"));
    cg_add_interval_columns(table, "score", cg_phrase("Score"), result->exact);
    for (guint i = 0; i < candidates->items->len; i++) {
        cg_add_warrior_cells(table, cg_candidates_sample(candidates, i)->warrior);
        cg_add_score_cells(table,
                           cg_running_interval_overall(cg_candidates_interval(candidates, i)));
    }
    return table;
}

CgTable *cg_describe_opponents(CgResult *result, const CgCandidates *candidates)
{
    CgTable *table = cg_result_add_table(result, "opponents", cg_phrase("By opponent"));
    cg_table_add_column(table, "warrior_index", NULL);
    cg_table_add_column(table, "warrior", candidates->items->len > 1 ? cg_phrase("Warrior") : NULL);
    cg_add_warrior_columns(table, cg_phrase("Opponent"));
    cg_table_add_column(table, "class", cg_phrase("Class"));
    cg_add_outcome_columns(table);
    cg_add_interval_columns(table, "score", cg_phrase("Score"), result->exact);
    cg_add_behaviour_columns(table);
    for (guint i = 0; i < candidates->items->len; i++) {
        const CgRunningInterval *running = cg_candidates_interval(candidates, i);
        for (guint k = 0; k < running->n_opponents; k++) {
            const CgNamedWarrior *opponent = g_ptr_array_index(candidates->schedule->opponents, k);
            cg_table_add(table, cg_integer(i), cg_text(running->sample->warrior->name));
            cg_add_warrior_cells(table, opponent);
            cg_table_add(table, cg_text(opponent->source->group));
            cg_add_outcome_cells(table, &running->tallies[k]);
            cg_add_score_cells(table, cg_running_interval_opponent(running, k));
            cg_add_class_cells(table, opponent->behaviour);
        }
    }
    return table;
}

CgAxis cg_score_axis(void)
{
    return (CgAxis){.label = cg_phrase("Score (points per 100 rounds)")};
}

CgAxis cg_rounds_axis(void)
{
    return (CgAxis){.label = cg_phrase("Rounds in the test, over all opponents"),
                    .logarithmic = TRUE};
}

void cg_chart_scores(CgResult *result, const CgTable *scores)
{
    CgChart *chart = cg_result_add_chart(result, scores->id, CG_CHART_ROWS,
                                         cg_value_ref(scores->title), scores, "name");
    chart->subtitle = cg_describe_precision(result->exact);
    chart->value_axis = cg_score_axis();
    cg_chart_add_series(chart, (CgSeries){NULL, CG_STYLE_POINTS, "score", "low", "high"});
}

void cg_chart_opponents(CgResult *result, const CgTable *opponents, double score)
{
    CgChart *chart =
        cg_result_add_chart(result, "opponents", CG_CHART_ROWS,
                            cg_phrase("Score against each opponent"), opponents, "name");
    chart->subtitle = cg_describe_precision(result->exact);
    chart->group = "class";
    chart->value_axis = cg_score_axis();
    cg_chart_add_series(chart, (CgSeries){NULL, CG_STYLE_POINTS, "score", "low", "high"});
    cg_chart_add_guide(
        chart,
        (CgGuide){FALSE, score, cg_phrase("Overall {score}", "score", cg_rounded_score(score, 1))});
}
