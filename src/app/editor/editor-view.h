/* The Editor view: the page of the current warrior. */
#pragma once

#include "app/editor/editor-page.h"

#include <adwaita.h>

#define CG_TYPE_EDITOR_VIEW (cg_editor_view_get_type())
G_DECLARE_FINAL_TYPE(CgEditorView, cg_editor_view, CG, EDITOR_VIEW, AdwBin)

GtkWidget *cg_editor_view_new(CgWorkspace *workspace);

/* That of the current warrior, or NULL. */
CgEditorPage *cg_editor_view_get_page(CgEditorView *self);
