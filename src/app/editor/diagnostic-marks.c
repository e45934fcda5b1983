#include "app/editor/diagnostic-marks.h"

#include "app/widgets/widgets.h"

#define MESSAGE_KEY "message"

/* The colours read on both a light and a dark background. */
static const struct {
    const char *name;
    const char *icon_name;
    const char *gutter_markup;
    GdkRGBA color;
} looks[] = {
    [CG_SEVERITY_WARNING] = {"warning",
                             "cg-warning",
                             "<span color='#e5a50a'>▲</span>",
                             {0.90f, 0.65f, 0.04f, 1}},
    [CG_SEVERITY_ERROR] = {"error",
                           "cg-error",
                           "<span color='#ed333b'>●</span>",
                           {0.93f, 0.20f, 0.23f, 1}},
};

const char *cg_severity_icon_name(CgSeverity severity)
{
    return looks[severity].icon_name;
}

GtkTextIter cg_iter_at_place(GtkTextBuffer *buffer, guint line, guint column)
{
    GtkTextIter iter;
    gtk_text_buffer_get_iter_at_line_offset(buffer, &iter, MAX(line, 1) - 1, MAX(column, 1) - 1);
    return iter;
}

char *cg_diagnostic_marks_describe_line(GtkSourceBuffer *buffer, int line)
{
    g_autoptr(GSList) marks = gtk_source_buffer_get_source_marks_at_line(buffer, line, NULL);
    GString *text = g_string_new(NULL);
    for (GSList *link = marks; link; link = link->next) {
        const char *message = g_object_get_data(link->data, MESSAGE_KEY);
        if (message)
            g_string_append_printf(text, "%s%s", text->len > 0 ? "\n" : "", message);
    }
    return g_string_free(text, text->len == 0);
}

static void mark_gutter_line(GtkSourceGutterRendererText *renderer, GtkSourceGutterLines *lines,
                             guint line)
{
    GtkSourceBuffer *buffer = GTK_SOURCE_BUFFER(gtk_source_gutter_lines_get_buffer(lines));
    const char *markup = "";
    for (guint i = 0; i < G_N_ELEMENTS(looks); i++) {
        g_autoptr(GSList) marks =
            gtk_source_buffer_get_source_marks_at_line(buffer, line, looks[i].name);
        if (marks)
            markup = looks[i].gutter_markup;
    }
    gtk_source_gutter_renderer_text_set_markup(renderer, markup, -1);
}

/* The gutter that GtkSourceView 5.6 has for marks leaves our icons blank. */
static void add_gutter(GtkSourceView *view)
{
    GtkSourceGutterRenderer *renderer =
        g_object_new(GTK_SOURCE_TYPE_GUTTER_RENDERER_TEXT, "width-request", 16, "xalign", 0.5,
                     "yalign", 0.5, NULL);
    g_signal_connect(renderer, "query-data", G_CALLBACK(mark_gutter_line), NULL);
    cg_connect(gtk_text_view_get_buffer(GTK_TEXT_VIEW(view)), "source-mark-updated",
               gtk_widget_queue_draw, renderer);
    gtk_source_gutter_insert(gtk_source_view_get_gutter(view, GTK_TEXT_WINDOW_LEFT), renderer, 0);
}

void cg_diagnostic_marks_attach(GtkSourceView *view)
{
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(GTK_TEXT_VIEW(view));
    for (guint i = 0; i < G_N_ELEMENTS(looks); i++) {
        gtk_text_buffer_create_tag(buffer, looks[i].name, "underline", PANGO_UNDERLINE_ERROR,
                                   "underline-rgba", &looks[i].color, NULL);
        GdkRGBA tint = looks[i].color;
        tint.alpha = 0.1f;
        g_autoptr(GtkSourceMarkAttributes) attributes = gtk_source_mark_attributes_new();
        gtk_source_mark_attributes_set_background(attributes, &tint);
        gtk_source_view_set_mark_attributes(view, looks[i].name, attributes, i);
    }
    add_gutter(view);
}

static void add_mark(GtkSourceBuffer *source, const CgDiagnostic *diagnostic)
{
    GtkTextBuffer *buffer = GTK_TEXT_BUFFER(source);
    const char *name = looks[diagnostic->severity].name;
    GtkTextIter start = cg_iter_at_place(buffer, diagnostic->line, diagnostic->column);
    GtkSourceMark *mark = gtk_source_buffer_create_source_mark(source, NULL, name, &start);
    g_object_set_data_full(G_OBJECT(mark), MESSAGE_KEY, g_strdup(diagnostic->message), g_free);

    GtkTextIter end =
        cg_iter_at_place(buffer, diagnostic->line, diagnostic->column + MAX(diagnostic->length, 1));
    /* What is missing at the end of a line is marked on the character before. */
    if (gtk_text_iter_equal(&start, &end) && !gtk_text_iter_starts_line(&start))
        gtk_text_iter_backward_char(&start);
    gtk_text_buffer_apply_tag_by_name(buffer, name, &start, &end);
}

void cg_diagnostic_marks_show(GtkSourceBuffer *buffer, GPtrArray *diagnostics)
{
    for (guint i = 0; i < G_N_ELEMENTS(looks); i++) {
        GtkTextIter start, end;
        gtk_text_buffer_get_bounds(GTK_TEXT_BUFFER(buffer), &start, &end);
        gtk_text_buffer_remove_tag_by_name(GTK_TEXT_BUFFER(buffer), looks[i].name, &start, &end);
        gtk_source_buffer_remove_source_marks(buffer, &start, &end, looks[i].name);
    }
    for (guint i = 0; i < diagnostics->len; i++)
        add_mark(buffer, g_ptr_array_index(diagnostics, i));
}

gboolean cg_diagnostic_marks_forward(GtkSourceBuffer *buffer, GtkTextIter *iter)
{
    if (gtk_source_buffer_forward_iter_to_source_mark(buffer, iter, NULL))
        return TRUE;
    gtk_text_iter_set_offset(iter, 0);
    g_autoptr(GSList) at_start = gtk_source_buffer_get_source_marks_at_iter(buffer, iter, NULL);
    return at_start || gtk_source_buffer_forward_iter_to_source_mark(buffer, iter, NULL);
}
