#include "app/editor/completion.h"

#include "app/editor/hints.h"
#include "app/widgets/widgets.h"

#define ROWS_IN_VIEW 8
#define MEANING_CHARS 60

G_DECLARE_FINAL_TYPE(CgWord, cg_word, CG, WORD, GObject)
G_DECLARE_FINAL_TYPE(CgCompleter, cg_completer, CG, COMPLETER, GObject)

struct _CgWord {
    GObject parent;
    CgGloss gloss;
};

struct _CgCompleter {
    GObject parent;
    CgDocument *document;
    GSettings *settings;
    GtkSourceView *view;
    gboolean has_moved; /* through the list, with the arrows */
};

static void implement_provider(GtkSourceCompletionProviderInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE(CgWord, cg_word, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(GTK_SOURCE_TYPE_COMPLETION_PROPOSAL, NULL))
G_DEFINE_FINAL_TYPE_WITH_CODE(CgCompleter, cg_completer, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(GTK_SOURCE_TYPE_COMPLETION_PROVIDER,
                                                    implement_provider))

static void finalize_word(GObject *object)
{
    g_free(CG_WORD(object)->gloss.term);
    g_free(CG_WORD(object)->gloss.meaning);
    G_OBJECT_CLASS(cg_word_parent_class)->finalize(object);
}

static void cg_word_class_init(CgWordClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize_word;
}

static void cg_word_init(CgWord *self)
{
}

/* Unasked, it waits for a letter, or for the dot before a modifier. */
static GPtrArray *find_words(CgCompleter *self, gboolean asked, gsize *typed)
{
    GtkTextIter cursor = cg_cursor_of(GTK_TEXT_VIEW(self->view));
    CgSpot spot;
    g_autofree char *line = cg_spot_at_iter(&spot, self->document, &cursor);
    GPtrArray *words = cg_complete(&spot, typed);
    gboolean is_begun = *typed > 0 || (spot.offset > 0 && line[spot.offset - 1] == '.');
    if (!asked && !(is_begun && g_settings_get_boolean(self->settings, "complete-while-typing")))
        g_ptr_array_set_size(words, 0);
    return words;
}

static void refilter(GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
                     GListModel *model)
{
    gsize typed;
    gboolean asked = gtk_source_completion_context_get_activation(context) ==
                     GTK_SOURCE_COMPLETION_ACTIVATION_USER_REQUESTED;
    g_autoptr(GPtrArray) glosses = find_words(CG_COMPLETER(provider), asked, &typed);
    g_autoptr(GPtrArray) words = g_ptr_array_new_with_free_func(g_object_unref);
    for (guint i = 0; i < glosses->len; i++) {
        const CgGloss *gloss = g_ptr_array_index(glosses, i);
        CgWord *word = g_object_new(cg_word_get_type(), NULL);
        word->gloss = (CgGloss){g_strdup(gloss->term), g_strdup(gloss->meaning)};
        g_ptr_array_add(words, word);
    }
    g_list_store_splice(G_LIST_STORE(model), 0, g_list_model_get_n_items(model), words->pdata,
                        words->len);
}

static GListModel *populate(GtkSourceCompletionProvider *provider,
                            GtkSourceCompletionContext *context, GError **error)
{
    /* The context has marks in the buffer but no reference to it, and may outlive the document. */
    g_object_set_data_full(G_OBJECT(context), "cg-buffer",
                           g_object_ref(gtk_source_completion_context_get_buffer(context)),
                           g_object_unref);
    GListModel *model = G_LIST_MODEL(g_list_store_new(GTK_SOURCE_TYPE_COMPLETION_PROPOSAL));
    refilter(provider, context, model);
    return model;
}

static gboolean is_trigger(GtkSourceCompletionProvider *provider, const GtkTextIter *iter,
                           gunichar typed)
{
    return typed == '.';
}

static void display(GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
                    GtkSourceCompletionProposal *proposal, GtkSourceCompletionCell *cell)
{
    const CgGloss *gloss = &CG_WORD(proposal)->gloss;
    GtkSourceCompletionColumn column = gtk_source_completion_cell_get_column(cell);
    if (column == GTK_SOURCE_COMPLETION_COLUMN_AFTER)
        gtk_source_completion_cell_set_widget(
            cell,
            g_object_new(GTK_TYPE_LABEL, "label", gloss->meaning, "ellipsize", PANGO_ELLIPSIZE_END,
                         "max-width-chars", MEANING_CHARS, "xalign", 0.0, NULL));
    else
        gtk_source_completion_cell_set_text(
            cell, column == GTK_SOURCE_COMPLETION_COLUMN_TYPED_TEXT ? gloss->term : NULL);
}

/* Finishes the word at the cursor as @term, or with NULL as the first word that fits. */
static gboolean finish_word(CgCompleter *self, const char *term)
{
    gsize typed;
    g_autoptr(GPtrArray) words = find_words(self, TRUE, &typed);
    if (words->len == 0)
        return FALSE;
    g_autofree char *word = g_strdup(term ? term : ((CgGloss *)words->pdata[0])->term);
    GtkTextIter end = cg_cursor_of(GTK_TEXT_VIEW(self->view)), start = end;
    GtkTextBuffer *buffer = gtk_text_iter_get_buffer(&end);
    gtk_text_iter_backward_chars(&start, (int)typed);
    gtk_text_buffer_begin_user_action(buffer);
    gtk_text_buffer_delete(buffer, &start, &end);
    gtk_text_buffer_insert(buffer, &start, word, -1);
    gtk_text_buffer_end_user_action(buffer);
    return TRUE;
}

static void activate(GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
                     GtkSourceCompletionProposal *proposal)
{
    finish_word(CG_COMPLETER(provider), CG_WORD(proposal)->gloss.term);
}

/* GtkSourceView 5.6 sends no signal when the list appears unasked. */
static gboolean is_on_screen(CgCompleter *self)
{
    GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(self->view));
    while (child && !gtk_widget_has_css_class(child, "completion"))
        child = gtk_widget_get_next_sibling(child);
    return child && gtk_widget_get_mapped(child);
}

