/* The dialog that picks a stored hill as a field: all of it, its best few, or one class. */
#pragma once

#include "app/document/workspace.h"

#include <adwaita.h>

/* Signal "chosen" (const char *): a path such as "hill:NAME:20". */
#define CG_TYPE_HILL_PICKER (cg_hill_picker_get_type())
G_DECLARE_FINAL_TYPE(CgHillPicker, cg_hill_picker, CG, HILL_PICKER, AdwWindow)

/* Presents it over the window of @parent. */
CgHillPicker *cg_hill_picker_show(GtkWidget *parent, CgWorkspace *workspace);
