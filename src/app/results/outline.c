#include "app/results/outline.h"

#include "app/widgets/parts.h"

#define TITLE_KEY "cg-outline-title"
#define MARGIN 12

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

void cg_outline_go_to(GtkWidget *page, guint index)
{
    g_autoptr(GPtrArray) sections = g_ptr_array_new();
    collect(page, sections);
    if (index >= sections->len)
        return;
    GtkWidget *scroller = gtk_widget_get_ancestor(page, GTK_TYPE_SCROLLED_WINDOW);
    GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller));
    graphene_rect_t bounds;
    if (gtk_widget_compute_bounds(sections->pdata[index], scroller, &bounds))
        gtk_adjustment_set_value(scroll,
                                 gtk_adjustment_get_value(scroll) + bounds.origin.y - MARGIN);
}

void cg_outline_create_menu(GtkMenuButton *button, gpointer page)
{
    g_autoptr(GPtrArray) sections = g_ptr_array_new();
    collect(page, sections);
    g_autoptr(GMenu) menu = g_menu_new();
    for (guint i = 0; i < sections->len; i++) {
        g_autofree char *title = cg_value_render(g_object_get_data(sections->pdata[i], TITLE_KEY));
        g_autoptr(GMenuItem) item = cg_plain_menu_item_new(title);
        g_menu_item_set_action_and_target(item, "outline.go-to", "u", i);
        g_menu_append_item(menu, item);
    }
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}
