#include "app/widgets/parts.h"

#include <glib/gi18n.h>

#define TOAST_WIDTH_CHARS 70

void cg_paragraph_set(GtkWidget *label, const char *text)
{
    if (!text)
        text = "";
    if (!g_str_equal(gtk_label_get_text(GTK_LABEL(label)), text))
        gtk_label_set_text(GTK_LABEL(label), text);
    gtk_widget_set_visible(label, *text != '\0');
}

void cg_paragraph_set_value(GtkWidget *label, const CgValue *value)
{
    g_autofree char *text = cg_value_render(value);
    cg_paragraph_set(label, text);
}

GtkBuilder *cg_row_build(const char *resource, const char *title, const char *subtitle)
{
    GtkBuilder *parts = gtk_builder_new_from_resource(resource);
    g_object_set(cg_part(parts, "row"), "title", title, "subtitle", subtitle ? subtitle : "", NULL);
    return parts;
}

GMenuItem *cg_plain_menu_item_new(const char *label)
{
    g_autoptr(GString) escaped = g_string_new(label);
    g_string_replace(escaped, "_", "__", 0);
    return g_menu_item_new(escaped->str, NULL);
}

guint32 cg_number_entry_get(GtkSpinButton *entry)
{
    /* A shortcut can act while typed digits still wait for Enter. */
    gtk_spin_button_update(entry);
    return (guint32)gtk_spin_button_get_value(entry);
}

void cg_popover_close(GtkPopover *popover)
{
    gtk_widget_grab_focus(gtk_widget_get_parent(GTK_WIDGET(popover)));
    gtk_popover_popdown(popover);
}

GtkWidget *cg_confirm_loss(GtkWidget *parent, const char *heading, const char *body,
                           const char *verb)
{
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(
        adw_message_dialog_new(GTK_WINDOW(gtk_widget_get_root(parent)), heading, body));
    adw_message_dialog_add_responses(dialog, "cancel", _("_Cancel"), "confirm", verb, NULL);
    adw_message_dialog_set_response_appearance(dialog, "confirm", ADW_RESPONSE_DESTRUCTIVE);
    adw_message_dialog_set_default_response(dialog, "cancel");
    adw_message_dialog_set_close_response(dialog, "cancel");
    gtk_window_present(GTK_WINDOW(dialog));
    return GTK_WIDGET(dialog);
}

/* A toast's own title would be read as markup, and cut short before the reason for an error. */
AdwToast *cg_toast_new(const char *message)
{
    AdwToast *toast = adw_toast_new("");
    adw_toast_set_custom_title(toast,
                               g_object_new(GTK_TYPE_LABEL, "label", message, "wrap", TRUE,
                                            "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars",
                                            TOAST_WIDTH_CHARS, "xalign", 0.0, NULL));
    return toast;
}

static void leave_on(GtkShortcutController *controller, const char *key, GtkDirectionType direction)
{
    GtkShortcut *shortcut = gtk_shortcut_new(gtk_shortcut_trigger_parse_string(key),
                                             gtk_signal_action_new("move-focus-out"));
    gtk_shortcut_set_arguments(shortcut, g_variant_new("(i)", direction));
    gtk_shortcut_controller_add_shortcut(controller, shortcut);
}

void cg_list_leave_on_tab(GtkWidget *list)
{
    GtkEventController *keys = gtk_shortcut_controller_new();
    leave_on(GTK_SHORTCUT_CONTROLLER(keys), "Tab", GTK_DIR_TAB_FORWARD);
    leave_on(GTK_SHORTCUT_CONTROLLER(keys), "<Shift>Tab", GTK_DIR_TAB_BACKWARD);
    gtk_widget_add_controller(gtk_widget_get_ancestor(list, GTK_TYPE_SCROLLED_WINDOW), keys);
}

void cg_widget_set_spoken_name(GtkWidget *widget, const char *name)
{
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void cg_list_entry_get(GtkEditable *entry, GPtrArray *strings)
{
    g_auto(GStrv) parts = g_strsplit(gtk_editable_get_text(entry), ",", -1);
    for (char **part = parts; *part; part++)
        if (*g_strstrip(*part))
            g_ptr_array_add(strings, g_strdup(*part));
}

void cg_list_entry_set(GtkEditable *entry, const GPtrArray *strings)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < strings->len; i++)
        g_string_append_printf(text, "%s%s", i > 0 ? ", " : "", (const char *)strings->pdata[i]);
    g_autofree char *valid = g_utf8_make_valid(text->str, -1);
    gtk_editable_set_text(entry, valid);
}
