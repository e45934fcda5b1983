#include "app/battle/core-view.h"

#include "app/battle/cell-signs.h"

#include <glib/gi18n.h>
#include <math.h>

#define PADDING 6
#define LARGEST_CELL 96
#define DRAG_THRESHOLD 4
#define PAN_STEP 60

struct _CgCoreView {
    GtkDrawingArea parent_instance;
    CgReplay *replay;
    guint afterglow;
    int hovered;
    int selected;
    int followed;
    GArray *breakpoints;
    CgPreview preview;

    int zoom;           /* a factor, from 1 */
    double column, row; /* the point of the grid in the middle of the widget */
    double pointer_x, pointer_y;
    double scrolled;    /* the part of a zoom step that a touchpad has sent so far */
    CgCellGrid dragged; /* as the drag found it */
    gboolean panning;
};

G_DEFINE_FINAL_TYPE(CgCoreView, cg_core_view, GTK_TYPE_DRAWING_AREA)

static CgCellGrid fit_grid(CgCoreView *self)
{
    int width = gtk_widget_get_width(GTK_WIDGET(self)) - 2 * PADDING;
    int height = gtk_widget_get_height(GTK_WIDGET(self)) - 2 * PADDING;
    CgCellGrid grid = cg_cell_grid_fit(cg_replay_rules(self->replay)->core_size, width, height);
    grid = cg_cell_grid_zoom(grid, self->zoom, self->column, self->row, width, height);
    grid.x += PADDING;
    grid.y += PADDING;
    return grid;
}

/* Moves the top left corner of @grid, which has the present zoom, by so many pixels. */
static void pan(CgCoreView *self, const CgCellGrid *grid, double dx, double dy)
{
    GtkWidget *widget = GTK_WIDGET(self);
    self->column = (gtk_widget_get_width(widget) / 2.0 - grid->x - dx) / grid->cell_width;
    self->row = (gtk_widget_get_height(widget) / 2.0 - grid->y - dy) / grid->cell_height;
    gtk_widget_queue_draw(widget);
}

/* What lies under the point stays there. */
static void zoom_about(CgCoreView *self, int direction, double x, double y)
{
    CgCellGrid before = fit_grid(self);
    if (direction > 0 && MIN(before.cell_width, before.cell_height) < LARGEST_CELL)
        self->zoom += (self->zoom + 1) / 2;
    else if (direction <= 0)
        self->zoom = direction < 0 ? MAX(self->zoom * 2 / 3, 1) : 1;
    CgCellGrid after = fit_grid(self);
    pan(self, &after, x - (x - before.x) * after.cell_width / before.cell_width - after.x,
        y - (y - before.y) * after.cell_height / before.cell_height - after.y);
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

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
    CgCoreView *self = CG_CORE_VIEW(area);
    CgPalette palette;
    cg_palette_begin_drawing(&palette, cr);
    if (!self->replay)
        return;

    CgCellGrid grid = fit_grid(self);
    g_autoptr(CgCellImage) image = cg_cell_image_new(&grid, &palette);
    fill_image(self, image);
    cg_cell_image_paint(image, cr);
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), NULL);
    cg_draw_instructions(cr, &grid, image, cg_replay_instant(self->replay)->core, layout);
    if (self->breakpoints)
        cg_draw_breakpoints(cr, &grid, self->breakpoints);
    for (guint i = 0; i < cg_replay_n_warriors(self->replay); i++)
        cg_draw_ring(cr, &grid, &palette, cg_replay_head(self->replay, i), palette.glows[i], 3);
    if (self->followed >= 0) {
        cg_draw_ring(cr, &grid, &palette, self->followed, palette.ink, 8);
        cg_draw_ring(cr, &grid, &palette, self->followed, palette.ink, 3);
    }
    if (self->selected >= 0)
        cg_draw_ring(cr, &grid, &palette, self->selected, palette.ink, 3);
    if (self->hovered >= 0)
        cg_draw_ring(cr, &grid, &palette, self->hovered, palette.ink, 3);
    cg_draw_preview(cr, &grid, &palette, &self->preview);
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

static void on_motion(CgCoreView *self, double x, double y, GtkEventController *motion)
{
    self->pointer_x = x;
    self->pointer_y = y;
    /* GTK makes up a motion after each new layout, which must not undo a choice by key. */
    if (gtk_event_controller_get_current_event_time(motion) != GDK_CURRENT_TIME)
        point_at(self, address_at(self, x, y), self->selected);
}

static void on_leave(CgCoreView *self)
{
    point_at(self, -1, self->selected);
}

static gboolean on_scroll(CgCoreView *self, double dx, double dy)
{
    self->scrolled += dy;
    if (self->replay && fabs(self->scrolled) >= 1) {
        zoom_about(self, self->scrolled < 0 ? 1 : -1, self->pointer_x, self->pointer_y);
        self->scrolled = 0;
    }
    return TRUE;
}

