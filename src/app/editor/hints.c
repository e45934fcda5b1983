#include "app/editor/hints.h"

#include "app/editor/diagnostic-marks.h"
#include "app/editor/hit-lines.h"
#include "app/widgets/widgets.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define HINT_WIDTH_CHARS 60

GtkTextIter cg_cursor_of(GtkTextView *view)
{
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(view);
    GtkTextIter cursor;
    gtk_text_buffer_get_iter_at_mark(buffer, &cursor, gtk_text_buffer_get_insert(buffer));
    return cursor;
}

char *cg_spot_at_iter(CgSpot *spot, CgDocument *document, const GtkTextIter *iter)
{
    GtkTextIter start = *iter, end = *iter;
    gtk_text_iter_set_line_offset(&start, 0);
    if (!gtk_text_iter_ends_line(&end))
        gtk_text_iter_forward_to_line_end(&end);
    char *text = gtk_text_iter_get_slice(&start, &end);
    *spot = (CgSpot){cg_document_get_assembly(document), &cg_document_get_hill(document)->rules,
                     text, gtk_text_iter_get_line(iter) + 1, gtk_text_iter_get_line_index(iter)};
    return text;
}

static void append_glosses(GString *markup, CgDocument *document, const GtkTextIter *iter)
{
    CgSpot spot;
    char *line = cg_spot_at_iter(&spot, document, iter);
    g_autoptr(GPtrArray) glosses = cg_explain(&spot);
    g_free(line);
    for (guint i = 0; i < glosses->len; i++) {
        const CgGloss *gloss = g_ptr_array_index(glosses, i);
        g_autofree char *row =
            g_markup_printf_escaped("<b><tt>%s</tt></b>  %s\n", gloss->term, gloss->meaning);
        g_string_append(markup, row);
    }
}

static char *describe(CgDocument *document, const GtkTextIter *iter, gboolean with_glosses)
{
    GString *markup = g_string_new(NULL);
    GtkSourceBuffer *buffer = cg_document_get_buffer(document);
    int line = gtk_text_iter_get_line(iter);
    g_autofree char *problems = cg_diagnostic_marks_describe_line(buffer, line);
    const char *const remarks[] = {problems, cg_hit_lines_describe(buffer, line)};
    for (guint i = 0; i < G_N_ELEMENTS(remarks); i++) {
        g_autofree char *escaped = remarks[i] ? g_markup_escape_text(remarks[i], -1) : NULL;
        if (escaped)
            g_string_append_printf(markup, "%s\n\n", escaped);
    }
    if (with_glosses)
        append_glosses(markup, document, iter);
    g_strchomp(markup->str);
    return g_string_free(markup, markup->len == 0);
}

char *cg_hints_at(CgDocument *document, const GtkTextIter *iter)
{
    return describe(document, iter, TRUE);
}

static gboolean query_tooltip(GtkTextView *view, int x, int y, gboolean by_keyboard,
                              GtkTooltip *tooltip, CgDocument *document)
{
    GtkTextIter iter;
    gtk_text_view_window_to_buffer_coords(view, GTK_TEXT_WINDOW_WIDGET, x, y, &x, &y);
    gboolean is_over_text = x >= 0 && gtk_text_view_get_iter_at_position(view, &iter, NULL, x, y);
    if (!is_over_text)
        gtk_text_view_get_line_at_y(view, &iter, y, NULL);
    g_autofree char *markup = describe(document, &iter, is_over_text);
    gtk_tooltip_set_markup(tooltip, markup);
    return markup != NULL;
}

void cg_hints_attach(GtkTextView *view, CgDocument *document)
{
    gtk_widget_set_has_tooltip(GTK_WIDGET(view), TRUE);
    g_signal_connect_object(view, "query-tooltip", G_CALLBACK(query_tooltip), document, 0);
}

static void unparent(gpointer data)
{
    g_autoptr(GtkWidget) popover = data;
    gtk_widget_unparent(popover);
}

/* GTK goes on using a popover after it has said that it is closed. */
static void unparent_soon(GtkWidget *popover)
{
    g_idle_add_once(unparent, g_object_ref(popover));
}

void cg_pop_up_at_cursor(GtkTextView *view, GtkPopover *popover)
{
    GtkTextIter cursor = cg_cursor_of(view);
    GdkRectangle place, visible;
    gtk_text_view_get_iter_location(view, &cursor, &place);
    gtk_text_view_get_visible_rect(view, &visible);
    place.x = CLAMP(place.x, visible.x, visible.x + visible.width - 1);
    place.y = CLAMP(place.y, visible.y, visible.y + visible.height - place.height);
    gtk_text_view_buffer_to_window_coords(view, GTK_TEXT_WINDOW_WIDGET, place.x, place.y, &place.x,
                                          &place.y);

    /* A text view lays out no popovers but its own. */
    GtkWidget *parent = gtk_widget_get_ancestor(GTK_WIDGET(view), ADW_TYPE_BIN);
    graphene_point_t corner;
    if (gtk_widget_compute_point(GTK_WIDGET(view), parent, &GRAPHENE_POINT_INIT(place.x, place.y),
                                 &corner))
        gtk_popover_set_pointing_to(popover, &(GdkRectangle){corner.x, corner.y, 1, place.height});
    gtk_widget_set_halign(GTK_WIDGET(popover), GTK_ALIGN_START);
    gtk_popover_set_has_arrow(popover, FALSE);
    gtk_widget_set_parent(GTK_WIDGET(popover), parent);
    g_signal_connect(popover, "closed", G_CALLBACK(unparent_soon), NULL);
    cg_connect(popover, "closed", gtk_widget_grab_focus, view);
    cg_connect(parent, "destroy", gtk_widget_unparent, popover);
    gtk_popover_popup(popover);
}

void cg_hints_show_at_cursor(GtkTextView *view, CgDocument *document)
{
    GtkTextIter cursor = cg_cursor_of(view);
    g_autofree char *markup = cg_hints_at(document, &cursor);
    GtkWidget *label = g_object_new(
        GTK_TYPE_LABEL, "label", markup ? markup : _("Put the cursor on a name or an instruction."),
        "use-markup", TRUE, "wrap", TRUE, "xalign", 0.0, "width-chars", HINT_WIDTH_CHARS,
        "max-width-chars", HINT_WIDTH_CHARS, "focusable", TRUE, NULL);
    cg_pop_up_at_cursor(view, g_object_new(GTK_TYPE_POPOVER, "child", label, NULL));
}
