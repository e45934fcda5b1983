#include "app/editor/search-bar.h"

#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

struct _CgSearchBar {
    AdwBin parent;
    GtkTextView *view;
    GtkSourceSearchSettings *options;
    GtkSourceSearchContext *search; /* NULL while the bar is closed, so that it costs nothing */

    GtkEditable *wanted;
    GtkEditable *replacement;
    GtkLabel *count;
    GtkToggleButton *replacing;
};

G_DEFINE_FINAL_TYPE(CgSearchBar, cg_search_bar, ADW_TYPE_BIN)

static GtkTextBuffer *buffer_of(CgSearchBar *self)
{
    return gtk_text_view_get_buffer(self->view);
}

static char *describe_matches(CgSearchBar *self)
{
    g_autoptr(GError) error = gtk_source_search_context_get_regex_error(self->search);
    int count = gtk_source_search_context_get_occurrences_count(self->search);
    if (error)
        return g_strdup(_("Bad pattern"));
    if (count < 0 || !gtk_source_search_settings_get_search_text(self->options))
        return g_strdup("");
    if (count == 0)
        return g_strdup(_("No matches"));
    GtkTextIter start, end;
    gtk_text_buffer_get_selection_bounds(buffer_of(self), &start, &end);
    int position = gtk_source_search_context_get_occurrence_position(self->search, &start, &end);
    return position > 0 ? g_strdup_printf(_("%d of %d"), position, count)
                        : g_strdup_printf(ngettext("%d match", "%d matches", count), count);
}

static void show_count(CgSearchBar *self)
{
    g_autofree char *text = self->search ? describe_matches(self) : NULL;
    gtk_label_set_text(self->count, text);
}

static void select_match(CgSearchBar *self, const GtkTextIter *from, gboolean forward)
{
    GtkTextIter start, end;
    gboolean found =
        forward ? gtk_source_search_context_forward(self->search, from, &start, &end, NULL)
                : gtk_source_search_context_backward(self->search, from, &start, &end, NULL);
    if (found) {
        gtk_text_buffer_select_range(buffer_of(self), &start, &end);
        gtk_text_view_scroll_to_mark(self->view, gtk_text_buffer_get_insert(buffer_of(self)), 0.1,
                                     FALSE, 0, 0);
    }
    show_count(self);
}

static void search_anew(CgSearchBar *self)
{
    GtkTextIter start;
    gtk_text_buffer_get_selection_bounds(buffer_of(self), &start, NULL);
    if (self->search)
        select_match(self, &start, TRUE);
}

static void reveal(CgSearchBar *self)
{
    if (self->search)
        return;
    self->search = gtk_source_search_context_new(GTK_SOURCE_BUFFER(buffer_of(self)), self->options);
    cg_connect(self->search, "notify", show_count, self);
    gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
}

void cg_search_bar_move(CgSearchBar *self, gboolean forward)
{
    GtkTextIter start, end;
    reveal(self);
    gtk_text_buffer_get_selection_bounds(buffer_of(self), &start, &end);
    select_match(self, forward ? &end : &start, forward);
}

void cg_search_bar_open(CgSearchBar *self, gboolean with_replace)
{
    GtkTextIter start, end;
    if (gtk_text_buffer_get_selection_bounds(buffer_of(self), &start, &end) &&
        gtk_text_iter_get_line(&start) == gtk_text_iter_get_line(&end) &&
        !gtk_source_search_settings_get_regex_enabled(self->options)) {
        g_autofree char *selected = gtk_text_iter_get_slice(&start, &end);
        gtk_editable_set_text(self->wanted, selected);
    }
    reveal(self);
    gtk_toggle_button_set_active(self->replacing, with_replace);
    gtk_widget_grab_focus(GTK_WIDGET(self->wanted));
    gtk_editable_select_region(self->wanted, 0, -1);
}

static void close_bar(GtkWidget *widget, const char *action, GVariant *parameter)
{
    CgSearchBar *self = CG_SEARCH_BAR(widget);
    g_clear_object(&self->search);
    gtk_widget_grab_focus(GTK_WIDGET(self->view));
    gtk_widget_set_visible(widget, FALSE);
}

