/* The wizard that leads from a question to an experiment. */
#pragma once

#include "app/document/workspace.h"
#include "experiment/experiment.h"

#include <adwaita.h>

/* Signal "finished" (const CgExperiment *): what to run, or NULL if the player cancels. */
#define CG_TYPE_WIZARD (cg_wizard_get_type())
G_DECLARE_FINAL_TYPE(CgWizard, cg_wizard, CG, WIZARD, GtkBox)

/* With a @preset, it starts from those choices and opens at the review; for tuning, at the
 * constants. A variation there may be just a name, for which the wizard suggests values. */
GtkWidget *cg_wizard_new(CgWorkspace *workspace, const CgExperiment *preset);
