/* What hurts a warrior: its score by class, its worst opponents, and how its losses happen. */
#include "studies/by-class.h"
#include "studies/catalogue.h"
#include "studies/describe.h"
#include "studies/profile/losses.h"

#include <glib/gi18n.h>

#define MAX_WORST 10
#define MAX_CODE_CHARACTERS 40

typedef struct {
    const CgStudyContext *context;
    const CgRunningInterval *running;
    const CgSchedule *schedule;
    GArray *losses; /* empty until they have been examined */
    CgResult *result;
} Profile;

/* A row to be, and what it is sorted by. */
typedef struct {
    guint value;
    double order;
} Row;

static int compare_rows(gconstpointer a, gconstpointer b)
{
    double x = ((const Row *)a)->order;
    double y = ((const Row *)b)->order;
    return (x > y) - (x < y);
}

static const CgNamedWarrior *opponent_at(const Profile *profile, guint index)
{
    return g_ptr_array_index(profile->schedule->opponents, index);
}

static CgLossSummary summarize(const Profile *profile, CgLossFilter filter)
{
    return cg_summarize_losses(profile->losses, profile->schedule, filter);
}

static CgValue *cause_keyword(CgCause cause)
{
    return cg_keyword(cg_cause_id(cause), cg_cause_title(cause));
}

static CgTable *add_table(const Profile *profile, const char *id, CgValue *title)
{
    CgTable *table = cg_result_add_table(profile->result, id, title);
    table->shape = CG_JSON_LIST;
    return table;
}

static void add_round_columns(CgTable *table)
{
    const char *const ids[] = {"typical_opponent", "typical_round", "typical_position",
                               "typical_starter"};
    for (guint i = 0; i < G_N_ELEMENTS(ids); i++)
        cg_table_add_column(table, ids[i], NULL);
}

static void add_round_cells(const Profile *profile, CgTable *table, guint opponent, guint32 round)
{
    CgCase c = cg_sample_case(profile->running->sample, opponent, round);
    cg_table_add(table, cg_text(opponent_at(profile, opponent)->source->file),
                 cg_integer(round + 1), cg_integer(cg_case_position(&profile->schedule->rules, c)),
                 cg_integer(cg_case_starter(c)));
}

/* The end of a row about opponents. Without a loss, it leads to the first round against @first. */
static void add_how_columns(CgTable *table)
{
    cg_table_add_column(table, "cause", cg_phrase("Most losses"));
    cg_table_add_column(table, "line", NULL);
    cg_table_add_column(table, "cycle", NULL);
    add_round_columns(table);
}

static void add_how_cells(const Profile *profile, CgTable *table, CgLossFilter filter, guint first)
{
    const CgLostRound *lost = summarize(profile, filter).typical;
    if (lost)
        cg_table_add(table, cause_keyword(lost->loss.cause), cg_integer(lost->loss.line),
                     cg_integer(lost->loss.hit_cycle));
    else
        cg_table_add(table, NULL, NULL, NULL);
    add_round_cells(profile, table, lost ? lost->opponent : first, lost ? lost->round : 0);
}

/* Row, the lowest score first. */
static GArray *rank_classes(const CgRunningInterval *running)
{
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(Row));
    for (CgClass each = 0; each < CG_N_CLASSES; each++) {
        if (cg_count_classes(running, 1U << each) == 0)
            continue;
        Row row = {each, cg_running_interval_classes(running, 1U << each).estimate};
        g_array_append_val(rows, row);
    }
    g_array_sort(rows, compare_rows);
    return rows;
}

static void add_classes(const Profile *profile, const GArray *ranked)
{
    CgTable *table = add_table(profile, "classes", cg_phrase("By class, the worst first"));
    cg_table_add_column(table, "family", NULL);
    cg_table_add_column(table, "class", cg_phrase("Class"));
    cg_table_add_column(table, "opponents", cg_phrase("Opponents"));
    cg_add_interval_columns(table, "score", cg_phrase("Score"), profile->result->exact);
    add_how_columns(table);
    for (guint i = 0; i < ranked->len; i++) {
        CgClass behaviour = g_array_index(ranked, Row, i).value;
        guint first = 0;
        while (opponent_at(profile, first)->behaviour != behaviour)
            first++;
        cg_add_class_cells(table, behaviour);
        cg_table_add(table, cg_integer(cg_count_classes(profile->running, 1U << behaviour)));
        cg_add_score_cells(table, cg_running_interval_classes(profile->running, 1U << behaviour));
        add_how_cells(profile, table, (CgLossFilter){CG_BY_CLASS, behaviour}, first);
    }
    cg_chart_classes(profile->result, table, "class", profile->running);
}

