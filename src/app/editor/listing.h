/* The assembled instructions, as they will stand in the core. */
#pragma once

#include "redcode/warrior.h"

#include <adwaita.h>

/* Signal "go-to" (guint line, guint column): the player has picked an instruction, which comes
 * from this place in the source. */
#define CG_TYPE_LISTING (cg_listing_get_type())
G_DECLARE_FINAL_TYPE(CgListing, cg_listing, CG, LISTING, AdwBin)

/* For a NULL @warrior, the last listing stays, dimmed. */
void cg_listing_show(CgListing *self, CgWarrior *warrior, guint32 core_size);

/* Highlights the instructions that a set of source lines, counted from 1, gives rise to. */
void cg_listing_follow(CgListing *self, GHashTable *lines);
