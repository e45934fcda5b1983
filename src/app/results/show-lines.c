#include "app/results/show-lines.h"

#include "app/widgets/background.h"

#include <glib/gi18n.h>

typedef struct {
    char *path;
    char *source;
    gboolean file_has_it;
} Lookup;

static void free_lookup(gpointer data)
{
    Lookup *lookup = data;
    g_free(lookup->path);
    g_free(lookup->source);
    g_free(lookup);
}

static void read_file(gpointer data)
{
    Lookup *lookup = data;
    CgSourceFormat format;
    g_autofree char *saved = cg_document_read(lookup->path, &format, NULL);
    lookup->file_has_it = g_strcmp0(saved, lookup->source) == 0;
}

static void open_file_or_copy(gpointer workspace, gpointer data)
{
    const Lookup *lookup = data;
    g_autoptr(GFile) file = g_file_new_for_path(lookup->path);
    if (lookup->file_has_it && !cg_workspace_find(workspace, file)) {
        cg_workspace_open(workspace, file);
        return;
    }
    g_autofree char *name = g_filename_display_basename(lookup->path);
    g_autofree char *title = g_strdup_printf(_("%s as measured"), name);
    g_autoptr(CgDocument) copy = cg_document_new(title, lookup->source);
    cg_workspace_present(workspace, copy);
}

void cg_show_hit_lines(CgWorkspace *workspace, const CgResult *profile, const CgSource *warrior)
{
    /* Editors look at the profile only when it changes, and one may have got the text back. */
    cg_workspace_set_profile(workspace, NULL, NULL);
    cg_workspace_set_profile(workspace, profile, warrior->text);
    GListModel *documents = cg_workspace_get_documents(workspace);
    for (guint i = 0; i < g_list_model_get_n_items(documents); i++) {
        g_autoptr(CgDocument) document = g_list_model_get_item(documents, i);
        g_autofree char *source = cg_document_dup_source(document);
        if (g_str_equal(source, warrior->text)) {
            cg_workspace_present(workspace, document);
            return;
        }
    }
    Lookup *lookup = g_new(Lookup, 1);
    *lookup = (Lookup){g_strdup(warrior->file), g_strdup(warrior->text)};
    cg_in_background_cancellable(workspace, NULL, read_file, open_file_or_copy, lookup,
                                 free_lookup);
}
