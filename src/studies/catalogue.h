/* Every study, each defined in the file of its name. study.c puts them in order. */
#pragma once

#include "studies/study.h"

#define CG_MAX_CANDIDATES 10000

extern const CgStudy cg_compare_study;
extern const CgStudy cg_duel_study;
extern const CgStudy cg_score_study;
extern const CgStudy cg_noise_study;
