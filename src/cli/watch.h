/* Runs a measurement in the foreground, with a progress bar. */
#pragma once

#include "studies/measurement.h"

/* Ctrl-C stops it, and gives the result so far; a second one ends the program. @id gets its
 * id in the history, or 0. */
CgResult *cg_watch_measurement(const CgExperiment *experiment, const CgResources *resources,
                               gint64 *id, GError **error);
