/* One version in the notebook: its number and time, its score and place, and the player's note. */
#pragma once

#include "store/notebook.h"
#include "store/versions.h"

#include <gtk/gtk.h>

#define CG_TYPE_VERSION_ROW (cg_version_row_get_type())
G_DECLARE_FINAL_TYPE(CgVersionRow, cg_version_row, CG, VERSION_ROW, GtkBox)

/* @marks may be NULL. */
void cg_version_row_show(CgVersionRow *self, const CgStoredVersion *version,
                         const CgVersionMarks *marks);
