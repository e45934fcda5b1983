/* An experiment: plain data that says what to measure. The result depends on nothing else. A
 * new field needs a line in fields.c, so that it is stored. */
#pragma once

#include "experiment/source-list.h"
#include "redcode/rules.h"

#define CG_MAX_ROUNDS 100000000
#define CG_MAX_SECONDS (1000 * 3600)
#define CG_MAX_GENERATIONS 100000000
#define CG_MAX_ISLANDS 1000

typedef enum {
    CG_BUDGET_DEFAULT, /* the study's own */
    CG_BUDGET_ROUNDS,
    CG_BUDGET_EXACT,
    CG_BUDGET_DECIDE, /* until there is a verdict */
} CgBudget;

/* The edition of the statistical methods. A stored experiment keeps its own, and so its figures. */
typedef enum {
    CG_METHODS_1, /* the Bernstein sequence; one warrior with LDP turns all pairings into matches */
    CG_METHODS_2, /* the betting sequence; only the pairings that need matches get them */
} CgMethods;

typedef struct {
    char *kind;            /* a study's id */
    CgSourceList warriors; /* under test */
    CgSourceList opponents;
    CgRules rules;
    gboolean warriors_chose; /* the rules, since the player set none; see hill-choice.h */
    CgBudget budget;
    guint32 rounds; /* for each opponent, under CG_BUDGET_ROUNDS */
    guint32 seed;
    CgMethods methods;
    char *hypothesis; /* what the player expects, or NULL */

    /* What only some studies take; see CgSettings. */
    double gain;            /* a gain that the player has seen, or 0 */
    double margin;          /* a difference within this many points is level */
    GPtrArray *more_hills;  /* const CgHill, to repeat it on */
    gboolean round_robin;   /* the warriors also play each other, though there are opponents */
    GPtrArray *variations;  /* constants to tune, each as "NAME=LOW..HIGH" or "NAME=A,B,C" */
    char *condition;        /* on their values, or NULL */
    CgSourceList holdout;   /* opponents that only confirm the winner */
    GPtrArray *derivations; /* constants that follow from others, each as "NAME=EXPRESSION" */
    GPtrArray *weights;     /* of opponents in a search, each as "CLASS=WEIGHT" */
    guint32 seconds;        /* a search ends at the first of these two; 0 sets no such limit */
    guint32 generations;
    guint32 islands; /* 0 for the search's own number */
} CgExperiment;

/* On the default hill, with the study's own budget and a fresh seed. */
CgExperiment *cg_experiment_new(const char *kind);
CgExperiment *cg_experiment_copy(const CgExperiment *experiment);
void cg_experiment_free(CgExperiment *experiment);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgExperiment, cg_experiment_free)
