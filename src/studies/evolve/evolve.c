/* A new warrior, bred from nothing or from seeds, and how good it really is. */
#include "search/code/code-breeder.h"
#include "search/code/source.h"
#include "studies/catalogue.h"
#include "studies/describe.h"
#include "studies/searching/search-result.h"

#include <glib/gi18n.h>

#define DEFAULT_GENERATIONS 100
#define MAX_SEEDS 100

static char *write_source(const CgSearching *self, const CgVariant *variant)
{
    const CgExperiment *experiment = self->context->experiment;
    g_autofree char *name = g_strdup_printf("Evolved %u", experiment->seed);
    g_autofree char *command = cg_searching_command(self);
    g_autofree char *remark = g_strconcat("Bred by: ", command, NULL);
    return cg_write_source(variant->image, &experiment->rules, name, remark);
}

static const char *verdict_message(CgVerdict verdict)
{
    switch (verdict) {
    case CG_VERDICT_BETTER:
        return N_("The evolved warrior is better than {seed} against this field: fresh rounds "
                  "confirm {gain} points.");
    case CG_VERDICT_IDENTICAL:
        return N_("Keep {seed}: nothing was found to beat it.");
    case CG_VERDICT_WORSE:
        return N_("Keep {seed}: the evolved warrior comes out at {gain} points on fresh rounds.");
    default:
        return N_(
            "No gain over {seed} is confirmed: the evolved warrior comes out at {gain} points "
            "on fresh rounds.");
    }
}

static CgValue *finding(const CgSearching *self)
{
    const CgConfirmation *fresh = &self->fresh;
    if (!cg_search_leader(self->search))
        return cg_describe_nothing_yet();
    if (!cg_confirmation_has_figures(fresh))
        return cg_phrase("The best of generation {generation} is not confirmed, and may only have "
                         "been lucky.",
                         "generation", cg_integer(self->search->generations));
    if (fresh->gain)
        return cg_phrase(verdict_message(cg_confirmation_verdict(self->context, fresh)), "seed",
                         cg_text(cg_searching_incumbent(self)->name), "gain",
                         cg_describe_confirmed_gain(fresh));
    return cg_plural("The evolved warrior scores {score} against {n} opponent on fresh rounds.",
                     "The evolved warrior scores {score} against {n} opponents on fresh rounds.",
                     self->field->len, "score",
                     cg_describe_score(cg_running_interval_overall(fresh->score)));
}

static CgResult *describe(const CgSearching *self)
{
    CgResult *result =
        cg_describe_searching(self,
                              cg_phrase("Evolving a warrior against {field}", "field",
                                        cg_describe_field(self->context->opponents)),
                              finding);
    cg_describe_progress(result, self);
    cg_describe_confirmation(result, self);
    return result;
}

static CgResult *run(CgStudyContext *context, GError **error)
{
    g_autoptr(GPtrArray) seeds = g_ptr_array_new();
    for (guint i = 0; i < context->warriors->items->len; i++)
        g_ptr_array_add(seeds, cg_warrior_list_at(context->warriors, i)->image);
    g_autoptr(CgCodeBreeder) breeder = cg_code_breeder_new(&context->experiment->rules, seeds);
    CgSearching searching = {context, &breeder->breeder, DEFAULT_GENERATIONS,
                             TRUE,    write_source,      describe};
    return cg_searching_run(&searching, error);
}

const CgStudy cg_evolve_study = {
    .id = "evolve",
    .question = N_("Can a stronger warrior be bred?"),
    .summary = N_("Evolve one from nothing or from yours, then confirm it on fresh rounds"),
    .max_warriors = MAX_SEEDS,
    .field = CG_FIELD_REQUIRED,
    .settings = CG_TAKES_MARGIN | CG_TAKES_SEARCH,
    .default_budget = CG_BUDGET_DECIDE,
    .default_rounds = 500,
    .run = run,
};
