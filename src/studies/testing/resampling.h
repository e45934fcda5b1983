/* What the studies of a player's own testing share: they play the tables of all warriors against
 * the field, and then resample those rounds. */
#pragma once

#include "stats/test-run.h"
#include "studies/catalogue.h"
#include "studies/describe.h"

#define CG_MAX_STUDIED 1000

/* Adds the advice as the finding, with charts and tables. FALSE if the measurement was stopped. */
typedef gboolean (*CgAnalysis)(CgResult *result, CgStudyContext *context,
                               const CgCandidates *candidates);

/* Plays @sweeps of @candidates, publishing the scores so far, and then runs @analysis. */
CgResult *cg_resample_candidates(CgStudyContext *context, CgCandidates *candidates, guint32 sweeps,
                                 CgAnalysis analysis);

/* The same with the study's own candidates and budget. */
CgResult *cg_resample(CgStudyContext *context, CgAnalysis analysis);

/* A usual test, made long enough to meet every opponent. */
guint32 cg_usual_rounds(const CgCandidates *candidates);

/* Random numbers for one part of a study. The caller frees them. */
GRand *cg_resampling_rand(const CgStudyContext *context, guint part);

/* The points of each warrior minus those of each earlier one, case by case. */
typedef struct {
    guint first; /* the earlier warrior */
    guint second;
    double gap;
    CgTally *tallies; /* one for each opponent */
} CgPairGap;

/* An array of CgPairGap, without the pairs that are exactly level; NULL after a stop. With many
 * warriors it holds only neighbours in the order of naming. */
GArray *cg_pair_gaps(CgStudyContext *context, const CgCandidates *candidates);

/* The most pairs that it gives, and the random numbers that take as long as their tallies. */
double cg_pair_count(const CgStudyContext *context);
double cg_pair_gaps_draws(const CgStudyContext *context);

/* The finding when no two warriors differ. */
CgValue *cg_describe_all_level(void);

/* A warrior's name and an opponent's, to name a pairing in a chart. */
CgValue *cg_describe_pairing(const CgCandidates *candidates, guint warrior, guint opponent);

/* The rest of the CgStudy of such a study, whose function is called run(). */
#define CG_RESAMPLING_STUDY(least_warriors)                                                        \
    .about_testing = TRUE, .min_warriors = (least_warriors), .max_warriors = CG_MAX_STUDIED,       \
    .field = CG_FIELD_REQUIRED, .default_budget = CG_BUDGET_EXACT, .default_rounds = 1000,         \
    .run = run