static void add_worst(const Profile *profile)
{
    g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(Row));
    for (guint k = 0; k < profile->running->n_opponents; k++)
        g_array_append_vals(rows, &(Row){k, cg_tally_mean(&profile->running->tallies[k])}, 1);
    g_array_sort(rows, compare_rows);

    CgTable *table = add_table(profile, "worst", cg_phrase("The worst opponents"));
    cg_add_warrior_columns(table, cg_phrase("Opponent"));
    cg_table_add_column(table, "family", NULL);
    cg_table_add_column(table, "class", cg_phrase("Class"));
    cg_add_interval_columns(table, "score", cg_phrase("Score"), profile->result->exact);
    add_how_columns(table);
    for (guint i = 0; i < MIN(rows->len, MAX_WORST); i++) {
        guint k = g_array_index(rows, Row, i).value;
        cg_add_warrior_cells(table, opponent_at(profile, k));
        cg_add_class_cells(table, opponent_at(profile, k)->behaviour);
        cg_add_score_cells(table, cg_running_interval_opponent(profile->running, k));
        add_how_cells(profile, table, (CgLossFilter){CG_BY_OPPONENT, k}, k);
    }
}

/* Row: each cause or line that occurs, the most common first. @filter says which of the two. */
static GArray *rank_losses(const Profile *profile, CgLossFilter filter)
{
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(Row));
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < profile->losses->len; i++) {
        const CgLoss *loss = &g_array_index(profile->losses, CgLostRound, i).loss;
        filter.value = filter.by == CG_BY_CAUSE ? loss->cause : loss->line;
        if (g_hash_table_add(seen, GUINT_TO_POINTER(filter.value)))
            g_array_append_vals(rows, &(Row){filter.value, -summarize(profile, filter).share}, 1);
    }
    g_array_sort(rows, compare_rows);
    return rows;
}

static void add_causes(const Profile *profile)
{
    CgTable *table = add_table(profile, "losses", cg_phrase("How the losses happen"));
    cg_table_add_column(table, "cause", cg_phrase("Cause"));
    cg_table_add_column(table, "share", cg_phrase("Of losses"));
    cg_table_add_column(table, "line", cg_phrase("Line hit first"));
    cg_table_add_column(table, "cycle", cg_phrase("In cycle"));
    cg_table_add_column(table, "death_cycle", cg_phrase("Dead in cycle"));
    add_round_columns(table);
    g_autoptr(GArray) rows = rank_losses(profile, (CgLossFilter){CG_BY_CAUSE});
    for (guint i = 0; i < rows->len; i++) {
        CgLossSummary cause =
            summarize(profile, (CgLossFilter){CG_BY_CAUSE, g_array_index(rows, Row, i).value});
        const CgLoss *loss = &cause.typical->loss;
        cg_table_add(table, cause_keyword(loss->cause), cg_share(cause.share, 1),
                     cg_integer(loss->line), cg_integer(loss->hit_cycle),
                     cg_integer(loss->death_cycle));
        add_round_cells(profile, table, cause.typical->opponent, cause.typical->round);
    }
    if (rows->len < 2)
        return;
    CgChart *chart = cg_result_add_chart(profile->result, "losses", CG_CHART_ROWS,
                                         cg_value_ref(table->title), table, "cause");
    chart->value_axis = (CgAxis){.label = cg_phrase("Share of the losses"), .from_zero = TRUE};
    cg_chart_add_series(chart, (CgSeries){NULL, CG_STYLE_BARS, "share"});
}

/* A line of the source without its comment and its padding. */
static CgValue *code_value(char **lines, guint line)
{
    if (line == 0 || line > g_strv_length(lines))
        return NULL;
    g_autofree char *code = g_strndup(lines[line - 1], strcspn(lines[line - 1], ";"));
    g_autoptr(GRegex) blanks = g_regex_new("\\s+", 0, 0, NULL);
    g_autofree char *tight = g_regex_replace_literal(blanks, g_strstrip(code), -1, 0, " ", 0, NULL);
    g_autofree char *cut =
        g_utf8_substring(tight, 0, MIN(g_utf8_strlen(tight, -1), MAX_CODE_CHARACTERS));
    return cg_text(cut);
}

static void add_lines(const Profile *profile)
{
    CgTable *table = add_table(profile, "lines", cg_phrase("The lines that are hit first"));
    cg_table_add_column(table, "line", cg_phrase("Line"));
    cg_table_add_column(table, "code", cg_phrase("Code"));
    cg_table_add_column(table, "share", cg_phrase("Of losses"));
    cg_table_add_column(table, "cause", cg_phrase("Most losses"));
    cg_table_add_column(table, "cycle", cg_phrase("In cycle"));
    add_round_columns(table);
    g_auto(GStrv) source = g_strsplit(profile->running->sample->warrior->source->text, "\n", -1);
    g_autoptr(GArray) rows = rank_losses(profile, (CgLossFilter){CG_BY_LINE});
    for (guint i = 0; i < rows->len; i++) {
        guint line = g_array_index(rows, Row, i).value;
        if (line == 0)
            continue;
        CgLossSummary hits = summarize(profile, (CgLossFilter){CG_BY_LINE, line});
        cg_table_add(table, cg_integer(line), code_value(source, line), cg_share(hits.share, 1),
                     cause_keyword(hits.typical->loss.cause),
                     cg_integer(hits.typical->loss.hit_cycle));
        add_round_cells(profile, table, hits.typical->opponent, hits.typical->round);
    }
}

