/* Where two versions differ: in their code, and on the map of cases. */
#include "studies/compare/versions.h"

#include "base/diff.h"
#include "studies/describe.h"

#include <glib/gi18n.h>

#define MAP_COLUMNS 60

/* A result is held several times over, beside the round cache. */
#define MOST_TABLE_BYTES (8 << 20)

static char **listing_of(const CgWarrior *warrior, const CgRules *rules)
{
    char **lines = g_new0(char *, warrior->length + 1);
    for (guint32 i = 0; i < warrior->length; i++) {
        g_autofree char *text = cg_instruction_to_string(&warrior->code[i], rules->core_size);
        lines[i] = g_strconcat(text, i == warrior->start ? " ; start" : NULL, NULL);
    }
    return lines;
}

static void add_listing_cells(CgTable *table, char **listing, int offset)
{
    cg_table_add(table, offset < 0 ? NULL : cg_integer(offset),
                 offset < 0 ? NULL : cg_text(listing[offset]));
}

static guint add_changed_instructions(CgResult *result, const CgRunningInterval *step)
{
    const CgRules *rules = &step->sample->schedule->rules;
    g_auto(GStrv) old = listing_of(step->baseline->warrior->image, rules);
    g_auto(GStrv) new = listing_of(step->sample->warrior->image, rules);
    g_autoptr(GArray) rows = cg_diff_lines(old, new);

    CgTable *table =
        cg_result_add_table(result, "instructions", cg_phrase("Instructions that differ"));
    table->detail = TRUE;
    cg_table_add_column(table, "old_offset", cg_phrase("Offset"));
    cg_table_add_column(table, "old", cg_text(step->baseline->warrior->name));
    cg_table_add_column(table, "new_offset", cg_phrase("Offset"));
    cg_table_add_column(table, "new", cg_text(step->sample->warrior->name));
    for (guint i = 0; i < rows->len; i++) {
        const CgDiffRow *row = &g_array_index(rows, CgDiffRow, i);
        if (row->changed) {
            add_listing_cells(table, old, row->old_line);
            add_listing_cells(table, new, row->new_line);
        }
    }
    return cg_table_row_count(table);
}

static guint32 changed_outcomes(const CgTally *differences)
{
    return cg_tally_rounds(differences) - cg_tally_count(differences, 0);
}

void cg_describe_preflight(CgResult *result, const CgVersions *versions)
{
    const CgRunningInterval *preflight = versions->preflight;
    guint instructions = add_changed_instructions(result, preflight);
    guint64 rounds = cg_running_interval_rounds(preflight);
    if (rounds == 0)
        return;
    double changed = 0;
    for (guint k = 0; k < preflight->n_opponents; k++)
        changed += changed_outcomes(&preflight->tallies[k]);
    cg_result_figure(result, "instructions_changed", cg_integer(instructions));
    cg_result_figure(result, "preflight_changed", cg_share(changed / (double)rounds, 0));
    cg_result_note(result, "preflight",
                   cg_plural("{n} instruction differs, and that changes the outcome in {share} of "
                             "the first {rounds} rounds.",
                             "{n} instructions differ, and that changes the outcome in {share} of "
                             "the first {rounds} rounds.",
                             instructions, "share",
                             cg_share(changed / (double)rounds, changed * 100 < (double)rounds),
                             "rounds", cg_integer((gint64)rounds)));
}

static void add_named_source(GArray *named_sources, const CgNamedWarrior *warrior)
{
    cg_evidence_add(named_sources, warrior->name, warrior->source->file, warrior->source->text);
}

static void add_map_band(CgTable *table, const CgEvidence *evidence, guint version, guint opponent,
                         guint starter)
{
    const CgOutcomes *outcomes = cg_evidence_table(evidence, version, opponent);
    const char *name = g_array_index(evidence->versions, CgNamedSource, version).name;
    g_autoptr(CgValue) band =
        cg_phrase(starter == 0 ? N_("{name}, moving first") : N_("{name}, moving second"), "name",
                  cg_text(name));
    guint32 n_positions = outcomes->n_cases / 2;
    guint32 width = (n_positions + MAP_COLUMNS - 1) / MAP_COLUMNS;
    for (guint32 first = 0; first < n_positions; first += width) {
        CgMoments points = {0};
        for (guint32 i = first; i < MIN(first + width, n_positions); i++) {
            CgOutcome outcome = cg_outcomes_get(outcomes, 2 * i + starter);
            if (outcome != CG_OUTCOME_UNPLAYED)
                cg_moments_add(&points, 100.0 * cg_outcome_points(outcome));
        }
        cg_table_add(table, cg_value_ref(band),
                     cg_integer(cg_case_position(&evidence->rules, 2 * first)),
                     points.count > 0 ? cg_real(points.mean, 0) : NULL);
    }
}

