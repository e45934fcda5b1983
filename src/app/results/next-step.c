#include "app/results/next-step.h"

#include "studies/tune/tune.h"

static gboolean is_verdict(const CgValue *verdict, const char *id)
{
    return verdict && g_strcmp0(verdict->text, id) == 0;
}

/* Whole matches, which leave no tables, have no exact result. */
static gboolean exact_play_would_settle(const CgResult *result)
{
    const CgTable *steps = cg_result_find_table(result, "steps");
    if (result->exact || !steps || !result->evidence || result->evidence->tables->len == 0)
        return FALSE;
    for (guint i = 0; i < cg_table_row_count(steps); i++) {
        const CgValue *verdict = cg_table_lookup(steps, i, "verdict");
        if (is_verdict(verdict, "level") || is_verdict(verdict, "undecided"))
            return TRUE;
    }
    return FALSE;
}

CgNextStep cg_next_step(const CgResult *result)
{
    if (result->state != CG_RESULT_FINISHED)
        return CG_NEXT_NOTHING;
    if (!cg_tune_has_winner(result))
        return exact_play_would_settle(result) ? CG_NEXT_EXACT : CG_NEXT_NOTHING;
    const CgValue *verdict = cg_named_values_find(result->figures, "verdict");
    if (is_verdict(verdict, "identical"))
        return CG_NEXT_NOTHING;
    return is_verdict(verdict, "better") ? CG_NEXT_APPLY : CG_NEXT_APPLY_ANYWAY;
}
