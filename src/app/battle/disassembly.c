#include "app/battle/disassembly.h"

#include "app/battle/listing-line.h"
#include "app/widgets/widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define LINE_GAP 2

/* The adjustment counts pixels. At 0, address 0 is in the middle, with the end of the core above
 * it, since that is where a warrior's pointers often are. */
struct _CgDisassembly {
    GtkDrawingArea parent_instance;
    CgReplay *replay;
    GPtrArray *symbols;
    GArray *breakpoints;
    CgPreview preview;
    guint32 address, step;
    gboolean holds_still; /* while a click is answered */
    int pitch;
    GtkAdjustment *adjustment;
};

G_DEFINE_FINAL_TYPE_WITH_CODE(CgDisassembly, cg_disassembly, GTK_TYPE_DRAWING_AREA,
                              G_IMPLEMENT_INTERFACE(GTK_TYPE_SCROLLABLE, NULL))

enum {
    PROP_VADJUSTMENT = 1,
    PROP_HADJUSTMENT,
    PROP_VSCROLL_POLICY,
    PROP_HSCROLL_POLICY,
};

static int core_size(CgDisassembly *self)
{
    return self->replay ? (int)cg_replay_rules(self->replay)->core_size : 1;
}

static int wrap(CgDisassembly *self, int line)
{
    return (line % core_size(self) + core_size(self)) % core_size(self);
}

static int lines_in_sight(CgDisassembly *self)
{
    return MAX(gtk_widget_get_height(GTK_WIDGET(self)) / self->pitch, 1);
}

/* Where the line of address 0 begins. */
static int origin(CgDisassembly *self)
{
    return (lines_in_sight(self) - 1) / 2 * self->pitch -
           (int)gtk_adjustment_get_value(self->adjustment);
}

/* Before wrapping. */
static int line_at(CgDisassembly *self, double y)
{
    return (int)floor((y - origin(self)) / self->pitch);
}

/* For each of @n_lines cells from @first, a warrior with a process there, or -1. */
static int *find_processes(const CgInstant *now, guint32 first, guint32 n_lines)
{
    int *owners = g_new(int, n_lines);
    for (guint32 line = 0; line < n_lines; line++)
        owners[line] = -1;
    for (guint warrior = 0; warrior < now->n_warriors; warrior++) {
        for (guint32 i = cg_stepper_process_count(now->stepper, warrior); i-- > 0;) {
            guint32 address = cg_stepper_process_at(now->stepper, warrior, i);
            for (guint32 line = (address + now->core_size - first) % now->core_size; line < n_lines;
                 line += now->core_size)
                owners[line] = (int)warrior;
        }
    }
    return owners;
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
    CgDisassembly *self = CG_DISASSEMBLY(area);
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), NULL);
    CgListingStyle style = {NULL,           self->symbols,    self->breakpoints,
                            &self->preview, .layout = layout, width,
                            self->pitch};
    cg_palette_begin_drawing(&style.palette, cr);
    if (!self->replay)
        return;
    style.instant = cg_replay_instant(self->replay);
    cg_listing_set_columns(&style);
    int first = line_at(self, 0), n_lines = line_at(self, height) - first + 1;
    g_autofree int *processes = find_processes(style.instant, wrap(self, first), n_lines);
    for (int i = 0; i < n_lines; i++) {
        guint32 address = wrap(self, first + i);
        int y = origin(self) + (first + i) * self->pitch;
        if (address == self->address) {
            cg_colour_set_source(cr, style.palette.ink, 0.13);
            cairo_rectangle(cr, 0, y, width, self->pitch);
            cairo_fill(cr);
        }
        cg_listing_line_draw(&style, cr, address, processes[i], y);
    }
}

/* A loop that fits is listed in place, and anything else comes to the middle. */
static void reveal(CgDisassembly *self)
{
    int margin = lines_in_sight(self) > 6 ? 1 : 0;
    int line = wrap(self, (int)self->address - line_at(self, self->pitch - 1));
    if (line < margin || line >= lines_in_sight(self) - margin)
        gtk_adjustment_set_value(self->adjustment, (double)self->address * self->pitch);
}

static void measure_lines(CgDisassembly *self)
{
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), "0");
    pango_layout_get_pixel_size(layout, NULL, &self->pitch);
    self->pitch += LINE_GAP;
    int height = gtk_widget_get_height(GTK_WIDGET(self));
    gtk_adjustment_configure(self->adjustment, gtk_adjustment_get_value(self->adjustment), 0,
                             (core_size(self) - 1.0) * self->pitch + height, self->pitch, height,
                             height);
    reveal(self);
}

void cg_disassembly_load(CgDisassembly *self, CgReplay *replay, const CgMatchup *matchup)
{
    G_GNUC_UNUSED g_autoptr(CgReplay) old = self->replay;
    g_clear_pointer(&self->symbols, g_ptr_array_unref);
    self->replay = replay ? cg_replay_ref(replay) : NULL;
    self->symbols = replay ? g_ptr_array_ref(matchup->symbols) : NULL;
    self->address = self->step = 0;
    self->preview = (CgPreview){0};
    gtk_adjustment_set_value(self->adjustment, 0);
    measure_lines(self);
}

