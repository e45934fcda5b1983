/* Every study, each defined in the file of its name. study.c puts them in order. */
#pragma once

#include "studies/study.h"

#define CG_MAX_CANDIDATES 10000

extern const CgStudy cg_compare_study;
extern const CgStudy cg_duel_study;
extern const CgStudy cg_score_study;
extern const CgStudy cg_noise_study;
extern const CgStudy cg_profile_study;
extern const CgStudy cg_rank_study;
extern const CgStudy cg_tune_study;
extern const CgStudy cg_evolve_study;

extern const CgStudy cg_hill_study;
extern const CgStudy cg_challenge_study;
extern const CgStudy cg_placing_study;

extern const CgStudy cg_wrong_verdict_study;
extern const CgStudy cg_breadth_study;
extern const CgStudy cg_ties_study;
extern const CgStudy cg_lockstep_study;
extern const CgStudy cg_curse_study;
extern const CgStudy cg_budget_study;
extern const CgStudy cg_estimators_study;
