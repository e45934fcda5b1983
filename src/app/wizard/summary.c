#include "app/wizard/summary.h"

#include "studies/study.h"

#define MAX_NAMED 5

CgValue *cg_summarise_roster(const CgRoster *roster)
{
    if (roster->entrants->len > MAX_NAMED)
        return cg_plural("{n} file", "{n} files", roster->entrants->len);
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < roster->entrants->len; i++) {
        const CgEntrant *entrant = g_ptr_array_index(roster->entrants, i);
        g_autofree char *name = g_filename_display_basename(entrant->file);
        g_string_append_printf(names, "%s%s", i > 0 ? ", " : "", name);
    }
    return cg_text(names->str);
}

CgValue *cg_summarise_rules(const CgRules *rules)
{
    return cg_phrase("Core {core}, cycles {cycles}, processes {processes}, length {length}", "core",
                     cg_integer(rules->core_size), "cycles", cg_integer(rules->max_cycles),
                     "processes", cg_integer(rules->max_processes), "length",
                     cg_integer(rules->max_length));
}

static CgBudget budget_in_force(const CgExperiment *experiment)
{
    if (experiment->budget != CG_BUDGET_DEFAULT)
        return experiment->budget;
    return cg_study_find(experiment->kind)->default_budget;
}

guint32 cg_fixed_rounds(const CgExperiment *experiment)
{
    if (budget_in_force(experiment) != CG_BUDGET_ROUNDS)
        return 0;
    return experiment->budget == CG_BUDGET_ROUNDS ? experiment->rounds
                                                  : cg_study_find(experiment->kind)->default_rounds;
}

CgValue *cg_summarise_budget(const CgExperiment *experiment)
{
    switch (budget_in_force(experiment)) {
    case CG_BUDGET_ROUNDS:
        return cg_plural("{n} round against each opponent", "{n} rounds against each opponent",
                         cg_fixed_rounds(experiment));
    case CG_BUDGET_EXACT:
        return cg_phrase("Every case, for the exact answer");
    default:
        return cg_phrase("Until there is a verdict");
    }
}