static void on_drag_begin(CgCoreView *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self));
    self->panning = FALSE;
    if (self->replay)
        self->dragged = fit_grid(self);
}

static void on_drag_update(CgCoreView *self, double dx, double dy)
{
    self->panning |= self->zoom > 1 && hypot(dx, dy) > DRAG_THRESHOLD;
    if (self->panning)
        pan(self, &self->dragged, dx, dy);
}

static void on_drag_end(CgCoreView *self, double dx, double dy, GtkGestureDrag *drag)
{
    double x, y;
    if (self->panning || !gtk_gesture_drag_get_start_point(drag, &x, &y))
        return;
    int address = address_at(self, x, y);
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

static gboolean on_key(CgCoreView *self, guint key, guint code, GdkModifierType modifiers)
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
    if (modifiers & GDK_SHIFT_MASK) {
        int pixels = distance > 0 ? -PAN_STEP : PAN_STEP;
        gboolean sideways = key == GDK_KEY_Left || key == GDK_KEY_Right;
        pan(self, &grid, sideways ? pixels : 0, sideways ? 0 : pixels);
        return TRUE;
    }
    int from = self->selected >= 0 ? self->selected : (int)cg_replay_head(self->replay, 0);
    cg_core_view_select(self, ((from + distance) % size + size) % size);
    return TRUE;
}

void cg_core_view_set_replay(CgCoreView *self, CgReplay *replay)
{
    g_autoptr(CgReplay) old = self->replay;
    self->replay = replay ? cg_replay_ref(replay) : NULL;
    if (old && replay && cg_replay_rules(old)->core_size != cg_replay_rules(replay)->core_size)
        self->zoom = 1;
    self->followed = -1;
    self->preview = (CgPreview){0};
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
    if (address >= 0)
        cg_core_view_reveal(self, address);
    point_at(self, -1, address);
}

void cg_core_view_reveal(CgCoreView *self, guint32 address)
{
    GtkWidget *widget = GTK_WIDGET(self);
    CgCellGrid grid = fit_grid(self);
    double x, y;
    cg_cell_grid_locate(&grid, address, &x, &y);
    int width = gtk_widget_get_width(widget), height = gtk_widget_get_height(widget);
    gboolean fits_across = x >= 0 && x + grid.cell_width <= width;
    gboolean fits_down = y >= 0 && y + grid.cell_height <= height;
    pan(self, &grid, fits_across ? 0 : width / 2.0 - x, fits_down ? 0 : height / 2.0 - y);
}

void cg_core_view_zoom(CgCoreView *self, int direction)
{
    if (!self->replay)
        return;
    int cell = cg_core_view_get_cell(self);
    guint32 address = cell >= 0 ? (guint32)cell : cg_replay_head(self->replay, 0);
    double x = gtk_widget_get_width(GTK_WIDGET(self)) / 2.0;
    double y = gtk_widget_get_height(GTK_WIDGET(self)) / 2.0;
    gboolean anchored = cell >= 0 || self->zoom == 1;
    if (anchored) {
        CgCellGrid grid = fit_grid(self);
        cg_cell_grid_locate(&grid, address, &x, &y);
    }
    zoom_about(self, direction, x, y);
    if (anchored)
        cg_core_view_reveal(self, address);
}

void cg_core_view_set_breakpoints(CgCoreView *self, GArray *breakpoints)
{
    g_return_if_fail(!self->breakpoints);
    self->breakpoints = g_array_ref(breakpoints);
}

void cg_core_view_set_followed(CgCoreView *self, int address)
{
    self->followed = address;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void cg_core_view_set_preview(CgCoreView *self, const CgPreview *preview)
{
    self->preview = *preview;
    gtk_widget_queue_draw(GTK_WIDGET(self));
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
    g_clear_pointer(&CG_CORE_VIEW(object)->breakpoints, g_array_unref);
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

    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), widget);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), widget);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), widget);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));

    GtkEventController *wheel =
        gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
    g_signal_connect_swapped(wheel, "scroll", G_CALLBACK(on_scroll), widget);
    gtk_widget_add_controller(widget, wheel);

    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), widget);
    gtk_widget_add_controller(widget, keys);
}

static void cg_core_view_init(CgCoreView *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    self->hovered = self->selected = self->followed = -1;
    self->zoom = 1;
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
    gtk_widget_set_focusable(widget, TRUE);
    gtk_widget_set_overflow(widget, GTK_OVERFLOW_HIDDEN);
    gtk_widget_add_css_class(widget, "battle-core");
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Core"),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   _("The arrow keys select a cell, and with Shift they pan."), -1);
    cg_palette_watch(widget);
    add_controllers(widget);
}
