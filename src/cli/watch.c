#include "cli/watch.h"

#include "cli/commands.h"
#include "cli/progress.h"

#include <glib-unix.h>

#define POLL_INTERVAL (20 * G_TIME_SPAN_MILLISECOND)

static gboolean stop(gpointer measurement)
{
    cg_measurement_stop(measurement);
    return G_SOURCE_REMOVE;
}

CgResult *cg_watch_measurement(const CgExperiment *experiment, const CgResources *resources,
                               gint64 *id, GError **error)
{
    g_autoptr(CgMeasurement) measurement = cg_measurement_start(experiment, resources);
    g_autoptr(GSource) interrupt = g_unix_signal_source_new(SIGINT);
    g_source_set_callback(interrupt, stop, measurement, NULL);
    g_source_attach(interrupt, NULL);

    CgProgressBar bar = {0};
    while (!cg_measurement_wait(measurement, POLL_INTERVAL)) {
        g_main_context_iteration(NULL, FALSE);
        if (interrupt && g_source_is_destroyed(interrupt))
            g_clear_pointer(&interrupt, g_source_unref);
        CgProgress progress = cg_measurement_progress(measurement);
        cg_progress_bar_update(&bar, progress.done, progress.total,
                               progress.open_ended ? -1 : progress.seconds_left);
    }
    cg_progress_bar_finish(&bar);
    cg_command_mention_dropped_gpu();
    if (interrupt)
        g_source_destroy(interrupt);

    *id = cg_measurement_id(measurement);
    if (cg_measurement_error(measurement)) {
        g_propagate_error(error, g_error_copy(cg_measurement_error(measurement)));
        return NULL;
    }
    return cg_measurement_dup_result(measurement);
}
