/* How far a round has come, and once it is over, how it ended. */
#pragma once

#include "replay/replay.h"

#include <gtk/gtk.h>

#define CG_TYPE_ROUND_STATUS (cg_round_status_get_type())
G_DECLARE_FINAL_TYPE(CgRoundStatus, cg_round_status, CG, ROUND_STATUS, GtkBox)

/* @names has one for each warrior. It keeps neither argument. */
void cg_round_status_show(CgRoundStatus *self, const CgReplay *replay, const char *const *names);
