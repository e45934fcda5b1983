/* The editor for one warrior: source, listing, problems, gauge, hill and length. */
#pragma once

#include "app/document/workspace.h"

#include <adwaita.h>

#define CG_TYPE_EDITOR_PAGE (cg_editor_page_get_type())
G_DECLARE_FINAL_TYPE(CgEditorPage, cg_editor_page, CG, EDITOR_PAGE, AdwBin)

GtkWidget *cg_editor_page_new(CgWorkspace *workspace, CgDocument *document);

/* Something that a page does, under the name of the window's action for it. */
typedef struct {
    const char *name;
    void (*run)(CgEditorPage *page);
} CgEditorCommand;

/* The last one has no name. */
const CgEditorCommand *cg_editor_commands(void);
