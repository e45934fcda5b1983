#include "app/results/typical-round.h"

#include "app/widgets/background.h"
#include "studies/facts.h"
#include "studies/profile/profile.h"

typedef struct {
    CgWorkspace *workspace; /* the owner keeps it alive */
    CgStore *store;
    CgExperiment *experiment;
    CgRoundQuery query;
    guint32 hit_cycle;
    CgRoundFound done;
    CgFoundRound *found;
    GError *error;
} Search;

static void free_search(gpointer data)
{
    Search *search = data;
    cg_store_unref(search->store);
    cg_experiment_free(search->experiment);
    g_clear_pointer(&search->found, cg_found_round_free);
    g_clear_error(&search->error);
    g_free(search);
}

static void find(gpointer data)
{
    Search *search = data;
    search->found =
        cg_find_round(search->experiment, &search->query, cg_store_rounds(search->store),
                      g_cancellable_get_current(), &search->error);
}

static void on_searched(gpointer owner, gpointer data)
{
    Search *search = data;
    if (!search->found) {
        cg_workspace_show_message(search->workspace, "%s", search->error->message);
        return;
    }
    search->found->pause_cycle = search->hit_cycle;
    search->done(owner, search->found);
}

/* A result holds file names as text, and they need not be UTF-8. */
static const CgSource *find_opponent(const CgExperiment *experiment, const char *file)
{
    for (guint i = 0; i < experiment->opponents.items->len; i++) {
        const CgSource *source = g_ptr_array_index(experiment->opponents.items, i);
        g_autoptr(CgValue) name = cg_text(source->file);
        if (source->text && g_str_equal(name->text, file))
            return source;
    }
    return NULL;
}

void cg_find_typical_round(CgWorkspace *workspace, CgRun *run, const char *table_id, guint row,
                           gpointer owner, GCancellable **pending, CgRoundFound done)
{
    const CgResult *result = cg_run_get_result(run);
    const CgTable *table = cg_result_find_table(result, table_id);
    CgTypicalRound round;
    if (!table || row >= cg_table_row_count(table) || !cg_typical_round(table, row, &round))
        return;
    g_autoptr(CgExperiment) experiment = cg_experiment_copy(cg_run_get_experiment(run));
    CgRoundQuery query = {
        .warrior = g_ptr_array_index(experiment->warriors.items, 0),
        .opponent = find_opponent(experiment, round.opponent),
        .from = round.number,
        .n_rounds = MAX(cg_result_pairing_rounds(result, experiment, NULL), 1),
    };
    if (!query.opponent)
        return;
    Search *search = g_new(Search, 1);
    *search = (Search){workspace,
                       cg_store_ref(cg_workspace_get_store(workspace)),
                       g_steal_pointer(&experiment),
                       query,
                       round.hit_cycle,
                       done};
    cg_in_background_cancellable(owner, pending, find, on_searched, search, free_search);
}
