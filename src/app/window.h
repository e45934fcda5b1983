/* The main window: a sidebar, and the Editor, Battle and Results views over one workspace.
 * Its action "win.view" takes "editor", "battle", "measurements" or "hills". */
#pragma once

#include "app/application.h"
#include "app/document/workspace.h"

#define CG_TYPE_WINDOW (cg_window_get_type())
G_DECLARE_FINAL_TYPE(CgWindow, cg_window, CG, WINDOW, AdwApplicationWindow)

/* It opens what the last run has left, or else @fallback, which may be NULL. */
CgWindow *cg_window_new(CgApplication *application, GFile *fallback);

CgWorkspace *cg_window_get_workspace(CgWindow *self);
