#include "app/document/workspace.h"

#include "app/document/recent.h"
#include "app/widgets/background.h"
#include "app/widgets/widgets.h"
#include "base/error.h"
#include "experiment/bundled-field.h"
#include "store/hill-experiments.h"

#include <glib/gi18n.h>

struct _CgWorkspace {
    GObject parent;
    GSettings *settings;
    CgStore *store;
    GListStore *documents;
    CgDocument *current; /* owned by the list */
    GQueue to_open; /* GFile; the head is being read, so that files appear in the order named */

    CgSourceList *field;
    char *field_folder;
    char *bundled_folder; /* NULL unless the player wants the bundled field */
    CgStoredHill *field_hill;
    char *hill_in_play;
    GCancellable *reading_field;

    CgResult *profile;
    char *profiled_source;
};

G_DEFINE_FINAL_TYPE(CgWorkspace, cg_workspace, G_TYPE_OBJECT)

enum {
    PROP_CURRENT = 1
};

static CgSourceList *new_sources(void)
{
    CgSourceList *sources = g_new0(CgSourceList, 1);
    cg_source_list_init(sources);
    return sources;
}

static void free_sources(gpointer sources)
{
    cg_source_list_clear(sources);
    g_free(sources);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_object(value, CG_WORKSPACE(object)->current);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    cg_workspace_set_current(CG_WORKSPACE(object), g_value_get_object(value));
}

static void finalize(GObject *object)
{
    CgWorkspace *self = CG_WORKSPACE(object);
    g_queue_clear_full(&self->to_open, g_object_unref);
    g_clear_object(&self->settings);
    cg_store_unref(self->store);
    g_clear_object(&self->documents);
    free_sources(self->field);
    g_free(self->field_folder);
    g_free(self->bundled_folder);
    g_clear_pointer(&self->profile, cg_result_unref);
    g_free(self->profiled_source);
    g_clear_pointer(&self->field_hill, cg_stored_hill_free);
    g_free(self->hill_in_play);
    G_OBJECT_CLASS(cg_workspace_parent_class)->finalize(object);
}

