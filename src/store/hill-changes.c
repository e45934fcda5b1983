#include "store/hill-changes.h"

#include "asm/source-file.h"
#include "base/error.h"
#include "experiment/warrior-list.h"
#include "studies/hill/hill.h"

#include <errno.h>
#include <glib/gi18n.h>

static GHashTable *new_set_of_files(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

/* Adds to @taken, and returns, @file or else the first of "stone-2.red", "stone-3.red"… that is
 * free. */
static const char *take_file(GHashTable *taken, const char *file)
{
    const char *dot = strrchr(file, '.');
    const char *ending = dot && !strchr(dot, G_DIR_SEPARATOR) ? dot : file + strlen(file);
    char *free_file = g_strdup(file);
    for (guint n = 2; g_hash_table_contains(taken, free_file); n++) {
        g_free(free_file);
        free_file = g_strdup_printf("%.*s-%u%s", (int)(ending - file), file, n, ending);
    }
    g_hash_table_add(taken, free_file);
    return free_file;
}

static GHashTable *files_of(const CgStoredHill *hill)
{
    GHashTable *files = new_set_of_files();
    for (guint i = 0; i < hill->warriors.items->len; i++)
        take_file(files, ((const CgSource *)g_ptr_array_index(hill->warriors.items, i))->file);
    return files;
}

static void add_source(CgStoredHill *hill, GHashTable *files, const CgSource *source)
{
    cg_source_list_add(&hill->warriors, &(CgSource){.file = (char *)take_file(files, source->file),
                                                    .group = source->group,
                                                    .text = source->text,
                                                    .found_in_folder = TRUE});
}

static gboolean check_count(guint n_warriors, GError **error)
{
    return n_warriors <= CG_MAX_HILL_WARRIORS ||
           cg_fail(error, CG_ERROR_INPUT, _("A hill holds at most %d warriors, not %u"),
                   CG_MAX_HILL_WARRIORS, n_warriors);
}

static CgWarriorList *assemble_newcomers(const CgStoredHill *hill, const CgSourceList *sources,
                                         GCancellable *cancellable, GError **error)
{
    g_autoptr(GError) fault = NULL;
    CgWarriorList *list =
        cg_warrior_list_new(sources, &hill->rules, CG_KEEP_TWINS, cancellable, &fault);
    if (!list)
        g_set_error(error, fault->domain, fault->code,
                    _("This does not fit the rules of the hill “%s”:\n%s"), hill->name,
                    fault->message);
    return list;
}

gboolean cg_stored_hill_check_fit(const CgStoredHill *hill, const CgSourceList *sources,
                                  GError **error)
{
    g_autoptr(CgWarriorList) list = assemble_newcomers(hill, sources, NULL, error);
    return list != NULL;
}

gboolean cg_stored_hill_add(CgStoredHill *hill, const CgSourceList *sources, GPtrArray *remarks,
                            GCancellable *cancellable, GError **error)
{
    g_autoptr(CgWarriorList) newcomers = assemble_newcomers(hill, sources, cancellable, error);
    if (!newcomers || !check_count(hill->warriors.items->len + newcomers->items->len, error))
        return FALSE;
    g_autoptr(CgWarriorList) members =
        cg_warrior_list_new(&hill->warriors, &hill->rules, CG_KEEP_TWINS, cancellable, error);
    if (!members)
        return FALSE;
    for (guint i = 0; i < newcomers->left_out->len; i++)
        g_ptr_array_add(remarks,
                        g_strdup_printf(_("A file was left out. %s"),
                                        g_array_index(newcomers->left_out, CgLeftOut, i).reason));

    g_autoptr(GHashTable) files = files_of(hill);
    g_autoptr(GHashTable) programs = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < members->items->len; i++)
        g_hash_table_insert(programs, (char *)cg_warrior_list_at(members, i)->digest,
                            cg_warrior_list_at(members, i)->source->file);
    guint before = hill->warriors.items->len;
    for (guint i = 0; i < newcomers->items->len; i++) {
        const CgNamedWarrior *newcomer = cg_warrior_list_at(newcomers, i);
        const char *twin = g_hash_table_lookup(programs, newcomer->digest);
        if (twin) {
            g_ptr_array_add(remarks,
                            g_strdup_printf(_("%s: the hill has this program already, as %s"),
                                            newcomer->source->file, twin));
            continue;
        }
        g_hash_table_insert(programs, (char *)newcomer->digest, newcomer->source->file);
        add_source(hill, files, newcomer->source);
    }
    if (hill->warriors.items->len > before || remarks->len == 0)
        return TRUE;
    return cg_fail(error, CG_ERROR_INPUT, _("There is nothing new to add. %s"),
                   (const char *)g_ptr_array_index(remarks, remarks->len - 1));
}

static void find_by_name(const CgStoredHill *hill, const char *name, GPtrArray *found)
{
    g_autoptr(CgWarriorList) members =
        cg_warrior_list_new(&hill->warriors, &hill->rules, CG_KEEP_TWINS, NULL, NULL);
    for (guint i = 0; members && i < members->items->len; i++) {
        const CgNamedWarrior *member = cg_warrior_list_at(members, i);
        g_autofree char *own_name = g_strstrip(g_strdup(member->image->name));
        if (g_str_equal(member->name, name) || g_str_equal(own_name, name))
            g_ptr_array_add(found, (gpointer)member->source);
    }
}

