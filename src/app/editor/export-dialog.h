/* Checks a warrior as its hill would, and hands over its source or a flat load file. */
#pragma once

#include "app/document/workspace.h"

#include <adwaita.h>

#define CG_TYPE_EXPORT_DIALOG (cg_export_dialog_get_type())
G_DECLARE_FINAL_TYPE(CgExportDialog, cg_export_dialog, CG, EXPORT_DIALOG, AdwWindow)

void cg_export_dialog_show(GtkWindow *parent, CgWorkspace *workspace, CgDocument *document);

/* Writes what the dialog shows to @file, and closes it if that succeeds. */
void cg_export_dialog_write(GFile *file, gpointer dialog);
