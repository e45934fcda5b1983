#include "app/editor/gauge-bar.h"

#include "app/editor/live-place.h"
#include "app/widgets/widgets.h"
#include "studies/facts.h"

#include <glib/gi18n.h>

/* Points from the middle of the meter to either end, at the least. */
#define LEAST_REACH 5.0
#define DOT_RADIUS 4.0

struct _CgGaugeBar {
    AdwBin parent;
    CgLiveGauge *gauge;
    GtkLabel *figure;
    GtkLabel *headline;
    GtkLabel *advice;
    GtkWidget *meter;
    GtkWidget *confirm;
    CgWorkspace *workspace;
    CgLivePlace *live_place;
    GtkWidget *place_button;
    GtkLabel *place;
    GtkLabel *place_detail;
};

G_DEFINE_FINAL_TYPE(CgGaugeBar, cg_gauge_bar, ADW_TYPE_BIN)

static gboolean has_figures(const CgReading *reading)
{
    return reading->result && reading->verdict != CG_VERDICT_IDENTICAL;
}

/* The interval as a bar and the estimate as a dot, about a tick at zero. */
static void draw_meter(GtkDrawingArea *meter, cairo_t *cr, int width, int height, gpointer data)
{
    CgInterval shown = cg_live_gauge_get_reading(CG_GAUGE_BAR(data)->gauge)->difference;
    double reach = MAX(LEAST_REACH, MAX(-shown.low, shown.high));
    double middle = width / 2.0, y = height / 2.0, scale = (middle - DOT_RADIUS) / reach;
    cairo_set_source_rgba(cr, 0.5, 0.5, 0.5, 0.7);
    cairo_rectangle(cr, 0, y - 0.5, width, 1);
    cairo_rectangle(cr, middle - 0.5, 0, 1, height);
    cairo_fill(cr);

    GdkRGBA color;
    gtk_style_context_get_color(gtk_widget_get_style_context(GTK_WIDGET(meter)), &color);
    gdk_cairo_set_source_rgba(cr, &color);
    cairo_rectangle(cr, middle + shown.low * scale, y - 1.5, (shown.high - shown.low) * scale, 3);
    cairo_fill(cr);
    cairo_arc(cr, middle + shown.estimate * scale, y, DOT_RADIUS, 0, 2 * G_PI);
    cairo_fill(cr);
}

static CgValue *name_verdict(const CgReading *reading)
{
    switch (reading->verdict) {
    case CG_VERDICT_BETTER:
        return cg_phrase("Better than the saved version");
    case CG_VERDICT_WORSE:
        return cg_phrase("Worse than the saved version");
    case CG_VERDICT_LEVEL:
        return cg_phrase("Level with the saved version");
    default:
        return cg_phrase("Too close to call");
    }
}

static CgValue *describe_result(const CgReading *reading)
{
    guint64 rounds = reading->result->rounds;
    if (reading->verdict == CG_VERDICT_IDENTICAL)
        return cg_phrase("The same program as the saved version");
    return reading->state == CG_READING_RUNNING
               ? cg_plural("{verdict}, {n} round so far", "{verdict}, {n} rounds so far", rounds,
                           "verdict", name_verdict(reading))
               : cg_plural("{verdict}, after {n} round", "{verdict}, after {n} rounds", rounds,
                           "verdict", name_verdict(reading));
}

static CgValue *headline_for(const CgReading *reading)
{
    switch (reading->state) {
    case CG_READING_NO_FILE:
        return cg_phrase("Save this warrior to start the gauge");
    case CG_READING_UNEDITED:
        return cg_phrase("No edits since the last save");
    case CG_READING_WAITING:
        return cg_phrase("Measuring when you pause…");
    case CG_READING_HAS_ERRORS:
        return cg_phrase("The gauge waits until the draft assembles");
    case CG_READING_FAILED:
        return cg_phrase("The gauge cannot measure this draft");
    default:
        return describe_result(reading);
    }
}

static gboolean shows_gain(const CgReading *reading)
{
    return reading->verdict == CG_VERDICT_BETTER;
}

static CgValue *advice_for(const CgReading *reading)
{
    if (reading->failure)
        return cg_text(reading->failure);
    if (!has_figures(reading))
        return cg_phrase("Each edit is compared with the saved version, against the field.");
    if (reading->is_confirmed)
        return cg_phrase(
            "Confirmed on fresh rounds. Save the draft to make it the version to beat.");
    if (reading->was_checked)
        return cg_phrase("Fresh rounds have not confirmed a gain.");
    if (shows_gain(reading))
        return cg_phrase(
            "Try {n}. A gain found after many tries may be luck, and needs confirming.", "n",
            cg_integer(reading->tries));
    return cg_plural("Try {try}. Points per 100 rounds against {n} opponent, with a 95% interval.",
                     "Try {try}. Points per 100 rounds against {n} opponents, with a 95% interval.",
                     reading->n_opponents, "try", cg_integer(reading->tries));
}

static CgValue *figure_for(const CgReading *reading)
{
    CgInterval shown = reading->difference;
    if (has_figures(reading) && shown.low == shown.high)
        return cg_signed(shown.estimate, 1);
    return has_figures(reading)
               ? cg_phrase("{difference} ({low} to {high})", "difference",
                           cg_signed(shown.estimate, 1), "low", cg_signed(shown.low, 1), "high",
                           cg_signed(shown.high, 1))
               : NULL;
}