/* No word is selected at first, so that Enter still ends the line. Tab then takes the first. */
static gboolean press_key(CgCompleter *self, guint key)
{
    self->has_moved =
        is_on_screen(self) && (self->has_moved || key == GDK_KEY_Down || key == GDK_KEY_Up);
    if (key != GDK_KEY_Tab || self->has_moved || !is_on_screen(self) || !finish_word(self, NULL))
        return GDK_EVENT_PROPAGATE;
    gtk_source_completion_hide(gtk_source_view_get_completion(self->view));
    return GDK_EVENT_STOP;
}

static void implement_provider(GtkSourceCompletionProviderInterface *interface)
{
    interface->populate = populate;
    interface->refilter = refilter;
    interface->is_trigger = is_trigger;
    interface->display = display;
    interface->activate = activate;
}

static void finalize_completer(GObject *object)
{
    g_object_unref(CG_COMPLETER(object)->settings);
    G_OBJECT_CLASS(cg_completer_parent_class)->finalize(object);
}

static void cg_completer_class_init(CgCompleterClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize_completer;
}

static void cg_completer_init(CgCompleter *self)
{
}

void cg_completion_attach(GtkSourceView *view, CgDocument *document, GSettings *settings)
{
    g_autoptr(CgCompleter) completer = g_object_new(cg_completer_get_type(), NULL);
    completer->document = document;
    completer->view = view;
    completer->settings = g_object_ref(settings);
    GtkSourceCompletion *completion = gtk_source_view_get_completion(view);
    g_object_set(completion, "show-icons", FALSE, "page-size", ROWS_IN_VIEW, NULL);
    gtk_source_completion_add_provider(completion, GTK_SOURCE_COMPLETION_PROVIDER(completer));

    /* The parent sees each key before the list does. */
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    cg_connect(keys, "key-pressed", press_key, completer);
    gtk_widget_add_controller(gtk_widget_get_parent(GTK_WIDGET(view)), keys);
}
