/* The instructions around one cell of a replay, as many as fit, each beside its mark. */
#pragma once

#include "replay/replay.h"

#include <gtk/gtk.h>

#define CG_TYPE_DISASSEMBLY (cg_disassembly_get_type())
G_DECLARE_FINAL_TYPE(CgDisassembly, cg_disassembly, CG, DISASSEMBLY, GtkDrawingArea)

/* Call it again whenever @replay has moved. It holds a reference to @replay, which may be NULL. */
void cg_disassembly_show(CgDisassembly *self, CgReplay *replay, guint32 address);

/* The line of the cell in the middle, such as "0004 MOV.I $0, $1". The caller frees it. */
char *cg_disassembly_dup_line(CgDisassembly *self);
