/* Keeps the keyboard in the view on screen. A view's keys work only while it has the focus, and GTK
 * drops that when a button is disabled or a page goes. */
#include "app/window-private.h"

#include "app/widgets/widgets.h"

static void focus_view(CgWindow *self)
{
    GtkWidget *view = adw_view_stack_get_visible_child(self->views);
    if (!gtk_widget_grab_focus(view))
        gtk_widget_child_focus(view, GTK_DIR_TAB_FORWARD);
}

static gboolean settle(gpointer data)
{
    CgWindow *self = data;
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
    GtkWidget *view = adw_view_stack_get_visible_child(self->views);
    gboolean lost = !focus || !gtk_widget_is_sensitive(focus) || !gtk_widget_get_mapped(focus);
    if (lost || (self->view_is_new && focus != view && !gtk_widget_is_ancestor(focus, view)))
        focus_view(self);
    self->view_is_new = FALSE;
    self->focus_check = 0;
    return G_SOURCE_REMOVE;
}

/* Whoever has moved the focus may be about to put it somewhere else. */
static void check_later(CgWindow *self)
{
    if (self->views && !self->focus_check)
        self->focus_check = g_idle_add_full(G_PRIORITY_HIGH_IDLE, settle, self, NULL);
}

static void on_view_changed(CgWindow *self)
{
    self->view_is_new = TRUE;
    check_later(self);
}

void cg_window_keep_focus(CgWindow *self)
{
    cg_connect(self, "notify::focus-widget", check_later, self);
    cg_connect(self->views, "notify::visible-child", on_view_changed, self);
}
