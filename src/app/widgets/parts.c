#include "app/widgets/parts.h"

#include <glib/gi18n.h>

#define MAX_NAME_WIDTH 44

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

void cg_menu_add_command(GMenu *menu, const char *label, const char *action, const char *key)
{
    g_autoptr(GMenuItem) item = g_menu_item_new(label, action);
    g_menu_item_set_attribute(item, "accel", "s", key);
    g_menu_item_set_attribute(item, "hidden-when", "s", "action-disabled");
    g_menu_append_item(menu, item);
}

GtkWidget *cg_more_button_new(GMenu *menu)
{
    GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic",
                                     "tooltip-text", _("More"), "menu-model", menu, NULL);
    cg_widget_set_spoken_name(button, _("More"));
    return button;
}

void cg_widget_add_key(GtkWidget *widget, const char *key, const char *action)
{
    GtkShortcutController *controller = GTK_SHORTCUT_CONTROLLER(gtk_shortcut_controller_new());
    gtk_shortcut_controller_set_scope(controller, GTK_SHORTCUT_SCOPE_MANAGED);
    gtk_shortcut_controller_add_shortcut(
        controller,
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string(key), gtk_named_action_new(action)));
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(controller));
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

static void set_up_name(GtkListItemFactory *factory, GtkListItem *item)
{
    gtk_list_item_set_child(item, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                               PANGO_ELLIPSIZE_MIDDLE, "max-width-chars",
                                               MAX_NAME_WIDTH, NULL));
}

static void bind_name(GtkListItemFactory *factory, GtkListItem *item)
{
    gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)),
                       gtk_string_object_get_string(gtk_list_item_get_item(item)));
}

static GtkListItemFactory *name_factory_new(void)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "setup", G_CALLBACK(set_up_name), NULL);
    g_signal_connect(factory, "bind", G_CALLBACK(bind_name), NULL);
    return factory;
}

GtkDropDown *cg_chooser_new(const char *name)
{
    g_autoptr(GtkListItemFactory) factory = name_factory_new();
    GtkWidget *chooser =
        g_object_new(GTK_TYPE_DROP_DOWN, "factory", factory, "tooltip-text", name, NULL);
    cg_widget_set_spoken_name(chooser, name);
    return GTK_DROP_DOWN(chooser);
}

GtkWidget *cg_name_list_new(GListModel *names, const char *spoken_name)
{
    GtkWidget *list =
        gtk_list_view_new(GTK_SELECTION_MODEL(gtk_no_selection_new(names)), name_factory_new());
    gtk_list_view_set_single_click_activate(GTK_LIST_VIEW(list), TRUE);
    gtk_widget_add_css_class(list, "navigation-sidebar");
    cg_widget_set_spoken_name(list, spoken_name);
    return list;
}

void cg_card_init(GtkBox *box, const char *title, GtkWidget *controls)
{
    g_object_set(box, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8, "css-classes",
                 (const char *[]){"card", "result-card", NULL}, NULL);
    GtkWidget *heading = cg_paragraph_new(title, "heading");
    gtk_widget_set_hexpand(heading, TRUE);
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
    gtk_box_append(GTK_BOX(line), heading);
    gtk_box_append(GTK_BOX(line), controls);
    gtk_box_append(box, line);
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

GtkWidget *cg_list_scroller_new(GtkWidget *list)
{
    GtkWidget *scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list, "overlay-scrolling", FALSE, NULL);
    cg_list_leave_on_tab(list);
    return scroller;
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
