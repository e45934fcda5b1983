/* The dialog that picks past versions of any warrior from the store. */
#pragma once

#include "app/document/workspace.h"

#include <adwaita.h>

/* Signal "chosen" (const char *): a name such as "/home/me/stone.red@3". */
#define CG_TYPE_PAST_VERSIONS (cg_past_versions_get_type())
G_DECLARE_FINAL_TYPE(CgPastVersions, cg_past_versions, CG, PAST_VERSIONS, AdwWindow)

/* Presents it over the window of @parent, at the current warrior. */
CgPastVersions *cg_past_versions_show(GtkWidget *parent, CgWorkspace *workspace, gboolean several);
