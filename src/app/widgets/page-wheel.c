#include "app/widgets/page-wheel.h"

#include <math.h>

/* GtkScrolledWindow's own pace. */
#define WHEEL_POWER (2.0 / 3)
#define TOUCHPAD_FACTOR 2.5

/* A scroll event has no position, so the way down is by what is lit. */
static GtkWidget *child_under_pointer(GtkWidget *widget)
{
    GtkWidget *child = gtk_widget_get_first_child(widget);
    while (child && !(gtk_widget_get_mapped(child) &&
                      gtk_widget_get_state_flags(child) & GTK_STATE_FLAG_PRELIGHT))
        child = gtk_widget_get_next_sibling(child);
    return child;
}

/* NULL unless @widget is a scrolled window with somewhere to go. */
static GtkAdjustment *room_to_scroll(GtkWidget *widget)
{
    if (!GTK_IS_SCROLLED_WINDOW(widget))
        return NULL;
    GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(widget));
    return gtk_adjustment_get_upper(scroll) > gtk_adjustment_get_page_size(scroll) ? scroll : NULL;
}

/* The page's adjustment, if something within it would take the wheel unasked. */
static GtkAdjustment *page_to_defend(GtkWidget *window)
{
    GtkAdjustment *page = NULL;
    gboolean caught = FALSE;
    for (GtkWidget *widget = window; widget; widget = child_under_pointer(widget)) {
        gboolean focused = gtk_widget_get_state_flags(widget) & GTK_STATE_FLAG_FOCUS_WITHIN;
        if (GTK_IS_SCROLLBAR(widget))
            return NULL;
        if (!page)
            page = room_to_scroll(widget);
        else if (GTK_IS_SCROLLED_WINDOW(widget))
            caught = !focused || !room_to_scroll(widget);
        else if (GTK_IS_SPIN_BUTTON(widget) || GTK_IS_RANGE(widget))
            caught = !focused;
    }
    return caught ? page : NULL;
}

static gboolean on_scroll(GtkEventControllerScroll *wheel, double dx, double dy, GtkWidget *window)
{
    GdkModifierType keys =
        gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(wheel));
    GtkAdjustment *page = page_to_defend(window);
    if (!page || fabs(dx) >= fabs(dy) || keys & GDK_SHIFT_MASK)
        return GDK_EVENT_PROPAGATE;
    double step = gtk_event_controller_scroll_get_unit(wheel) == GDK_SCROLL_UNIT_WHEEL
                      ? pow(gtk_adjustment_get_page_size(page), WHEEL_POWER)
                      : TOUCHPAD_FACTOR;
    gtk_adjustment_set_value(page, gtk_adjustment_get_value(page) + dy * step);
    return GDK_EVENT_STOP;
}

void cg_window_keep_wheel_on_pages(GtkWindow *window)
{
    GtkEventController *wheel =
        gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
    gtk_event_controller_set_propagation_phase(wheel, GTK_PHASE_CAPTURE);
    gtk_event_controller_set_name(wheel, "page-wheel");
    g_signal_connect(wheel, "scroll", G_CALLBACK(on_scroll), window);
    gtk_widget_add_controller(GTK_WIDGET(window), wheel);
}