static void cg_workspace_class_init(CgWorkspaceClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->get_property = get_property;
    object_class->set_property = set_property;
    object_class->finalize = finalize;
    g_object_class_install_property(
        object_class, PROP_CURRENT,
        g_param_spec_object("current", NULL, NULL, CG_TYPE_DOCUMENT,
                            G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS));
    g_signal_new("opened", CG_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
    g_signal_new("field-changed", CG_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    g_signal_new("hill-played", CG_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    g_signal_new("propose-measurement", CG_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_POINTER);
    g_signal_new("start-measurement", CG_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_POINTER);
    g_signal_new("profile-changed", CG_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    g_signal_new("change-measured", CG_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_POINTER);
    g_signal_new("message", CG_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 1, G_TYPE_STRING);
}

static void cg_workspace_init(CgWorkspace *self)
{
    self->documents = g_list_store_new(CG_TYPE_DOCUMENT);
    self->field = new_sources();
}

CgPmars cg_workspace_get_pmars(CgWorkspace *self)
{
    g_autofree char *chosen = g_settings_get_string(self->settings, "pmars");
    CgPmars pmars;
    cg_pmars_choose(*chosen ? chosen : NULL, &pmars, NULL);
    return pmars;
}

static void hand_out_pmars(CgWorkspace *self)
{
    for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(self->documents)); i++) {
        g_autoptr(CgDocument) document = g_list_model_get_item(G_LIST_MODEL(self->documents), i);
        cg_document_set_pmars(document, cg_workspace_get_pmars(self));
    }
}

CgWorkspace *cg_workspace_new(GSettings *settings, CgStore *store)
{
    CgWorkspace *self = g_object_new(CG_TYPE_WORKSPACE, NULL);
    self->settings = g_object_ref(settings);
    self->store = cg_store_ref(store);
    cg_connect(settings, "changed::pmars", hand_out_pmars, self);
    cg_connect(self->documents, "items-changed", hand_out_pmars, self);
    g_autofree char *path = NULL;
    g_settings_get(settings, "field-folder", "^ay", &path);
    g_autoptr(GFile) folder = *path ? g_file_new_for_path(path) : NULL;
    g_autofree char *hill = g_settings_get_string(settings, "field-hill");
    if (*hill)
        cg_workspace_choose_hill(self, hill);
    else
        cg_workspace_choose_field(self, folder);
    return self;
}

GSettings *cg_workspace_get_settings(CgWorkspace *self)
{
    return self->settings;
}

CgStore *cg_workspace_get_store(CgWorkspace *self)
{
    return self->store;
}

CgResources cg_workspace_get_resources(CgWorkspace *self)
{
    return (CgResources){g_settings_get_uint(self->settings, "threads"),
                         cg_store_rounds(self->store),
                         cg_store_history(self->store),
                         .classes = cg_store_classes(self->store),
                         .hills = cg_store_hills(self->store),
                         .shows_stored = TRUE,
                         .device = g_settings_get_boolean(self->settings, "use-gpu")
                                       ? CG_DEVICE_AUTO
                                       : CG_DEVICE_CPU};
}

void cg_workspace_set_profile(CgWorkspace *self, const CgResult *profile, const char *source)
{
    if (profile == self->profile)
        return;
    g_clear_pointer(&self->profile, cg_result_unref);
    self->profile = profile ? cg_result_ref(profile) : NULL;
    g_free(self->profiled_source);
    self->profiled_source = g_strdup(source);
    g_signal_emit_by_name(self, "profile-changed");
}

const CgResult *cg_workspace_find_profile(CgWorkspace *self, const char *source)
{
    return g_strcmp0(source, self->profiled_source) == 0 ? self->profile : NULL;
}

CgResources cg_workspace_get_spare_resources(CgWorkspace *self)
{
    CgResources resources = cg_workspace_get_resources(self);
    resources.history = NULL;
    guint spare = MAX(g_get_num_processors(), 2) - 1;
    resources.n_threads = resources.n_threads ? MIN(resources.n_threads, spare) : spare;
    return resources;
}

typedef struct {
    CgMeasurement *measurement;
    CgStore *store;
} Leftover;

static void wind_up(gpointer data)
{
    Leftover *leftover = data;
    cg_measurement_free(leftover->measurement);
    cg_store_unref(leftover->store);
}

void cg_workspace_abandon(CgWorkspace *self, CgMeasurement *measurement)
{
    if (!measurement)
        return;
    cg_measurement_stop(measurement);
    Leftover *leftover = g_new(Leftover, 1);
    *leftover = (Leftover){measurement, cg_store_ref(self->store)};
    cg_in_background(NULL, wind_up, NULL, leftover, g_free);
}

GListModel *cg_workspace_get_documents(CgWorkspace *self)
{
    return G_LIST_MODEL(self->documents);
}

CgDocument *cg_workspace_get_current(CgWorkspace *self)
{
    return self->current;
}

static void follow_current_hill(CgWorkspace *self)
{
    g_autofree char *fitting = cg_workspace_dup_bundled_folder(self);
    if (self->bundled_folder && !g_str_equal(self->bundled_folder, fitting))
        cg_workspace_choose_field(self, NULL);
}

void cg_workspace_set_current(CgWorkspace *self, CgDocument *document)
{
    if (self->current == document ||
        (document && !g_list_store_find(self->documents, document, NULL)))
        return;
    self->current = document;
    if (document) {
        g_signal_handlers_disconnect_by_func(document, follow_current_hill, self);
        cg_connect(document, "assembled", follow_current_hill, self);
        follow_current_hill(self);
    }
    g_object_notify(G_OBJECT(self), "current");
}

void cg_workspace_cycle_current(CgWorkspace *self, int step)
{
    guint position, n = g_list_model_get_n_items(G_LIST_MODEL(self->documents));
    if (!self->current || !g_list_store_find(self->documents, self->current, &position))
        return;
    g_autoptr(CgDocument) document =
        g_list_model_get_item(G_LIST_MODEL(self->documents), (position + n + step) % n);
    cg_workspace_set_current(self, document);
}

void cg_workspace_present(CgWorkspace *self, CgDocument *document)
{
    if (!g_list_store_find(self->documents, document, NULL))
        g_list_store_append(self->documents, document);
    cg_workspace_set_current(self, document);
    g_signal_emit_by_name(self, "opened");
}

CgDocument *cg_workspace_find(CgWorkspace *self, GFile *file)
{
    for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(self->documents)); i++) {
        g_autoptr(CgDocument) document = g_list_model_get_item(G_LIST_MODEL(self->documents), i);
        if (cg_document_get_file(document) && g_file_equal(cg_document_get_file(document), file))
            return document;
    }
    return NULL;
}

