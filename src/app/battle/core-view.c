#include "app/battle/core-view.h"

#include "app/battle/cell-image.h"

#include <glib/gi18n.h>

#define PADDING 6

struct _CgCoreView {
    GtkDrawingArea parent_instance;
    CgReplay *replay;
    guint afterglow;
    int hovered;
    int selected;
};

G_DEFINE_FINAL_TYPE(CgCoreView, cg_core_view, GTK_TYPE_DRAWING_AREA)

static CgCellGrid fit_grid(CgCoreView *self)
{
    CgCellGrid grid = cg_cell_grid_fit(cg_replay_rules(self->replay)->core_size,
                                       gtk_widget_get_width(GTK_WIDGET(self)) - 2 * PADDING,
                                       gtk_widget_get_height(GTK_WIDGET(self)) - 2 * PADDING);
    grid.x += PADDING;
    grid.y += PADDING;
    return grid;
}

static void fill_image(CgCoreView *self, CgCellImage *image)
{
    const CgStepper *stepper = cg_replay_stepper(self->replay);
    const CgMark *marks = cg_replay_marks(self->replay);
    guint32 size = cg_replay_rules(self->replay)->core_size;
    guint n_warriors = cg_replay_n_warriors(self->replay);
    guint32 now = (guint32)cg_stepper_steps(stepper);
    guint32 span = self->afterglow * n_warriors;
    for (guint32 i = 0; i < size; i++) {
        guint32 age = now - marks[i].last_step;
        guint fresh = marks[i].last_step > 0 && age < span ? 256 - 256 * age / span : 0;
        cg_cell_image_set_mark(image, i, &marks[i], fresh * fresh / 256);
    }
    for (guint warrior = 0; warrior < n_warriors; warrior++)
        for (guint32 i = cg_stepper_process_count(stepper, warrior); i-- > 0;)
            cg_cell_image_set_process(image, cg_stepper_process_at(stepper, warrior, i), warrior);
}

/* A halo in the backdrop's colour keeps the ring visible in a busy core. */
static void draw_ring(cairo_t *cr, const CgCellGrid *grid, const CgPalette *palette,
                      guint32 address, CgColour colour)
{
    double x, y;
    cg_cell_grid_locate(grid, address, &x, &y);
    cairo_new_path(cr);
    cairo_arc(cr, x + (grid->cell_width - 1) / 2, y + (grid->cell_height - 1) / 2,
              MAX(grid->cell_width, grid->cell_height) * 0.7 + 3, 0, 2 * G_PI);
    cg_colour_set_source(cr, palette->backdrop, 0.85);
    cairo_set_line_width(cr, 4.5);
    cairo_stroke_preserve(cr);
    cg_colour_set_source(cr, colour, 1);
    cairo_set_line_width(cr, 2);
    cairo_stroke(cr);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
    CgCoreView *self = CG_CORE_VIEW(area);
    CgPalette palette;
    cg_palette_init(&palette);
    cg_colour_set_source(cr, palette.backdrop, 1);
    cairo_paint(cr);
    if (!self->replay)
        return;

    CgCellGrid grid = fit_grid(self);
    g_autoptr(CgCellImage) image = cg_cell_image_new(&grid, &palette);
    fill_image(self, image);
    cg_cell_image_paint(image, cr);
    for (guint i = 0; i < cg_replay_n_warriors(self->replay); i++)
        draw_ring(cr, &grid, &palette, cg_replay_head(self->replay, i), palette.glows[i]);
    if (self->selected >= 0)
        draw_ring(cr, &grid, &palette, self->selected, palette.ink);
    if (self->hovered >= 0)
        draw_ring(cr, &grid, &palette, self->hovered, palette.ink);
}

static void point_at(CgCoreView *self, int hovered, int selected)
{
    if (hovered == self->hovered && selected == self->selected)
        return;
    self->hovered = hovered;
    self->selected = selected;
    gtk_widget_queue_draw(GTK_WIDGET(self));
    g_signal_emit_by_name(self, "cell-changed");
}

static int address_at(CgCoreView *self, double x, double y)
{
    if (!self->replay)
        return -1;
    CgCellGrid grid = fit_grid(self);
    return cg_cell_grid_address_at(&grid, x, y);
}

static void on_motion(CgCoreView *self, double x, double y)
{
    point_at(self, address_at(self, x, y), self->selected);
}

static void on_leave(CgCoreView *self)
{
    point_at(self, -1, self->selected);
}

static void on_pressed(CgCoreView *self, int n_presses, double x, double y)
{
    int address = address_at(self, x, y);
    gtk_widget_grab_focus(GTK_WIDGET(self));
    point_at(self, address, address == self->selected ? -1 : address);
}

static int distance_for_key(guint key, int columns)
{
    switch (key) {
    case GDK_KEY_Left:
        return -1;
    case GDK_KEY_Right:
        return 1;
    case GDK_KEY_Up:
        return -columns;
    case GDK_KEY_Down:
        return columns;
    default:
        return 0;
    }
}

static gboolean on_key(CgCoreView *self, guint key)
{
    if (!self->replay)
        return FALSE;
    if (key == GDK_KEY_Escape && self->selected >= 0) {
        cg_core_view_select(self, -1);
        return TRUE;
    }
    CgCellGrid grid = fit_grid(self);
    int distance = distance_for_key(key, grid.columns), size = (int)grid.n_cells;
    if (distance == 0)
        return FALSE;
    int from = self->selected >= 0 ? self->selected : (int)cg_replay_head(self->replay, 0);
    cg_core_view_select(self, ((from + distance) % size + size) % size);
    return TRUE;
}

void cg_core_view_set_replay(CgCoreView *self, CgReplay *replay)
{
    g_autoptr(CgReplay) old = self->replay;
    self->replay = replay ? cg_replay_ref(replay) : NULL;
    point_at(self, -1, -1);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void cg_core_view_set_afterglow(CgCoreView *self, guint cycles)
{
    self->afterglow = cycles;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void cg_core_view_select(CgCoreView *self, int address)
{
    g_return_if_fail(address < (self->replay ? (int)cg_replay_rules(self->replay)->core_size : 0));
    point_at(self, -1, address);
}

void cg_core_view_point_like(CgCoreView *self, CgCoreView *other)
{
    point_at(self, other->hovered, other->selected);
}

int cg_core_view_get_cell(CgCoreView *self)
{
    return self->hovered >= 0 ? self->hovered : self->selected;
}

static void cg_core_view_finalize(GObject *object)
{
    g_clear_pointer(&CG_CORE_VIEW(object)->replay, cg_replay_unref);
    G_OBJECT_CLASS(cg_core_view_parent_class)->finalize(object);
}

static void cg_core_view_class_init(CgCoreViewClass *class)
{
    G_OBJECT_CLASS(class)->finalize = cg_core_view_finalize;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
    g_signal_new("cell-changed", CG_TYPE_CORE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}

static void add_controllers(GtkWidget *widget)
{
    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), widget);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), widget);
    gtk_widget_add_controller(widget, motion);

    GtkGesture *click = gtk_gesture_click_new();
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_pressed), widget);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(click));

    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), widget);
    gtk_widget_add_controller(widget, keys);
}

static void cg_core_view_init(CgCoreView *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    self->hovered = self->selected = -1;
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
    gtk_widget_set_focusable(widget, TRUE);
    gtk_widget_set_overflow(widget, GTK_OVERFLOW_HIDDEN);
    gtk_widget_add_css_class(widget, "battle-core");
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Core"),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   _("The arrow keys select a cell to disassemble."), -1);
    cg_palette_watch(widget);
    add_controllers(widget);
}
