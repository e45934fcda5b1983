#include "studies/by-class.h"

#include "studies/describe.h"
#include "studies/step.h"

#include <glib/gi18n.h>

CgValue *cg_family_keyword(CgFamily family)
{
    return cg_keyword(cg_family_id(family), cg_family_title(family));
}

CgValue *cg_class_keyword(CgClass behaviour)
{
    return cg_keyword(cg_class_id(behaviour), cg_class_title(behaviour));
}

void cg_add_class_columns(CgTable *table, const char *id)
{
    cg_table_add_column(table, "family", cg_phrase("Family"));
    cg_table_add_column(table, id, cg_phrase("Class"));
}

void cg_add_behaviour_columns(CgTable *table)
{
    cg_table_add_column(table, "family", NULL);
    cg_table_add_column(table, "behaviour", cg_phrase("Behaviour"));
}

void cg_add_class_cells(CgTable *table, CgClass behaviour)
{
    cg_table_add(table, cg_family_keyword(cg_class_family(behaviour)), cg_class_keyword(behaviour));
}

guint cg_count_classes(const CgRunningInterval *running, CgClassSet classes)
{
    guint n = 0;
    for (guint k = 0; k < running->n_opponents; k++) {
        const CgNamedWarrior *opponent = g_ptr_array_index(running->sample->schedule->opponents, k);
        n += (classes >> opponent->behaviour) & 1;
    }
    return n;
}

static gboolean has_several_classes(const CgRunningInterval *running)
{
    const CgNamedWarrior *first = g_ptr_array_index(running->sample->schedule->opponents, 0);
    return cg_count_classes(running, 1U << first->behaviour) < running->n_opponents;
}

static void add_subtotal_columns(CgTable *table, const CgRunningInterval *running)
{
    cg_table_add_column(table, "opponents", cg_phrase("Opponents"));
    cg_add_interval_columns(table, running->baseline ? "difference" : "score",
                            running->baseline ? cg_phrase("Difference") : cg_phrase("Score"),
                            cg_running_interval_is_exact(running));
}

static void add_subtotal_cells(CgTable *table, const CgRunningInterval *running, CgClassSet classes)
{
    cg_table_add(table, cg_integer(cg_count_classes(running, classes)));
    (running->baseline ? cg_add_difference_cells
                       : cg_add_score_cells)(table, cg_running_interval_classes(running, classes));
}

/* Rows of a nested table begin with their warrior. */
static void start_row(CgTable *table, const CgRunningInterval *running, guint index)
{
    if (table->shape == CG_JSON_NESTED)
        cg_table_add(table, cg_integer(index), cg_text(running->sample->warrior->name));
}

static CgTable *add_table(CgResult *result, const char *id, CgValue *title, CgJsonShape shape,
                          guint n_warriors)
{
    CgTable *table = cg_result_add_table(result, id, title);
    table->shape = shape;
    table->detail = TRUE;
    if (shape == CG_JSON_NESTED) {
        cg_table_add_column(table, "warrior_index", NULL);
        cg_table_add_column(table, "warrior", n_warriors > 1 ? cg_phrase("Warrior") : NULL);
    }
    return table;
}

static CgTable *add_classes(CgResult *result, const CgRunningInterval *const *runnings, guint n,
                            CgJsonShape shape)
{
    CgTable *table = add_table(result, "classes", cg_phrase("By class"), shape, n);
    cg_add_class_columns(table, "behaviour");
    add_subtotal_columns(table, runnings[0]);
    for (guint i = 0; i < n; i++) {
        for (CgClass each = 0; each < CG_N_CLASSES; each++) {
            if (cg_count_classes(runnings[i], 1U << each) == 0)
                continue;
            start_row(table, runnings[i], i);
            cg_add_class_cells(table, each);
            add_subtotal_cells(table, runnings[i], 1U << each);
        }
    }
    return table;
}

