/* The menu that exports what a result view shows. */
#pragma once

#include "app/document/workspace.h"
#include "app/results/result-view.h"

#define CG_TYPE_EXPORT_BUTTON (cg_export_button_get_type())
G_DECLARE_FINAL_TYPE(CgExportButton, cg_export_button, CG, EXPORT_BUTTON, AdwBin)

/* It borrows both. Keep it insensitive until @view has a result. */
void cg_export_button_attach(CgExportButton *self, CgWorkspace *workspace, CgResultView *view);
