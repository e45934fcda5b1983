#include "app/results/apply-winner.h"

#include "app/wizard/pick.h"
#include "store/versions.h"
#include "studies/tune/tune.h"
#include "studies/winner.h"

#include <glib/gi18n.h>

#define WAITING_KEY "cg-waiting-winner"

typedef struct {
    char *path;
    CgExperiment *experiment;
    CgResult *result;
} Winner;

static void free_winner(gpointer data)
{
    Winner *winner = data;
    g_free(winner->path);
    cg_experiment_free(winner->experiment);
    cg_result_unref(winner->result);
    g_free(winner);
}

static void apply(CgWorkspace *workspace, CgDocument *document, const Winner *winner)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *source = cg_document_dup_source(document);
    g_autofree char *tuned =
        cg_tune_apply(winner->result, source, &winner->experiment->rules, &error);
    const char *title = cg_document_get_title(document);
    if (!tuned) {
        cg_workspace_show_message(workspace, _("Could not change “%s”: %s"), title, error->message);
    } else if (g_str_equal(tuned, source)) {
        cg_workspace_show_message(workspace, _("“%s” already has these values"), title);
    } else {
        const CgSource *original = winner->experiment->warriors.items->pdata[0];
        cg_document_replace_source(document, tuned);
        if (g_strcmp0(source, original->text) == 0)
            g_signal_emit_by_name(
                workspace, "change-measured",
                &(CgMeasuredChange){winner->experiment, winner->result, source, tuned});
        cg_workspace_show_message(workspace, _("Applied the winner. Undo takes it back."));
    }
}

/* If the file could not be opened, the next warrior to open is another, and the winner lapses. */
static void on_opened(CgWorkspace *workspace)
{
    g_signal_handlers_disconnect_by_func(workspace, on_opened, NULL);
    const Winner *winner = g_object_get_data(G_OBJECT(workspace), WAITING_KEY);
    CgDocument *document = cg_find_open_document(workspace, winner->path);
    if (document && document == cg_workspace_get_current(workspace))
        apply(workspace, document, winner);
    g_object_set_data(G_OBJECT(workspace), WAITING_KEY, NULL);
}

void cg_apply_winner(CgWorkspace *workspace, const CgExperiment *experiment, const CgResult *result)
{
    if (!cg_result_is_tuning(result)) {
        g_autoptr(CgDocument) bred =
            cg_document_new(_("Evolved warrior"), cg_result_best_source(result));
        cg_workspace_present(workspace, bred);
        return;
    }
    const CgSource *tuned = g_ptr_array_index(experiment->warriors.items, 0);
    Winner *winner = g_new(Winner, 1);
    *winner = (Winner){NULL, cg_experiment_copy(experiment), cg_result_ref(result)};
    guint version;
    if (!cg_version_name_parse(tuned->file, &winner->path, &version))
        winner->path = g_strdup(tuned->file);
    g_object_set_data_full(G_OBJECT(workspace), WAITING_KEY, winner, free_winner);
    g_signal_connect(workspace, "opened", G_CALLBACK(on_opened), NULL);

    CgDocument *document = cg_find_open_document(workspace, winner->path);
    if (document) {
        cg_workspace_set_current(workspace, document);
        g_signal_emit_by_name(workspace, "opened");
    } else {
        g_autoptr(GFile) file = g_file_new_for_path(winner->path);
        cg_workspace_open(workspace, file);
    }
}
