#include "app/widgets/command-box.h"

#include "app/widgets/parts.h"
#include "base/text.h"

#include <glib/gi18n.h>

#define COPY_ICON "edit-copy-symbolic"
#define MAX_SHOWN_CHARACTERS 1000

struct _CgCommandBox {
    GtkBox parent;
    GtkWidget *label;
    GtkWidget *button;
    char *command;
};

G_DEFINE_FINAL_TYPE(CgCommandBox, cg_command_box, GTK_TYPE_BOX)

static void copy(CgCommandBox *self)
{
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), self->command);
    gtk_button_set_icon_name(GTK_BUTTON(self->button), "object-select-symbolic");
}

static void offer_copy(GtkButton *button)
{
    gtk_button_set_icon_name(button, COPY_ICON);
}

static void finalize(GObject *object)
{
    g_free(CG_COMMAND_BOX(object)->command);
    G_OBJECT_CLASS(cg_command_box_parent_class)->finalize(object);
}

static void cg_command_box_class_init(CgCommandBoxClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void cg_command_box_init(CgCommandBox *self)
{
    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 10, "visible", FALSE,
                 NULL);
    self->label = cg_paragraph_new(NULL, "monospace");
    g_object_set(self->label, "selectable", TRUE, "focusable", FALSE, "hexpand", TRUE, NULL);
    cg_widget_set_margins(self->label, 12, 12);

    /* A hyphen at a line break would read as part of the command. */
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(FALSE));
    gtk_label_set_attributes(GTK_LABEL(self->label), attributes);

    self->button = cg_icon_button_new(COPY_ICON, _("Copy the Command"));
    gtk_widget_set_margin_end(self->button, 6);
    g_signal_connect_swapped(self->button, "clicked", G_CALLBACK(copy), self);
    GtkEventController *pointer = gtk_event_controller_motion_new();
    g_signal_connect_object(pointer, "leave", G_CALLBACK(offer_copy), self->button,
                            G_CONNECT_SWAPPED);
    gtk_widget_add_controller(self->button, pointer);

    GtkWidget *card = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_widget_add_css_class(card, "card");
    gtk_box_append(GTK_BOX(card), self->label);
    gtk_box_append(GTK_BOX(card), self->button);
    gtk_box_append(GTK_BOX(self), cg_paragraph_new(_("The same on the command line"), "heading"));
    gtk_box_append(GTK_BOX(self), card);
}

CgCommandBox *cg_command_box_new(void)
{
    return g_object_new(CG_TYPE_COMMAND_BOX, NULL);
}

void cg_command_box_set(CgCommandBox *self, const char *command)
{
    if (g_strcmp0(self->command, command) == 0)
        return;
    g_free(self->command);
    self->command = g_strdup(command);
    gtk_widget_set_visible(GTK_WIDGET(self), command != NULL);
    offer_copy(GTK_BUTTON(self->button));

    g_autofree char *printable = cg_text_printable(command ? command : "");
    g_autofree char *shown = g_utf8_strlen(printable, -1) > MAX_SHOWN_CHARACTERS
                                 ? g_utf8_substring(printable, 0, MAX_SHOWN_CHARACTERS)
                                 : NULL;
    g_autofree char *cut = shown ? g_strconcat(shown, "…", NULL) : NULL;
    cg_paragraph_set(self->label, cut ? cut : printable);
}