static CgValue *finding(const Profile *profile, const GArray *ranked)
{
    const CgRunningInterval *running = profile->running;
    if (running->sweeps == 0)
        return cg_describe_nothing_yet();
    CgClass worst = g_array_index(ranked, Row, 0).value;
    return cg_phrase(
        ranked->len > 1 ? N_("{name} scores {score} against {field}, and least against the class "
                             "“{class}”: {lowest}.")
                        : N_("{name} scores {score} against {field}."),
        "name", cg_text(running->sample->warrior->name), "score",
        cg_describe_score(cg_running_interval_overall(running)), "field",
        cg_describe_field(profile->context->opponents), "class", cg_class_keyword(worst), "lowest",
        cg_describe_score(cg_running_interval_classes(running, 1U << worst)));
}

static void note_losses(const Profile *profile)
{
    const CgRunningInterval *running = profile->running;
    double rate = 0;
    for (guint k = 0; k < running->n_opponents; k++)
        rate += cg_loss_rate(running, k) / running->n_opponents;
    cg_result_figure(profile->result, "loss_share", cg_share(rate, 1));
    cg_result_figure(profile->result, "losses_examined", cg_integer(profile->losses->len));
    const CgLostRound *typical = summarize(profile, (CgLossFilter){CG_ANY_LOSS}).typical;
    CgValue *sentence = NULL;
    if (typical) {
        CgCause cause = typical->loss.cause;
        sentence = cg_phrase(
            "It loses {rate} of the rounds. In {share} of those it is {cause}: typically line "
            "{line} is hit first, in cycle {cycle}.",
            "rate", cg_share(rate, 1), "share",
            cg_share(summarize(profile, (CgLossFilter){CG_BY_CAUSE, cause}).share, 0), "cause",
            cause_keyword(cause), "line", cg_integer(typical->loss.line), "cycle",
            cg_integer(typical->loss.hit_cycle));
        cg_result_explain(
            profile->result, "losses",
            cg_plural("{n} lost round was played again and watched, and stands for the others. A "
                      "line and a cycle are those of a typical one.",
                      "{n} lost rounds were played again and watched, and stand for the others. A "
                      "line and a cycle are those of a typical one.",
                      profile->losses->len));
    } else if (rate == 0) {
        sentence = cg_phrase("It has lost no round.");
    } else {
        sentence = cg_phrase("It loses {rate} of the rounds. They are examined after the last one.",
                             "rate", cg_share(rate, 1));
    }
    cg_result_note(profile->result, "losses", sentence);
}

static CgResult *describe(const CgStudyContext *context, const CgCandidates *candidates,
                          GArray *losses)
{
    const CgRunningInterval *running = cg_candidates_interval(candidates, 0);
    g_autoptr(GArray) none = g_array_new(FALSE, FALSE, sizeof(CgLostRound));
    CgResult *result =
        cg_describe_study(context, cg_phrase("What hurts {name} against {field}", "name",
                                             cg_text(running->sample->warrior->name), "field",
                                             cg_describe_field(context->opponents)));
    Profile profile = {context, running, candidates->schedule, losses ? losses : none, result};
    cg_describe_sampling(result, running);
    g_autoptr(GArray) ranked = rank_classes(running);
    result->finding = finding(&profile, ranked);
    CgInterval score = cg_running_interval_overall(running);
    cg_result_figure(result, "score", cg_real(score.estimate, 1));
    cg_result_figure(result, "low", cg_real(score.low, 1));
    cg_result_figure(result, "high", cg_real(score.high, 1));
    if (running->sweeps > 0)
        note_losses(&profile);
    add_classes(&profile, ranked);
    add_worst(&profile);
    add_causes(&profile);
    add_lines(&profile);
    cg_describe_families(result, running);
    cg_describe_opponents(result, candidates)->detail = TRUE;
    return result;
}

static CgResult *run(CgStudyContext *context, GError **error)
{
    g_autoptr(CgCandidates) candidates = cg_study_candidates(context);
    while (cg_candidates_advance(candidates, cg_study_sweeps(context)))
        if (cg_study_wants_update(context))
            cg_study_publish(context, describe(context, candidates, NULL));
    g_autoptr(GArray) losses = cg_examine_losses(context, cg_candidates_interval(candidates, 0));
    return describe(context, candidates, losses);
}

const CgStudy cg_profile_study = {
    .id = "profile",
    .question = N_("What hurts me?"),
    .summary = N_("The score by class, the worst opponents, and how and where the losses happen"),
    .min_warriors = 1,
    .max_warriors = 1,
    .field = CG_FIELD_REQUIRED,
    .default_budget = CG_BUDGET_ROUNDS,
    .default_rounds = 250,
    .draws = cg_examination_draws,
    .run = run,
};
