/* The sections of a long page, and the menu that goes to them. */
#pragma once

#include "result/value.h"

#include <adwaita.h>

/* Makes @section an entry of the outline while it is visible. It takes @title. */
void cg_outline_mark(GtkWidget *section, CgValue *title);

/* Lists the marked sections below @page, which it borrows. That must be in a scrolled window. */
GtkWidget *cg_outline_button_new(GtkWidget *page);
