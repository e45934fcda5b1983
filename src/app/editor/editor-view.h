/* The Editor view: the page of the current warrior. */
#pragma once

#include "app/workspace.h"

#include <adwaita.h>

#define CG_TYPE_EDITOR_VIEW (cg_editor_view_get_type())
G_DECLARE_FINAL_TYPE(CgEditorView, cg_editor_view, CG, EDITOR_VIEW, AdwBin)

GtkWidget *cg_editor_view_new(CgWorkspace *workspace, GSettings *settings);

void cg_editor_view_go_to_next_problem(CgEditorView *self);
