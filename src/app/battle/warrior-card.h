/* One warrior of a replay: its colour and name, its processes, and its tally. */
#pragma once

#include "replay/replay.h"

#include <gtk/gtk.h>

#define CG_TYPE_WARRIOR_CARD (cg_warrior_card_get_type())
G_DECLARE_FINAL_TYPE(CgWarriorCard, cg_warrior_card, CG, WARRIOR_CARD, GtkBox)

/* Shows @warrior as it stands now, and keeps nothing of @replay. */
void cg_warrior_card_show(CgWarriorCard *self, const CgReplay *replay, guint warrior,
                          const char *name);
