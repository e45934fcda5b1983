#include "experiment/source-list.h"

#include "asm/source-file.h"
#include "base/error.h"

#include <glib/gi18n.h>

void cg_source_clear(CgSource *source)
{
    g_free(source->file);
    g_free(source->group);
    g_free(source->text);
    g_free(source->problem);
}

static void unref_source(gpointer source)
{
    g_atomic_rc_box_release_full(source, (GDestroyNotify)cg_source_clear);
}

void cg_source_list_init(CgSourceList *sources)
{
    sources->paths = g_ptr_array_new_with_free_func(g_free);
    sources->items = g_ptr_array_new_with_free_func(unref_source);
}

void cg_source_list_clear(CgSourceList *sources)
{
    g_clear_pointer(&sources->paths, g_ptr_array_unref);
    g_clear_pointer(&sources->items, g_ptr_array_unref);
}

static char *folder_name(const char *file)
{
    g_autofree char *absolute = g_canonicalize_filename(file, NULL);
    g_autofree char *folder = g_path_get_dirname(absolute);
    return g_filename_display_basename(folder);
}

void cg_source_list_add(CgSourceList *sources, const CgSource *source)
{
    CgSource *copy = g_atomic_rc_box_new0(CgSource);
    copy->file = g_strdup(source->file);
    copy->group = source->group ? g_strdup(source->group) : folder_name(source->file);
    copy->text = g_strdup(source->text);
    copy->problem = g_strdup(source->problem);
    copy->found_in_folder = source->found_in_folder;
    g_ptr_array_add(sources->items, copy);
}

void cg_source_list_add_text(CgSourceList *sources, const char *file, const char *source)
{
    g_ptr_array_add(sources->paths, g_strdup(file));
    cg_source_list_add(sources, &(CgSource){.file = (char *)file, .text = (char *)source});
}

void cg_source_list_add_all(CgSourceList *sources, const CgSourceList *other)
{
    for (guint i = 0; i < other->paths->len; i++)
        g_ptr_array_add(sources->paths, g_strdup(g_ptr_array_index(other->paths, i)));
    for (guint i = 0; i < other->items->len; i++)
        g_ptr_array_add(sources->items,
                        g_atomic_rc_box_acquire(g_ptr_array_index(other->items, i)));
}

static int compare_names(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* In byte order, so that the order is the same in every locale. Editors' backups are left out. */
static GPtrArray *list_folder(const char *folder, GError **error)
{
    g_autoptr(GDir) dir = g_dir_open(folder, 0, error);
    if (!dir)
        return NULL;
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    for (const char *name = g_dir_read_name(dir); name; name = g_dir_read_name(dir))
        if (name[0] != '.' && !g_str_has_suffix(name, "~"))
            g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
    g_ptr_array_sort(paths, compare_names);
    return paths;
}

/* The reading of one folder that the user named. */
typedef struct {
    CgSourceList *sources;
    GHashTable *visited; /* keeps a link to a parent folder from leading in circles */
    gsize size;          /* of the sources so far */
} Walk;

static gboolean check_limits(const Walk *walk, const char *path, GError **error)
{
    if (walk->sources->items->len > CG_MAX_SOURCES)
        return cg_fail(error, CG_ERROR_INPUT, _("%s: too many files; the limit is %d"), path,
                       CG_MAX_SOURCES);
    if (walk->size > (gsize)CG_MAX_FOLDER_MEBIBYTES << 20)
        return cg_fail(error, CG_ERROR_INPUT,
                       _("%s: the folder holds more than the limit of %d MiB of text"), path,
                       CG_MAX_FOLDER_MEBIBYTES);
    return TRUE;
}

/* Opening a pipe or a device could wait for ever. A broken link gets the system's own reason. */
static char *read_found(const char *path, GError **error)
{
    if (g_file_test(path, G_FILE_TEST_IS_REGULAR) || !g_file_test(path, G_FILE_TEST_EXISTS))
        return cg_source_read(path, NULL, error);
    g_autofree char *name = g_filename_display_name(path);
    cg_fail(error, CG_ERROR_INPUT, _("%s: this is a pipe, a socket or a device, not a file"), name);
    return NULL;
}

static gboolean add_folder(Walk *walk, const char *folder, GError **error)
{
    char *real = realpath(folder, NULL);
    if (real && !g_hash_table_add(walk->visited, real))
        return TRUE;
    g_autoptr(GPtrArray) paths = list_folder(folder, error);
    for (guint i = 0; paths && i < paths->len && check_limits(walk, folder, NULL); i++) {
        char *path = g_ptr_array_index(paths, i);
        g_autoptr(GError) problem = NULL;
        g_autofree char *source = NULL;
        if (!g_file_test(path, G_FILE_TEST_IS_DIR))
            source = read_found(path, &problem);
        else if (add_folder(walk, path, &problem))
            continue;
        walk->size += source ? strlen(source) : 0;
        cg_source_list_add(walk->sources, &(CgSource){.file = path,
                                                      .text = source,
                                                      .problem = problem ? problem->message : NULL,
                                                      .found_in_folder = TRUE});
    }
    return paths != NULL;
}

gboolean cg_source_list_add_path(CgSourceList *sources, const char *path, GError **error)
{
    if (!g_file_test(path, G_FILE_TEST_IS_DIR)) {
        g_autofree char *source = cg_source_read(path, NULL, error);
        if (source)
            cg_source_list_add_text(sources, path, source);
        return source != NULL;
    }

    guint before = sources->items->len;
    g_autoptr(GHashTable) visited = g_hash_table_new_full(g_str_hash, g_str_equal, free, NULL);
    Walk walk = {sources, visited};
    if (!add_folder(&walk, path, error))
        return FALSE;
    if (sources->items->len == before)
        return cg_fail(error, CG_ERROR_INPUT, _("%s: the folder holds no files"), path);
    if (!check_limits(&walk, path, error)) {
        g_ptr_array_set_size(sources->items, (int)before);
        return FALSE;
    }
    g_ptr_array_add(sources->paths, g_strdup(path));
    return TRUE;
}
