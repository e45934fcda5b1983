/* The sections of a long page, and the menu that goes to them. */
#pragma once

#include "result/value.h"

#include <adwaita.h>

/* Makes @section an entry of the outline while it is visible. It takes @title. */
void cg_outline_mark(GtkWidget *section, CgValue *title);

/* Gives @button a menu of the marked sections below @page. An ancestor provides the action
 * "outline.go-to", which takes an index. */
void cg_outline_create_menu(GtkMenuButton *button, gpointer page);

/* @page must be in a scrolled window. */
void cg_outline_go_to(GtkWidget *page, guint index);
