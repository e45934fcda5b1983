/* The best values for a warrior's numbers, and whether they really are better. */
#include "base/error.h"
#include "search/values/value-breeder.h"
#include "studies/catalogue.h"
#include "studies/tune/tuning.h"

#include <glib/gi18n.h>

#define DEFAULT_GENERATIONS 16

static char *write_source(const CgSearching *tuning, const CgVariant *variant)
{
    return cg_space_source(((const CgTuning *)tuning)->space, variant->genome);
}

static CgResult *run(CgStudyContext *context, GError **error)
{
    const CgExperiment *experiment = context->experiment;
    g_autoptr(CgValueBreeder) breeder = cg_value_breeder_new(
        cg_warrior_list_at(context->warriors, 0)->source->text, &experiment->rules,
        (CgSpaceSpec){experiment->variations, experiment->derivations, experiment->condition},
        error);
    if (!breeder)
        return NULL;
    if (!breeder->list && context->budget == CG_BUDGET_EXACT) {
        cg_fail(error, CG_ERROR_USAGE,
                _("There are more than %u values, which is too many to play each exactly"),
                CG_MAX_LISTED);
        return NULL;
    }
    CgTuning tuning = {{context, &breeder->breeder, DEFAULT_GENERATIONS,
                        breeder->space->is_automatic, write_source, cg_tuning_describe},
                       breeder->space};
    return cg_searching_run(&tuning.searching, error);
}

const CgStudy cg_tune_study = {
    .id = "tune",
    .question = N_("What are the best constants?"),
    .summary = N_("Search the values of a warrior’s numbers, then confirm the winner on fresh "
                  "rounds"),
    .min_warriors = 1,
    .max_warriors = 1,
    .field = CG_FIELD_REQUIRED,
    .settings = CG_TAKES_MARGIN | CG_TAKES_SEARCH | CG_TAKES_VARIATIONS,
    .default_budget = CG_BUDGET_DECIDE,
    .default_rounds = 500,
    .run = run,
};
