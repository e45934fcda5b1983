#include "measure/roster.h"

#include "asm/source-file.h"
#include "base/error.h"
#include "base/paths.h"

#include <glib/gi18n.h>

void cg_entrant_clear(CgEntrant *entrant)
{
    g_free(entrant->file);
    g_free(entrant->group);
    g_free(entrant->source);
    g_free(entrant->problem);
}

static void unref_entrant(gpointer entrant)
{
    g_atomic_rc_box_release_full(entrant, (GDestroyNotify)cg_entrant_clear);
}

void cg_roster_init(CgRoster *roster)
{
    roster->paths = g_ptr_array_new_with_free_func(g_free);
    roster->entrants = g_ptr_array_new_with_free_func(unref_entrant);
}

void cg_roster_clear(CgRoster *roster)
{
    g_clear_pointer(&roster->paths, g_ptr_array_unref);
    g_clear_pointer(&roster->entrants, g_ptr_array_unref);
}

static char *folder_name(const char *file)
{
    g_autofree char *absolute = g_canonicalize_filename(file, NULL);
    g_autofree char *folder = g_path_get_dirname(absolute);
    return g_filename_display_basename(folder);
}

void cg_roster_add_entrant(CgRoster *roster, const CgEntrant *entrant)
{
    CgEntrant *copy = g_atomic_rc_box_new0(CgEntrant);
    copy->file = g_strdup(entrant->file);
    copy->group = entrant->group ? g_strdup(entrant->group) : folder_name(entrant->file);
    copy->source = g_strdup(entrant->source);
    copy->problem = g_strdup(entrant->problem);
    copy->found_in_folder = entrant->found_in_folder;
    g_ptr_array_add(roster->entrants, copy);
}

void cg_roster_add_source(CgRoster *roster, const char *file, const char *source)
{
    g_ptr_array_add(roster->paths, g_strdup(file));
    cg_roster_add_entrant(roster, &(CgEntrant){.file = (char *)file, .source = (char *)source});
}

void cg_roster_add_all(CgRoster *roster, const CgRoster *other)
{
    for (guint i = 0; i < other->paths->len; i++)
        g_ptr_array_add(roster->paths, g_strdup(g_ptr_array_index(other->paths, i)));
    for (guint i = 0; i < other->entrants->len; i++)
        g_ptr_array_add(roster->entrants,
                        g_atomic_rc_box_acquire(g_ptr_array_index(other->entrants, i)));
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

static void add_found(CgRoster *roster, char *path, char *source, const GError *problem)
{
    cg_roster_add_entrant(roster, &(CgEntrant){.file = path,
                                               .source = source,
                                               .problem = problem ? problem->message : NULL,
                                               .found_in_folder = TRUE});
}

/* @visited keeps a link to a parent folder from leading in circles. */
static gboolean add_folder(CgRoster *roster, const char *folder, GHashTable *visited,
                           GError **error)
{
    char *real = realpath(folder, NULL);
    if (real && !g_hash_table_add(visited, real))
        return TRUE;
    g_autoptr(GPtrArray) paths = list_folder(folder, error);
    for (guint i = 0; paths && i < paths->len && roster->entrants->len <= CG_MAX_ENTRANTS; i++) {
        char *path = g_ptr_array_index(paths, i);
        g_autoptr(GError) problem = NULL;
        if (g_file_test(path, G_FILE_TEST_IS_DIR)) {
            if (!add_folder(roster, path, visited, &problem))
                add_found(roster, path, NULL, problem);
        } else if (g_file_test(path, G_FILE_TEST_IS_REGULAR) ||
                   !g_file_test(path, G_FILE_TEST_EXISTS)) {
            g_autofree char *source = cg_source_read(path, NULL, &problem);
            add_found(roster, path, source, problem);
        }
    }
    return paths != NULL;
}

gboolean cg_roster_add_path(CgRoster *roster, const char *path, GError **error)
{
    if (!g_file_test(path, G_FILE_TEST_IS_DIR)) {
        g_autofree char *source = cg_source_read(path, NULL, error);
        if (source)
            cg_roster_add_source(roster, path, source);
        return source != NULL;
    }

    guint before = roster->entrants->len;
    g_autoptr(GHashTable) visited = g_hash_table_new_full(g_str_hash, g_str_equal, free, NULL);
    if (!add_folder(roster, path, visited, error))
        return FALSE;
    if (roster->entrants->len == before)
        return cg_fail(error, CG_ERROR_INPUT, _("%s: the folder holds no files"), path);
    if (roster->entrants->len > CG_MAX_ENTRANTS) {
        g_ptr_array_set_size(roster->entrants, (int)before);
        return cg_fail(error, CG_ERROR_INPUT, _("%s: too many files; the limit is %d"), path,
                       CG_MAX_ENTRANTS);
    }
    g_ptr_array_add(roster->paths, g_strdup(path));
    return TRUE;
}

char *cg_bundled_field_path(void)
{
    return cg_bundled_path("warriors/field");
}
