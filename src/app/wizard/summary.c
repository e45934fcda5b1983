#include "app/wizard/summary.h"

#include "result/duration.h"
#include "studies/study.h"

#include <glib/gi18n.h>

#define MAX_NAMED 5

CgValue *cg_summarise_sources(const CgSourceList *sources)
{
    if (sources->items->len > MAX_NAMED)
        return cg_plural("{n} file", "{n} files", sources->items->len);
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < sources->items->len; i++) {
        const CgSource *source = g_ptr_array_index(sources->items, i);
        g_autofree char *name = g_filename_display_basename(source->file);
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

const char *cg_meaning_of_rounds(const CgExperiment *experiment)
{
    const CgStudy *study = cg_study_find(experiment->kind);
    if (study->settings & CG_TAKES_VARIATIONS)
        return _("At most, for a variant against each opponent");
    return study->field == CG_FIELD_UNUSED ? _("On each hill") : _("Against each opponent");
}

static CgValue *summarise_rounds(const CgStudy *study, guint32 rounds)
{
    if (study->settings & CG_TAKES_VARIATIONS)
        return cg_plural("At most {n} round for a variant against each opponent",
                         "At most {n} rounds for a variant against each opponent", rounds);
    if (study->field == CG_FIELD_UNUSED)
        return cg_plural("{n} round", "{n} rounds", rounds);
    return cg_plural("{n} round against each opponent", "{n} rounds against each opponent", rounds);
}

static CgValue *summarise_play(const CgExperiment *experiment)
{
    const CgStudy *study = cg_study_find(experiment->kind);
    if (budget_in_force(experiment) == CG_BUDGET_ROUNDS)
        return summarise_rounds(study, cg_fixed_rounds(experiment));
    if (budget_in_force(experiment) == CG_BUDGET_EXACT)
        return cg_phrase("Every case, for the exact answer");
    if (study->settings & CG_TAKES_SEARCH)
        return cg_phrase("Weak variants drop out early, and the winner is confirmed");
    return study->settings & CG_TAKES_ROUND_ROBIN ? cg_phrase("Until the places are settled")
                                                  : cg_phrase("Until there is a verdict");
}

CgValue *cg_summarise_budget(const CgExperiment *experiment)
{
    if (experiment->seconds == 0)
        return summarise_play(experiment);
    CgValue *time = cg_duration(experiment->seconds);
    return budget_in_force(experiment) == CG_BUDGET_DECIDE
               ? cg_phrase("Up to {time}, and then the confirmation", "time", time)
               : cg_phrase("Up to {time}. {budget}", "time", time, "budget",
                           summarise_play(experiment));
}

CgValue *cg_summarise_hills(const CgExperiment *experiment)
{
    const CgHill *hill = cg_hill_for_rules(&experiment->rules);
    CgValue *first = hill ? cg_text(_(hill->title)) : cg_summarise_rules(&experiment->rules);
    g_autoptr(GString) others = g_string_new(NULL);
    for (guint i = 0; i < experiment->more_hills->len; i++)
        g_string_append_printf(others, "%s%s", i > 0 ? ", " : "",
                               ((const CgHill *)experiment->more_hills->pdata[i])->name);
    if (others->len == 0)
        return first;
    return cg_phrase("{rules}, and also {hills}", "rules", first, "hills", cg_text(others->str));
}

CgValue *cg_summarise_opposition(const CgExperiment *experiment)
{
    if (experiment->opponents.items->len == 0)
        return cg_phrase("Each other");
    CgValue *field = cg_summarise_sources(&experiment->opponents);
    return experiment->round_robin ? cg_phrase("Each other, and {field}", "field", field) : field;
}

CgValue *cg_summarise_variations(const CgExperiment *experiment)
{
    g_autoptr(GString) all = g_string_new(NULL);
    for (guint i = 0; i < experiment->variations->len; i++)
        g_string_append_printf(all, "%s%s", i > 0 ? "; " : "",
                               (const char *)experiment->variations->pdata[i]);
    for (guint i = 0; i < experiment->derivations->len; i++)
        g_string_append_printf(all, "%s%s", all->len > 0 ? "; " : "",
                               (const char *)experiment->derivations->pdata[i]);
    if (!(cg_study_find(experiment->kind)->settings & CG_TAKES_VARIATIONS))
        return NULL;
    CgValue *values = experiment->variations->len > 0 ? cg_text(all->str)
                      : all->len > 0 ? cg_phrase("Every number that can matter; {derived}",
                                                 "derived", cg_text(all->str))
                                     : cg_phrase("Every number that can matter");
    return experiment->condition ? cg_phrase("{values}, where {condition}", "values", values,
                                             "condition", cg_text(experiment->condition))
                                 : values;
}
