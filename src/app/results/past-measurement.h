/* Loads a past measurement from the store, off the main thread. */
#pragma once

#include "store/history.h"

#include <gio/gio.h>

typedef struct {
    CgExperiment *experiment;
    CgResult *result; /* NULL if it ended before its first */
} CgPastMeasurement;

void cg_past_measurement_load_async(CgStore *store, gint64 id, gboolean has_result,
                                    GCancellable *cancellable, GAsyncReadyCallback callback,
                                    gpointer data);
CgPastMeasurement *cg_past_measurement_load_finish(GAsyncResult *result, GError **error);

/* Either member may have been stolen. */
void cg_past_measurement_free(CgPastMeasurement *past);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgPastMeasurement, cg_past_measurement_free)
