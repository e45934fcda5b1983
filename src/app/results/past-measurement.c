#include "app/results/past-measurement.h"

#include "base/error.h"
#include "studies/study.h"

#include <glib/gi18n.h>

static void load(gpointer data)
{
    CgPastMeasurement *past = data;
    g_autoptr(CgExperiment) experiment =
        cg_store_load_experiment(past->store, past->id, &past->error);
    if (!experiment)
        return;
    if (!cg_study_find(experiment->kind)) {
        cg_fail(&past->error, CG_ERROR_INPUT, _("There is no study “%s”"), experiment->kind);
        return;
    }
    past->experiment = g_steal_pointer(&experiment);
    past->result =
        cg_store_load_result(past->store, past->id, past->has_result ? &past->error : NULL);
}

static void free_past(gpointer data)
{
    CgPastMeasurement *past = data;
    cg_store_unref(past->store);
    g_clear_pointer(&past->experiment, cg_experiment_free);
    g_clear_pointer(&past->result, cg_result_unref);
    g_clear_error(&past->error);
    g_free(past);
}

void cg_past_measurement_load(CgStore *store, const CgHistoryEntry *entry, gpointer owner,
                              CgWorkDone done)
{
    CgPastMeasurement *past = g_new(CgPastMeasurement, 1);
    *past = (CgPastMeasurement){cg_store_ref(store), entry->id, entry->title != NULL};
    cg_in_background(owner, load, done, past, free_past);
}