/* For reports and the command line, which cannot offer every case of every opponent. */
static void add_map(CgResult *result, const CgRunningInterval *step, guint shown)
{
    const CgEvidence *evidence = result->evidence;
    const char *opponent = g_array_index(evidence->opponents, CgNamedSource, shown).name;

    CgTable *table = cg_result_add_table(
        result, CG_EVIDENCE_MAP_ID,
        cg_phrase("Score by load position of {opponent}", "opponent", cg_text(opponent)));
    table->detail = TRUE;
    cg_table_add_column(table, "band", cg_phrase("Version and starter"));
    cg_table_add_column(table, "position", cg_phrase("From position"));
    cg_table_add_column(table, "score", cg_phrase("Score"));
    for (guint starter = 0; starter < 2; starter++) {
        add_map_band(table, evidence, 0, shown, starter);
        add_map_band(table, evidence, evidence->versions->len - 1, shown, starter);
    }

    CgChart *chart = cg_result_add_chart(result, CG_EVIDENCE_MAP_ID, CG_CHART_GRID,
                                         cg_value_ref(table->title), table, "position");
    if (step->n_opponents > 1)
        chart->subtitle = cg_phrase("The opponent against which most outcomes changed");
    chart->group = "band";
    chart->key_axis.label = cg_phrase("Load position");
    chart->value_axis.label = cg_phrase("Score");
    cg_chart_add_series(chart, (CgSeries){.column = "score"});
}

static int most_changes_first(gconstpointer a, gconstpointer b, gpointer step)
{
    const CgTally *tallies = ((const CgRunningInterval *)step)->tallies;
    guint32 first = changed_outcomes(&tallies[*(const guint *)a]);
    guint32 second = changed_outcomes(&tallies[*(const guint *)b]);
    return (first < second) - (first > second);
}

/* The round cache's table may hold more, from the store, but a result shows only what it counted.
 */
static void add_opponent(CgEvidence *evidence, const CgVersions *versions, guint k, guint n_kept)
{
    const CgSchedule *schedule = versions->candidates->schedule;
    guint32 sweeps = cg_versions_overall(versions)->sweeps;
    g_autofree CgCase *cases = g_new(CgCase, sweeps);
    for (guint32 i = 0; i < sweeps; i++)
        cases[i] = cg_schedule_case(schedule, k, i);
    for (guint v = 0; v < evidence->versions->len; v++) {
        CgPairing pairing = cg_candidates_sample(versions->candidates, v)->pairings[k];
        CgOutcomes *table = cg_outcomes_new(schedule->n_cases);
        for (guint32 i = 0; i < sweeps; i++)
            cg_outcomes_set(table, cases[i], cg_pairing_outcome(pairing, cases[i]));
        evidence->tables->pdata[v * n_kept + evidence->opponents->len] = table;
    }
    add_named_source(evidence->opponents, g_ptr_array_index(schedule->opponents, k));
}

/* Of a field that does not fit, it keeps the opponents against which most outcomes changed. */
static void add_tables(CgResult *result, const CgVersions *versions)
{
    CgEvidence *evidence = result->evidence;
    const CgRunningInterval *overall = cg_versions_overall(versions);
    guint n = overall->n_opponents;
    gsize bytes = evidence->versions->len * cg_outcomes_size(cg_case_count(&evidence->rules));
    guint n_kept = CLAMP(MOST_TABLE_BYTES / bytes, 1, n);

    g_autofree guint *order = g_new(guint, n);
    for (guint k = 0; k < n; k++)
        order[k] = k;
    g_qsort_with_data(order, (int)n, sizeof *order, most_changes_first, (gpointer)overall);
    g_autofree gboolean *kept = g_new0(gboolean, n);
    for (guint i = 0; i < n_kept; i++)
        kept[order[i]] = TRUE;

    guint shown = 0;
    g_ptr_array_set_size(evidence->tables, (int)(evidence->versions->len * n_kept));
    for (guint k = 0; k < n; k++) {
        if (k == order[0])
            shown = evidence->opponents->len;
        if (kept[k])
            add_opponent(evidence, versions, k, n_kept);
    }
    add_map(result, overall, shown);
}

void cg_describe_evidence(CgResult *result, const CgVersions *versions)
{
    const CgStudyContext *context = versions->context;
    result->evidence = cg_evidence_new(&context->experiment->rules);
    for (guint v = 0; v < context->warriors->items->len; v++)
        add_named_source(result->evidence->versions, cg_warrior_list_at(context->warriors, v));
    if (cg_versions_overall(versions)->sweeps > 0 && !context->pspace_readers)
        add_tables(result, versions);
}