const CgSource *cg_stored_hill_find(const CgStoredHill *hill, const char *name, GError **error)
{
    g_autoptr(GPtrArray) found = g_ptr_array_new();
    g_autofree char *wanted = g_path_get_basename(name);
    for (guint i = 0; i < hill->warriors.items->len; i++) {
        CgSource *source = g_ptr_array_index(hill->warriors.items, i);
        g_autofree char *last_part = g_path_get_basename(source->file);
        if (g_str_equal(source->file, name))
            return source;
        if (g_str_equal(last_part, wanted))
            g_ptr_array_add(found, source);
    }
    if (found->len == 0)
        find_by_name(hill, name, found);
    const CgSource *const *sources = (const CgSource *const *)found->pdata;
    if (found->len == 0)
        cg_fail(error, CG_ERROR_INPUT, _("The hill “%s” has no warrior “%s”"), hill->name, name);
    else if (found->len > 1)
        cg_fail(error, CG_ERROR_INPUT,
                _("“%s” could be several warriors, such as %s and %s. Name the file."), name,
                sources[0]->file, sources[1]->file);
    return found->len == 1 ? sources[0] : NULL;
}

void cg_stored_hill_remove(CgStoredHill *hill, const char *file)
{
    for (guint i = 0; i < hill->warriors.items->len; i++) {
        const CgSource *source = g_ptr_array_index(hill->warriors.items, i);
        if (g_str_equal(source->file, file)) {
            g_ptr_array_remove_index(hill->warriors.items, i);
            return;
        }
    }
}

void cg_stored_hill_trim(CgStoredHill *hill, const CgResult *standings, GPtrArray *pushed_off)
{
    g_autoptr(GPtrArray) files = g_ptr_array_new();
    for (guint row = hill->size; hill->size > 0 && row < cg_standings_count(standings); row++) {
        CgStanding standing = cg_standings_at(standings, row);
        if (standing.is_challenger)
            continue;
        g_ptr_array_add(pushed_off, g_strdup(standing.name));
        g_ptr_array_add(
            files, ((CgSource *)g_ptr_array_index(hill->warriors.items, standing.entry))->file);
    }
    for (guint i = 0; i < files->len; i++)
        cg_stored_hill_remove(hill, g_ptr_array_index(files, i));
}

gboolean cg_stored_hill_has_room(const CgStoredHill *hill, const CgResult *challenge)
{
    return hill->size == 0 || cg_challenge_place(challenge).place <= hill->size;
}

gboolean cg_stored_hill_submit(CgStoredHill *hill, const CgSource *challenger,
                               const CgResult *challenge, GPtrArray *pushed_off, GError **error)
{
    const char *twin = cg_challenge_twin(challenge);
    if (twin)
        return cg_fail(error, CG_ERROR_INPUT, _("%s: the hill has this program already, as %s"),
                       challenger->file, twin);
    if (!check_count(hill->warriors.items->len + 1, error))
        return FALSE;
    g_autoptr(GHashTable) files = files_of(hill);
    cg_stored_hill_trim(hill, challenge, pushed_off);
    add_source(hill, files, challenger);
    return TRUE;
}

gboolean cg_stored_hill_export(const CgStoredHill *hill, const char *folder, GError **error)
{
    const GPtrArray *sources = hill->warriors.items;
    g_autoptr(GHashTable) names = new_set_of_files();
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < sources->len; i++) {
        const CgSource *source = g_ptr_array_index(sources, i);
        g_autofree char *name = g_path_get_basename(source->file);
        g_autofree char *path = g_build_filename(folder, take_file(names, name), NULL);
        gboolean exists = g_file_test(path, G_FILE_TEST_EXISTS);
        g_autofree char *present =
            g_file_test(path, G_FILE_TEST_IS_REGULAR) ? cg_source_read(path, NULL, NULL) : NULL;
        if (exists && g_strcmp0(present, source->text) != 0)
            return cg_fail(error, CG_ERROR_FAILED,
                           _("%s: this file holds something else, so nothing was exported. Choose "
                             "another folder."),
                           path);
        g_ptr_array_add(paths, exists ? NULL : g_steal_pointer(&path));
    }
    if (g_mkdir_with_parents(folder, 0777) != 0)
        return cg_fail(error, CG_ERROR_FAILED, _("%s: the folder cannot be made: %s"), folder,
                       g_strerror(errno));
    for (guint i = 0; i < sources->len; i++) {
        const CgSource *source = g_ptr_array_index(sources, i);
        const char *path = g_ptr_array_index(paths, i);
        if (path && !cg_source_write(path, source->text, &(CgSourceFormat){0}, error))
            return FALSE;
    }
    return TRUE;
}

CgValue *cg_describe_pushed_off(const GPtrArray *pushed_off)
{
    CgValue *name = cg_text(g_ptr_array_index(pushed_off, 0));
    if (pushed_off->len == 1)
        return cg_phrase("{name} is pushed off the hill.", "name", name);
    return cg_plural("{name} and {n} other are pushed off the hill.",
                     "{name} and {n} others are pushed off the hill.", pushed_off->len - 1, "name",
                     name);
}

CgValue *cg_describe_no_room(const CgStoredHill *hill)
{
    return cg_plural("It does not get onto the hill, which keeps only {n} warrior.",
                     "It does not get onto the hill, which keeps only the best {n}.", hill->size);
}

CgValue *cg_describe_export(const CgStoredHill *hill, const char *folder)
{
    return cg_plural("Exported {n} warrior to {folder}.", "Exported {n} warriors to {folder}.",
                     hill->warriors.items->len, "folder", cg_text(folder));
}
