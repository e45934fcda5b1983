/* An experiment as JSON, for the store and for other machines. With @sources NULL, the JSON holds
 * each source. Otherwise it holds their hashes, and the sources go to and come from that table (see
 * result/sources.h). */
#pragma once

#include "experiment/experiment.h"

/* The caller frees it. */
char *cg_experiment_to_json(const CgExperiment *experiment, GHashTable *sources);

/* Takes any bytes. It checks every field's type and range, and leaves it to the measurement to say
 * whether the study exists and the warriors suit it. */
CgExperiment *cg_experiment_from_json(const char *json, gsize length, GHashTable *sources,
                                      GError **error);