/* What a worker reads: a warrior's source, or a field. */
typedef struct {
    GFile *file;
    gboolean is_bundled;
    char *source;
    CgSourceFormat format;
    CgSourceList *field;
    CgStore *store; /* these three are for a hill */
    char *hill_name;
    CgStoredHill *hill;
    GError *error;
} Reading;

static Reading *reading_new(GFile *file)
{
    Reading *reading = g_new0(Reading, 1);
    g_set_object(&reading->file, file);
    return reading;
}

static void free_reading(gpointer data)
{
    Reading *reading = data;
    g_clear_object(&reading->file);
    g_free(reading->source);
    g_clear_pointer(&reading->field, free_sources);
    g_clear_pointer(&reading->store, cg_store_unref);
    g_free(reading->hill_name);
    g_clear_pointer(&reading->hill, cg_stored_hill_free);
    g_clear_error(&reading->error);
    g_free(reading);
}

static void read_warrior(gpointer data)
{
    Reading *reading = data;
    g_autofree char *path = g_file_get_path(reading->file);
    g_autofree char *name = g_file_get_parse_name(reading->file);
    if (path)
        reading->source = cg_document_read(path, &reading->format, &reading->error);
    else
        cg_fail(&reading->error, CG_ERROR_INPUT, _("%s: only files on this computer can be opened"),
                name);
}

static void open_next(CgWorkspace *self);

static void take_warrior(gpointer owner, gpointer data)
{
    CgWorkspace *self = owner;
    const Reading *reading = data;
    g_autoptr(GFile) file = g_queue_pop_head(&self->to_open);
    if (!g_queue_is_empty(&self->to_open))
        open_next(self);

    g_autoptr(CgDocument) document =
        reading->source
            ? cg_document_new_for_file(g_file_peek_path(file), reading->source, &reading->format)
            : NULL;
    CgDocument *twin = cg_workspace_find(self, file);
    if (twin || document) {
        cg_workspace_present(self, twin ? twin : document);
        cg_recent_add(self->settings, self->current);
    } else if (g_error_matches(reading->error, G_IO_ERROR, G_IO_ERROR_IS_DIRECTORY)) {
        cg_workspace_choose_field(self, file);
    } else {
        cg_recent_remove(self->settings, file);
        cg_workspace_show_message(self, "%s", reading->error->message);
    }
}

static void open_next(CgWorkspace *self)
{
    cg_in_background_cancellable(self, NULL, read_warrior, take_warrior,
                                 reading_new(g_queue_peek_head(&self->to_open)), free_reading);
}

void cg_workspace_open(CgWorkspace *self, GFile *file)
{
    CgDocument *document = cg_workspace_find(self, file);
    if (document) {
        cg_workspace_present(self, document);
        return;
    }
    g_queue_push_tail(&self->to_open, g_object_ref(file));
    if (self->to_open.length == 1)
        open_next(self);
}

void cg_workspace_open_copy(CgWorkspace *self, const CgSource *source)
{
    g_autofree char *name = g_filename_display_basename(source->file);
    g_autoptr(CgDocument) document = cg_document_new(name, source->text);
    cg_workspace_present(self, document);
}

/* Also once it is saved under that title, so that a second warrior is not saved over it. */
static gboolean have_same_title(gconstpointer document, gconstpointer unused, gpointer title)
{
    const char *own = cg_document_get_title((CgDocument *)document);
    g_autofree char *saved = g_strconcat(title, ".red", NULL);
    return g_str_equal(own, title) || g_str_equal(own, saved);
}

char *cg_workspace_dup_new_title(CgWorkspace *self)
{
    for (guint number = 1;; number++) {
        g_autofree char *title = g_strdup_printf(_("Untitled %u"), number);
        if (!self->current || !g_list_store_find_with_equal_func_full(
                                  self->documents, self->current, have_same_title, title, NULL))
            return g_steal_pointer(&title);
    }
}

