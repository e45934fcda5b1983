#include "app/document/document-private.h"

#include "app/widgets/background.h"
#include "asm/claim.h"

/* Long enough that a word being typed is not marked as an error at every key. */
#define ASSEMBLY_DELAY_MS 200

G_DEFINE_FINAL_TYPE(CgDocument, cg_document, G_TYPE_OBJECT)

enum {
    PROP_TITLE = 1,
    PROP_FILE,
    PROP_MODIFIED,
    PROP_HAS_ERRORS
};

/* The document at one moment, for a worker thread. */
typedef struct {
    char *source;
    guint revision;
    CgPmars pmars;
    const CgHill *hill;
    CgAssembly *assembly;
} Snapshot;

static void free_snapshot(gpointer data)
{
    Snapshot *snapshot = data;
    g_free(snapshot->source);
    g_clear_pointer(&snapshot->assembly, cg_assembly_unref);
    g_free(snapshot);
}

static void assemble(gpointer data)
{
    Snapshot *snapshot = data;
    CgClaim claim = cg_source_claim(snapshot->source, snapshot->pmars);
    CgRules rules = cg_hill_rules(claim.hill, snapshot->pmars);
    snapshot->hill = claim.hill;
    snapshot->assembly = cg_assemble(snapshot->source, &rules);
    cg_claim_warn(&claim, snapshot->assembly);
}

static void start_assembly(gpointer data);

static void take_assembly(gpointer owner, gpointer data)
{
    CgDocument *self = owner;
    Snapshot *snapshot = data;
    if (snapshot->revision != self->revision) {
        if (!self->assembly_timer)
            start_assembly(self);
        return;
    }
    g_clear_pointer(&self->assembly, cg_assembly_unref);
    self->assembly = g_steal_pointer(&snapshot->assembly);
    self->assembled_revision = self->revision;
    self->hill = snapshot->hill;
    if (!self->is_gone && g_strcmp0(snapshot->source, self->saved_source) == 0)
        gtk_text_buffer_set_modified(GTK_TEXT_BUFFER(self->buffer), FALSE);
    cg_source_warn_of_format(&self->format, self->assembly->diagnostics);
    g_object_notify(G_OBJECT(self), "has-errors");
    g_signal_emit_by_name(self, "assembled");
}

static void start_assembly(gpointer data)
{
    CgDocument *self = data;
    self->assembly_timer = 0;
    if (self->assembling)
        return;
    Snapshot *snapshot = g_new(Snapshot, 1);
    *snapshot = (Snapshot){cg_document_dup_source(self), self->revision, self->pmars};
    cg_in_background_cancellable(self, &self->assembling, assemble, take_assembly, snapshot,
                                 free_snapshot);
}

static void note_edit(CgDocument *self)
{
    self->revision++;
    self->hill = NULL;
    g_clear_handle_id(&self->assembly_timer, g_source_remove);
    self->assembly_timer = g_timeout_add_once(ASSEMBLY_DELAY_MS, start_assembly, self);
}

static void notify_modified(GObject *self)
{
    g_object_notify(self, "modified");
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    CgDocument *self = CG_DOCUMENT(object);
    switch (id) {
    case PROP_TITLE:
        g_value_set_string(value, self->title);
        break;
    case PROP_FILE:
        g_value_set_object(value, self->file);
        break;
    case PROP_MODIFIED:
        g_value_set_boolean(value, cg_document_is_modified(self));
        break;
    case PROP_HAS_ERRORS:
        g_value_set_boolean(value, self->assembly && !self->assembly->warrior);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
    }
}

static void finalize(GObject *object)
{
    CgDocument *self = CG_DOCUMENT(object);
    g_clear_handle_id(&self->assembly_timer, g_source_remove);
    g_clear_handle_id(&self->disk_timer, g_source_remove);
    g_clear_object(&self->monitor);
    g_clear_pointer(&self->assembly, cg_assembly_unref);
    g_clear_object(&self->buffer);
    g_clear_object(&self->file);
    g_free(self->title);
    g_free(self->saved_source);
    G_OBJECT_CLASS(cg_document_parent_class)->finalize(object);
}

static void cg_document_class_init(CgDocumentClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
    object_class->get_property = get_property;
    object_class->finalize = finalize;
    g_object_class_install_property(object_class, PROP_TITLE,
                                    g_param_spec_string("title", NULL, NULL, NULL, flags));
    g_object_class_install_property(object_class, PROP_FILE,
                                    g_param_spec_object("file", NULL, NULL, G_TYPE_FILE, flags));
    g_object_class_install_property(object_class, PROP_MODIFIED,
                                    g_param_spec_boolean("modified", NULL, NULL, FALSE, flags));
    g_object_class_install_property(object_class, PROP_HAS_ERRORS,
                                    g_param_spec_boolean("has-errors", NULL, NULL, FALSE, flags));
    static const char *const signals[] = {"assembled", "saved-source-changed",
                                          "disk-state-changed"};
    for (guint i = 0; i < G_N_ELEMENTS(signals); i++)
        g_signal_new(signals[i], CG_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                     G_TYPE_NONE, 0);
}

static void cg_document_init(CgDocument *self)
{
    self->buffer = gtk_source_buffer_new(NULL);
    self->pmars = CG_PMARS_0_9_5;
}

