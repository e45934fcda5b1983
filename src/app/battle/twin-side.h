/* One version's half of the twin window: its round's standing, core and disassembly. */
#pragma once

#include "app/battle/core-view.h"
#include "app/battle/matchup.h"
#include "app/battle/playback.h"
#include "redcode/case.h"

/* Property "title". */
#define CG_TYPE_TWIN_SIDE (cg_twin_side_get_type())
G_DECLARE_FINAL_TYPE(CgTwinSide, cg_twin_side, CG, TWIN_SIDE, GtkBox)

/* Call it once. It takes @matchup, which is assembled, and loads @round. The replay that it
 * returns belongs to the side, and is redrawn whenever @playback changes. */
CgReplay *cg_twin_side_load(CgTwinSide *self, CgMatchup *matchup, CgCase round,
                            CgPlayback *playback);

/* Makes both sides point at the same cell from now on. */
void cg_twin_side_link(CgTwinSide *self, CgTwinSide *other);

CgCoreView *cg_twin_side_get_core(CgTwinSide *self);
