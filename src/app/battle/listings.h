/* The text of the inspector's pages. The caller frees each result. */
#pragma once

#include "app/battle/debugger.h"

/* A caption for the inspected warrior's queue. */
CgValue *cg_describe_queue(CgDebugger *debugger);

/* Rows for a CgRowList whose owner is the debugger: a process of that queue, and a warrior. */
char *cg_queue_row_markup(gpointer debugger, guint row);
char *cg_standing_row_markup(gpointer debugger, guint row);

/* The inspected warrior's P-space, now and after each of the latest rounds. */
char *cg_pspace_markup(CgDebugger *debugger);
