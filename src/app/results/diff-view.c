#include "app/results/diff-view.h"

#include "app/widgets/parts.h"
#include "app/widgets/widgets.h"
#include "base/diff.h"
#include "base/text.h"

#include <glib/gi18n.h>

#define CONTEXT_LINES 3
#define MAX_HEIGHT 440
#define MARGINS_AND_SCROLL_BAR 24
#define MAX_ROWS 3000
#define MAX_LINE_LENGTH 300
#define TAB_WIDTH 8

enum {
    OLD,
    NEW,
    N_SIDES
};

typedef struct {
    char *source;
    char **lines;
    GtkWidget *name;
    GtkTextBuffer *buffer;
    GtkScrolledWindow *scroller;
} Side;

struct _CgDiffView {
    GtkBox parent;
    Side sides[N_SIDES];
    gboolean whole;
};

G_DEFINE_FINAL_TYPE(CgDiffView, cg_diff_view, GTK_TYPE_BOX)

/* Tabs become spaces, since the line numbers would shift their stops. */
static char *shown_text(const Side *side, int line)
{
    g_autoptr(GString) text = g_string_new(NULL);
    const char *next = line < 0 ? "" : side->lines[line];
    for (int column = 0; *next && column < MAX_LINE_LENGTH; next = g_utf8_next_char(next)) {
        do
            g_string_append_unichar(text, *next == '\t' ? ' ' : g_utf8_get_char(next));
        while (++column % TAB_WIDTH != 0 && *next == '\t');
    }
    if (*next)
        g_string_append(text, "…");
    return cg_text_printable(text->str);
}

/* Returns the offset at which @text begins. Either tag may be NULL, the second one first. */
static int append(GtkTextBuffer *buffer, const char *text, const char *tag, const char *other_tag)
{
    GtkTextIter end;
    gtk_text_buffer_get_end_iter(buffer, &end);
    int offset = gtk_text_iter_get_offset(&end);
    gtk_text_buffer_insert_with_tags_by_name(buffer, &end, text, -1, tag, other_tag, NULL);
    return offset;
}

static void start_line(GtkTextBuffer *buffer)
{
    if (gtk_text_buffer_get_char_count(buffer) > 0)
        append(buffer, "\n", NULL, NULL);
}

static void append_line(const Side *side, int line, const char *sign, const char *text,
                        const GArray *spans)
{
    const char *tag = *sign != ' ' && line >= 0 ? "line" : NULL;
    g_autofree char *margin = line < 0 ? g_strdup(" ") : g_strdup_printf("%3d %s ", line + 1, sign);
    start_line(side->buffer);
    append(side->buffer, margin, "dim", tag);
    int offset = append(side->buffer, text, tag, NULL);
    for (guint i = 0; spans && i < spans->len; i++) {
        const CgDiffWord *span = &g_array_index(spans, CgDiffWord, i);
        GtkTextIter start;
        GtkTextIter end;
        gtk_text_buffer_get_iter_at_offset(side->buffer, &start,
                                           offset + (int)g_utf8_strlen(text, (gssize)span->start));
        gtk_text_buffer_get_iter_at_offset(side->buffer, &end,
                                           offset + (int)g_utf8_strlen(text, (gssize)span->end));
        gtk_text_buffer_apply_tag_by_name(side->buffer, "changed", &start, &end);
    }
}

static void append_row(CgDiffView *self, const CgDiffRow *row)
{
    g_autofree char *old = shown_text(&self->sides[OLD], row->old_line);
    g_autofree char *new = shown_text(&self->sides[NEW], row->new_line);
    g_autoptr(GArray) old_spans = g_array_new(FALSE, FALSE, sizeof(CgDiffWord));
    g_autoptr(GArray) new_spans = g_array_new(FALSE, FALSE, sizeof(CgDiffWord));
    /* Marks say nothing in lines that have little in common. */
    gboolean alike = row->changed && cg_diff_words(old, new, old_spans, new_spans);
    append_line(&self->sides[OLD], row->old_line, row->changed ? "−" : " ", old,
                alike ? old_spans : NULL);
    append_line(&self->sides[NEW], row->new_line, row->changed ? "+" : " ", new,
                alike ? new_spans : NULL);
}

static void append_gap(CgDiffView *self, guint n_rows)
{
    g_autoptr(CgValue) gap = cg_plural("⋯ {n} line not shown", "⋯ {n} lines not shown", n_rows);
    g_autofree char *text = cg_value_render(gap);
    for (guint i = 0; n_rows > 0 && i < N_SIDES; i++) {
        start_line(self->sides[i].buffer);
        append(self->sides[i].buffer, "    ", NULL, NULL);
        append(self->sides[i].buffer, text, "dim", NULL);
    }
}

