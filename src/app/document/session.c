#include "app/document/session.h"

#include "app/document/draft.h"
#include "app/widgets/background.h"
#include "app/widgets/widgets.h"

#include <glib/gi18n.h>
#include <unistd.h>

/* The most typing that a crash can cost. */
#define DRAFT_DELAY_MS 1000

/* What the session knows of an open document. */
typedef struct {
    CgSession *session;
    CgDocument *document;
    char *draft_id; /* NULL while it has no draft */
    guint timer;
} Watch;

struct _CgSession {
    GObject parent;
    CgWorkspace *workspace;
    GFile *fallback;
    gboolean ended;
    int lock;
    GHashTable *watches; /* CgDocument → Watch */
    GQueue writes;       /* Write; the head is under way, so that they land in order */
    gboolean has_complained;
};

G_DEFINE_FINAL_TYPE(CgSession, cg_session, G_TYPE_OBJECT)

typedef struct {
    CgSession *session;
    CgDraft *draft;
    GError *error;
} Write;

static void write_draft(gpointer data)
{
    Write *write = data;
    cg_draft_store(write->draft, &write->error);
}

static void finish_write(gpointer data)
{
    g_autofree Write *write = data;
    g_autoptr(CgSession) self = write->session;
    g_autoptr(GError) error = write->error;
    cg_draft_free(write->draft);
    if (error && !self->has_complained && !self->ended)
        cg_workspace_show_message(self->workspace, _("Unsaved text would not survive a crash: %s"),
                                  error->message);
    self->has_complained |= error != NULL;
    g_queue_pop_head(&self->writes);
    if (!g_queue_is_empty(&self->writes))
        cg_in_background(NULL, write_draft, NULL, g_queue_peek_head(&self->writes), finish_write);
}

static void send_to_disk(CgSession *self, CgDraft draft)
{
    Write *write = g_new(Write, 1);
    *write = (Write){g_object_ref(self), g_memdup2(&draft, sizeof draft)};
    g_queue_push_tail(&self->writes, write);
    if (self->writes.length == 1)
        cg_in_background(NULL, write_draft, NULL, write, finish_write);
}

static void keep_draft(gpointer data)
{
    Watch *watch = data;
    GFile *file = cg_document_get_file(watch->document);
    watch->timer = 0;
    if (!watch->draft_id)
        watch->draft_id = g_uuid_string_random();
    send_to_disk(watch->session,
                 (CgDraft){
                     .id = g_strdup(watch->draft_id),
                     .title = g_strdup(cg_document_get_title(watch->document)),
                     .uri = file ? g_file_get_uri(file) : g_strdup(""),
                     .base = g_strdup(file ? cg_document_get_saved_source(watch->document) : ""),
                     .source = cg_document_dup_source(watch->document),
                 });
}

static void drop_draft(Watch *watch)
{
    g_clear_handle_id(&watch->timer, g_source_remove);
    if (watch->draft_id)
        send_to_disk(watch->session, (CgDraft){g_steal_pointer(&watch->draft_id)});
}

static void follow_text(Watch *watch)
{
    if (!cg_document_is_modified(watch->document))
        drop_draft(watch);
    else if (!watch->timer)
        watch->timer = g_timeout_add_once(DRAFT_DELAY_MS, keep_draft, watch);
}

static void free_watch(gpointer data)
{
    Watch *watch = data;
    g_clear_handle_id(&watch->timer, g_source_remove);
    g_signal_handlers_disconnect_by_data(cg_document_get_buffer(watch->document), watch);
    g_signal_handlers_disconnect_by_data(watch->document, watch);
    g_signal_handlers_disconnect_by_data(watch->document, watch->session);
    g_object_unref(watch->document);
    g_free(watch->draft_id);
    g_free(watch);
}

