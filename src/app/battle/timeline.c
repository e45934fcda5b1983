#include "app/battle/timeline.h"

#include "app/battle/labels.h"
#include "app/battle/palette.h"
#include "app/widgets/widgets.h"
#include "chart/scale.h"

#include <glib/gi18n.h>
#include <math.h>

#define LEFT 40
#define RIGHT 10
#define TOP 9
#define BOTTOM 17
#define PAGES 20
#define TICK_SPACING 110

/* What the picture of the counts depends on, beside the recording. */
typedef struct {
    int width, height, scale;
    CgColour backdrop;
    guint32 recorded; /* steps */
    guint n_edits;
} Look;

struct _CgTimeline {
    GtkDrawingArea parent_instance;
    CgDebugger *debugger;
    cairo_surface_t *picture; /* kept, since only the cursor moves from frame to frame */
    Look look;
};

G_DEFINE_FINAL_TYPE(CgTimeline, cg_timeline, GTK_TYPE_DRAWING_AREA)

typedef struct {
    cairo_t *cr;
    const CgReplay *replay;
    CgPalette palette;
    double width, height; /* inside the margins */
    guint32 cycles;
    guint32 most; /* processes */
} Plot;

static const CgInstant *frontier_of(const CgReplay *replay)
{
    return cg_recording_frontier(cg_replay_recording(replay));
}

static guint32 round_length(const CgReplay *replay)
{
    const CgInstant *frontier = frontier_of(replay);
    return cg_stepper_is_over(frontier->stepper) ? MAX(frontier->cycle, 1)
                                                 : cg_replay_rules(replay)->max_cycles;
}

static double x_of(const Plot *plot, guint32 cycle)
{
    return LEFT + plot->width * cycle / plot->cycles;
}

/* On a linear scale, a dozen processes would look like none. */
static double y_of(const Plot *plot, guint32 count)
{
    return TOP + plot->height * (1 - log1p(count) / log1p(plot->most));
}

static guint32 most_processes(const CgReplay *replay)
{
    const CgRecording *recording = cg_replay_recording(replay);
    guint32 most = 2;
    for (guint sample = 0; sample < cg_recording_n_samples(recording); sample++)
        for (guint i = 0; i < cg_replay_n_warriors(replay); i++)
            most = MAX(most, cg_recording_sample_count(recording, sample, i));
    return most;
}

static void draw_number(const Plot *plot, PangoLayout *layout, guint32 number, double x, double y,
                        double x_align)
{
    g_autofree char *text = cg_value_take_text(cg_integer(number));
    int width, height;
    pango_layout_set_text(layout, text, -1);
    pango_layout_get_pixel_size(layout, &width, &height);
    x = CLAMP(x - width * x_align, 1, LEFT + plot->width + RIGHT - width - 3);
    cairo_move_to(plot->cr, round(x), round(y - height / 2.0));
    cg_colour_set_source(plot->cr, cg_colour_mix(plot->palette.backdrop, plot->palette.ink, 160),
                         1);
    pango_cairo_show_layout(plot->cr, layout);
}

static void draw_rule(const Plot *plot, double x, double y, double width, double height)
{
    cg_colour_set_source(plot->cr, plot->palette.ink, 0.12);
    cairo_rectangle(plot->cr, floor(x), floor(y), width, height);
    cairo_fill(plot->cr);
}

static guint32 tick_step(const Plot *plot)
{
    double least = MAX(1, plot->cycles * (double)TICK_SPACING / plot->width);
    return (guint32)round(cg_round_step(least));
}

static void draw_axes(const Plot *plot, PangoLayout *layout)
{
    double below = TOP + plot->height + BOTTOM / 2.0;
    const guint32 counts[] = {1, plot->most};
    for (gsize i = 0; i < G_N_ELEMENTS(counts); i++) {
        draw_rule(plot, LEFT, y_of(plot, counts[i]), plot->width, 1);
        draw_number(plot, layout, counts[i], LEFT - 5, y_of(plot, counts[i]), 1);
    }
    draw_rule(plot, LEFT, y_of(plot, 0), plot->width, 1);
    for (guint32 cycle = 0; x_of(plot, cycle) < LEFT + plot->width - TICK_SPACING * 0.6;
         cycle += tick_step(plot)) {
        draw_rule(plot, x_of(plot, cycle), TOP, 1, plot->height);
        draw_number(plot, layout, cycle, x_of(plot, cycle), below, 0.5);
    }
    draw_number(plot, layout, plot->cycles, x_of(plot, plot->cycles), below, 0.5);
}

