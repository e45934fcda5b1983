/* Says how much room the rounds in the store take, and offers to forget them. */
#pragma once

#include "app/document/workspace.h"

/* It opens over the window of @parent, once the store has been read. */
void cg_cache_dialog_show(GtkWidget *parent, CgWorkspace *workspace);
