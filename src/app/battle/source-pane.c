#include "app/battle/source-pane.h"

#include "app/battle/labels.h"
#include "app/battle/palette.h"
#include "app/battle/source-lines.h"
#include "app/widgets/syntax.h"
#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

#define NEXT_CATEGORY "next"

struct _CgSourcePane {
    GtkBox parent_instance;
    CgDebugger *debugger;
    int author;     /* whose source is in the buffer; -1 for nobody's */
    guint32 marked; /* the line; 0 for none */
    guint update;
    gboolean wants_revealing;
    GtkLabel *caption;
    GtkTextView *view;
    GtkTextBuffer *buffer;
    GtkSourceGutterRenderer *gutter;
};

G_DEFINE_FINAL_TYPE(CgSourcePane, cg_source_pane, GTK_TYPE_BOX)

static void toggle_line(CgSourcePane *self, const GtkTextIter *iter)
{
    CgDebugger *debugger = self->debugger;
    if (!debugger->replay || self->author < 0)
        return;
    guint32 line = cg_code_line_from(cg_replay_warrior(debugger->replay, self->author),
                                     gtk_text_iter_get_line(iter) + 1);
    const CgBreakpoint breakpoint = {CG_BREAK_LINE, self->author, line};
    if (line > 0)
        cg_debugger_toggle_breakpoint(debugger, breakpoint);
    else
        gtk_widget_error_bell(GTK_WIDGET(self));
}

void cg_source_pane_toggle_breakpoint(CgSourcePane *self)
{
    GtkTextIter iter;
    gtk_text_buffer_get_iter_at_mark(self->buffer, &iter, gtk_text_buffer_get_insert(self->buffer));
    toggle_line(self, &iter);
}

guint32 cg_source_pane_get_line(CgSourcePane *self)
{
    GtkTextIter iter;
    gtk_text_buffer_get_iter_at_mark(self->buffer, &iter, gtk_text_buffer_get_insert(self->buffer));
    return self->author == (int)self->debugger->inspected ? gtk_text_iter_get_line(&iter) + 1 : 1;
}

static void on_gutter_pressed(CgSourcePane *self, int n_presses, double x, double y,
                              GtkGesture *click)
{
    GtkTextIter iter;
    int buffer_y;
    gtk_text_view_window_to_buffer_coords(self->view, GTK_TEXT_WINDOW_LEFT, 0, (int)y, NULL,
                                          &buffer_y);
    gtk_text_view_get_line_at_y(self->view, &iter, buffer_y, NULL);
    gtk_gesture_set_state(click, GTK_EVENT_SEQUENCE_CLAIMED);
    toggle_line(self, &iter);
}

static void mark_gutter_line(CgSourcePane *self, GtkSourceGutterLines *lines, guint index)
{
    gboolean breaks = self->author >= 0 &&
                      cg_debugger_has_breakpoint(
                          self->debugger, (CgBreakpoint){CG_BREAK_LINE, self->author, index + 1});
    const char *sign = index + 1 == self->marked ? "▶" : breaks ? "●" : "";
    g_autofree char *markup =
        breaks ? g_strdup_printf("<span color='#%06x'>%s</span>", CG_BREAKPOINT_COLOUR, sign)
               : g_strdup(sign);
    gtk_source_gutter_renderer_text_set_markup(GTK_SOURCE_GUTTER_RENDERER_TEXT(self->gutter),
                                               markup, -1);
}

/* The view's own scrolling is animated, and meanwhile it takes no notice of a new size. */
static void reveal_cursor(CgSourcePane *self)
{
    GtkAdjustment *scroll = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->view));
    double margin = gtk_adjustment_get_page_size(scroll) / 5;
    GtkTextIter iter;
    int y, height;
    gtk_text_buffer_get_iter_at_mark(self->buffer, &iter, gtk_text_buffer_get_insert(self->buffer));
    gtk_text_view_get_line_yrange(self->view, &iter, &y, &height);
    if (margin > 0)
        gtk_adjustment_clamp_page(scroll, y - margin, y + height + margin);
}