/* Takes @value. */
static void set_label(GtkLabel *label, CgValue *value)
{
    g_autofree char *text = cg_value_render(value);
    gtk_label_set_text(label, text);
    gtk_widget_set_visible(GTK_WIDGET(label), value != NULL);
    cg_value_unref(value);
}

static char *describe_in_full(const CgGaugeBar *self, const CgReading *reading)
{
    GString *text = g_string_new(gtk_label_get_text(self->advice));
    if (has_figures(reading)) {
        g_autofree char *reason = cg_value_render(cg_result_hill_reason(reading->result));
        g_string_append_printf(text, "\n\n%s", reason);
    }
    for (guint i = 0; has_figures(reading) && i < reading->result->warnings->len; i++) {
        g_autofree char *warning =
            cg_value_render(g_array_index(reading->result->warnings, CgNamedValue, i).value);
        g_string_append_printf(text, "\n\n%s", warning);
    }
    return g_string_free(text, FALSE);
}

static void show_reading(CgGaugeBar *self)
{
    const CgReading *reading = cg_live_gauge_get_reading(self->gauge);
    set_label(self->figure, figure_for(reading));
    set_label(self->headline, headline_for(reading));
    set_label(self->advice, advice_for(reading));
    g_autofree char *details = describe_in_full(self, reading);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->advice), details);

    gpointer colored[] = {self->figure, self->meter};
    for (guint i = 0; i < G_N_ELEMENTS(colored); i++) {
        cg_widget_set_class(colored[i], "accent", shows_gain(reading));
        cg_widget_set_class(colored[i], "error", reading->verdict == CG_VERDICT_WORSE);
    }
    cg_widget_set_class(self->confirm, "suggested-action",
                        shows_gain(reading) && !reading->was_checked);
    gtk_widget_set_visible(self->confirm, has_figures(reading) && !reading->is_confirmed);
    gtk_widget_set_visible(self->meter, has_figures(reading));
    gtk_widget_queue_draw(self->meter);
}

static CgValue *describe_place(CgPlaceState state, CgPlace place)
{
    if (place.place > 0)
        return cg_phrase("Place {place} of {count}", "place", cg_integer(place.place), "count",
                         cg_integer(place.n_places));
    return state == CG_PLACE_UNFIT ? cg_phrase("No place") : cg_phrase("Finding the place…");
}

static void show_place(CgGaugeBar *self)
{
    CgPlace place;
    CgPlaceState state = cg_live_place_get(self->live_place, &place);
    const CgStoredHill *hill = cg_workspace_get_hill(self->workspace);
    gtk_widget_set_visible(self->place_button, hill != NULL);
    if (!hill)
        return;
    CgValue *possible = cg_describe_possible_places(place);
    set_label(self->place, describe_place(state, place));
    set_label(self->place_detail, possible ? cg_phrase("{hill} · {places} possible", "hill",
                                                       cg_text(hill->name), "places", possible)
                                           : cg_text(hill->name));
    cg_widget_set_class(self->place, "dim-label", state != CG_PLACE_FOUND);
    const char *failure = cg_live_place_get_failure(self->live_place);
    gtk_widget_set_tooltip_text(self->place_button,
                                failure ? failure : _("Challenge the hill with this draft (F4)"));
}

static void follow_mapping(CgGaugeBar *self)
{
    cg_live_place_set_active(self->live_place, gtk_widget_get_mapped(GTK_WIDGET(self)));
    cg_live_gauge_set_active(self->gauge, gtk_widget_get_mapped(GTK_WIDGET(self)));
}

static void finalize(GObject *object)
{
    g_clear_object(&CG_GAUGE_BAR(object)->gauge);
    g_clear_object(&CG_GAUGE_BAR(object)->live_place);
    g_clear_object(&CG_GAUGE_BAR(object)->workspace);
    G_OBJECT_CLASS(cg_gauge_bar_parent_class)->finalize(object);
}

static void cg_gauge_bar_class_init(CgGaugeBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget_class, CG_RESOURCE_PATH "/editor-gauge.ui");
    gtk_widget_class_bind_template_child(widget_class, CgGaugeBar, figure);
    gtk_widget_class_bind_template_child(widget_class, CgGaugeBar, headline);
    gtk_widget_class_bind_template_child(widget_class, CgGaugeBar, advice);
    gtk_widget_class_bind_template_child(widget_class, CgGaugeBar, meter);
    gtk_widget_class_bind_template_child(widget_class, CgGaugeBar, confirm);
    gtk_widget_class_bind_template_child(widget_class, CgGaugeBar, place_button);
    gtk_widget_class_bind_template_child(widget_class, CgGaugeBar, place);
    gtk_widget_class_bind_template_child(widget_class, CgGaugeBar, place_detail);
}

static void cg_gauge_bar_init(CgGaugeBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->meter), draw_meter, self, NULL);
}

void cg_gauge_bar_watch(CgGaugeBar *self, CgWorkspace *workspace, CgDocument *document)
{
    self->gauge = cg_live_gauge_new(workspace, document);
    cg_connect(self->gauge, "changed", show_reading, self);
    self->workspace = g_object_ref(workspace);
    self->live_place = cg_live_place_new(workspace, document);
    cg_connect(self->live_place, "changed", show_place, self);
    show_place(self);
    g_signal_connect_after(self, "map", G_CALLBACK(follow_mapping), NULL);
    g_signal_connect_after(self, "unmap", G_CALLBACK(follow_mapping), NULL);
    show_reading(self);
}

CgLiveGauge *cg_gauge_bar_get_gauge(CgGaugeBar *self)
{
    return self->gauge;
}
