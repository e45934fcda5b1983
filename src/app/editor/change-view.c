#include "app/editor/change-view.h"

#include "app/widgets/syntax.h"
#include "base/diff.h"

#define MINUS_SIGN 0x2212

CgChange *cg_change_new(const char *old_source, const char *new_source)
{
    g_auto(GStrv) old_lines = cg_split_lines(old_source);
    g_auto(GStrv) new_lines = cg_split_lines(new_source);
    g_autoptr(GArray) rows = cg_diff_lines(old_lines, new_lines);
    g_autoptr(GArray) lines = cg_diff_unify(rows, old_lines, new_lines, TRUE);
    CgChange *change = g_new0(CgChange, 1);
    change->text = g_string_new(NULL);
    for (guint i = 0; i < lines->len; i++) {
        const CgDiffLine *line = &g_array_index(lines, CgDiffLine, i);
        g_string_append_unichar(change->text, line->sign == '-' ? MINUS_SIGN : line->sign);
        g_string_append_printf(change->text, " %s\n", line->text);
        change->n_removed += line->sign == '-';
        change->n_added += line->sign == '+';
    }
    return change;
}

void cg_change_free(CgChange *change)
{
    g_string_free(change->text, TRUE);
    g_free(change);
}

void cg_change_view_attach(GtkTextView *view)
{
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(view);
    gtk_text_buffer_set_enable_undo(buffer, FALSE);
    gtk_text_buffer_create_tag(buffer, "removed", "paragraph-background", "rgba(237,51,59,0.16)",
                               NULL);
    gtk_text_buffer_create_tag(buffer, "added", "paragraph-background", "rgba(46,194,126,0.2)",
                               NULL);
    cg_syntax_highlight(GTK_SOURCE_BUFFER(buffer));
}

void cg_change_view_show(GtkTextView *view, const CgChange *change)
{
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(view);
    gtk_text_buffer_set_text(buffer, change->text->str, -1);
    GtkTextIter start, first;
    gtk_text_buffer_get_start_iter(buffer, &first);
    for (int line = gtk_text_buffer_get_line_count(buffer) - 1; line >= 0; line--) {
        gtk_text_buffer_get_iter_at_line(buffer, &start, line);
        gunichar sign = gtk_text_iter_get_char(&start);
        if (sign != '+' && sign != MINUS_SIGN)
            continue;
        GtkTextIter end = first = start;
        gtk_text_iter_forward_line(&end);
        gtk_text_buffer_apply_tag_by_name(buffer, sign == '+' ? "added" : "removed", &start, &end);
    }
    gtk_text_buffer_place_cursor(buffer, &first);
    gtk_text_view_scroll_to_mark(view, gtk_text_buffer_get_insert(buffer), 0.1, FALSE, 0, 0);
}
