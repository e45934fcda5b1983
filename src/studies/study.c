#include "studies/catalogue.h"

static const CgStudy *const studies[] = {
    &cg_noise_study,         &cg_compare_study, &cg_score_study,      &cg_profile_study,
    &cg_duel_study,          &cg_rank_study,    &cg_tune_study,       &cg_evolve_study,
    &cg_wrong_verdict_study, &cg_breadth_study, &cg_ties_study,       &cg_lockstep_study,
    &cg_curse_study,         &cg_budget_study,  &cg_estimators_study,
};

static const CgStudy *const hill_studies[] = {&cg_hill_study, &cg_challenge_study,
                                              &cg_placing_study};

guint cg_study_count(void)
{
    return G_N_ELEMENTS(studies);
}

const CgStudy *cg_study_at(guint index)
{
    g_assert(index < G_N_ELEMENTS(studies));
    return studies[index];
}

const CgStudy *cg_study_find(const char *id)
{
    for (guint i = 0; i < G_N_ELEMENTS(studies); i++)
        if (g_str_equal(studies[i]->id, id))
            return studies[i];
    for (guint i = 0; i < G_N_ELEMENTS(hill_studies); i++)
        if (g_str_equal(hill_studies[i]->id, id))
            return hill_studies[i];
    return NULL;
}

const char *cg_experiment_hill_name(const CgExperiment *experiment)
{
    const GPtrArray *paths = experiment->opponents.paths;
    const char *path = paths->len > 0 ? g_ptr_array_index(paths, 0) : "";
    return g_str_has_prefix(path, CG_HILL_PREFIX) ? path + strlen(CG_HILL_PREFIX) : path;
}