static void mark_line(CgSourcePane *self, guint32 line)
{
    if (line == self->marked)
        return;
    self->marked = line;
    GtkSourceBuffer *source = GTK_SOURCE_BUFFER(self->buffer);
    GtkTextIter start, end;
    gtk_text_buffer_get_bounds(self->buffer, &start, &end);
    gtk_source_buffer_remove_source_marks(source, &start, &end, NEXT_CATEGORY);
    gtk_widget_queue_draw(GTK_WIDGET(self->gutter));
    if (line == 0)
        return;
    gtk_text_buffer_get_iter_at_line(self->buffer, &start, (int)line - 1);
    gtk_source_buffer_create_source_mark(source, NULL, NEXT_CATEGORY, &start);
    gtk_text_buffer_place_cursor(self->buffer, &start);
    self->wants_revealing = TRUE;
}

static CgValue *describe(CgSourcePane *self, guint32 address)
{
    CgDebugger *debugger = self->debugger;
    guint32 id = cg_playback_get_followed(debugger->playback);
    CgValue *who = cg_text(debugger->names[debugger->inspected]);
    CgValue *cell = cg_address_value(address);
    if (cg_debugger_find_followed(debugger) >= 0)
        who = cg_phrase("Process {id} of {name}", "id", cg_integer(id), "name", who);
    CgValue *place =
        cg_stepper_process_count(cg_replay_stepper(debugger->replay), debugger->inspected) == 0
            ? cg_phrase("{name} died at cell {cell}", "name", who, "cell", cell)
            : cg_phrase("{name} is at cell {cell}", "name", who, "cell", cell);

    if (self->marked == 0)
        return cg_phrase("{place}, not its own code", "place", place);
    if (self->author == (int)debugger->inspected)
        return cg_phrase("{place}, line {line}", "place", place, "line", cg_integer(self->marked));
    return cg_phrase("{place}, line {line} of {name}", "place", place, "line",
                     cg_integer(self->marked), "name", cg_text(debugger->names[self->author]));
}

static void refresh(CgSourcePane *self)
{
    CgDebugger *debugger = self->debugger;
    if (!debugger || !debugger->replay)
        return;
    const CgInstant *now = cg_replay_instant(debugger->replay);
    guint32 address = cg_debugger_next_address(debugger);
    guint32 line = cg_instant_line(now, address);
    int author = line > 0 ? now->traces[address].author : (int)debugger->inspected;
    /* The text is not to flicker between two warriors' while the round runs. */
    if (cg_playback_is_running(debugger->playback) && author != (int)debugger->inspected) {
        author = (int)debugger->inspected;
        line = 0;
    }
    if (author != self->author) {
        mark_line(self, 0);
        gtk_text_buffer_set_text(self->buffer, cg_debugger_source(debugger, author), -1);
        self->author = author;
    }
    mark_line(self, line);
    cg_label_show_value(self->caption, describe(self, address));
}

static gboolean update(gpointer data)
{
    CgSourcePane *self = data;
    self->update = 0;
    refresh(self);
    if (self->wants_revealing && self->marked > 0)
        reveal_cursor(self);
    self->wants_revealing = FALSE;
    return G_SOURCE_REMOVE;
}

/* The round moves within a frame, and text that changed then would be laid out only as it is drawn.
 */
static void update_after_frame(CgSourcePane *self)
{
    if (self->debugger && !self->update)
        self->update = g_idle_add_full(G_PRIORITY_HIGH, update, self, NULL);
}

/* The note takes its room from the pages, just when the line matters; and the lines of a new source
 * get their heights only by and by. */
static void on_resized(CgSourcePane *self)
{
    self->wants_revealing = TRUE;
    update_after_frame(self);
}

static void forget_source(CgSourcePane *self)
{
    self->author = -1;
}

