/* Loads a past measurement from the store, off the main thread. */
#pragma once

#include "app/widgets/background.h"
#include "store/history.h"

typedef struct {
    CgStore *store;
    gint64 id;
    gboolean has_result; /* as far as the history's list knows */

    /* What was loaded; either may be stolen. */
    CgExperiment *experiment;
    CgResult *result; /* NULL if it ended before its first */
    GError *error;
} CgPastMeasurement;

/* As cg_in_background(), with a CgPastMeasurement for the job. */
void cg_past_measurement_load(CgStore *store, const CgHistoryEntry *entry, gpointer owner,
                              CgWorkDone done);
