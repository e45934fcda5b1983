/* Ordinary test runs, drawn as players' tools draw them: positions with replacement, the starter
 * alternating. And the formulas that their noise follows. */
#pragma once

#include "stats/tally.h"

#define CG_SIMULATED_RUNS 4000

/* The length of a usual test, over all opponents. */
#define CG_USUAL_TEST_ROUNDS 200

/* The mean of 100 × the value over @rounds against one opponent. */
double cg_test_run_against(GRand *rand, const CgTally *tally, guint32 rounds);

/* Shares @rounds evenly, with the leftover ones going to random opponents. */
void cg_test_run_share(GRand *rand, guint32 rounds, guint n_opponents, guint32 *shares);

/* The mean of the per-opponent means. @rounds is at least @n_opponents. */
double cg_test_run(GRand *rand, const CgTally *tallies, guint n_opponents, guint32 rounds);

/* About how many random numbers would take as long as one such run. */
double cg_test_run_draws(guint n_opponents, guint32 rounds);

/* The 97.5th minus the 2.5th percentile of the runs' @scores, which it sorts. */
double cg_spread_of(double *scores, guint n_runs);

/* @sigma is one round's standard deviation. */
double cg_spread_formula(double sigma, double rounds);

/* The gap that two independent runs put in the right order 95% of the time, and its inverse. */
double cg_detectable_gap(double sigma, double rounds);
double cg_rounds_to_detect(double sigma, double gap);

/* 1 if a run's @measured difference has another sign than the true @gap; a level run counts ½. */
double cg_wrongness(double measured, double gap);

/* The share of simulated tests of @rounds that put two warriors in the wrong order: when they play
 * the same positions, from tallies of their @differences; and when each draws its own. */
double cg_wrong_verdict_paired(GRand *rand, const CgTally *differences, guint n_opponents,
                               guint32 rounds);
double cg_wrong_verdict_independent(GRand *rand, const CgTally *old, const CgTally *new,
                                    guint n_opponents, guint32 rounds);