void cg_source_pane_attach(CgSourcePane *self, CgDebugger *debugger)
{
    self->debugger = g_object_ref(debugger);
    cg_connect(debugger, "loaded", forget_source, self);
    cg_connect(debugger, "changed", update_after_frame, self);
    cg_connect(debugger, "breakpoints-changed", gtk_widget_queue_draw, self->gutter);
}

static void cg_source_pane_dispose(GObject *object)
{
    CgSourcePane *self = CG_SOURCE_PANE(object);
    self->author = -1;
    g_clear_handle_id(&self->update, g_source_remove);
    cg_debugger_detach(&self->debugger, self);
    G_OBJECT_CLASS(cg_source_pane_parent_class)->dispose(object);
}

static void cg_source_pane_class_init(CgSourcePaneClass *class)
{
    G_OBJECT_CLASS(class)->dispose = cg_source_pane_dispose;
}

static void add_gutter(CgSourcePane *self)
{
    GtkSourceView *view = GTK_SOURCE_VIEW(self->view);
    GtkSourceGutter *gutter = gtk_source_view_get_gutter(view, GTK_TEXT_WINDOW_LEFT);
    self->gutter = g_object_new(GTK_SOURCE_TYPE_GUTTER_RENDERER_TEXT, "width-request", 14, "xalign",
                                0.5, "yalign", 0.5, NULL);
    cg_connect(self->gutter, "query-data", mark_gutter_line, self);
    gtk_source_gutter_insert(gutter, self->gutter, 0);
    gtk_widget_set_tooltip_text(GTK_WIDGET(gutter), _("Click to Set or Remove a Breakpoint (K)"));

    GtkEventController *click = GTK_EVENT_CONTROLLER(gtk_gesture_click_new());
    gtk_event_controller_set_propagation_phase(click, GTK_PHASE_CAPTURE);
    cg_connect(click, "pressed", on_gutter_pressed, self);
    gtk_widget_add_controller(GTK_WIDGET(gutter), click);

    g_autoptr(GtkSourceMarkAttributes) attributes = gtk_source_mark_attributes_new();
    gtk_source_mark_attributes_set_background(attributes, &(GdkRGBA){0.96F, 0.83F, 0.18F, 0.28F});
    gtk_source_view_set_mark_attributes(view, NEXT_CATEGORY, attributes, 0);
}

static void cg_source_pane_init(CgSourcePane *self)
{
    self->author = -1;
    self->view = g_object_new(GTK_SOURCE_TYPE_VIEW, "editable", FALSE, "accepts-tab", FALSE,
                              "monospace", TRUE, "show-line-numbers", TRUE, "name", "source", NULL);
    self->buffer = gtk_text_view_get_buffer(self->view);
    gtk_text_buffer_set_enable_undo(self->buffer, FALSE);
    gtk_source_buffer_set_highlight_matching_brackets(GTK_SOURCE_BUFFER(self->buffer), FALSE);
    cg_syntax_highlight(GTK_SOURCE_BUFFER(self->buffer));
    gtk_widget_add_css_class(GTK_WIDGET(self->view), "battle-source");
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->view), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Source"), -1);
    add_gutter(self);

    self->caption = GTK_LABEL(cg_row_label_new(""));
    gtk_label_set_ellipsize(self->caption, PANGO_ELLIPSIZE_MIDDLE);
    gtk_widget_add_css_class(GTK_WIDGET(self->caption), "battle-caption");
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->caption));
    /* It has no scroll bars. A text view that is resized scrolls while it is drawn, which leaves a
     * bar's GtkGizmo without an allocation, and GTK warns. */
    gtk_box_append(GTK_BOX(self),
                   g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->view, "vexpand", TRUE,
                                "hscrollbar-policy", GTK_POLICY_EXTERNAL, "vscrollbar-policy",
                                GTK_POLICY_EXTERNAL, NULL));
    cg_connect(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->view)), "changed", on_resized,
               self);
}
