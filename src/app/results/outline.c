#include "app/results/outline.h"

#include "app/widgets/parts.h"

#include <glib/gi18n.h>

#define TITLE_KEY "cg-outline-title"
#define MARGIN 12

G_DECLARE_FINAL_TYPE(CgOutlineButton, cg_outline_button, CG, OUTLINE_BUTTON, AdwBin)

struct _CgOutlineButton {
    AdwBin parent;
    GtkWidget *page;
};

G_DEFINE_FINAL_TYPE(CgOutlineButton, cg_outline_button, ADW_TYPE_BIN)

void cg_outline_mark(GtkWidget *section, CgValue *title)
{
    g_object_set_data_full(G_OBJECT(section), TITLE_KEY, title, (GDestroyNotify)cg_value_unref);
}

static void collect(GtkWidget *widget, GPtrArray *sections)
{
    if (!gtk_widget_get_visible(widget))
        return;
    if (g_object_get_data(G_OBJECT(widget), TITLE_KEY)) {
        g_ptr_array_add(sections, widget);
        return;
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        collect(child, sections);
}

static void go_to(GtkWidget *widget, const char *action, GVariant *index)
{
    GtkWidget *page = CG_OUTLINE_BUTTON(widget)->page;
    g_autoptr(GPtrArray) sections = g_ptr_array_new();
    collect(page, sections);
    if (g_variant_get_uint32(index) >= sections->len)
        return;
    GtkWidget *scroller = gtk_widget_get_ancestor(page, GTK_TYPE_SCROLLED_WINDOW);
    GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller));
    graphene_rect_t bounds;
    if (gtk_widget_compute_bounds(sections->pdata[g_variant_get_uint32(index)], scroller, &bounds))
        gtk_adjustment_set_value(scroll,
                                 gtk_adjustment_get_value(scroll) + bounds.origin.y - MARGIN);
}

static void create_menu(GtkMenuButton *button, gpointer data)
{
    g_autoptr(GPtrArray) sections = g_ptr_array_new();
    collect(CG_OUTLINE_BUTTON(data)->page, sections);
    g_autoptr(GMenu) menu = g_menu_new();
    for (guint i = 0; i < sections->len; i++) {
        g_autofree char *title = cg_value_render(g_object_get_data(sections->pdata[i], TITLE_KEY));
        g_autoptr(GMenuItem) item = cg_plain_menu_item_new(title);
        g_menu_item_set_action_and_target(item, "outline.go-to", "u", i);
        g_menu_append_item(menu, item);
    }
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static void cg_outline_button_class_init(CgOutlineButtonClass *class)
{
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), "outline.go-to", "u", go_to);
}

static void cg_outline_button_init(CgOutlineButton *self)
{
    GtkWidget *button =
        g_object_new(GTK_TYPE_MENU_BUTTON, "label", _("Go To"), "direction", GTK_ARROW_UP, NULL);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), create_menu, self, NULL);
    adw_bin_set_child(ADW_BIN(self), button);
}

GtkWidget *cg_outline_button_new(GtkWidget *page)
{
    CgOutlineButton *self = g_object_new(cg_outline_button_get_type(), NULL);
    self->page = page;
    return GTK_WIDGET(self);
}
