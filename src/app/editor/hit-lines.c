/* Each shaded line has a nameless tag of its own, which carries its texts. */
#include "app/editor/hit-lines.h"

#include "studies/profile/profile.h"

#define TAGS_KEY "cg-hit-tags"
#define GUTTER_KEY "cg-hit-gutter"
#define SHARE_KEY "cg-share"
#define SENTENCE_KEY "cg-sentence"

/* Rarer hits are luck more than anything. */
#define LEAST_SHARE 0.01

#define GUTTER_WIDTH 44
#define FAINTEST 0.06
#define STRONGEST 0.36

static const char *text_of_line(GtkTextBuffer *buffer, int line, const char *key)
{
    GtkTextIter iter;
    gtk_text_buffer_get_iter_at_line(buffer, &iter, line);
    g_autoptr(GSList) tags = gtk_text_iter_get_tags(&iter);
    for (GSList *link = tags; link; link = link->next)
        if (g_object_get_data(link->data, key))
            return g_object_get_data(link->data, key);
    return NULL;
}

const char *cg_hit_lines_describe(GtkSourceBuffer *buffer, int line)
{
    return text_of_line(GTK_TEXT_BUFFER(buffer), line, SENTENCE_KEY);
}

static void fill_gutter_line(GtkSourceGutterRendererText *renderer, GtkSourceGutterLines *lines,
                             guint line)
{
    const char *share =
        text_of_line(gtk_source_gutter_lines_get_buffer(lines), (int)line, SHARE_KEY);
    gtk_source_gutter_renderer_text_set_text(renderer, share ? share : "", -1);
}

void cg_hit_lines_attach(GtkSourceView *view)
{
    GObject *buffer = G_OBJECT(gtk_text_view_get_buffer(GTK_TEXT_VIEW(view)));
    GtkSourceGutterRenderer *renderer =
        g_object_new(GTK_SOURCE_TYPE_GUTTER_RENDERER_TEXT, "width-request", GUTTER_WIDTH, "xalign",
                     1.0, "yalign", 0.5, "xpad", 4, "visible", FALSE, NULL);
    g_signal_connect(renderer, "query-data", G_CALLBACK(fill_gutter_line), NULL);
    gtk_source_gutter_insert(gtk_source_view_get_gutter(view, GTK_TEXT_WINDOW_RIGHT), renderer, 0);
    g_object_set_data(buffer, GUTTER_KEY, renderer);
    g_object_set_data_full(buffer, TAGS_KEY, g_ptr_array_new(), (GDestroyNotify)g_ptr_array_unref);
}

static GtkTextTag *shade(GtkTextBuffer *buffer, const CgHitLine *hit, double most)
{
    const GdkRGBA tint = {0.90F, 0.38F, 0.0F,
                          (float)(FAINTEST + (STRONGEST - FAINTEST) * hit->share / most)};
    GtkTextTag *tag =
        gtk_text_buffer_create_tag(buffer, NULL, "paragraph-background-rgba", &tint, NULL);
    g_autoptr(CgValue) share = cg_share(hit->share, 0);
    g_autoptr(CgValue) sentence =
        cg_phrase("Hit first in {share} of the losses. In most of those the warrior is {cause}.",
                  "share", cg_value_ref(share), "cause", cg_value_ref(hit->cause));
    g_object_set_data_full(G_OBJECT(tag), SHARE_KEY, cg_value_render(share), g_free);
    g_object_set_data_full(G_OBJECT(tag), SENTENCE_KEY, cg_value_render(sentence), g_free);

    GtkTextIter start;
    gtk_text_buffer_get_iter_at_line(buffer, &start, (int)hit->line - 1);
    GtkTextIter end = start;
    gtk_text_iter_forward_to_line_end(&end);
    gtk_text_buffer_apply_tag(buffer, tag, &start, &end);
    return tag;
}

gboolean cg_hit_lines_show(GtkSourceBuffer *source, const CgResult *profile)
{
    GtkTextBuffer *buffer = GTK_TEXT_BUFFER(source);
    GPtrArray *tags = g_object_get_data(G_OBJECT(buffer), TAGS_KEY);
    while (tags->len > 0)
        gtk_text_tag_table_remove(gtk_text_buffer_get_tag_table(buffer),
                                  g_ptr_array_steal_index(tags, tags->len - 1));
    g_autoptr(GArray) hits = profile ? cg_profile_hit_lines(profile) : NULL;
    for (guint i = 0; hits && i < hits->len; i++) {
        const CgHitLine *hit = &g_array_index(hits, CgHitLine, i);
        if (hit->line > 0 && hit->share >= LEAST_SHARE)
            g_ptr_array_add(tags, shade(buffer, hit, g_array_index(hits, CgHitLine, 0).share));
    }
    GtkWidget *gutter = g_object_get_data(G_OBJECT(buffer), GUTTER_KEY);
    gtk_widget_set_visible(gutter, tags->len > 0);
    gtk_widget_queue_draw(gutter);
    return tags->len > 0;
}