static void move(GtkWidget *widget, const char *action, GVariant *parameter)
{
    cg_search_bar_move(CG_SEARCH_BAR(widget), g_str_equal(action, "search.next"));
}

/* With no match selected it only finds one, so that nothing is replaced unseen. */
static void replace(GtkWidget *widget, const char *action, GVariant *parameter)
{
    CgSearchBar *self = CG_SEARCH_BAR(widget);
    GtkTextIter start, end;
    g_autoptr(GError) error = NULL;
    gtk_text_buffer_get_selection_bounds(buffer_of(self), &start, &end);
    gtk_source_search_context_replace(self->search, &start, &end,
                                      gtk_editable_get_text(self->replacement), -1, &error);
    if (error)
        gtk_label_set_text(self->count, _("Bad replacement"));
    else
        select_match(self, &end, TRUE);
}

static void replace_all(GtkWidget *widget, const char *action, GVariant *parameter)
{
    CgSearchBar *self = CG_SEARCH_BAR(widget);
    g_autoptr(GError) error = NULL;
    gtk_source_search_context_replace_all(self->search, gtk_editable_get_text(self->replacement),
                                          -1, &error);
    if (error)
        gtk_label_set_text(self->count, _("Bad replacement"));
}

static void find_next(CgSearchBar *self)
{
    cg_search_bar_move(self, TRUE);
}

static void replace_next(GtkWidget *self)
{
    replace(self, NULL, NULL);
}

static void dispose(GObject *object)
{
    CgSearchBar *self = CG_SEARCH_BAR(object);
    g_clear_object(&self->search);
    g_clear_object(&self->options);
    G_OBJECT_CLASS(cg_search_bar_parent_class)->dispose(object);
}

static void cg_search_bar_class_init(CgSearchBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    gtk_widget_class_set_template_from_resource(widget_class, CG_RESOURCE_PATH "/editor-search.ui");
    gtk_widget_class_bind_template_child(widget_class, CgSearchBar, wanted);
    gtk_widget_class_bind_template_child(widget_class, CgSearchBar, replacement);
    gtk_widget_class_bind_template_child(widget_class, CgSearchBar, count);
    gtk_widget_class_bind_template_child(widget_class, CgSearchBar, replacing);
    gtk_widget_class_install_action(widget_class, "search.close", NULL, close_bar);
    gtk_widget_class_install_action(widget_class, "search.next", NULL, move);
    gtk_widget_class_install_action(widget_class, "search.previous", NULL, move);
    gtk_widget_class_install_action(widget_class, "search.replace", NULL, replace);
    gtk_widget_class_install_action(widget_class, "search.replace-all", NULL, replace_all);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "search.close", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Return, GDK_SHIFT_MASK,
                                        "search.previous", NULL);
}

static void cg_search_bar_init(CgSearchBar *self)
{
    static const char *const options[] = {"case-sensitive", "at-word-boundaries", "regex-enabled"};
    gtk_widget_init_template(GTK_WIDGET(self));
    self->options = g_object_new(GTK_SOURCE_TYPE_SEARCH_SETTINGS, "wrap-around", TRUE, NULL);
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    for (guint i = 0; i < G_N_ELEMENTS(options); i++) {
        g_autoptr(GPropertyAction) action =
            g_property_action_new(options[i], self->options, options[i]);
        g_action_map_add_action(G_ACTION_MAP(actions), G_ACTION(action));
    }
    gtk_widget_insert_action_group(GTK_WIDGET(self), "options", G_ACTION_GROUP(actions));
    g_object_bind_property(self->wanted, "text", self->options, "search-text", G_BINDING_DEFAULT);
    g_signal_connect_object(self->options, "notify", G_CALLBACK(search_anew), self,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    cg_connect(self->wanted, "activate", find_next, self);
    cg_connect(self->replacement, "activate", replace_next, self);
}

static gboolean close_if_open(GtkWidget *view, GVariant *arguments, gpointer self)
{
    if (!CG_SEARCH_BAR(self)->search)
        return FALSE;
    close_bar(self, NULL, NULL);
    return TRUE;
}

void cg_search_bar_attach(CgSearchBar *self, GtkTextView *view)
{
    self->view = view;
    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                         gtk_callback_action_new(close_if_open, self, NULL)));
    gtk_widget_add_controller(GTK_WIDGET(view), keys);
}
