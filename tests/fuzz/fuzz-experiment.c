/* An experiment's JSON: whatever is accepted can be written and read again without change. */
#include "fuzz/fuzz.h"

#include "experiment/json.h"
#include "result/sources.h"

static void check_round_trip(const CgExperiment *experiment, GHashTable *sources)
{
    g_autofree char *json = cg_experiment_to_json(experiment, sources);
    g_autoptr(GError) error = NULL;
    g_autoptr(CgExperiment) again = cg_experiment_from_json(json, strlen(json), sources, &error);
    g_assert_no_error(error);
    g_autofree char *json_again = cg_experiment_to_json(again, sources);
    g_assert_cmpstr(json_again, ==, json);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    /* A critical from GLib is a fault too. */
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
    g_autoptr(GHashTable) sources = cg_sources_new();
    cg_sources_add(sources, "mov 0, 1\n");
    g_autoptr(GError) error = NULL;
    g_autoptr(CgExperiment) experiment =
        cg_experiment_from_json((const char *)data, size, sources, &error);
    g_assert_true((experiment == NULL) == (error != NULL));
    if (!experiment)
        return 0;
    g_assert_true(cg_rules_validate(&experiment->rules, 2, NULL));
    check_round_trip(experiment, NULL);
    check_round_trip(experiment, sources);
    return 0;
}
