/* The source of the code that the inspected warrior is running, with the line that runs next and
 * the line breakpoints. That is another's source once it runs what the other has left. */
#pragma once

#include "app/battle/debugger.h"

#define CG_TYPE_SOURCE_PANE (cg_source_pane_get_type())
G_DECLARE_FINAL_TYPE(CgSourcePane, cg_source_pane, CG, SOURCE_PANE, GtkBox)

/* Call it once. */
void cg_source_pane_attach(CgSourcePane *self, CgDebugger *debugger);

/* At the cursor's line, or the next that has code. The cursor goes with the marked line. */
void cg_source_pane_toggle_breakpoint(CgSourcePane *self);

/* The cursor's line in the inspected warrior's source; 1 while another's is shown. */
guint32 cg_source_pane_get_line(CgSourcePane *self);
