/* The dialog that makes a hill: its name, its first warriors, its rules and its size. */
#pragma once

#include "app/hills/open-hill.h"

#include <adwaita.h>

#define CG_TYPE_NEW_HILL_DIALOG (cg_new_hill_dialog_get_type())
G_DECLARE_FINAL_TYPE(CgNewHillDialog, cg_new_hill_dialog, CG, NEW_HILL_DIALOG, AdwWindow)

/* Presents it over the window of @parent. The new hill goes to @open_hill. */
void cg_new_hill_dialog_show(GtkWidget *parent, CgWorkspace *workspace, CgOpenHill *open_hill);
