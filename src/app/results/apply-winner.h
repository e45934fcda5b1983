/* Puts the winner of a tuning run into the warrior that was tuned, or opens an evolved one. */
#pragma once

#include "app/document/workspace.h"

/* Makes one edit for Undo, and shows it in the editor. A warrior that is not open is opened first.
 * What happened goes to @workspace as a message. */
void cg_apply_winner(CgWorkspace *workspace, const CgExperiment *experiment,
                     const CgResult *result);