static gboolean is_near_change(const GArray *rows, guint index)
{
    guint end = MIN(rows->len, index + CONTEXT_LINES + 1);
    for (guint i = index - MIN(index, CONTEXT_LINES); i < end; i++)
        if (g_array_index(rows, CgDiffRow, i).changed)
            return TRUE;
    return FALSE;
}

/* The page gives each section only its least height, and a scrolled text asks for next to none. */
static void fit_height(const Side *side)
{
    GtkWidget *text = gtk_scrolled_window_get_child(side->scroller);
    g_autoptr(PangoLayout) line = gtk_widget_create_pango_layout(text, "0");
    int line_height;
    pango_layout_get_pixel_size(line, NULL, &line_height);
    int height =
        gtk_text_buffer_get_line_count(side->buffer) * line_height + MARGINS_AND_SCROLL_BAR;
    gtk_scrolled_window_set_min_content_height(side->scroller, MIN(height, MAX_HEIGHT));
}

/* The font is known only once it is mapped. */
static void fit_heights(CgDiffView *self)
{
    for (guint i = 0; i < N_SIDES; i++)
        fit_height(&self->sides[i]);
}

static void show_rows(CgDiffView *self)
{
    g_autoptr(GArray) rows = cg_diff_lines(self->sides[OLD].lines, self->sides[NEW].lines);
    for (guint i = 0; i < N_SIDES; i++)
        gtk_text_buffer_set_text(self->sides[i].buffer, "", 0);
    guint shown = 0;
    guint skipped = 0;
    for (guint i = 0; i < rows->len; i++) {
        if (shown == MAX_ROWS || !(self->whole || is_near_change(rows, i))) {
            skipped++;
            continue;
        }
        append_gap(self, skipped);
        append_row(self, &g_array_index(rows, CgDiffRow, i));
        skipped = 0;
        shown++;
    }
    append_gap(self, skipped);
    fit_heights(self);
}

static void finalize(GObject *object)
{
    for (guint i = 0; i < N_SIDES; i++) {
        g_free(CG_DIFF_VIEW(object)->sides[i].source);
        g_strfreev(CG_DIFF_VIEW(object)->sides[i].lines);
    }
    G_OBJECT_CLASS(cg_diff_view_parent_class)->finalize(object);
}

static void cg_diff_view_class_init(CgDiffViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget_class, CG_RESOURCE_PATH "/results-diff.ui");
    gtk_widget_class_bind_template_callback(widget_class, fit_heights);
    gtk_widget_class_bind_template_child_full(widget_class, "old_name", FALSE,
                                              G_STRUCT_OFFSET(CgDiffView, sides[OLD].name));
    gtk_widget_class_bind_template_child_full(widget_class, "old_scroller", FALSE,
                                              G_STRUCT_OFFSET(CgDiffView, sides[OLD].scroller));
    gtk_widget_class_bind_template_child_full(widget_class, "new_name", FALSE,
                                              G_STRUCT_OFFSET(CgDiffView, sides[NEW].name));
    gtk_widget_class_bind_template_child_full(widget_class, "new_scroller", FALSE,
                                              G_STRUCT_OFFSET(CgDiffView, sides[NEW].scroller));
}

static void cg_diff_view_init(CgDiffView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (Side *side = self->sides; side < self->sides + N_SIDES; side++) {
        side->lines = g_new0(char *, 1);
        side->buffer =
            gtk_text_view_get_buffer(GTK_TEXT_VIEW(gtk_scrolled_window_get_child(side->scroller)));
    }
}

/* Says whether the source is another. */
static gboolean set_side(Side *side, const CgNamedSource *version)
{
    g_autofree char *file = g_filename_display_name(version->file);
    g_autoptr(CgValue) name = cg_text(version->name);
    cg_paragraph_set_value(side->name, name);
    gtk_widget_set_tooltip_text(side->name, file);
    if (g_strcmp0(side->source, version->source) == 0)
        return FALSE;
    g_free(side->source);
    g_strfreev(side->lines);
    side->source = g_strdup(version->source);
    side->lines = cg_split_lines(version->source);
    return TRUE;
}

void cg_diff_view_set(CgDiffView *self, const CgNamedSource *old, const CgNamedSource *new)
{
    gboolean changed = set_side(&self->sides[OLD], old);
    if (set_side(&self->sides[NEW], new) || changed)
        show_rows(self);
}

void cg_diff_view_set_whole(CgDiffView *self, gboolean whole)
{
    self->whole = whole;
    show_rows(self);
}
