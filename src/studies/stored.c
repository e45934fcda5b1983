#include "studies/stored.h"

#include "studies/rounding.h"
#include "studies/step.h"

#include <glib/gi18n.h>
#include <math.h>

void cg_recall_scores(CgStudyContext *context, const CgCandidates *candidates)
{
    const CgSample *best = cg_candidates_sample(candidates, 0);
    double highest = 0;
    for (guint i = 0; i < candidates->items->len; i++) {
        double score = cg_sample_stored_score(cg_candidates_sample(candidates, i));
        if (isnan(score))
            return;
        best = score > highest ? cg_candidates_sample(candidates, i) : best;
        highest = MAX(highest, score);
    }
    context->recalled = cg_phrase(
        candidates->items->len == 1
            ? N_("Stored rounds hold every case: the exact score of {name} is {score}.")
            : N_("Stored rounds hold every case: {name} has the highest exact score, {score}."),
        "name", cg_text(best->warrior->name), "score", cg_rounded_score(highest, 1));
}

void cg_recall_difference(CgStudyContext *context, const CgRunningInterval *step)
{
    double difference =
        cg_sample_stored_score(step->sample) - cg_sample_stored_score(step->baseline);
    if (isnan(difference))
        return;
    context->recalled_difference = cg_step_size(difference);
    context->recalled =
        cg_phrase("Stored rounds hold every case: the exact difference is {difference} points.",
                  "difference", cg_value_ref(context->recalled_difference));
}

void cg_show_recalled(CgResult *result, const CgStudyContext *context)
{
    if (!context->recalled || result->exact)
        return;
    CgNamedValue note = {g_strdup("stored"), cg_value_ref(context->recalled)};
    g_array_prepend_val(result->notes, note);
    if (context->recalled_difference)
        cg_result_figure(result, "exact_difference", cg_value_ref(context->recalled_difference));
}

gboolean cg_experiment_is_stored(const CgExperiment *experiment, CgRoundStore *store)
{
    g_autoptr(CgRoundCache) cache = cg_round_cache_new(NULL, store);
    g_autoptr(CgStudyContext) context =
        cg_study_context_new(experiment, NULL, cache, (CgWatcher){0}, NULL, NULL);
    if (!context)
        return FALSE;
    g_autoptr(CgSchedule) schedule = cg_study_schedule(context, context->opponents->items, 0);
    for (guint i = 0; i < context->warriors->items->len; i++) {
        g_autoptr(CgSample) sample =
            cg_sample_new(schedule, cg_warrior_list_at(context->warriors, i));
        if (isnan(cg_sample_stored_score(sample)))
            return FALSE;
    }
    return TRUE;
}