void cg_workspace_close(CgWorkspace *self, CgDocument *document)
{
    guint position;
    if (!g_list_store_find(self->documents, document, &position))
        return;
    if (document == self->current) {
        g_autoptr(CgDocument) neighbour =
            g_list_model_get_item(G_LIST_MODEL(self->documents), position > 0 ? position - 1 : 1);
        cg_workspace_set_current(self, neighbour);
    }
    g_list_store_remove(self->documents, position);
}

const CgSourceList *cg_workspace_get_field(CgWorkspace *self)
{
    return self->field;
}

const char *cg_workspace_get_field_folder(CgWorkspace *self)
{
    return self->field_folder;
}

static void read_field(gpointer data)
{
    Reading *reading = data;
    g_autofree char *path = g_file_get_path(reading->file);
    reading->field = new_sources();
    cg_source_list_add_path(reading->field, path ? path : "", &reading->error);
}

static void take_field(gpointer owner, gpointer data)
{
    CgWorkspace *self = owner;
    Reading *reading = data;
    const char *folder =
        reading->file && !reading->is_bundled ? g_file_peek_path(reading->file) : NULL;
    if (reading->error) {
        cg_workspace_show_message(self, "%s", reading->error->message);
        if (!reading->is_bundled && !self->field_folder && !self->field_hill)
            cg_workspace_choose_field(self, NULL);
        return;
    }
    CgSourceList *old = self->field;
    self->field = g_steal_pointer(&reading->field);
    g_free(self->field_folder);
    self->field_folder = g_strdup(folder);
    g_settings_set(self->settings, "field-folder", "^ay", folder ? folder : "");
    g_clear_pointer(&self->field_hill, cg_stored_hill_free);
    self->field_hill = g_steal_pointer(&reading->hill);
    g_settings_set_string(self->settings, "field-hill",
                          reading->hill_name ? reading->hill_name : "");
    g_signal_emit_by_name(self, "field-changed");
    free_sources(old);
}

char *cg_workspace_dup_bundled_folder(CgWorkspace *self)
{
    CgRules rules = self->current ? cg_document_get_rules(self->current) : cg_hill_at(0)->rules;
    return cg_bundled_field_path(&rules);
}

void cg_workspace_choose_field(CgWorkspace *self, GFile *folder)
{
    g_free(self->bundled_folder);
    self->bundled_folder = folder ? NULL : cg_workspace_dup_bundled_folder(self);
    g_autoptr(GFile) bundled = folder ? NULL : g_file_new_for_path(self->bundled_folder);
    Reading *reading = reading_new(folder ? folder : bundled);
    reading->is_bundled = !folder;
    cg_in_background_cancellable(self, &self->reading_field, read_field, take_field, reading,
                                 free_reading);
}

static void read_hill(gpointer data)
{
    Reading *reading = data;
    reading->hill = cg_store_load_hill(reading->store, reading->hill_name, &reading->error);
    reading->field = new_sources();
    g_ptr_array_add(reading->field->paths, cg_hill_path(reading->hill_name, NULL));
    if (reading->hill)
        cg_source_list_add_all(reading->field, &reading->hill->warriors);
}

void cg_workspace_choose_hill(CgWorkspace *self, const char *name)
{
    g_clear_pointer(&self->bundled_folder, g_free);
    Reading *reading = reading_new(NULL);
    reading->store = cg_store_ref(self->store);
    reading->hill_name = g_strdup(name);
    cg_in_background_cancellable(self, &self->reading_field, read_hill, take_field, reading,
                                 free_reading);
}

const CgStoredHill *cg_workspace_get_hill(CgWorkspace *self)
{
    return self->field_hill;
}

void cg_workspace_set_hill_in_play(CgWorkspace *self, const char *name)
{
    gboolean was_in_play = cg_workspace_is_hill_in_play(self);
    g_free(self->hill_in_play);
    self->hill_in_play = g_strdup(name);
    if (was_in_play && !cg_workspace_is_hill_in_play(self))
        g_signal_emit_by_name(self, "hill-played");
}

gboolean cg_workspace_is_hill_in_play(CgWorkspace *self)
{
    return self->field_hill && g_strcmp0(self->field_hill->name, self->hill_in_play) == 0;
}

void cg_workspace_show_message(CgWorkspace *self, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *valid = g_utf8_make_valid(message, -1);
    g_signal_emit_by_name(self, "message", valid);
}
