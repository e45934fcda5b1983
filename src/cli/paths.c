#include "cli/paths.h"

#include "base/error.h"
#include "cli/watch.h"
#include "experiment/hill-choice.h"
#include "store/hill-experiments.h"
#include "store/versions.h"

#include <glib/gi18n.h>

CgResult *cg_play_standings(const CgExperiment *experiment, const CgResources *resources,
                            GError **error)
{
    CgResources unrecorded = *resources;
    unrecorded.history = NULL;
    gint64 id = 0;
    g_autoptr(CgResult) standings = cg_watch_measurement(experiment, &unrecorded, &id, error);
    if (!standings || standings->state == CG_RESULT_FINISHED)
        return g_steal_pointer(&standings);
    cg_fail(error, CG_ERROR_FAILED,
            _("It was stopped before the standings were known, and the hill is as it was."));
    return NULL;
}

/* A hill is read from the store even under --no-cache, which is about rounds. */
static gboolean read_hill(CgPathReader *reader, CgSourceList *sources, const char *path,
                          GError **error)
{
    g_autoptr(CgStore) store = reader->store ? cg_store_ref(reader->store) : cg_store_new(NULL);
    g_autofree char *name = cg_hill_path_dup_name(path);
    g_autoptr(CgStoredHill) hill = cg_store_load_hill(store, name, error);
    if (!hill)
        return FALSE;
    if (!reader->hill_path) {
        reader->hill_path = path;
        reader->hill_rules = hill->rules;
    } else if (!cg_rules_equal(&reader->hill_rules, &hill->rules)) {
        reader->other_path = path;
    }
    if (cg_hill_path_needs_standings(path) && !hill->standings) {
        g_autoptr(CgExperiment) experiment = cg_stored_hill_experiment(hill, NULL);
        g_autoptr(CgResult) standings = cg_play_standings(experiment, reader->resources, error);
        if (!standings)
            return FALSE;
        cg_store_keep_standings(store, hill, standings);
    }
    return cg_store_add_hill_to_sources(store, sources, hill, path, NULL, error);
}

static gboolean read_path(CgPathReader *reader, CgSourceList *sources, const char *path,
                          GError **error)
{
    g_autofree char *file = NULL;
    guint number = 0;
    if (cg_is_hill_path(path))
        return read_hill(reader, sources, path, error);
    if (!cg_version_name_parse(path, &file, &number))
        return cg_source_list_add_path(sources, path, error);
    if (!reader->store)
        return cg_fail(error, CG_ERROR_USAGE,
                       _("%s: there is no such file, and --no-cache rules out a past version"),
                       path);
    return cg_store_add_version_to_sources(reader->store, sources, file, number, error);
}

gboolean cg_read_paths(CgPathReader *reader, CgSourceList *sources, char *const *paths,
                       GError **error)
{
    for (char *const *path = paths; path && *path; path++)
        if (!read_path(reader, sources, *path, error))
            return FALSE;
    return TRUE;
}

gboolean cg_settle_rules(const CgPathReader *reader, const CgRuleOptions *options,
                         CgExperiment *experiment, GError **error)
{
    if (options->hills)
        return TRUE;
    if (reader->other_path)
        return cg_fail(error, CG_ERROR_USAGE,
                       _("%s and %s have different rules. Choose with --hill."), reader->hill_path,
                       reader->other_path);
    if (!reader->hill_path) {
        if (!cg_rule_options_set_rules(options))
            cg_experiment_choose_hill(experiment);
        return TRUE;
    }
    if (!cg_rule_options_resolve(options, &(CgHill){.rules = reader->hill_rules},
                                 &experiment->rules, error))
        return FALSE;
    if (!options->pmars)
        experiment->rules.pmars = reader->hill_rules.pmars;
    return TRUE;
}