static void remember_files(CgSession *self)
{
    GSettings *settings = cg_workspace_get_settings(self->workspace);
    GListModel *documents = cg_workspace_get_documents(self->workspace);
    g_autoptr(GPtrArray) uris = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    guint current = 0;
    for (guint i = 0; i < g_list_model_get_n_items(documents); i++) {
        g_autoptr(CgDocument) document = g_list_model_get_item(documents, i);
        if (!cg_document_get_file(document))
            continue;
        if (document == cg_workspace_get_current(self->workspace))
            current = uris->len;
        g_ptr_array_add(uris, g_file_get_uri(cg_document_get_file(document)));
    }
    g_settings_set_strv(settings, "open-files", (const char *const *)uris->pdata);
    g_settings_set_uint(settings, "current-file", current);
}

static Watch *watch_document(CgSession *self, CgDocument *document)
{
    Watch *watch = g_hash_table_lookup(self->watches, document);
    if (watch)
        return watch;
    watch = g_new(Watch, 1);
    *watch = (Watch){self, g_object_ref(document)};
    g_hash_table_insert(self->watches, document, watch);
    g_signal_connect_swapped(cg_document_get_buffer(document), "changed", G_CALLBACK(follow_text),
                             watch);
    g_signal_connect_swapped(document, "notify::modified", G_CALLBACK(follow_text), watch);
    g_signal_connect_swapped(document, "notify::file", G_CALLBACK(follow_text), watch);
    cg_connect(document, "notify::file", remember_files, self);
    follow_text(watch);
    return watch;
}

static gboolean drop_if_closed(gpointer document, gpointer watch, gpointer documents)
{
    if (g_list_store_find(documents, document, NULL))
        return FALSE;
    drop_draft(watch);
    return TRUE;
}

static void follow_documents(CgSession *self)
{
    GListModel *documents = cg_workspace_get_documents(self->workspace);
    g_hash_table_foreach_remove(self->watches, drop_if_closed, documents);
    for (guint i = 0; i < g_list_model_get_n_items(documents); i++) {
        g_autoptr(CgDocument) document = g_list_model_get_item(documents, i);
        watch_document(self, document);
    }
    remember_files(self);
}

typedef struct {
    char *path;
    char *source;
    CgSourceFormat format;
    GError *error;
} PastFile;

/* What the last run has left. */
typedef struct {
    CgSession *session;
    GArray *files; /* PastFile */
    guint current;
    GPtrArray *drafts;
} Past;

static void clear_past_file(gpointer data)
{
    PastFile *file = data;
    g_free(file->path);
    g_free(file->source);
    g_clear_error(&file->error);
}

static void free_past(gpointer data)
{
    Past *past = data;
    g_array_unref(past->files);
    g_ptr_array_unref(past->drafts);
    g_object_unref(past->session);
    g_free(past);
}

static void read_past(gpointer data)
{
    Past *past = data;
    past->drafts = cg_drafts_claim(&past->session->lock);
    for (guint i = 0; i < past->files->len; i++) {
        PastFile *file = &g_array_index(past->files, PastFile, i);
        file->source = cg_document_read(file->path, &file->format, &file->error);
    }
}

static CgDocument *find_by_path(CgSession *self, const char *path)
{
    g_autoptr(GFile) file = path ? g_file_new_for_path(path) : NULL;
    return file ? cg_workspace_find(self->workspace, file) : NULL;
}

/* Takes @document. */
static CgDocument *append(CgSession *self, CgDocument *document)
{
    g_list_store_append(G_LIST_STORE(cg_workspace_get_documents(self->workspace)), document);
    g_object_unref(document);
    return document;
}

static CgDocument *recover(CgSession *self, const CgDraft *draft)
{
    g_autofree char *path = g_filename_from_uri(draft->uri, NULL, NULL);
    CgDocument *document = find_by_path(self, path);
    gboolean is_taken = document && cg_document_is_modified(document);
    if (!path || is_taken)
        document = append(self, cg_document_new(draft->title, draft->source));
    else if (!document)
        document = append(self, cg_document_new_for_file(path, draft->base, &(CgSourceFormat){0}));
    cg_document_recover(document, draft->base, draft->source);
    Watch *watch = watch_document(self, document);
    drop_draft(watch);
    watch->draft_id = g_strdup(draft->id);
    return document;
}

