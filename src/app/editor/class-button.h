/* Shows the class of a document's warrior, and lets the player correct it. */
#pragma once

#include "app/document/workspace.h"

#include <adwaita.h>

#define CG_TYPE_CLASS_BUTTON (cg_class_button_get_type())
G_DECLARE_FINAL_TYPE(CgClassButton, cg_class_button, CG, CLASS_BUTTON, AdwBin)

void cg_class_button_watch(CgClassButton *self, CgWorkspace *workspace, CgDocument *document);
