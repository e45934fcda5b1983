/* The files that were opened or saved last, kept in the settings. */
#pragma once

#include "app/document/document.h"

/* Puts the file of @document first, unless it is bundled. */
void cg_recent_add(GSettings *settings, CgDocument *document);

void cg_recent_remove(GSettings *settings, GFile *file);

/* Keeps @menu filled with an item for each file, which activates "win.open-uri". */
void cg_recent_bind_menu(GSettings *settings, GMenu *menu);
