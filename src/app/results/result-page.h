/* The page of one measurement: its progress, its result, and what can be done with it. */
#pragma once

#include "app/document/workspace.h"
#include "app/results/run.h"

#include <adwaita.h>

/* Signal "watch" (const CgFoundRound *). An ancestor provides the actions "measurements.list",
 * ".new", ".run-again", ".repeat" and ".delete". */
#define CG_TYPE_RESULT_PAGE (cg_result_page_get_type())
G_DECLARE_FINAL_TYPE(CgResultPage, cg_result_page, CG, RESULT_PAGE, GtkBox)

CgResultPage *cg_result_page_new(CgWorkspace *workspace, CgRun *run);

CgRun *cg_result_page_get_run(CgResultPage *self);
