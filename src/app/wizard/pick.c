#include "app/wizard/pick.h"

#include "experiment/bundled-field.h"
#include "result/value.h"
#include "store/hill-experiments.h"
#include "store/versions.h"

#include <glib/gi18n.h>

static CgPick *pick_new(void)
{
    CgPick *pick = g_new0(CgPick, 1);
    cg_source_list_init(&pick->sources);
    return pick;
}

CgPick *cg_pick_new_document(CgDocument *document)
{
    CgPick *pick = pick_new();
    pick->document = g_object_ref(document);
    return pick;
}

CgPick *cg_pick_new_field(CgWorkspace *workspace)
{
    CgPick *pick = pick_new();
    pick->workspace = g_object_ref(workspace);
    return pick;
}

static CgPick *read_hill(CgStore *store, const char *path, const CgResources *resources,
                         GError **error)
{
    GCancellable *cancellable = g_cancellable_get_current();
    g_autofree char *name = cg_hill_path_dup_name(path);
    g_autoptr(CgStoredHill) hill = cg_store_load_hill(store, name, error);
    if (!hill || (cg_hill_path_needs_standings(path) &&
                  !cg_store_settle_hill(store, hill, resources, cancellable, error)))
        return NULL;
    g_autoptr(CgPick) pick = pick_new();
    pick->hill_rules = g_memdup2(&hill->rules, sizeof hill->rules);
    return cg_store_add_hill_to_sources(store, &pick->sources, hill, path, cancellable, error)
               ? g_steal_pointer(&pick)
               : NULL;
}

const CgRules *cg_pick_get_hill_rules(const CgPick *pick)
{
    const CgStoredHill *field = pick->workspace ? cg_workspace_get_hill(pick->workspace) : NULL;
    return field ? &field->rules : pick->hill_rules;
}

CgPick *cg_pick_read(CgStore *store, const char *path, const CgResources *resources, GError **error)
{
    if (cg_is_hill_path(path))
        return read_hill(store, path, resources, error);
    g_autoptr(CgPick) pick = pick_new();
    gboolean read = cg_version_name_parse(path, &pick->past_file, &pick->version)
                        ? cg_store_add_version_to_sources(store, &pick->sources, pick->past_file,
                                                          pick->version, error)
                        : cg_source_list_add_path(&pick->sources, path, error);
    return read ? g_steal_pointer(&pick) : NULL;
}

void cg_pick_free(CgPick *pick)
{
    g_clear_object(&pick->document);
    g_clear_object(&pick->workspace);
    cg_source_list_clear(&pick->sources);
    g_free(pick->past_file);
    g_free(pick->hill_rules);
    g_free(pick);
}

CgDocument *cg_find_open_document(CgWorkspace *workspace, const char *path)
{
    GListModel *documents = cg_workspace_get_documents(workspace);
    for (guint i = 0; i < g_list_model_get_n_items(documents); i++) {
        g_autoptr(CgDocument) document = g_list_model_get_item(documents, i);
        g_autofree char *open_path = cg_document_dup_path(document);
        if (g_str_equal(open_path, path))
            return document;
    }
    return NULL;
}

gboolean cg_pick_precedes(const CgPick *pick, const CgPick *other)
{
    if (!pick->past_file || other->workspace)
        return FALSE;
    if (other->past_file)
        return g_str_equal(pick->past_file, other->past_file) && pick->version < other->version;
    g_autofree char *path = other->document ? cg_document_dup_path(other->document)
                                            : g_strdup(g_ptr_array_index(other->sources.paths, 0));
    return g_str_equal(pick->past_file, path);
}

/* A list holds the sources of each path together, in the order of the paths. Returns the index
 * that follows those of @path. */
static guint end_of_path(const CgSourceList *sources, const char *path, guint first)
{
    g_autofree char *folder = g_build_filename(path, G_DIR_SEPARATOR_S, NULL);
    guint end = first;
    for (; end < sources->items->len; end++) {
        const CgSource *source = g_ptr_array_index(sources->items, end);
        if (end == first && g_str_equal(source->file, path))
            return end + 1;
        if (!source->found_in_folder || !g_str_has_prefix(source->file, folder))
            break;
    }
    return end;
}

