/* Finds where a document's draft would place on the hill that is the field, in the background,
 * after each edit that assembles. An edit cancels it. */
#pragma once

#include "app/document/workspace.h"
#include "studies/hill/hill.h"

typedef enum {
    CG_PLACE_NO_HILL,
    CG_PLACE_SOUGHT, /* the place is that of an earlier draft, or 0 */
    CG_PLACE_UNFIT,  /* the draft cannot play on the hill */
    CG_PLACE_FOUND,
} CgPlaceState;

/* Signal "changed". */
#define CG_TYPE_LIVE_PLACE (cg_live_place_get_type())
G_DECLARE_FINAL_TYPE(CgLivePlace, cg_live_place, CG, LIVE_PLACE, GObject)

CgLivePlace *cg_live_place_new(CgWorkspace *workspace, CgDocument *document);

/* It plays only while it is active, which it is not at first. */
void cg_live_place_set_active(CgLivePlace *self, gboolean active);

CgPlaceState cg_live_place_get(CgLivePlace *self, CgPlace *place);

/* Why it is unfit, as plain text; or else NULL. */
const char *cg_live_place_get_failure(CgLivePlace *self);
