#include "app/editor/proposals.h"

#include "app/document/keep-version.h"
#include "app/widgets/background.h"
#include "experiment/hill-choice.h"
#include "studies/stored.h"

#include <glib/gi18n.h>

#define STRENGTHENING_SECONDS 60

typedef struct {
    CgStore *store;
    CgExperiment *experiment;
    char *path;
    char *present;
    char *saved;
    GArray *versions; /* guint */
    GError *error;
} Comparison;

CgExperiment *cg_proposal_new(const char *kind, CgWorkspace *workspace, CgDocument *document)
{
    CgExperiment *experiment = cg_experiment_new(kind);
    experiment->rules = cg_hill_rules(cg_hill_to_measure_on(cg_document_get_hill(document)),
                                      cg_document_get_rules(document).pmars);
    const CgStoredHill *hill = cg_workspace_get_hill(workspace);
    experiment->warriors_chose = !hill;
    if (hill)
        experiment->rules = hill->rules;
    cg_source_list_add_all(&experiment->opponents, cg_workspace_get_field(workspace));
    return experiment;
}

static Comparison *new_job(const char *kind, CgWorkspace *workspace, CgDocument *document,
                           const guint *versions, guint n_versions)
{
    Comparison *comparison = g_new(Comparison, 1);
    *comparison = (Comparison){
        .store = cg_store_ref(cg_workspace_get_store(workspace)),
        .experiment = cg_proposal_new(kind, workspace, document),
        .path = cg_document_dup_path(document),
        .present = cg_document_dup_source(document),
        .saved = g_strdup(cg_document_get_saved_source(document)),
        .versions =
            g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(guint)), versions, n_versions),
    };
    return comparison;
}

static Comparison *new_comparison(CgWorkspace *workspace, CgDocument *document, guint older,
                                  guint newer)
{
    return new_job("compare", workspace, document, (guint[]){older, newer}, 2);
}

static void free_comparison(gpointer data)
{
    Comparison *comparison = data;
    cg_store_unref(comparison->store);
    cg_experiment_free(comparison->experiment);
    g_free(comparison->path);
    g_free(comparison->present);
    g_free(comparison->saved);
    g_array_unref(comparison->versions);
    g_clear_error(&comparison->error);
    g_free(comparison);
}

/* The present text becomes a version too, so that the command line can repeat the comparison. */
static void enter_versions(gpointer data)
{
    Comparison *job = data;
    for (guint i = 0; i < job->versions->len && !job->error; i++) {
        guint number = g_array_index(job->versions, guint, i);
        if (number >= CG_SAVED_TEXT)
            number =
                cg_keep_version(job->store, job->path,
                                number == CG_SAVED_TEXT ? job->saved : job->present, &job->error);
        if (!job->error)
            cg_store_add_version_to_sources(job->store, &job->experiment->warriors, job->path,
                                            number, &job->error);
    }
}

static void open_wizard(gpointer workspace, gpointer data)
{
    const Comparison *comparison = data;
    if (comparison->error)
        cg_workspace_show_message(workspace, "%s", comparison->error->message);
    else
        g_signal_emit_by_name(workspace, "propose-measurement", comparison->experiment);
}

void cg_propose_comparison(CgWorkspace *workspace, CgDocument *document, guint one, guint other)
{
    cg_in_background_cancellable(
        workspace, NULL, enter_versions, open_wizard,
        new_comparison(workspace, document, MIN(one, other), MAX(one, other)), free_comparison);
}

void cg_proposal_add_draft(CgExperiment *experiment, const char *saved, const char *draft)
{
    cg_source_list_add_text(&experiment->warriors, _("The saved version"), saved);
    cg_source_list_add_text(&experiment->warriors, _("The draft"), draft);
}

static void prepare_confirmation(gpointer data)
{
    Comparison *job = data;
    enter_versions(job);
    if (!job->error && cg_experiment_is_stored(job->experiment, cg_store_rounds(job->store)))
        job->experiment->budget = CG_BUDGET_EXACT;
}

/* Both texts are at hand, so a store in trouble does not stop the measurement. */
static void start_comparison(gpointer workspace, gpointer data)
{
    const Comparison *comparison = data;
    if (comparison->error) {
        cg_source_list_clear(&comparison->experiment->warriors);
        cg_source_list_init(&comparison->experiment->warriors);
        cg_proposal_add_draft(comparison->experiment, comparison->saved, comparison->present);
    }
    g_signal_emit_by_name(workspace, "start-measurement", comparison->experiment);
}

void cg_confirm_draft(CgWorkspace *workspace, CgDocument *document)
{
    cg_in_background_cancellable(
        workspace, NULL, prepare_confirmation, start_comparison,
        new_comparison(workspace, document, CG_SAVED_TEXT, CG_PRESENT_TEXT), free_comparison);
}

void cg_propose_scores(CgWorkspace *workspace, CgDocument *document, const GArray *numbers)
{
    cg_in_background_cancellable(
        workspace, NULL, enter_versions, open_wizard,
        new_job("score", workspace, document, (const guint *)(gpointer)numbers->data, numbers->len),
        free_comparison);
}

static CgExperiment *about_present_text(const char *kind, CgWorkspace *workspace,
                                        CgDocument *document)
{
    CgExperiment *experiment = cg_proposal_new(kind, workspace, document);
    g_autofree char *path = cg_document_dup_path(document);
    g_autofree char *source = cg_document_dup_source(document);
    cg_source_list_add_text(&experiment->warriors, path, source);
    return experiment;
}

void cg_start_profile(CgWorkspace *workspace, CgDocument *document)
{
    g_autoptr(CgExperiment) experiment = about_present_text("profile", workspace, document);
    g_signal_emit_by_name(workspace, "start-measurement", experiment);
}

void cg_propose_tuning(CgWorkspace *workspace, CgDocument *document, const char *constant)
{
    g_autoptr(CgExperiment) experiment = about_present_text("tune", workspace, document);
    g_ptr_array_add(experiment->variations,
                    g_strdup_printf("%s=1..%u", constant, experiment->rules.core_size - 1));
    g_signal_emit_by_name(workspace, "propose-measurement", experiment);
}

void cg_strengthen(CgWorkspace *workspace, CgDocument *document)
{
    g_autoptr(CgExperiment) experiment = about_present_text("tune", workspace, document);
    experiment->seconds = STRENGTHENING_SECONDS;
    g_signal_emit_by_name(workspace, "start-measurement", experiment);
}
