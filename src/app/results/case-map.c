#include "app/results/case-map.h"

#include "app/results/chart-view.h"
#include "app/widgets/widgets.h"

struct _CgCaseMap {
    GtkWidget parent;
    CgMapContent content;
    CgCase cursor;
    double pointer_x; /* GTK repeats the last motion after a redraw, which must not undo a key */
    double pointer_y;
};

G_DEFINE_FINAL_TYPE(CgCaseMap, cg_case_map, GTK_TYPE_WIDGET)

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    CgCaseMap *self = CG_CASE_MAP(widget);
    int width = gtk_widget_get_width(widget);
    if (!self->content.pair.old)
        return;
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, NULL);
    cairo_t *cr =
        gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, width, CG_MAP_HEIGHT));
    cg_map_paint(&self->content, cr, layout, width, cg_theme_in_use());
    if (self->cursor != CG_NO_CASE)
        cg_map_paint_cursor(&self->content, cr, width, cg_theme_in_use(), self->cursor);
    cairo_destroy(cr);
}

static void move_to(CgCaseMap *self, CgCase c)
{
    if (c == self->cursor)
        return;
    self->cursor = c;
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), c == CG_NO_CASE ? NULL : "pointer");
    gtk_widget_queue_draw(GTK_WIDGET(self));
    g_signal_emit_by_name(self, "moved");
}

static void snap_to(CgCaseMap *self, CgCase c)
{
    move_to(self, cg_case_pair_nearest_change(self->content.pair, c));
}

static void on_motion(CgCaseMap *self, double x, double y)
{
    if (x == self->pointer_x && y == self->pointer_y)
        return;
    self->pointer_x = x;
    self->pointer_y = y;
    snap_to(self, cg_map_case_at(&self->content, gtk_widget_get_width(GTK_WIDGET(self)), x, y));
}

static void on_released(CgCaseMap *self, int n_presses, double x, double y)
{
    gtk_widget_grab_focus(GTK_WIDGET(self));
    snap_to(self, cg_map_case_at(&self->content, gtk_widget_get_width(GTK_WIDGET(self)), x, y));
    if (n_presses == 1)
        gtk_widget_activate(GTK_WIDGET(self));
}

static gboolean on_key(CgCaseMap *self, guint key, guint code, GdkModifierType modifiers)
{
    if (self->cursor == CG_NO_CASE || modifiers & (GDK_ALT_MASK | GDK_CONTROL_MASK))
        return FALSE;
    if (key == GDK_KEY_Left || key == GDK_KEY_Right)
        cg_case_map_step(self, key == GDK_KEY_Right ? 1 : -1);
    else if (key == GDK_KEY_Up || key == GDK_KEY_Down)
        snap_to(self, self->cursor / 2 * 2 + (key == GDK_KEY_Down));
    else if (key == GDK_KEY_Home || key == GDK_KEY_End)
        move_to(self, cg_case_pair_next_change(self->content.pair, CG_NO_CASE,
                                               key == GDK_KEY_Home ? 1 : -1));
    else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space)
        gtk_widget_activate(GTK_WIDGET(self));
    else
        return FALSE;
    return TRUE;
}

static void cg_case_map_class_init(CgCaseMapClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    widget_class->snapshot = snapshot;
    g_signal_new("moved", CG_TYPE_CASE_MAP, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    gtk_widget_class_set_activate_signal(widget_class, g_signal_new("activate", CG_TYPE_CASE_MAP,
                                                                    G_SIGNAL_RUN_LAST, 0, NULL,
                                                                    NULL, NULL, G_TYPE_NONE, 0));
    gtk_widget_class_set_css_name(widget_class, "casemap");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                CG_RESOURCE_PATH "/results-case-map.ui");
    gtk_widget_class_bind_template_callback(widget_class, on_motion);
    gtk_widget_class_bind_template_callback(widget_class, on_released);
    gtk_widget_class_bind_template_callback(widget_class, on_key);
}

static void cg_case_map_init(CgCaseMap *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->cursor = CG_NO_CASE;
    g_object_set(self, "height-request", CG_MAP_HEIGHT, NULL);
    cg_redraw_with_theme(GTK_WIDGET(self));
}

void cg_case_map_set(CgCaseMap *self, const CgMapContent *content)
{
    self->content = *content;
    snap_to(self, self->cursor < content->pair.old->n_cases ? self->cursor : 0);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

CgCase cg_case_map_get_cursor(CgCaseMap *self)
{
    return self->cursor;
}

void cg_case_map_step(CgCaseMap *self, int step)
{
    move_to(self, cg_case_pair_next_change(self->content.pair, self->cursor, step));
}
