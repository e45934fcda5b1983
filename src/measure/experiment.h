/* An experiment: plain data that says what to measure. The result depends on nothing else. */
#pragma once

#include "measure/roster.h"
#include "redcode/rules.h"

#define CG_MAX_ROUNDS 100000000

typedef enum {
    CG_BUDGET_DEFAULT, /* the study's own */
    CG_BUDGET_ROUNDS,
    CG_BUDGET_EXACT,
    CG_BUDGET_DECIDE, /* until there is a verdict */
} CgBudget;

typedef struct {
    char *kind;        /* a study's id */
    CgRoster warriors; /* under test */
    CgRoster opponents;
    CgRules rules;
    CgBudget budget;
    guint32 rounds; /* for each opponent, under CG_BUDGET_ROUNDS */
    guint32 seed;
    double gain; /* noise: a gain that the player has seen, or 0 */
} CgExperiment;

/* On the default hill, with the study's own budget and a fresh seed. */
CgExperiment *cg_experiment_new(const char *kind);
CgExperiment *cg_experiment_copy(const CgExperiment *experiment);
void cg_experiment_free(CgExperiment *experiment);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgExperiment, cg_experiment_free)
