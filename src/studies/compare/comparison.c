#include "studies/compare/comparison.h"

#include "studies/catalogue.h"
#include "studies/step.h"

#include <math.h>

static double figure(const CgResult *result, const char *key)
{
    const CgValue *value = cg_named_values_find(result->figures, key);
    return value ? value->number : 0;
}

/* Whole matches, which leave no tables, have no exact result. */
static gboolean exact_play_would_settle(const CgResult *result)
{
    const CgTable *steps = cg_result_find_table(result, "steps");
    if (result->exact || !steps || !result->evidence || result->evidence->tables->len == 0)
        return FALSE;
    for (guint i = 0; i < cg_table_row_count(steps); i++) {
        CgVerdict verdict = cg_verdict_from_keyword(cg_table_lookup(steps, i, "verdict"));
        if (verdict == CG_VERDICT_LEVEL || verdict == CG_VERDICT_UNDECIDED)
            return TRUE;
    }
    return FALSE;
}

static const CgChart *find_map(const CgResult *result)
{
    for (guint i = 0; i < result->charts->len; i++) {
        const CgChart *chart = g_ptr_array_index(result->charts, i);
        if (g_str_equal(chart->id, CG_EVIDENCE_MAP_ID))
            return chart;
    }
    return NULL;
}

gboolean cg_result_is_comparison(const CgResult *result)
{
    return g_str_equal(result->kind, cg_compare_study.id);
}

CgComparison cg_comparison_of(const CgResult *result)
{
    if (!cg_result_is_comparison(result))
        return (CgComparison){0};
    const CgValue *stored = cg_named_values_find(result->figures, "exact_difference");
    return (CgComparison){
        .verdict = cg_verdict_from_keyword(cg_named_values_find(result->figures, "verdict")),
        .difference = {figure(result, "difference"), figure(result, "low"), figure(result, "high")},
        .stored_difference = stored ? stored->number : NAN,
        .exact_play_would_settle = exact_play_would_settle(result),
        .preflight = cg_named_values_find(result->notes, "preflight"),
        .map = find_map(result),
    };
}
