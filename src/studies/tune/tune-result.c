#include "studies/tune/tuning.h"

#include "studies/describe.h"
#include "studies/searching/search-result.h"

#include <glib/gi18n.h>

/* More values than this are counted, and not spelled out. */
#define MOST_IN_A_SENTENCE 4
#define MOST_IN_A_CELL 5

/* The name of a number that has none in the source is its line and its place there. */
static void append_value(GString *text, const CgSpace *space, const CgGenome *genome, guint index)
{
    g_string_append_printf(text, "%s%s = %d", text->len > 0 ? ", " : "",
                           cg_space_variable(space, index)->name, genome->genes[index]);
}

/* As it is typed in Redcode, such as "step = 3044, gap = 12". */
static CgValue *describe_values(const CgSpace *space, const CgGenome *genome)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < genome->n_genes; i++)
        if (cg_space_rewrites(space, genome, i))
            append_value(text, space, genome, i);
    return cg_text(text->str);
}

static guint count_changes(const CgSpace *space, const CgGenome *genome)
{
    guint count = 0;
    for (guint i = 0; i < genome->n_genes; i++)
        count += cg_space_rewrites(space, genome, i);
    return count;
}

static const char *message_with_values(CgVerdict verdict, gboolean exact)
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

static const char *message_without_values(CgVerdict verdict)
{
    switch (verdict) {
    case CG_VERDICT_BETTER:
        return N_("The tuned warrior is better than the original against this field: fresh rounds "
                  "confirm {gain} points.");
    case CG_VERDICT_WORSE:
        return N_("Keep the original: the best values found come out at {gain} points on fresh "
                  "rounds.");
    case CG_VERDICT_IDENTICAL:
        return N_("Keep the original: no values were found to beat its own.");
    default:
        return N_("No gain is confirmed: the best values found come out at {gain} points on fresh "
                  "rounds.");
    }
}

static CgValue *finding(const CgSearching *searching)
{
    const CgSpace *space = ((const CgTuning *)searching)->space;
    const CgVariant *leader = cg_search_leader(searching->search);
    gboolean spelled_out = !space->is_automatic && space->variables->len <= MOST_IN_A_SENTENCE;
    if (!leader)
        return cg_describe_nothing_yet();
    if (!cg_confirmation_has_figures(&searching->fresh))
        return spelled_out
                   ? cg_phrase("{values} leads so far, but it is not confirmed and may only "
                               "have been lucky.",
                               "values", describe_values(space, leader->genome))
                   : cg_phrase("The best of generation {generation} is not confirmed, and "
                               "may only have been lucky.",
                               "generation", cg_integer(searching->search->generations));
    CgVerdict verdict = cg_confirmation_verdict(searching->context, &searching->fresh);
    CgValue *gain = cg_describe_confirmed_gain(&searching->fresh);
    if (!spelled_out)
        return cg_phrase(message_without_values(verdict), "gain", gain);
    return cg_phrase(
        message_with_values(verdict, cg_running_interval_is_exact(searching->fresh.gain)), "margin",
        cg_describe_points(searching->context->experiment->margin), "values",
        describe_values(space, leader->genome), "gain", gain);
}

static void add_values(CgResult *result, const CgSpace *space, const CgVariant *leader)
{
    CgTable *table = cg_result_add_table(result, "values", cg_phrase("Constants"));
    table->shape = CG_JSON_MAP;
    cg_table_add_column(table, "name",
                        space->is_automatic ? cg_phrase("Constant, or line:number")
                                            : cg_phrase("Constant"));
    cg_table_add_column(table, "value", cg_phrase("Best found"));
    cg_table_add_column(table, "original", cg_phrase("Original"));
    if (space->is_automatic)
        cg_table_add_column(table, "line", NULL);
    for (guint i = 0; leader && i < space->variables->len; i++) {
        const CgVariable *variable = cg_space_variable(space, i);
        if (!cg_space_rewrites(space, leader->genome, i))
            continue;
        cg_table_add(table, cg_text(variable->name), cg_integer(leader->genome->genes[i]),
                     cg_integer(variable->site.value));
        if (space->is_automatic)
            cg_table_add(table, variable->line ? cg_text(variable->line) : NULL);
    }
}

static CgValue *rounds_of(const CgSearch *search, const CgVariant *variant)
{
    return cg_integer((gint64)cg_stage_rounds(search->judging, variant->played.n_stages - 1));
}

/* Where all have many changes, how one differs from the winner says more. */
static CgValue *summarise(const CgSpace *space, const CgGenome *genome, const CgGenome *winner)
{
    guint n_changes = count_changes(space, genome);
    if (n_changes == 0)
        return cg_phrase("The original");
    if (n_changes <= MOST_IN_A_CELL)
        return describe_values(space, genome);
    g_autoptr(GString) text = g_string_new(NULL);
    guint n_others = 0;
    for (guint i = 0; i < genome->n_genes; i++)
        if (genome->genes[i] != winner->genes[i] && ++n_others < MOST_IN_A_CELL)
            append_value(text, space, genome, i);
    if (n_others == 0)
        return cg_phrase("The winner");
    if (n_others < MOST_IN_A_CELL)
        return cg_phrase("The winner, but {values}", "values", cg_text(text->str));
    return cg_plural("Unlike the winner in {n} number", "Unlike the winner in {n} numbers",
                     n_others);
}