static CgTable *add_families(CgResult *result, const CgRunningInterval *const *runnings, guint n,
                             CgJsonShape shape)
{
    CgTable *table = add_table(result, "families", cg_phrase("By family"), shape, n);
    cg_table_add_column(table, "family", cg_phrase("Family"));
    add_subtotal_columns(table, runnings[0]);
    for (guint i = 0; i < n; i++) {
        for (CgFamily each = 0; each < CG_N_FAMILIES; each++) {
            if (cg_count_classes(runnings[i], cg_family_classes(each)) == 0)
                continue;
            start_row(table, runnings[i], i);
            cg_table_add(table, cg_family_keyword(each));
            add_subtotal_cells(table, runnings[i], cg_family_classes(each));
        }
    }
    return table;
}

static void note_families(CgResult *result, const CgRunningInterval *running)
{
    CgValue *list = NULL;
    guint n = 0;
    for (CgFamily each = 0; each < CG_N_FAMILIES; each++) {
        if (cg_count_classes(running, cg_family_classes(each)) == 0)
            continue;
        CgInterval subtotal = cg_running_interval_classes(running, cg_family_classes(each));
        /* Translators: such as "paper 142.1". */
        CgValue *item = cg_phrase("{family} {points}", "family", cg_family_keyword(each), "points",
                                  running->baseline ? cg_describe_difference(subtotal)
                                                    : cg_describe_score(subtotal));
        list = n++ == 0 ? item : cg_phrase("{list}, {item}", "list", list, "item", item);
    }
    if (n > 1 && running->sweeps > 0)
        cg_result_note(result, "families",
                       cg_phrase("By the opponents’ family: {list}.", "list", list));
    else
        cg_value_unref(list);
}

void cg_chart_classes(CgResult *result, const CgTable *table, const char *key,
                      const CgRunningInterval *running)
{
    CgChart *chart = cg_result_add_chart(result, "classes", CG_CHART_ROWS,
                                         running->baseline ? cg_phrase("Difference by class")
                                                           : cg_phrase("Score against each class"),
                                         table, key);
    chart->subtitle = cg_describe_precision(cg_running_interval_is_exact(running));
    double overall = cg_running_interval_estimate(running);
    if (running->baseline) {
        cg_chart_differences(chart, "difference");
    } else {
        chart->value_axis = cg_score_axis();
        cg_chart_add_series(chart, (CgSeries){NULL, CG_STYLE_POINTS, "score", "low", "high"});
    }
    CgValue *score = running->baseline ? cg_signed(overall, 1) : cg_real(overall, 1);
    cg_chart_add_guide(chart,
                       (CgGuide){FALSE, overall, cg_phrase("Overall {score}", "score", score)});
}

static void describe_one(CgResult *result, const CgRunningInterval *running, CgJsonShape shape)
{
    CgTable *classes = add_classes(result, &running, 1, shape);
    add_families(result, &running, 1, shape);
    note_families(result, running);
    if (has_several_classes(running)) {
        classes->detail = FALSE;
        cg_chart_classes(result, classes, "behaviour", running);
    }
}

void cg_describe_scores_by_class(CgResult *result, const CgCandidates *candidates)
{
    guint n = candidates->items->len;
    if (n == 1) {
        describe_one(result, cg_candidates_interval(candidates, 0), CG_JSON_NESTED);
        return;
    }
    g_autofree const CgRunningInterval **runnings = g_new(const CgRunningInterval *, n);
    for (guint i = 0; i < n; i++)
        runnings[i] = cg_candidates_interval(candidates, i);
    add_classes(result, runnings, n, CG_JSON_NESTED);
    CgTable *families = add_families(result, runnings, n, CG_JSON_NESTED);
    families->detail = cg_table_row_count(families) == n;
}

void cg_describe_step_by_class(CgResult *result, const CgRunningInterval *step)
{
    describe_one(result, step, CG_JSON_LIST);
}

void cg_describe_families(CgResult *result, const CgRunningInterval *running)
{
    add_families(result, &running, 1, CG_JSON_LIST);
    note_families(result, running);
}
