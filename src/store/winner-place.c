/* Where the winner of a search would place on the hill that it was searched against. */
#include "asm/assembler.h"
#include "store/hill-experiments.h"
#include "store/store-private.h"
#include "studies/winner.h"

/* Enough for a score to about a point and a half. */
#define MOST_ROUNDS 40000

/* Standings that are not known could take far longer than the search did. */
static CgStoredHill *find_hill(CgStore *store, const CgExperiment *experiment)
{
    const GPtrArray *paths = experiment->opponents.paths;
    if (paths->len == 0 || !cg_is_hill_path(paths->pdata[0]))
        return NULL;
    g_autofree char *name = cg_hill_path_dup_name(paths->pdata[0]);
    g_autoptr(CgStoredHill) hill = cg_store_load_hill(store, name, NULL);
    return hill && hill->standings && cg_rules_equal(&hill->rules, &experiment->rules)
               ? g_steal_pointer(&hill)
               : NULL;
}

void cg_hills_place_winner(CgHillStore *hills, const CgExperiment *experiment,
                           const CgResources *resources, GCancellable *cancellable,
                           CgResult *result)
{
    CgStore *store = (CgStore *)((char *)hills - offsetof(CgStore, hills));
    g_autoptr(CgStoredHill) hill = find_hill(store, experiment);
    const char *source = cg_result_best_source(result);
    CgResources local = *resources;
    local.backend = NULL;
    CgPlace place;
    if (!hill || !cg_store_place_on_hill(store, hill, source, MOST_ROUNDS, &local, cancellable,
                                         &place, NULL))
        return;
    g_autoptr(CgAssembly) assembly = cg_assemble(source, &hill->rules);
    g_autofree char *name = g_strstrip(g_strdup(assembly->warrior->name));
    result->finding = cg_sentences(result->finding, cg_describe_place(name, place));
    cg_result_figure(result, "place", cg_integer(place.place));
    cg_result_figure(result, "best_place", cg_integer(place.best_place));
    cg_result_figure(result, "worst_place", cg_integer(place.worst_place));
}
