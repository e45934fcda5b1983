/* Reading and writing a document's file. */
#include "app/document-private.h"

#include "app/keep-version.h"
#include "base/error.h"
#include "base/paths.h"

#include <glib/gi18n.h>

/* What a worker reads or writes. */
typedef struct {
    char *path;
    char *source;
    CgSourceFormat format;
    guint revision;
    CgStore *store;
    GError *store_error;
} Transfer;

static void free_transfer(gpointer data)
{
    Transfer *transfer = data;
    g_free(transfer->path);
    g_free(transfer->source);
    g_clear_pointer(&transfer->store, cg_store_unref);
    g_clear_error(&transfer->store_error);
    g_free(transfer);
}

static void set_path(CgDocument *self, const char *path)
{
    g_clear_object(&self->file);
    self->file = g_file_new_for_path(path);
    g_free(self->title);
    self->title = g_filename_display_basename(path);
    g_object_notify(G_OBJECT(self), "file");
    g_object_notify(G_OBJECT(self), "title");
}

static void set_saved_source(CgDocument *self, const char *source)
{
    g_free(self->saved_source);
    self->saved_source = g_strdup(source);
    g_signal_emit_by_name(self, "saved-source-changed");
}

static void read_in_thread(GTask *task, gpointer file, gpointer data, GCancellable *cancellable)
{
    Transfer *transfer = data;
    GError *error = NULL;
    transfer->path = g_file_get_path(file);
    if (transfer->path)
        transfer->source = cg_source_read(transfer->path, &transfer->format, &error);
    else {
        g_autofree char *name = g_file_get_parse_name(file);
        cg_fail(&error, CG_ERROR_INPUT, _("%s: only files on this computer can be opened"), name);
    }
    if (transfer->source)
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

void cg_document_load_async(GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                            gpointer user_data)
{
    g_autoptr(GTask) task = g_task_new(file, cancellable, callback, user_data);
    g_task_set_task_data(task, g_new0(Transfer, 1), free_transfer);
    g_task_run_in_thread(task, read_in_thread);
}

CgDocument *cg_document_load_finish(GAsyncResult *result, GError **error)
{
    if (!g_task_propagate_boolean(G_TASK(result), error))
        return NULL;
    const Transfer *transfer = g_task_get_task_data(G_TASK(result));
    CgDocument *self = cg_document_new(NULL, transfer->source);
    self->format = transfer->format;
    set_path(self, transfer->path);
    set_saved_source(self, transfer->source);
    return self;
}

static gboolean is_bundled(GFile *file)
{
    g_autofree char *path = cg_bundled_path("warriors");
    g_autoptr(GFile) bundled = g_file_new_for_path(path);
    return g_file_has_prefix(file, bundled);
}

gboolean cg_document_is_bundled(CgDocument *self)
{
    return self->file && is_bundled(self->file);
}

/* A store in trouble never stands in the way of the save itself. */
static gboolean write_with_versions(Transfer *save, GError **error)
{
    g_autofree char *replaced = g_file_test(save->path, G_FILE_TEST_IS_REGULAR)
                                    ? cg_source_read(save->path, NULL, NULL)
                                    : NULL;
    if (replaced)
        cg_keep_version(save->store, save->path, replaced, &save->store_error);
    if (!cg_source_write(save->path, save->source, &save->format, error))
        return FALSE;
    if (!save->store_error)
        cg_store_record_version(save->store, save->path, save->source, &save->store_error);
    return TRUE;
}

static void write_in_thread(GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
    Transfer *save = data;
    g_autoptr(GFile) file = g_file_new_for_path(save->path);
    GError *error = NULL;
    if (is_bundled(file) && g_file_query_exists(file, NULL))
        g_task_return_new_error(task, CG_ERROR, CG_ERROR_INPUT,
                                _("%s: bundled warriors are never overwritten"), save->path);
    else if (write_with_versions(save, &error))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

static void start_next_save(CgDocument *self);

static void finish_save(GObject *unused, GAsyncResult *result, gpointer data)
{
    CgDocument *self = data;
    g_autoptr(GTask) task = g_queue_pop_head(&self->saves);
    const Transfer *save = g_task_get_task_data(task);
    GError *error = NULL;
    if (!g_queue_is_empty(&self->saves))
        start_next_save(self);
    if (!g_task_propagate_boolean(G_TASK(result), &error)) {
        g_task_return_error(task, error);
        return;
    }
    set_path(self, save->path);
    set_saved_source(self, save->source);
    gtk_text_buffer_set_modified(GTK_TEXT_BUFFER(self->buffer), save->revision != self->revision);
    g_task_return_boolean(task, TRUE);
}

static void start_next_save(CgDocument *self)
{
    g_autoptr(GTask) task = g_task_new(NULL, NULL, finish_save, self);
    g_task_set_task_data(task, g_task_get_task_data(g_queue_peek_head(&self->saves)), NULL);
    g_task_run_in_thread(task, write_in_thread);
}

void cg_document_save_async(CgDocument *self, GFile *file, CgStore *store,
                            GAsyncReadyCallback callback, gpointer user_data)
{
    Transfer *save = g_new(Transfer, 1);
    *save = (Transfer){g_file_get_path(file), cg_document_dup_source(self), self->format,
                       self->revision, cg_store_ref(store)};
    GTask *task = g_task_new(self, NULL, callback, user_data);
    g_task_set_task_data(task, save, free_transfer);
    g_queue_push_tail(&self->saves, task);
    if (self->saves.length == 1)
        start_next_save(self);
}

gboolean cg_document_save_finish(CgDocument *self, GAsyncResult *result, GError **store_error,
                                 GError **error)
{
    Transfer *save = g_task_get_task_data(G_TASK(result));
    if (save->store_error)
        g_propagate_error(store_error, g_steal_pointer(&save->store_error));
    return g_task_propagate_boolean(G_TASK(result), error);
}

const char *cg_document_get_saved_source(CgDocument *self)
{
    return self->saved_source;
}