static gboolean names_hill(const CgSourceList *sources, guint path)
{
    return path < sources->paths->len &&
           g_str_has_prefix(g_ptr_array_index(sources->paths, path), CG_HILL_PREFIX);
}

/* A hill's files may come from anywhere, so they reach up to those of the next path that is no
 * hill. Returns the index that follows them. */
static guint add_hills(GPtrArray *picks, const CgSourceList *sources, guint first, guint *path)
{
    CgPick *pick = pick_new();
    for (; names_hill(sources, *path); (*path)++)
        g_ptr_array_add(pick->sources.paths, g_strdup(g_ptr_array_index(sources->paths, *path)));
    const char *next =
        *path < sources->paths->len ? g_ptr_array_index(sources->paths, *path) : NULL;
    guint end = first;
    do
        cg_source_list_add(&pick->sources, g_ptr_array_index(sources->items, end++));
    while (end < sources->items->len && !(next && end_of_path(sources, next, end) > end));
    g_ptr_array_add(picks, pick);
    return end;
}

void cg_picks_add_sources(GPtrArray *picks, const CgSourceList *sources, CgWorkspace *workspace)
{
    guint next_path = 0;
    for (guint first = 0, end; first < sources->items->len; first = end) {
        if (names_hill(sources, next_path)) {
            end = add_hills(picks, sources, first, &next_path);
            continue;
        }
        const char *path =
            next_path < sources->paths->len ? g_ptr_array_index(sources->paths, next_path) : NULL;
        end = path ? end_of_path(sources, path, first) : first;
        if (end > first) {
            next_path++;
        } else {
            path = ((const CgSource *)g_ptr_array_index(sources->items, first))->file;
            end = first + 1;
        }
        CgDocument *document = cg_find_open_document(workspace, path);
        CgPick *pick = document ? cg_pick_new_document(document) : pick_new();
        if (!document) {
            cg_version_name_parse(path, &pick->past_file, &pick->version);
            g_ptr_array_add(pick->sources.paths, g_strdup(path));
            for (guint i = first; i < end; i++)
                cg_source_list_add(&pick->sources, g_ptr_array_index(sources->items, i));
        }
        g_ptr_array_add(picks, pick);
    }
}

static const CgSourceList *sources_of(const CgPick *pick)
{
    return pick->workspace ? cg_workspace_get_field(pick->workspace) : &pick->sources;
}

guint cg_pick_count(const CgPick *pick)
{
    return pick->document ? 1 : sources_of(pick)->items->len;
}

void cg_pick_add_to(const CgPick *pick, CgSourceList *sources)
{
    if (pick->document) {
        g_autofree char *path = cg_document_dup_path(pick->document);
        g_autofree char *source = cg_document_dup_source(pick->document);
        cg_source_list_add_text(sources, path, source);
    } else {
        cg_source_list_add_all(sources, sources_of(pick));
    }
}

char *cg_pick_dup_title(const CgPick *pick)
{
    if (pick->document)
        return g_strdup(cg_document_get_title(pick->document));
    if (pick->workspace)
        return g_strdup(_("The field in the sidebar"));
    const char *path = g_ptr_array_index(pick->sources.paths, 0);
    if (cg_is_starter_field(&pick->sources))
        return g_strdup(_("The starter field"));
    for (guint i = 0; i < CG_N_HILLS; i++)
        if (cg_is_bundled_field(&pick->sources, &cg_hill_at(i)->rules))
            return g_strdup(_("The bundled field"));
    return g_filename_display_basename(path);
}

char *cg_pick_dup_subtitle(const CgPick *pick)
{
    if (pick->document)
        return g_strdup(_("As it stands in the editor, saved or not"));
    if (pick->past_file)
        return g_strdup_printf(_("Version %u, from the store"), pick->version);
    const CgSourceList *sources = sources_of(pick);
    if (!pick->workspace) {
        const CgSource *first = g_ptr_array_index(sources->items, 0);
        if (!first->found_in_folder)
            return g_filename_display_name(first->file);
    }
    g_autoptr(CgValue) count = cg_plural("{n} file", "{n} files", sources->items->len);
    return cg_value_render(count);
}
