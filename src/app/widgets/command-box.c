#include "app/widgets/command-box.h"

#include "app/widgets/parts.h"
#include "app/widgets/widgets.h"
#include "base/text.h"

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

static void offer_copy(CgCommandBox *self)
{
    gtk_button_set_icon_name(GTK_BUTTON(self->button), "edit-copy-symbolic");
}

static void finalize(GObject *object)
{
    g_free(CG_COMMAND_BOX(object)->command);
    G_OBJECT_CLASS(cg_command_box_parent_class)->finalize(object);
}

static void cg_command_box_class_init(CgCommandBoxClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget_class, CG_RESOURCE_PATH "/command-box.ui");
    gtk_widget_class_bind_template_child(widget_class, CgCommandBox, label);
    gtk_widget_class_bind_template_child(widget_class, CgCommandBox, button);
    gtk_widget_class_bind_template_callback(widget_class, copy);
    gtk_widget_class_bind_template_callback(widget_class, offer_copy);
}

static void cg_command_box_init(CgCommandBox *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void cg_command_box_set(CgCommandBox *self, const char *command)
{
    if (g_strcmp0(self->command, command) == 0)
        return;
    g_free(self->command);
    self->command = g_strdup(command);
    gtk_widget_set_visible(GTK_WIDGET(self), command != NULL);
    offer_copy(self);

    g_autofree char *printable = cg_text_printable(command ? command : "");
    g_autofree char *shown = g_utf8_strlen(printable, -1) > MAX_SHOWN_CHARACTERS
                                 ? g_utf8_substring(printable, 0, MAX_SHOWN_CHARACTERS)
                                 : NULL;
    g_autofree char *cut = shown ? g_strconcat(shown, "…", NULL) : NULL;
    cg_paragraph_set(self->label, cut ? cut : printable);
}
