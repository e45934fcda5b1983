/* The debugger's commands. */
#pragma once

#include "app/battle/debugger.h"

/* @host gains the actions "debug.…" and their shortcuts. */
void cg_debugger_add_actions(CgDebugger *debugger, GtkWidget *host);
