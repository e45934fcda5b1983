#include "studies/describe.h"

#include <math.h>

#define MAX_NAMED_LEFT_OUT 3

static void describe_left_out(CgResult *result, const CgLineup *lineup, const char *id)
{
    guint n = lineup->left_out->len;
    if (n == 0)
        return;
    CgTable *table = cg_result_add_table(result, id, cg_phrase("Files left out"));
    table->detail = TRUE;
    cg_table_add_column(table, "file", NULL);
    cg_table_add_column(table, "reason", cg_phrase("File and reason"));
    for (guint i = 0; i < n; i++) {
        const CgLeftOut *left_out = &g_array_index(lineup->left_out, CgLeftOut, i);
        cg_table_add(table, cg_text(left_out->entrant->file), cg_text(left_out->reason));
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

static void describe_shared_files(CgResult *result, const CgLineup *lineup, const char *id)
{
    const CgFighter *first = NULL;
    guint n = 0;
    for (guint i = lineup->fighters->len; i-- > 0;) {
        if (cg_lineup_at(lineup, i)->second_warrior_line > 0) {
            first = cg_lineup_at(lineup, i);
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
                                 n, "file", cg_text(first->entrant->file), "line",
                                 cg_integer(first->second_warrior_line)));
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

CgResult *cg_describe_trial(const CgTrial *trial, CgValue *title)
{
    CgResult *result = cg_result_new(trial->study->id);
    result->title = title;
    result->hypothesis = g_strdup(trial->experiment->hypothesis);
    result->seed = trial->experiment->seed;
    result->command = cg_experiment_command(trial->experiment);
    cg_result_explain(result, "rules", describe_rules(&trial->experiment->rules));
    cg_result_explain(result, "points",
                      cg_phrase("A win earns 3 points and a tie 1. A score is the points per 100 "
                                "rounds, averaged over the opponents."));
    return result;
}

void cg_describe_lineups(CgResult *result, const CgTrial *trial)
{
    cg_result_figure(result, "opponent_count", cg_integer(trial->opponents->fighters->len));
    describe_left_out(result, trial->warriors, "warriors_left_out");
    describe_left_out(result, trial->opponents, "left_out");
    describe_left_out(result, trial->holdout, "holdout_left_out");
    describe_shared_files(result, trial->warriors, "warriors_share_a_file");
    describe_shared_files(result, trial->opponents, "opponents_share_a_file");
    describe_shared_files(result, trial->holdout, "holdout_shares_a_file");
    if (trial->opponents->n_twins > 0)
        cg_result_note(result, "twins",
                       cg_plural("{n} opponent is the same program as another, and counts once.",
                                 "{n} opponents are the same program as another, and count once.",
                                 trial->opponents->n_twins));
    if (trial->pspace_readers)
        cg_result_note(
            result, "pspace",
            cg_phrase("This was measured in whole matches and cannot be exact, because rounds "
                      "depend on earlier ones when a warrior reads P-space with LDP: {names}.",
                      "names", cg_text(trial->pspace_readers)));
}

void cg_describe_sampling(CgResult *result, const CgGauge *gauge)
{
    const CgSchedule *schedule = gauge->record->schedule;
    result->rounds = cg_gauge_rounds(gauge);
    result->exact = cg_gauge_is_exact(gauge);
    cg_result_figure(result, "method_kind",
                     cg_text(schedule->match_rounds > 0 ? "matches" : "cases"));

    CgValue *how = NULL;
    if (result->exact)
        how = cg_phrase("Each pairing was played in all {cases} cases of position and starter, so "
                        "there is no sampling error.",
                        "cases", cg_integer(schedule->n_cases));
    else if (schedule->match_rounds > 0)
        how = cg_plural("Each pairing was played in {n} match of {rounds} rounds, with fresh "
                        "P-space. Intervals are 95% t-intervals over the matches, and hold only "
                        "for the full number that was planned.",
                        "Each pairing was played in {n} matches of {rounds} rounds, each with "
                        "fresh P-space. Intervals are 95% t-intervals over the matches, and hold "
                        "only for the full number that was planned.",
                        gauge->sweeps, "rounds", cg_integer(schedule->match_rounds));
    else
        how =
            cg_phrase("Each pairing was played in {played} of its {cases} cases, in a seeded "
                      "shuffle. Intervals are 95% confidence sequences: they hold however often "
                      "you look and whenever you stop.",
                      "played", cg_integer(gauge->sweeps), "cases", cg_integer(schedule->n_cases));
    cg_result_explain(result, "sampling", how);
}

CgValue *cg_describe_field(const CgLineup *opponents)
{
    if (opponents->fighters->len == 1)
        return cg_text(cg_lineup_at(opponents, 0)->name);
    /* Translators: this follows "against". */
    return cg_plural("{n} opponent", "{n} opponents", opponents->fighters->len);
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
    return describe_interval(score, cg_real);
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

CgValue *cg_describe_precision(gboolean exact)
{
    return exact ? cg_phrase("Exact: every case played") : cg_phrase("With 95% intervals");
}

CgValue *cg_describe_nothing_yet(void)
{
    return cg_phrase("Too few rounds have been played to say anything.");
}

void cg_add_fighter_columns(CgTable *table, CgValue *heading)
{
    cg_table_add_column(table, "name", heading);
    cg_table_add_column(table, "file", NULL);
}

void cg_add_fighter_cells(CgTable *table, const CgFighter *fighter)
{
    cg_table_add(table, cg_text(fighter->name), cg_text(fighter->entrant->file));
}

void cg_add_interval_columns(CgTable *table, const char *id, CgValue *heading, gboolean exact)
{
    cg_table_add_column(table, id, heading);
    cg_table_add_column(table, "low", exact ? NULL : cg_phrase("Low"));
    cg_table_add_column(table, "high", exact ? NULL : cg_phrase("High"));
}

void cg_add_score_cells(CgTable *table, CgInterval score)
{
    cg_table_add(table, cg_real(score.estimate, 1), cg_real(score.low, 1), cg_real(score.high, 1));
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

CgTable *cg_describe_scores(CgResult *result, const char *id, const CgSquad *squad)
{
    CgTable *table = cg_result_add_table(result, id, cg_phrase("Scores"));
    table->shape = CG_JSON_LIST;
    cg_add_fighter_columns(table, cg_phrase("Warrior"));
    cg_add_interval_columns(table, "score", cg_phrase("Score"), result->exact);
    for (guint i = 0; i < squad->gauges->len; i++) {
        cg_add_fighter_cells(table, cg_squad_record(squad, i)->fighter);
        cg_add_score_cells(table, cg_gauge_overall(cg_squad_gauge(squad, i)));
    }
    return table;
}

CgTable *cg_describe_opponents(CgResult *result, const CgSquad *squad)
{
    CgTable *table = cg_result_add_table(result, "opponents", cg_phrase("By opponent"));
    cg_table_add_column(table, "warrior_index", NULL);
    cg_table_add_column(table, "warrior", squad->gauges->len > 1 ? cg_phrase("Warrior") : NULL);
    cg_add_fighter_columns(table, cg_phrase("Opponent"));
    cg_table_add_column(table, "class", cg_phrase("Class"));
    cg_add_outcome_columns(table);
    cg_add_interval_columns(table, "score", cg_phrase("Score"), result->exact);
    for (guint i = 0; i < squad->gauges->len; i++) {
        const CgGauge *gauge = cg_squad_gauge(squad, i);
        for (guint k = 0; k < gauge->n_opponents; k++) {
            const CgFighter *opponent = g_ptr_array_index(squad->schedule->opponents, k);
            cg_table_add(table, cg_integer(i), cg_text(gauge->record->fighter->name));
            cg_add_fighter_cells(table, opponent);
            cg_table_add(table, cg_text(opponent->entrant->group));
            cg_add_outcome_cells(table, &gauge->tallies[k]);
            cg_add_score_cells(table, cg_gauge_opponent(gauge, k));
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
        chart, (CgGuide){FALSE, score, cg_phrase("Overall {score}", "score", cg_real(score, 1))});
}
