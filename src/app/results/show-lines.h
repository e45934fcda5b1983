/* Takes the player from a profile to its shaded lines in the editor. */
#pragma once

#include "app/document/workspace.h"

/* Shows the open document that has @warrior's text, or else its file if that still has it, or else
 * a copy of the text. */
void cg_show_hit_lines(CgWorkspace *workspace, const CgResult *profile, const CgSource *warrior);
