#include "experiment/experiment.h"

#include "stats/verdict.h"

/* Short enough to type again. */
#define FRESH_SEED_LIMIT 1000000

CgExperiment *cg_experiment_new(const char *kind)
{
    CgExperiment *experiment = g_new0(CgExperiment, 1);
    experiment->kind = g_strdup(kind);
    cg_source_list_init(&experiment->warriors);
    cg_source_list_init(&experiment->opponents);
    experiment->rules = cg_hill_at(0)->rules;
    experiment->seed = (guint32)g_random_int_range(1, FRESH_SEED_LIMIT);
    experiment->methods = CG_METHODS_2;
    experiment->margin = CG_DEFAULT_MARGIN;
    experiment->more_hills = g_ptr_array_new();
    experiment->variations = g_ptr_array_new_with_free_func(g_free);
    cg_source_list_init(&experiment->holdout);
    experiment->derivations = g_ptr_array_new_with_free_func(g_free);
    experiment->weights = g_ptr_array_new_with_free_func(g_free);
    return experiment;
}

static CgSourceList copy_sources(const CgSourceList *sources)
{
    CgSourceList copy;
    cg_source_list_init(&copy);
    cg_source_list_add_all(&copy, sources);
    return copy;
}

static gpointer copy_string(gconstpointer string, gpointer data)
{
    return g_strdup(string);
}

CgExperiment *cg_experiment_copy(const CgExperiment *experiment)
{
    CgExperiment *copy = g_memdup2(experiment, sizeof *experiment);
    copy->kind = g_strdup(experiment->kind);
    copy->hypothesis = g_strdup(experiment->hypothesis);
    copy->more_hills = g_ptr_array_copy(experiment->more_hills, NULL, NULL);
    copy->warriors = copy_sources(&experiment->warriors);
    copy->opponents = copy_sources(&experiment->opponents);
    copy->variations = g_ptr_array_copy(experiment->variations, copy_string, NULL);
    copy->condition = g_strdup(experiment->condition);
    copy->holdout = copy_sources(&experiment->holdout);
    copy->derivations = g_ptr_array_copy(experiment->derivations, copy_string, NULL);
    copy->weights = g_ptr_array_copy(experiment->weights, copy_string, NULL);
    return copy;
}

void cg_experiment_free(CgExperiment *experiment)
{
    g_free(experiment->kind);
    g_free(experiment->hypothesis);
    g_ptr_array_unref(experiment->more_hills);
    cg_source_list_clear(&experiment->warriors);
    cg_source_list_clear(&experiment->opponents);
    g_ptr_array_unref(experiment->variations);
    g_free(experiment->condition);
    cg_source_list_clear(&experiment->holdout);
    g_ptr_array_unref(experiment->derivations);
    g_ptr_array_unref(experiment->weights);
    g_free(experiment);
}
