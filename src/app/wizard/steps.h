/* The wizard's pages, in order. */
#pragma once

#include "app/wizard/step.h"

G_DECLARE_FINAL_TYPE(CgQuestionStep, cg_question_step, CG, QUESTION_STEP, CgStep)
G_DECLARE_FINAL_TYPE(CgWarriorsStep, cg_warriors_step, CG, WARRIORS_STEP, CgStep)
G_DECLARE_FINAL_TYPE(CgRulesStep, cg_rules_step, CG, RULES_STEP, CgStep)
G_DECLARE_FINAL_TYPE(CgConstantsStep, cg_constants_step, CG, CONSTANTS_STEP, CgStep)
G_DECLARE_FINAL_TYPE(CgBudgetStep, cg_budget_step, CG, BUDGET_STEP, CgStep)
G_DECLARE_FINAL_TYPE(CgReviewStep, cg_review_step, CG, REVIEW_STEP, CgStep)