static void add_best(CgResult *result, const CgSpace *space, const CgSearch *search)
{
    CgTable *best = cg_result_add_table(result, "best", cg_phrase("The best variants"));
    best->shape = CG_JSON_LIST;
    cg_table_add_column(best, "summary", cg_phrase("Values"));
    cg_table_add_column(best, "score", cg_phrase("Score in selection"));
    cg_table_add_column(best, "rounds", cg_phrase("Rounds in all"));
    CgTable *values = cg_result_add_table(result, "best_values", cg_phrase("Their values"));
    values->shape = CG_JSON_NESTED_MAP;
    values->detail = TRUE;
    cg_table_add_column(values, "variant", cg_phrase("Variant"));
    cg_table_add_column(values, "values", cg_phrase("Constant"));
    cg_table_add_column(values, "value", cg_phrase("Value"));
    for (guint row = 0; row < MIN(search->ranking->len, CG_FINALISTS); row++) {
        const CgVariant *variant = search->ranking->pdata[row];
        cg_table_add(best, summarise(space, variant->genome, cg_search_leader(search)->genome),
                     cg_real(cg_variant_score(variant), 1), rounds_of(search, variant));
        for (guint i = 0; i < space->variables->len; i++)
            if (cg_space_rewrites(space, variant->genome, i))
                cg_table_add(values, cg_integer(row), cg_text(cg_space_variable(space, i)->name),
                             cg_integer(variant->genome->genes[i]));
    }
}

/* With no named variations, there would be a column for every number. */
static guint count_columns(const CgSpace *space)
{
    return space->is_automatic ? 0 : space->variables->len;
}

static CgTable *add_candidates(CgResult *result, const CgSpace *space, const CgSearch *search)
{
    CgTable *table = cg_result_add_table(result, "candidates", cg_phrase("Values tried"));
    table->detail = TRUE;
    for (guint i = 0; i < count_columns(space); i++) {
        const char *name = cg_space_variable(space, i)->name;
        g_autofree char *id = g_strconcat("value_", name, NULL);
        cg_table_add_column(table, id, cg_text(name));
    }
    cg_add_interval_columns(table, "score", cg_phrase("Score"), FALSE);
    cg_table_add_column(table, "rounds", cg_phrase("Rounds in all"));
    cg_table_add_column(table, "dropped_score", NULL);
    cg_table_add_column(table, "finalist_score", NULL);
    for (guint row = 0; row < search->ranking->len; row++) {
        const CgVariant *variant = search->ranking->pdata[row];
        for (guint i = 0; i < count_columns(space); i++)
            cg_table_add(table, cg_integer(variant->genome->genes[i]));
        cg_add_score_cells(table, cg_variant_interval(variant, search->judging));
        CgValue *score = cg_real(cg_variant_score(variant), 1);
        gboolean finalist = variant->played.n_stages == search->judging->count;
        cg_table_add(table, rounds_of(search, variant), finalist ? NULL : score,
                     finalist ? score : NULL);
    }
    return table;
}

static void chart_candidates(CgResult *result, const CgSpace *space, const CgSearch *search,
                             const CgTable *candidates)
{
    for (guint i = 0; i < count_columns(space); i++) {
        const char *name = cg_space_variable(space, i)->name;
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
        if (search->generations > 0)
            cg_chart_add_guide(
                chart, (CgGuide){FALSE, search->incumbent_score, cg_phrase("The original")});
    }
}

CgResult *cg_tuning_describe(const CgSearching *searching)
{
    const CgTuning *tuning = (const CgTuning *)searching;
    const CgStudyContext *context = searching->context;
    const CgSearch *search = searching->search;
    const CgSpace *space = tuning->space;
    CgResult *result =
        cg_describe_searching(searching,
                              cg_phrase("Tuning {name} against {field}", "name",
                                        cg_text(cg_warrior_list_at(context->warriors, 0)->name),
                                        "field", cg_describe_field(context->opponents)),
                              finding);
    if (space->is_automatic)
        cg_result_explain(
            result, "numbers",
            cg_plural("The warrior has {n} number that can matter, and it was varied.",
                      "The warrior has {n} numbers that can matter, and all were "
                      "varied.",
                      space->n_free));
    if (context->experiment->methods == CG_METHODS_1)
        cg_result_note(result, "new_search",
                       cg_phrase("Version 0.1.0 chose among variants in another way, so a tuning "
                                 "of that version may have had another winner and other figures."));
    chart_candidates(result, space, search, add_candidates(result, space, search));
    add_values(result, space, cg_search_leader(search));
    cg_describe_progress(result, searching);
    cg_describe_confirmation(result, searching);
    add_best(result, space, search);
    return result;
}
