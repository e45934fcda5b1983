/* Small widgets that the wizard and the result page are both made of. All text is plain. */
#pragma once

#include "result/value.h"

#include <adwaita.h>

/* Shows @text, or hides the label if there is none. The same text leaves a selection as it is. */
void cg_paragraph_set(GtkWidget *label, const char *text);
void cg_paragraph_set_value(GtkWidget *label, const CgValue *value);

/* Builds a file of ui/ whose object "row" is an AdwActionRow. @subtitle may be NULL. */
GtkBuilder *cg_row_build(const char *resource, const char *title, const char *subtitle);

static inline gpointer cg_part(GtkBuilder *parts, const char *id)
{
    return gtk_builder_get_object(parts, id);
}

/* A menu item in which an underscore is no mnemonic. */
GMenuItem *cg_plain_menu_item_new(const char *label);

/* The whole number in @entry, even if it is still being typed. */
guint32 cg_number_entry_get(GtkSpinButton *entry);

/* Gives the focus back to its button first. GTK 4.8 leaks a popover that is hidden with the focus
 * in it, if something around it is hidden before the next frame. */
void cg_popover_close(GtkPopover *popover);

/* Presents a question over the window of @parent. Its button @verb gives the response "confirm". */
GtkWidget *cg_confirm_loss(GtkWidget *parent, const char *heading, const char *body,
                           const char *verb);

AdwToast *cg_toast_new(const char *message);

/* Makes Tab leave @list, which is in a scrolled window, instead of visiting each row. */
void cg_list_leave_on_tab(GtkWidget *list);

void cg_widget_set_spoken_name(GtkWidget *widget, const char *name);

/* An entry whose text is strings with commas between them. Getting adds a copy of each. */
void cg_list_entry_get(GtkEditable *entry, GPtrArray *strings);
void cg_list_entry_set(GtkEditable *entry, const GPtrArray *strings);
