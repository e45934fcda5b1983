/* The past versions of one warrior: what differs, Restore, and Compare. */
#pragma once

#include "app/document/workspace.h"

#include <adwaita.h>

#define CG_TYPE_VERSIONS_DIALOG (cg_versions_dialog_get_type())
G_DECLARE_FINAL_TYPE(CgVersionsDialog, cg_versions_dialog, CG, VERSIONS_DIALOG, AdwWindow)

void cg_versions_dialog_show(GtkWindow *parent, CgWorkspace *workspace, CgDocument *document);
