#include "store/hill-experiments.h"

#include "base/error.h"
#include "store/classes.h"

#include <glib/gi18n.h>

#define POLL_INTERVAL (20 * G_TIME_SPAN_MILLISECOND)

guint32 cg_stored_hill_rounds(const CgStoredHill *hill)
{
    guint32 rounds = hill->rounds > 0
                         ? hill->rounds
                         : cg_hill_default_rounds(&hill->rules, hill->warriors.items->len);
    return MIN(rounds, cg_case_count(&hill->rules));
}

static CgExperiment *new_experiment(const char *kind, const CgStoredHill *hill)
{
    CgExperiment *experiment = cg_experiment_new(kind);
    experiment->rules = hill->rules;
    experiment->seed = hill->seed;
    experiment->budget = CG_BUDGET_ROUNDS;
    experiment->rounds = MAX(cg_stored_hill_rounds(hill), hill->rounds);
    cg_source_list_add_all(&experiment->opponents, &hill->warriors);
    g_ptr_array_add(experiment->opponents.paths, cg_hill_path(hill->name, NULL));
    return experiment;
}

CgExperiment *cg_stored_hill_experiment(const CgStoredHill *hill, const CgSource *challenger)
{
    CgExperiment *experiment = new_experiment(challenger ? "challenge" : "hill", hill);
    if (challenger)
        cg_source_list_add_text(&experiment->warriors, challenger->file, challenger->text);
    return experiment;
}

static CgResult *measure(const CgExperiment *experiment, const CgResources *resources,
                         GCancellable *cancellable, GError **error)
{
    CgResources unrecorded = *resources;
    unrecorded.history = NULL;
    g_autoptr(CgMeasurement) measurement = cg_measurement_start(experiment, &unrecorded);
    while (!cg_measurement_wait(measurement, POLL_INTERVAL))
        if (g_cancellable_set_error_if_cancelled(cancellable, error))
            return NULL;
    const GError *fault = cg_measurement_error(measurement);
    if (fault)
        g_propagate_error(error, g_error_copy(fault));
    return fault ? NULL : cg_measurement_dup_result(measurement);
}

gboolean cg_store_settle_hill(CgStore *store, CgStoredHill *hill, const CgResources *resources,
                              GCancellable *cancellable, GError **error)
{
    if (hill->standings)
        return TRUE;
    g_autoptr(CgExperiment) experiment = cg_stored_hill_experiment(hill, NULL);
    g_autoptr(CgResult) standings = measure(experiment, resources, cancellable, error);
    if (standings)
        cg_store_keep_standings(store, hill, standings);
    return standings != NULL;
}

gboolean cg_store_place_on_hill(CgStore *store, CgStoredHill *hill, const char *text,
                                guint32 most_rounds, const CgResources *resources,
                                GCancellable *cancellable, CgPlace *place, GError **error)
{
    if (!cg_store_settle_hill(store, hill, resources, cancellable, error))
        return FALSE;
    g_autoptr(CgExperiment) experiment = new_experiment("placing", hill);
    cg_source_list_add_text(&experiment->warriors, _("The challenger"), text);
    if (most_rounds > 0)
        experiment->rounds =
            MIN(experiment->rounds, 1 + most_rounds / MAX(hill->warriors.items->len, 1));
    g_autoptr(CgResult) placing = measure(experiment, resources, cancellable, error);
    if (placing)
        *place = cg_place_among(hill->standings, placing);
    return placing != NULL;
}

gboolean cg_is_hill_path(const char *path)
{
    return g_str_has_prefix(path, CG_HILL_PREFIX) && !g_file_test(path, G_FILE_TEST_EXISTS);
}

char *cg_hill_path(const char *name, const char *part)
{
    return g_strconcat(CG_HILL_PREFIX, name, part ? ":" : NULL, part, NULL);
}

char *cg_hill_path_dup_name(const char *path)
{
    const char *name = path + strlen(CG_HILL_PREFIX);
    return g_strndup(name, strcspn(name, ":"));
}

static const char *part_of(const char *path)
{
    const char *colon = strchr(path + strlen(CG_HILL_PREFIX), ':');
    return colon ? colon + 1 : NULL;
}

gboolean cg_hill_path_needs_standings(const char *path)
{
    const char *part = part_of(path);
    return part && g_ascii_string_to_unsigned(part, 10, 0, G_MAXUINT64, NULL, NULL);
}

static void add_best(CgSourceList *sources, const CgStoredHill *hill, guint64 count)
{
    const GPtrArray *warriors = hill->warriors.items;
    for (guint row = 0; row < MIN(count, cg_standings_count(hill->standings)); row++) {
        guint entry = cg_standings_at(hill->standings, row).entry;
        if (entry < warriors->len)
            cg_source_list_add(sources, g_ptr_array_index(warriors, entry));
    }
}

static gboolean add_classes(CgStore *store, CgSourceList *sources, const CgStoredHill *hill,
                            const char *id, GCancellable *cancellable, GError **error)
{
    CgClassSet classes = cg_class_set_parse(id, error);
    g_autoptr(CgCorrections) corrections = classes ? cg_store_load_corrections(store, error) : NULL;
    g_autoptr(CgWarriorList) list =
        corrections
            ? cg_warrior_list_new(&hill->warriors, &hill->rules, CG_KEEP_TWINS, cancellable, error)
            : NULL;
    if (!list || !cg_warrior_list_classify(list, &hill->rules, corrections, cancellable, error))
        return FALSE;
    for (guint i = 0; i < list->items->len; i++)
        if (classes & 1U << cg_warrior_list_at(list, i)->behaviour)
            cg_source_list_add(sources, cg_warrior_list_at(list, i)->source);
    return TRUE;
}

gboolean cg_store_add_hill_to_sources(CgStore *store, CgSourceList *sources,
                                      const CgStoredHill *hill, const char *path,
                                      GCancellable *cancellable, GError **error)
{
    const char *part = part_of(path);
    guint before = sources->items->len;
    if (!part)
        cg_source_list_add_all(sources, &hill->warriors);
    else if (cg_hill_path_needs_standings(path))
        add_best(sources, hill, g_ascii_strtoull(part, NULL, 10));
    else if (!add_classes(store, sources, hill, part, cancellable, error))
        return FALSE;
    if (sources->items->len == before)
        return cg_fail(error, CG_ERROR_INPUT,
                       part ? _("%s: the hill has no such warriors")
                            : _("%s: the hill has no warriors"),
                       path);
    g_ptr_array_add(sources->paths, g_strdup(path));
    return TRUE;
}
