/* Reading, watching and writing a document's file. */
#include "app/document/document-private.h"

#include "app/document/keep-version.h"
#include "app/widgets/background.h"
#include "app/widgets/widgets.h"
#include "base/error.h"
#include "base/paths.h"

#include <glib/gi18n.h>

/* Other editors save in several steps, between which the file is empty or missing. */
#define DISK_SETTLES_MS 200

/* What a worker reads or writes. */
typedef struct {
    char *path;
    char *source;
    CgSourceFormat format;
    guint revision; /* of the text for a save, and the disk epoch for a check */

    /* The rest is for a save. */
    CgStore *store;
    GError *error;
    GError *store_error;
    CgDocument *document;
    CgDocumentSaved saved;
    gpointer user_data;
} Transfer;

static void free_transfer(gpointer data)
{
    Transfer *transfer = data;
    g_free(transfer->path);
    g_free(transfer->source);
    g_clear_pointer(&transfer->store, cg_store_unref);
    g_clear_error(&transfer->error);
    g_clear_error(&transfer->store_error);
    g_clear_object(&transfer->document);
    g_free(transfer);
}

static void set_path(CgDocument *self, const char *path)
{
    g_clear_object(&self->file);
    self->file = g_file_new_for_path(path);
    g_clear_object(&self->monitor);
    self->monitor = g_file_monitor_file(self->file, G_FILE_MONITOR_NONE, NULL, NULL);
    if (self->monitor)
        cg_connect(self->monitor, "changed", cg_document_check_disk, self);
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

static void set_disk_state(CgDocument *self, CgDiskState state)
{
    self->disk_state = state;
    g_signal_emit_by_name(self, "disk-state-changed");
}

/* From 1, or 0 if there is none. */
static guint find_overlong_line(const char *source)
{
    for (guint line = 1; *source; line++) {
        gsize length = strcspn(source, "\n");
        if (length > CG_MAX_EDITABLE_LINE)
            return line;
        source += length + (source[length] != '\0');
    }
    return 0;
}

char *cg_document_read(const char *path, CgSourceFormat *format, GError **error)
{
    g_autofree char *name = g_filename_display_name(path);
    if (g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        g_set_error(error, G_IO_ERROR,
                    g_file_test(path, G_FILE_TEST_IS_DIR) ? G_IO_ERROR_IS_DIRECTORY
                                                          : G_IO_ERROR_NOT_REGULAR_FILE,
                    _("%s: this is not an ordinary file"), name);
        return NULL;
    }
    g_autofree char *source = cg_source_read(path, format, error);
    guint line = source ? find_overlong_line(source) : 0;
    if (line == 0)
        return g_steal_pointer(&source);
    cg_fail(error, CG_ERROR_INPUT,
            _("%s:%u: the line is longer than the editor’s limit of %d bytes"), name, line,
            CG_MAX_EDITABLE_LINE);
    return NULL;
}

CgDocument *cg_document_new_for_file(const char *path, const char *source,
                                     const CgSourceFormat *format)
{
    CgDocument *self = cg_document_new(NULL, source);
    self->format = *format;
    set_path(self, path);
    set_saved_source(self, source);
    return self;
}

void cg_document_revert(CgDocument *self)
{
    cg_document_replace_source(self, self->saved_source);
    gtk_text_buffer_set_modified(GTK_TEXT_BUFFER(self->buffer), self->is_gone);
    if (!self->is_gone)
        set_disk_state(self, CG_DISK_AS_SAVED);
}

void cg_document_recover(CgDocument *self, const char *base, const char *source)
{
    cg_document_replace_source(self, source);
    gtk_text_buffer_set_modified(GTK_TEXT_BUFFER(self->buffer), TRUE);
    if (self->file && !g_str_equal(base, self->saved_source) &&
        !g_str_equal(source, self->saved_source))
        set_disk_state(self, CG_DISK_CHANGED);
    cg_document_check_disk(self);
}

static void reread(gpointer data)
{
    Transfer *check = data;
    check->source = cg_document_read(check->path, &check->format, NULL);
}

static void follow_disk(gpointer owner, gpointer data)
{
    CgDocument *self = owner;
    const Transfer *check = data;
    if (check->revision != self->disk_epoch)
        return;
    gboolean was_gone = self->is_gone;
    self->is_gone = !check->source;
    if (self->is_gone) {
        gtk_text_buffer_set_modified(GTK_TEXT_BUFFER(self->buffer), TRUE);
        if (!was_gone)
            set_disk_state(self, CG_DISK_GONE);
        return;
    }
    self->format = check->format;
    gboolean changed = !g_str_equal(check->source, self->saved_source);
    if (!changed && !was_gone)
        return;

    g_autofree char *text = cg_document_dup_source(self);
    gboolean has_own_edits =
        !g_str_equal(text, self->saved_source) && !g_str_equal(text, check->source);
    set_saved_source(self, check->source);
    if (has_own_edits)
        set_disk_state(self, changed ? CG_DISK_CHANGED : CG_DISK_AS_SAVED);
    else
        cg_document_revert(self);
}

static void start_check(gpointer data)
{
    CgDocument *self = data;
    self->disk_timer = 0;
    if (!g_queue_is_empty(&self->saves)) {
        cg_document_check_disk(self);
        return;
    }
    Transfer *check = g_new(Transfer, 1);
    *check = (Transfer){g_file_get_path(self->file), .revision = ++self->disk_epoch};
    cg_in_background_cancellable(self, NULL, reread, follow_disk, check, free_transfer);
}

void cg_document_check_disk(CgDocument *self)
{
    g_clear_handle_id(&self->disk_timer, g_source_remove);
    if (self->file)
        self->disk_timer = g_timeout_add_once(DISK_SETTLES_MS, start_check, self);
}

CgDiskState cg_document_get_disk_state(CgDocument *self)
{
    return self->disk_state;
}

void cg_document_keep_text(CgDocument *self)
{
    set_disk_state(self, CG_DISK_AS_SAVED);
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
static void write_with_versions(gpointer data)
{
    Transfer *save = data;
    g_autoptr(GFile) file = g_file_new_for_path(save->path);
    if (is_bundled(file) && g_file_query_exists(file, NULL)) {
        cg_fail(&save->error, CG_ERROR_INPUT, _("%s: bundled warriors are never overwritten"),
                save->path);
        return;
    }
    g_autofree char *replaced = g_file_test(save->path, G_FILE_TEST_IS_REGULAR)
                                    ? cg_source_read(save->path, NULL, NULL)
                                    : NULL;
    if (replaced)
        cg_keep_version(save->store, save->path, replaced, &save->store_error);
    if (cg_source_write(save->path, save->source, &save->format, &save->error) &&
        !save->store_error)
        cg_store_record_version(save->store, save->path, save->source, &save->store_error);
}

static void start_next_save(CgDocument *self);

static void finish_save(gpointer owner, gpointer data)
{
    CgDocument *self = owner;
    const Transfer *save = g_queue_pop_head(&self->saves);
    if (!g_queue_is_empty(&self->saves))
        start_next_save(self);
    if (!save->error) {
        self->format.padded = FALSE;
        set_path(self, save->path);
        self->is_gone = FALSE;
        set_saved_source(self, save->source);
        set_disk_state(self, CG_DISK_AS_SAVED);
        gtk_text_buffer_set_modified(GTK_TEXT_BUFFER(self->buffer),
                                     save->revision != self->revision);
    }
    save->saved(self, save->error, save->store_error, save->user_data);
}

static void start_next_save(CgDocument *self)
{
    cg_in_background(self, write_with_versions, finish_save, g_queue_peek_head(&self->saves),
                     free_transfer);
}

void cg_document_save(CgDocument *self, GFile *file, CgStore *store, CgDocumentSaved saved,
                      gpointer user_data)
{
    Transfer *save = g_new(Transfer, 1);
    *save = (Transfer){
        g_file_get_path(file), cg_document_dup_source(self),   self->format, self->revision,
        cg_store_ref(store),   .document = g_object_ref(self), saved,        user_data};
    self->disk_epoch++;
    g_queue_push_tail(&self->saves, save);
    if (self->saves.length == 1)
        start_next_save(self);
}

const char *cg_document_get_saved_source(CgDocument *self)
{
    return self->saved_source;
}
