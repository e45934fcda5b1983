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

/* An entry that shows @key, and is left out of the menu while @action is disabled. */
void cg_menu_add_command(GMenu *menu, const char *label, const char *action, const char *key);

/* The button for the rest of a page's actions. */
GtkWidget *cg_more_button_new(GMenu *menu);

/* While @widget is on screen, @key activates @action wherever the focus is. */
void cg_widget_add_key(GtkWidget *widget, const char *key, const char *action);

/* Adds a row to @group, and returns its button: a radio button if it gets or is a @sibling, which
 * may be NULL. */
GtkCheckButton *cg_choice_add(GtkWidget *group, GtkWidget *row, GtkCheckButton *sibling);

/* A spin button for whole numbers, which a screen reader calls @name. */
GtkSpinButton *cg_number_entry_new(const char *name, guint32 low, guint32 high);
guint32 cg_number_entry_get(GtkSpinButton *entry);

/* A drop-down for a GtkStringList, which a screen reader calls @name. Long names are cut short. */
GtkDropDown *cg_chooser_new(const char *name);

/* A list view whose rows act on one click. It takes @names, a GtkStringList. */
GtkWidget *cg_name_list_new(GListModel *names, const char *spoken_name);

/* Makes the empty @box a card that starts with @title, and with @controls beside that. */
void cg_card_init(GtkBox *box, const char *title, GtkWidget *controls);

/* Gives the focus back to its button first. GTK 4.8 leaks a popover that is hidden with the focus
 * in it, if something around it is hidden before the next frame. */
void cg_popover_close(GtkPopover *popover);

/* Presents a question over the window of @parent. Its button @verb gives the response "confirm". */
GtkWidget *cg_confirm_loss(GtkWidget *parent, const char *heading, const char *body,
                           const char *verb);

/* Makes Tab leave @list, which is in a scrolled window, instead of visiting each row. */
void cg_list_leave_on_tab(GtkWidget *list);

/* Scrolls @list, which may be long: the scroll bar always shows that there is more, and Tab leaves
 * the list instead of visiting each row. */
GtkWidget *cg_list_scroller_new(GtkWidget *list);

/* Scrolls @column, centred and at most @width wide. */
GtkWidget *cg_scrolled_column_new(GtkWidget *column, int width);

void cg_widget_set_margins(GtkWidget *widget, int vertical, int horizontal);
void cg_widget_set_spoken_name(GtkWidget *widget, const char *name);
