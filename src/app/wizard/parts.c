#include "app/wizard/parts.h"

GtkWidget *cg_paragraph_new(const char *text, const char *style_class)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                    "xalign", 0.0, NULL);
    if (style_class)
        gtk_widget_add_css_class(label, style_class);
    cg_paragraph_set(label, text);
    return label;
}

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

GtkWidget *cg_icon_button_new(const char *icon, const char *name)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", name,
                                     "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);
    cg_widget_set_spoken_name(button, name);
    return button;
}

GtkWidget *cg_plain_row_new(const char *title, const char *subtitle)
{
    GtkWidget *row = adw_action_row_new();
    adw_preferences_row_set_use_markup(ADW_PREFERENCES_ROW(row), FALSE);
    adw_preferences_row_set_title(ADW_PREFERENCES_ROW(row), title ? title : "");
    adw_action_row_set_subtitle(ADW_ACTION_ROW(row), subtitle ? subtitle : "");
    return row;
}

GMenuItem *cg_plain_menu_item_new(const char *label)
{
    g_autoptr(GString) escaped = g_string_new(label);
    g_string_replace(escaped, "_", "__", 0);
    return g_menu_item_new(escaped->str, NULL);
}

GtkCheckButton *cg_choice_add(GtkWidget *group, GtkWidget *row, GtkCheckButton *sibling)
{
    GtkWidget *button = g_object_new(GTK_TYPE_CHECK_BUTTON, "group", sibling, "valign",
                                     GTK_ALIGN_CENTER, "focusable", FALSE, NULL);
    adw_action_row_add_prefix(ADW_ACTION_ROW(row), button);
    adw_action_row_set_activatable_widget(ADW_ACTION_ROW(row), button);
    adw_preferences_group_add(ADW_PREFERENCES_GROUP(group), row);
    return GTK_CHECK_BUTTON(button);
}

GtkSpinButton *cg_number_entry_new(const char *name, guint32 low, guint32 high)
{
    GtkWidget *entry = gtk_spin_button_new_with_range(low, high, 1);
    gtk_editable_set_width_chars(GTK_EDITABLE(entry), 10);
    gtk_widget_set_valign(entry, GTK_ALIGN_CENTER);
    cg_widget_set_spoken_name(entry, name);
    return GTK_SPIN_BUTTON(entry);
}

guint32 cg_number_entry_get(GtkSpinButton *entry)
{
    /* A shortcut can act while typed digits still wait for Enter. */
    gtk_spin_button_update(entry);
    return (guint32)gtk_spin_button_get_value(entry);
}

GtkWidget *cg_scrolled_column_new(GtkWidget *column, int width)
{
    cg_widget_set_margins(column, 18, 18);
    GtkWidget *clamp = g_object_new(ADW_TYPE_CLAMP, "maximum-size", width, "tightening-threshold",
                                    width, "child", column, NULL);
    GtkWidget *viewport =
        g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", clamp, NULL);
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "vexpand",
                        TRUE, "child", viewport, NULL);
}

void cg_widget_set_margins(GtkWidget *widget, int vertical, int horizontal)
{
    g_object_set(widget, "margin-top", vertical, "margin-bottom", vertical, "margin-start",
                 horizontal, "margin-end", horizontal, NULL);
}

void cg_widget_set_spoken_name(GtkWidget *widget, const char *name)
{
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}