void cg_disassembly_set_breakpoints(CgDisassembly *self, GArray *breakpoints)
{
    g_return_if_fail(!self->breakpoints);
    self->breakpoints = g_array_ref(breakpoints);
}

void cg_disassembly_show(CgDisassembly *self, guint32 address, const CgPreview *preview)
{
    guint32 step = cg_replay_instant(self->replay)->step;
    gboolean is_new = address != self->address || step != self->step;
    self->address = address;
    self->step = step;
    self->preview = *preview;
    if (is_new && !self->holds_still)
        reveal(self);
    g_autofree char *line = cg_disassembly_dup_line(self);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, line,
                                   -1);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

char *cg_disassembly_dup_line(CgDisassembly *self)
{
    return self->replay
               ? cg_listing_line_text(cg_replay_instant(self->replay), self->symbols, self->address)
               : g_strdup("");
}

static void on_pressed(CgDisassembly *self, int n_presses, double x, double y)
{
    if (!self->replay)
        return;
    gtk_widget_grab_focus(GTK_WIDGET(self));
    self->holds_still = TRUE;
    g_signal_emit_by_name(self, x < CG_LISTING_MARGIN ? "margin-clicked" : "cell-chosen",
                          wrap(self, line_at(self, y)));
    self->holds_still = FALSE;
    if (n_presses == 2 && x >= CG_LISTING_MARGIN)
        g_signal_emit_by_name(self, "cell-activated");
}

static gboolean on_key(CgDisassembly *self, guint key)
{
    int page = lines_in_sight(self);
    int distance = key == GDK_KEY_Up || key == GDK_KEY_Down ? 1 : page;
    if (!self->replay)
        return FALSE;
    if (key == GDK_KEY_Up || key == GDK_KEY_Page_Up)
        g_signal_emit_by_name(self, "cell-chosen", wrap(self, (int)self->address - distance));
    else if (key == GDK_KEY_Down || key == GDK_KEY_Page_Down)
        g_signal_emit_by_name(self, "cell-chosen", wrap(self, (int)self->address + distance));
    else if (key == GDK_KEY_Escape)
        g_signal_emit_by_name(self, "cell-chosen", -1);
    else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
        g_signal_emit_by_name(self, "cell-activated");
    else
        return FALSE;
    return TRUE;
}

static void cg_disassembly_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    if (id == PROP_VADJUSTMENT)
        g_value_set_object(value, CG_DISASSEMBLY(object)->adjustment);
}

/* Only the vertical adjustment matters. */
static void cg_disassembly_set_property(GObject *object, guint id, const GValue *value,
                                        GParamSpec *spec)
{
    CgDisassembly *self = CG_DISASSEMBLY(object);
    if (id != PROP_VADJUSTMENT || !g_value_get_object(value))
        return;
    g_set_object(&self->adjustment, g_value_get_object(value));
    cg_connect(self->adjustment, "value-changed", gtk_widget_queue_draw, self);
}

static void cg_disassembly_finalize(GObject *object)
{
    CgDisassembly *self = CG_DISASSEMBLY(object);
    g_clear_pointer(&self->replay, cg_replay_unref);
    g_clear_pointer(&self->symbols, g_ptr_array_unref);
    g_clear_pointer(&self->breakpoints, g_array_unref);
    g_object_unref(self->adjustment);
    G_OBJECT_CLASS(cg_disassembly_parent_class)->finalize(object);
}

static void cg_disassembly_class_init(CgDisassemblyClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->get_property = cg_disassembly_get_property;
    object_class->set_property = cg_disassembly_set_property;
    object_class->finalize = cg_disassembly_finalize;
    g_object_class_override_property(object_class, PROP_VADJUSTMENT, "vadjustment");
    g_object_class_override_property(object_class, PROP_HADJUSTMENT, "hadjustment");
    g_object_class_override_property(object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
    g_object_class_override_property(object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
    g_signal_new("cell-chosen", CG_TYPE_DISASSEMBLY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_INT);
    g_signal_new("margin-clicked", CG_TYPE_DISASSEMBLY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_INT);
    g_signal_new("cell-activated", CG_TYPE_DISASSEMBLY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void cg_disassembly_init(CgDisassembly *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    self->pitch = 1;
    self->adjustment = g_object_ref_sink(gtk_adjustment_new(0, 0, 0, 0, 0, 0));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
    g_signal_connect(self, "resize", G_CALLBACK(measure_lines), NULL);
    gtk_widget_set_focusable(widget, TRUE);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Listing of the Core"), -1);
    cg_palette_watch(widget);

    GtkEventController *click = GTK_EVENT_CONTROLLER(gtk_gesture_click_new());
    cg_connect(click, "pressed", on_pressed, self);
    gtk_widget_add_controller(widget, click);
    GtkEventController *keys = gtk_event_controller_key_new();
    cg_connect(keys, "key-pressed", on_key, self);
    gtk_widget_add_controller(widget, keys);
}
