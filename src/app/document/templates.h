/* New warriors, which carry the player's name and have no file yet. Both become current. */
#pragma once

#include "app/document/workspace.h"

void cg_new_blank_warrior(CgWorkspace *workspace);

/* Starts from a bundled example, such as "paper", which it reads in the background. */
void cg_new_warrior_like(CgWorkspace *workspace, const char *example);
