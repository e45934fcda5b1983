#include "app/wizard/pick.h"

#include "result/value.h"
#include "store/versions.h"

#include <glib/gi18n.h>

static CgPick *pick_new(void)
{
    CgPick *pick = g_new0(CgPick, 1);
    cg_roster_init(&pick->roster);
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

CgPick *cg_pick_read(CgStore *store, const char *path, GError **error)
{
    g_autoptr(CgPick) pick = pick_new();
    gboolean read = cg_version_name_parse(path, &pick->past_file, &pick->version)
                        ? cg_store_add_version_to_roster(store, &pick->roster, pick->past_file,
                                                         pick->version, error)
                        : cg_roster_add_path(&pick->roster, path, error);
    return read ? g_steal_pointer(&pick) : NULL;
}

void cg_pick_free(CgPick *pick)
{
    g_clear_object(&pick->document);
    g_clear_object(&pick->workspace);
    cg_roster_clear(&pick->roster);
    g_free(pick->past_file);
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
                                            : g_strdup(g_ptr_array_index(other->roster.paths, 0));
    return g_str_equal(pick->past_file, path);
}

/* A roster holds the entrants of each path together, in the order of the paths. Returns the index
 * that follows those of @path. */
static guint end_of_path(const CgRoster *roster, const char *path, guint first)
{
    g_autofree char *folder = g_build_filename(path, G_DIR_SEPARATOR_S, NULL);
    guint end = first;
    for (; end < roster->entrants->len; end++) {
        const CgEntrant *entrant = g_ptr_array_index(roster->entrants, end);
        if (end == first && g_str_equal(entrant->file, path))
            return end + 1;
        if (!entrant->found_in_folder || !g_str_has_prefix(entrant->file, folder))
            break;
    }
    return end;
}

void cg_picks_add_roster(GPtrArray *picks, const CgRoster *roster, CgWorkspace *workspace)
{
    guint next_path = 0;
    for (guint first = 0, end; first < roster->entrants->len; first = end) {
        const char *path =
            next_path < roster->paths->len ? g_ptr_array_index(roster->paths, next_path) : NULL;
        end = path ? end_of_path(roster, path, first) : first;
        if (end > first) {
            next_path++;
        } else {
            path = ((const CgEntrant *)g_ptr_array_index(roster->entrants, first))->file;
            end = first + 1;
        }
        CgDocument *document = cg_find_open_document(workspace, path);
        CgPick *pick = document ? cg_pick_new_document(document) : pick_new();
        if (!document) {
            cg_version_name_parse(path, &pick->past_file, &pick->version);
            g_ptr_array_add(pick->roster.paths, g_strdup(path));
            for (guint i = first; i < end; i++)
                cg_roster_add_entrant(&pick->roster, g_ptr_array_index(roster->entrants, i));
        }
        g_ptr_array_add(picks, pick);
    }
}

static const CgRoster *roster_of(const CgPick *pick)
{
    return pick->workspace ? cg_workspace_get_field(pick->workspace) : &pick->roster;
}

guint cg_pick_count(const CgPick *pick)
{
    return pick->document ? 1 : roster_of(pick)->entrants->len;
}

void cg_pick_add_to(const CgPick *pick, CgRoster *roster)
{
    if (pick->document) {
        g_autofree char *path = cg_document_dup_path(pick->document);
        g_autofree char *source = cg_document_dup_source(pick->document);
        cg_roster_add_source(roster, path, source);
    } else {
        cg_roster_add_all(roster, roster_of(pick));
    }
}

char *cg_pick_dup_title(const CgPick *pick)
{
    if (pick->document)
        return g_strdup(cg_document_get_title(pick->document));
    if (pick->workspace)
        return g_strdup(_("The field in the sidebar"));
    const char *path = g_ptr_array_index(pick->roster.paths, 0);
    g_autofree char *bundled = cg_bundled_field_path();
    return g_str_equal(path, bundled) ? g_strdup(_("The bundled field"))
                                      : g_filename_display_basename(path);
}

char *cg_pick_dup_subtitle(const CgPick *pick)
{
    if (pick->document)
        return g_strdup(_("As it stands in the editor, saved or not"));
    if (pick->past_file)
        return g_strdup_printf(_("Version %u, from the store"), pick->version);
    const CgRoster *roster = roster_of(pick);
    if (!pick->workspace) {
        const CgEntrant *first = g_ptr_array_index(roster->entrants, 0);
        if (!first->found_in_folder)
            return g_filename_display_name(first->file);
    }
    g_autoptr(CgValue) count = cg_plural("{n} file", "{n} files", roster->entrants->len);
    return cg_value_render(count);
}