CgDocument *cg_document_new(const char *title, const char *source)
{
    CgDocument *self = g_object_new(CG_TYPE_DOCUMENT, NULL);
    GtkTextBuffer *buffer = GTK_TEXT_BUFFER(self->buffer);
    self->title = g_strdup(title);

    gtk_text_buffer_begin_irreversible_action(buffer);
    gtk_text_buffer_set_text(buffer, source, -1);
    gtk_text_buffer_end_irreversible_action(buffer);
    gtk_text_buffer_set_modified(buffer, FALSE);
    GtkTextIter start;
    gtk_text_buffer_get_start_iter(buffer, &start);
    gtk_text_buffer_place_cursor(buffer, &start);

    g_signal_connect_object(buffer, "changed", G_CALLBACK(note_edit), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(buffer, "modified-changed", G_CALLBACK(notify_modified), self,
                            G_CONNECT_SWAPPED);
    start_assembly(self);
    return self;
}

gboolean cg_document_is_modified(CgDocument *self)
{
    return gtk_text_buffer_get_modified(GTK_TEXT_BUFFER(self->buffer));
}

GtkSourceBuffer *cg_document_get_buffer(CgDocument *self)
{
    return self->buffer;
}

const char *cg_document_get_title(CgDocument *self)
{
    return self->title;
}

GFile *cg_document_get_file(CgDocument *self)
{
    return self->file;
}

char *cg_document_dup_path(CgDocument *self)
{
    return self->file ? g_file_get_path(self->file) : g_strdup(self->title);
}

static char *dup_text(CgDocument *self)
{
    GtkTextIter start, end;
    gtk_text_buffer_get_bounds(GTK_TEXT_BUFFER(self->buffer), &start, &end);
    return gtk_text_buffer_get_text(GTK_TEXT_BUFFER(self->buffer), &start, &end, TRUE);
}

char *cg_document_dup_source(CgDocument *self)
{
    /* Pasted text brings its own line ends. */
    char *source = dup_text(self);
    char *out = source;
    for (const char *in = source; *in; in++)
        if (in[0] != '\r')
            *out++ = in[0];
        else if (in[1] != '\n')
            *out++ = '\n';
    *out = '\0';
    return source;
}

/* Replaces the bytes from @from to @to of the buffer's @text, as one edit. */
static void replace_range(CgDocument *self, const char *text, gssize from, gssize to,
                          const char *replacement, gssize length)
{
    GtkTextBuffer *buffer = GTK_TEXT_BUFFER(self->buffer);
    GtkTextIter start, end;
    gtk_text_buffer_get_iter_at_offset(buffer, &start, (int)g_utf8_strlen(text, from));
    gtk_text_buffer_get_iter_at_offset(buffer, &end, (int)g_utf8_strlen(text, to));
    gtk_text_buffer_begin_user_action(buffer);
    gtk_text_buffer_delete(buffer, &start, &end);
    gtk_text_buffer_insert(buffer, &start, replacement, (int)length);
    gtk_text_buffer_end_user_action(buffer);
}

static gboolean is_inside_character(char byte)
{
    return (byte & 0xC0) == 0x80;
}

void cg_document_replace_source(CgDocument *self, const char *source)
{
    g_autofree char *text = dup_text(self);
    if (g_str_equal(text, source))
        return;
    gssize from = 0, old_end = (gssize)strlen(text), new_end = (gssize)strlen(source);
    while (text[from] == source[from])
        from++;
    while (is_inside_character(text[from]))
        from--;
    while (old_end > from && new_end > from && text[old_end - 1] == source[new_end - 1]) {
        old_end--;
        new_end--;
    }
    while (is_inside_character(text[old_end])) {
        old_end++;
        new_end++;
    }

    GtkTextBuffer *buffer = GTK_TEXT_BUFFER(self->buffer);
    GtkTextIter cursor;
    gtk_text_buffer_get_iter_at_mark(buffer, &cursor, gtk_text_buffer_get_insert(buffer));
    int line = gtk_text_iter_get_line(&cursor), column = gtk_text_iter_get_line_offset(&cursor);
    replace_range(self, text, from, old_end, source + from, new_end - from);
    gtk_text_buffer_get_iter_at_line_offset(buffer, &cursor, line, column);
    gtk_text_buffer_place_cursor(buffer, &cursor);
}

const CgHill *cg_document_get_hill(CgDocument *self)
{
    if (!self->hill) {
        g_autofree char *source = cg_document_dup_source(self);
        self->hill = cg_source_claim(source, self->pmars).hill;
    }
    return self->hill;
}

CgRules cg_document_get_rules(CgDocument *self)
{
    return cg_hill_rules(cg_document_get_hill(self), self->pmars);
}

void cg_document_set_pmars(CgDocument *self, CgPmars pmars)
{
    if (self->pmars == pmars)
        return;
    self->pmars = pmars;
    note_edit(self);
}

void cg_document_set_hill(CgDocument *self, const CgHill *hill)
{
    if (cg_document_get_hill(self) == hill)
        return;
    g_autofree char *source = cg_document_dup_source(self);
    g_autofree char *moved = cg_source_with_hill(source, hill, self->pmars);
    cg_document_replace_source(self, moved);
}

CgAssembly *cg_document_get_assembly(CgDocument *self)
{
    return self->assembly;
}

gboolean cg_document_is_assembly_fresh(CgDocument *self)
{
    return self->assembly && self->assembled_revision == self->revision;
}
