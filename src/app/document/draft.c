#include "app/document/draft.h"

#include "asm/source-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#define GROUP "Draft"
#define SUFFIX ".draft"

void cg_draft_free(CgDraft *draft)
{
    g_free(draft->id);
    g_free(draft->title);
    g_free(draft->uri);
    g_free(draft->base);
    g_free(draft->source);
    g_free(draft);
}

char *cg_drafts_folder(void)
{
    return g_build_filename(g_get_user_state_dir(), "coregauge", "drafts", NULL);
}

/* A file that is no draft stays where it is. */
static void read_draft(GPtrArray *drafts, const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autoptr(GKeyFile) keys = g_key_file_new();
    if (!g_str_has_suffix(name, SUFFIX) ||
        !g_key_file_load_from_file(keys, path, G_KEY_FILE_NONE, NULL))
        return;
    CgDraft *draft = g_new(CgDraft, 1);
    *draft = (CgDraft){
        .id = g_strndup(name, strlen(name) - strlen(SUFFIX)),
        .title = g_key_file_get_string(keys, GROUP, "Title", NULL),
        .uri = g_key_file_get_string(keys, GROUP, "File", NULL),
        .base = g_key_file_get_string(keys, GROUP, "Base", NULL),
        .source = g_key_file_get_string(keys, GROUP, "Source", NULL),
    };
    if (draft->title && draft->uri && draft->base && draft->source)
        g_ptr_array_add(drafts, draft);
    else
        cg_draft_free(draft);
}

/* Every running program holds a shared lock on the folder, which a crash lets go of. Where there
 * are no locks, bringing a text back twice is better than never. */
GPtrArray *cg_drafts_claim(int *lock)
{
    GPtrArray *drafts = g_ptr_array_new_with_free_func((GDestroyNotify)cg_draft_free);
    g_autofree char *folder = cg_drafts_folder();
    g_mkdir_with_parents(folder, 0700);
    *lock = g_open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);
    if (*lock < 0)
        return drafts;
    gboolean is_alone = flock(*lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
    g_autoptr(GDir) listing = is_alone ? g_dir_open(folder, 0, NULL) : NULL;
    for (const char *name; listing && (name = g_dir_read_name(listing));)
        read_draft(drafts, folder, name);
    flock(*lock, LOCK_SH);
    return drafts;
}

gboolean cg_draft_store(const CgDraft *draft, GError **error)
{
    g_autofree char *folder = cg_drafts_folder();
    g_autofree char *path = g_strconcat(folder, G_DIR_SEPARATOR_S, draft->id, SUFFIX, NULL);
    if (!draft->source) {
        g_remove(path);
        return TRUE;
    }
    g_autoptr(GKeyFile) keys = g_key_file_new();
    g_key_file_set_string(keys, GROUP, "Title", draft->title);
    g_key_file_set_string(keys, GROUP, "File", draft->uri);
    g_key_file_set_string(keys, GROUP, "Base", draft->base);
    g_key_file_set_string(keys, GROUP, "Source", draft->source);
    g_autofree char *text = g_key_file_to_data(keys, NULL, NULL);
    return cg_source_write(path, text, &(CgSourceFormat){0}, error);
}
