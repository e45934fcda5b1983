/* Small widgets that the wizard and the result page are both made of. All text is plain. */
#pragma once

#include "result/value.h"

#include <adwaita.h>

/* A label that wraps and starts at the leading edge. @style_class may be NULL. */
GtkWidget *cg_paragraph_new(const char *text, const char *style_class);

/* Shows @text, or hides the label if there is none. The same text leaves a selection as it is. */
void cg_paragraph_set(GtkWidget *label, const char *text);
void cg_paragraph_set_value(GtkWidget *label, const CgValue *value);

/* A flat button that a tooltip, and a screen reader, calls @name. */
GtkWidget *cg_icon_button_new(const char *icon, const char *name);

/* Either text may be NULL. */
GtkWidget *cg_plain_row_new(const char *title, const char *subtitle);

/* A menu item in which an underscore is no mnemonic. */
GMenuItem *cg_plain_menu_item_new(const char *label);

/* Adds a row with a radio button to @group, and returns the button. @sibling may be NULL. */
GtkCheckButton *cg_choice_add(GtkWidget *group, GtkWidget *row, GtkCheckButton *sibling);

/* A spin button for whole numbers, which a screen reader calls @name. */
GtkSpinButton *cg_number_entry_new(const char *name, guint32 low, guint32 high);
guint32 cg_number_entry_get(GtkSpinButton *entry);

/* Scrolls @column, centred and at most @width wide. */
GtkWidget *cg_scrolled_column_new(GtkWidget *column, int width);

void cg_widget_set_margins(GtkWidget *widget, int vertical, int horizontal);
void cg_widget_set_spoken_name(GtkWidget *widget, const char *name);
