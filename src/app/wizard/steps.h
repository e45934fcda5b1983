/* The wizard's pages, in order. Each starts from @preset, or from its defaults if that is NULL. */
#pragma once

#include "app/document/workspace.h"
#include "app/wizard/step.h"

CgStep *cg_question_step_new(const CgExperiment *preset);
CgStep *cg_warriors_step_new(CgWorkspace *workspace, const CgExperiment *preset);
CgStep *cg_rules_step_new(const CgExperiment *preset);
CgStep *cg_constants_step_new(const CgExperiment *preset);
CgStep *cg_budget_step_new(const CgExperiment *preset);
CgStep *cg_review_step_new(CgWorkspace *workspace);
