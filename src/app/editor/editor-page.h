/* The editor for one warrior: source, listing, problems, hill and length. */
#pragma once

#include "app/document.h"

#include <adwaita.h>

#define CG_TYPE_EDITOR_PAGE (cg_editor_page_get_type())
G_DECLARE_FINAL_TYPE(CgEditorPage, cg_editor_page, CG, EDITOR_PAGE, AdwBin)

GtkWidget *cg_editor_page_new(CgDocument *document, GSettings *settings);

void cg_editor_page_go_to_next_problem(CgEditorPage *self);
