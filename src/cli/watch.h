/* Runs a measurement in the foreground, with a progress bar. */
#pragma once

#include "studies/measurement.h"

/* Ctrl-C stops it, and gives the result so far; a second one ends the program. */
CgResult *cg_watch_measurement(const CgExperiment *experiment, const CgResources *resources,
                               GError **error);