/* Later lines are thinner, so that two warriors with the same count both show. */
static void draw_counts(const Plot *plot, guint warrior)
{
    const CgRecording *recording = cg_replay_recording(plot->replay);
    const CgDeath *death = &frontier_of(plot->replay)->lives[warrior].death;
    guint n = cg_recording_n_samples(recording);
    double last_x = -1, last_y = 0;
    cairo_new_path(plot->cr);
    for (guint sample = 0; sample < n; sample++) {
        guint32 count = cg_recording_sample_count(recording, sample, warrior);
        double x = x_of(plot, cg_recording_sample_cycle(recording, sample));
        if (count == 0)
            break;
        if (x - last_x >= 1 || sample == n - 1) {
            last_x = x;
            last_y = y_of(plot, count);
            cairo_line_to(plot->cr, x, last_y);
        }
    }
    if (death->kind != CG_DEATH_NONE) {
        double x = x_of(plot, death->cycle), y = y_of(plot, 0);
        cairo_line_to(plot->cr, x, last_y);
        cairo_line_to(plot->cr, x, y);
        for (int side = -3; side <= 3; side += 6) {
            cairo_move_to(plot->cr, x - 3, y - side);
            cairo_line_to(plot->cr, x + 3, y + side);
        }
    }
    cg_colour_set_source(plot->cr, plot->palette.warriors[warrior], 1);
    cairo_set_line_width(plot->cr, warrior == 0 ? 3 : 1.4);
    cairo_set_line_join(plot->cr, CAIRO_LINE_JOIN_BEVEL);
    cairo_stroke(plot->cr);
}

static void draw_picture(CgTimeline *self, Plot plot)
{
    const Look *look = &self->look;
    self->picture = cairo_image_surface_create(CAIRO_FORMAT_RGB24, look->width * look->scale,
                                               look->height * look->scale);
    cairo_surface_set_device_scale(self->picture, look->scale, look->scale);
    plot.cr = cairo_create(self->picture);
    plot.most = most_processes(plot.replay);
    cg_colour_set_source(plot.cr, plot.palette.backdrop, 1);
    cairo_paint(plot.cr);
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), NULL);
    draw_axes(&plot, layout);
    for (guint i = 0; i < cg_replay_n_warriors(plot.replay); i++)
        draw_counts(&plot, i);
    cairo_destroy(plot.cr);
}

static void draw_marker(const Plot *plot, guint32 cycle, CgColour colour)
{
    double x = round(x_of(plot, cycle));
    cg_colour_set_source(plot->cr, colour, 1);
    cairo_rectangle(plot->cr, x - 1, 2, 2, TOP + plot->height);
    cairo_move_to(plot->cr, x - 5, 1);
    cairo_line_to(plot->cr, x + 5, 1);
    cairo_line_to(plot->cr, x, 8);
    cairo_fill(plot->cr);
}

static void forget_picture(CgTimeline *self)
{
    g_clear_pointer(&self->picture, cairo_surface_destroy);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
    CgTimeline *self = CG_TIMELINE(area);
    const CgReplay *replay = self->debugger->replay;
    if (!replay || width <= LEFT + RIGHT)
        return;
    Plot plot = {
        cr, replay, {0}, width - LEFT - RIGHT, height - TOP - BOTTOM, round_length(replay)};
    cg_palette_init(&plot.palette);
    const Look look = {width,
                       height,
                       gtk_widget_get_scale_factor(GTK_WIDGET(self)),
                       plot.palette.backdrop,
                       frontier_of(replay)->step,
                       frontier_of(replay)->n_edits};
    if (!self->picture || memcmp(&look, &self->look, sizeof look) != 0) {
        forget_picture(self);
        self->look = look;
        draw_picture(self, plot);
    }
    cairo_set_source_surface(cr, self->picture, 0, 0);
    cairo_paint(cr);

    const GArray *breakpoints = self->debugger->breakpoints;
    for (guint i = 0; i < breakpoints->len; i++) {
        const CgBreakpoint *breakpoint = &g_array_index(breakpoints, CgBreakpoint, i);
        if (breakpoint->kind == CG_BREAK_CYCLE && breakpoint->at <= plot.cycles)
            draw_marker(&plot, breakpoint->at, CG_BREAKPOINT_COLOUR);
    }
    draw_marker(&plot, cg_replay_cycle(replay), plot.palette.ink);
}