/* Gives the one to show, or NULL. */
static CgDocument *restore_documents(CgSession *self, const Past *past)
{
    CgDocument *shown = NULL;
    for (guint i = 0; i < past->files->len; i++) {
        const PastFile *file = &g_array_index(past->files, PastFile, i);
        if (!file->source || find_by_path(self, file->path))
            continue;
        CgDocument *document =
            append(self, cg_document_new_for_file(file->path, file->source, &file->format));
        if (!shown || i == past->current)
            shown = document;
    }
    for (guint i = 0; i < past->drafts->len; i++)
        shown = recover(self, g_ptr_array_index(past->drafts, i));
    return shown;
}

static void report(CgSession *self, const Past *past)
{
    guint n = past->drafts->len;
    if (n > 0)
        cg_workspace_show_message(self->workspace,
                                  ngettext("Recovered the unsaved text of %u warrior",
                                           "Recovered the unsaved text of %u warriors", n),
                                  n);
    for (guint i = 0; i < past->files->len; i++) {
        const PastFile *file = &g_array_index(past->files, PastFile, i);
        if (!find_by_path(self, file->path))
            cg_workspace_show_message(self->workspace, "%s", file->error->message);
    }
}

static void restore(gpointer owner, gpointer past)
{
    CgSession *self = owner;
    if (self->ended)
        return;
    CgDocument *shown = restore_documents(self, past);
    gboolean has_current = cg_workspace_get_current(self->workspace) != NULL;
    if (!has_current && shown)
        cg_workspace_present(self->workspace, shown);
    else if (!has_current && self->fallback)
        cg_workspace_open(self->workspace, self->fallback);
    report(self, past);

    cg_connect(cg_workspace_get_documents(self->workspace), "items-changed", follow_documents,
               self);
    cg_connect(self->workspace, "notify::current", remember_files, self);
    follow_documents(self);
}

static void finalize(GObject *object)
{
    CgSession *self = CG_SESSION(object);
    if (self->lock >= 0)
        close(self->lock);
    g_hash_table_unref(self->watches);
    g_clear_object(&self->fallback);
    g_object_unref(self->workspace);
    G_OBJECT_CLASS(cg_session_parent_class)->finalize(object);
}

static void cg_session_class_init(CgSessionClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void cg_session_init(CgSession *self)
{
    self->lock = -1;
    self->watches = g_hash_table_new_full(NULL, NULL, NULL, free_watch);
}

CgSession *cg_session_new(CgWorkspace *workspace, GFile *fallback)
{
    CgSession *self = g_object_new(CG_TYPE_SESSION, NULL);
    GSettings *settings = cg_workspace_get_settings(workspace);
    self->workspace = g_object_ref(workspace);
    g_set_object(&self->fallback, fallback);

    Past *past = g_new(Past, 1);
    *past = (Past){g_object_ref(self), g_array_new(FALSE, FALSE, sizeof(PastFile)),
                   g_settings_get_uint(settings, "current-file")};
    g_array_set_clear_func(past->files, clear_past_file);
    g_auto(GStrv) uris = g_settings_get_strv(settings, "open-files");
    for (char **uri = uris; *uri && g_settings_get_boolean(settings, "restore-files"); uri++) {
        PastFile file = {g_filename_from_uri(*uri, NULL, NULL)};
        if (file.path)
            g_array_append_val(past->files, file);
    }
    cg_in_background_cancellable(self, NULL, read_past, restore, past, free_past);
    return self;
}

void cg_session_end(CgSession *self)
{
    self->ended = TRUE;
    g_signal_handlers_disconnect_by_data(cg_workspace_get_documents(self->workspace), self);
    g_signal_handlers_disconnect_by_data(self->workspace, self);
    g_hash_table_remove_all(self->watches);
}
