#include "studies/plan.h"

#define PILOT_TIME (300 * G_TIME_SPAN_MILLISECOND)
#define LONGEST_PILOT (3 * G_TIME_SPAN_SECOND)

static void cancel_pilot(GCancellable *cancellable, gpointer pilot)
{
    cg_measurement_cancel(pilot);
}

/* The pilot is the measurement itself, cut short, so that it refuses, warns and costs the same. */
CgPlan *cg_plan_new(const CgExperiment *experiment, const CgResources *resources,
                    GCancellable *cancellable, GError **error)
{
    gint64 start = g_get_monotonic_time();
    CgResources unrecorded = *resources;
    unrecorded.history = NULL;
    g_autoptr(CgMeasurement) pilot = cg_measurement_start(experiment, &unrecorded);
    gulong handler =
        cancellable ? g_cancellable_connect(cancellable, G_CALLBACK(cancel_pilot), pilot, NULL) : 0;
    gboolean ended = FALSE;
    CgProgress progress;
    do {
        ended = cg_measurement_wait(pilot, PILOT_TIME);
        progress = cg_measurement_progress(pilot);
    } while (!ended && (progress.total == 0 || (progress.seconds_left < 0 &&
                                                g_get_monotonic_time() - start < LONGEST_PILOT)));
    double elapsed = (double)(g_get_monotonic_time() - start) / G_TIME_SPAN_SECOND;

    cg_measurement_stop(pilot);
    while (!cg_measurement_wait(pilot, PILOT_TIME))
        continue;
    g_cancellable_disconnect(cancellable, handler);
    if (cg_measurement_error(pilot)) {
        g_propagate_error(error, g_error_copy(cg_measurement_error(pilot)));
        return NULL;
    }
    if (g_cancellable_set_error_if_cancelled(cancellable, error))
        return NULL;

    g_autoptr(CgResult) result = cg_measurement_dup_result(pilot);
    CgPlan *plan = g_new0(CgPlan, 1);
    plan->n_opponents = (guint)cg_named_values_find(result->figures, "opponent_count")->number;
    plan->rounds = progress.total;
    plan->open_ended = progress.open_ended;
    plan->warnings = g_array_ref(result->warnings);
    /* If not one round has ended, each takes at least as long as the pilot did. */
    double left =
        progress.seconds_left < 0 ? elapsed * (double)progress.total : progress.seconds_left;
    plan->seconds = ended ? elapsed : elapsed + left;
    return plan;
}

void cg_plan_free(CgPlan *plan)
{
    g_array_unref(plan->warnings);
    g_free(plan);
}
