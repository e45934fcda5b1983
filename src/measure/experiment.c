#include "measure/experiment.h"

/* Short enough to type again. */
#define FRESH_SEED_LIMIT 1000000

CgExperiment *cg_experiment_new(const char *kind)
{
    CgExperiment *experiment = g_new0(CgExperiment, 1);
    experiment->kind = g_strdup(kind);
    cg_roster_init(&experiment->warriors);
    cg_roster_init(&experiment->opponents);
    experiment->rules = cg_hill_at(0)->rules;
    experiment->seed = (guint32)g_random_int_range(1, FRESH_SEED_LIMIT);
    return experiment;
}

static CgRoster copy_roster(const CgRoster *roster)
{
    CgRoster copy;
    cg_roster_init(&copy);
    cg_roster_add_all(&copy, roster);
    return copy;
}

CgExperiment *cg_experiment_copy(const CgExperiment *experiment)
{
    CgExperiment *copy = g_memdup2(experiment, sizeof *experiment);
    copy->kind = g_strdup(experiment->kind);
    copy->warriors = copy_roster(&experiment->warriors);
    copy->opponents = copy_roster(&experiment->opponents);
    return copy;
}

void cg_experiment_free(CgExperiment *experiment)
{
    g_free(experiment->kind);
    cg_roster_clear(&experiment->warriors);
    cg_roster_clear(&experiment->opponents);
    g_free(experiment);
}
