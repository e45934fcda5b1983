/* The options that say what to measure. */
#pragma once

#include "cli/rule-options.h"
#include "store/store.h"
#include "studies/study.h"

/* Starts as all zeros. The fields hold the options as typed. */
typedef struct {
    char **warriors;
    char **opponents;
    CgRuleOptions rules;
    char *rounds;
    gboolean exact;
    char *seed;
    char *methods;
    char *hypothesis;
    char *gain;
    char *margin;
    gboolean round_robin;
    char **variations;
    char *condition;
    char **holdout;
    char **derivations;
    char **weights;
    char *time;
    char *generations;
    char *islands;
    char *output; /* for the winner of a search */

    CgStore *store; /* borrowed, for past versions such as "stone.red@3"; may be NULL */
    const CgResources *resources; /* borrowed, for the standings of a hill */
} CgExperimentOptions;

/* Adds the options that @study takes. */
void cg_experiment_options_add(CgExperimentOptions *options, const CgStudy *study,
                               GOptionContext *context);
void cg_experiment_options_clear(CgExperimentOptions *options);

/* Checks the options, then reads the files. */
CgExperiment *cg_experiment_options_resolve(const CgExperimentOptions *options,
                                            const CgStudy *study, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CgExperimentOptions, cg_experiment_options_clear)