static void go_to(CgTimeline *self, double cycle)
{
    guint32 length = round_length(self->debugger->replay);
    cg_playback_seek(self->debugger->playback,
                     CG_AT_CYCLE((guint32)CLAMP(round(cycle), 0, length)));
}

void cg_timeline_point_at(CgTimeline *self, double x)
{
    int width = MAX(gtk_widget_get_width(GTK_WIDGET(self)) - LEFT - RIGHT, 1);
    if (self->debugger->replay)
        go_to(self, (x - LEFT) / width * round_length(self->debugger->replay));
}

static void on_drag_begin(CgTimeline *self, double x)
{
    gtk_widget_grab_focus(GTK_WIDGET(self));
    cg_timeline_point_at(self, x);
}

static void on_drag_update(CgTimeline *self, double dx, double dy, GtkGestureDrag *drag)
{
    double x;
    if (gtk_gesture_drag_get_start_point(drag, &x, NULL))
        cg_timeline_point_at(self, x + dx);
}

static gboolean on_key(CgTimeline *self, guint key)
{
    const CgReplay *replay = self->debugger->replay;
    if (!replay)
        return FALSE;
    double cycle = cg_replay_cycle(replay), page = ceil((double)round_length(replay) / PAGES);
    if (key == GDK_KEY_Left || key == GDK_KEY_Right)
        cg_playback_step_cycle(self->debugger->playback, key == GDK_KEY_Left ? -1 : 1);
    else if (key == GDK_KEY_Page_Up || key == GDK_KEY_Page_Down)
        go_to(self, key == GDK_KEY_Page_Up ? cycle - page : cycle + page);
    else if (key == GDK_KEY_Home || key == GDK_KEY_End)
        go_to(self, key == GDK_KEY_Home ? 0 : round_length(replay));
    else
        return FALSE;
    return TRUE;
}

static void on_playback_changed(CgTimeline *self)
{
    const CgReplay *replay = self->debugger->replay;
    gtk_widget_queue_draw(GTK_WIDGET(self));
    /* A short round can be loaded and recorded between two frames, to the same length as before. */
    if (replay && frontier_of(replay)->step != self->look.recorded)
        forget_picture(self);
}

static void describe_position(CgTimeline *self)
{
    const CgReplay *replay = self->debugger->replay;
    gtk_widget_queue_draw(GTK_WIDGET(self));
    if (replay)
        gtk_accessible_update_property(
            GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_VALUE_MIN, 0.0,
            GTK_ACCESSIBLE_PROPERTY_VALUE_MAX, (double)round_length(replay),
            GTK_ACCESSIBLE_PROPERTY_VALUE_NOW, (double)cg_replay_cycle(replay), -1);
}

void cg_timeline_attach(CgTimeline *self, CgDebugger *debugger)
{
    self->debugger = g_object_ref(debugger);
    cg_connect(debugger->playback, "changed", on_playback_changed, self);
    cg_connect(debugger, "loaded", forget_picture, self);
    cg_connect(debugger, "changed", describe_position, self);
}

static void cg_timeline_finalize(GObject *object)
{
    forget_picture(CG_TIMELINE(object));
    g_clear_object(&CG_TIMELINE(object)->debugger);
    G_OBJECT_CLASS(cg_timeline_parent_class)->finalize(object);
}

static void cg_timeline_class_init(CgTimelineClass *class)
{
    G_OBJECT_CLASS(class)->finalize = cg_timeline_finalize;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_SLIDER);
}

static void cg_timeline_init(CgTimeline *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
    gtk_widget_set_focusable(widget, TRUE);
    gtk_widget_set_overflow(widget, GTK_OVERFLOW_HIDDEN);
    gtk_widget_set_cursor_from_name(widget, "col-resize");
    gtk_widget_add_css_class(widget, "battle-timeline");
    cg_widget_describe(widget, _("Timeline: Processes by Cycle"));
    cg_palette_watch(widget);

    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(widget, keys);
}
