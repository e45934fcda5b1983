/* An experiment as a program writes it: JSON in which warriors are paths or sources, the rules are
 * a hill with changes, and all that has a default may be left out. */
#pragma once

#include "experiment/experiment.h"

/* Reads the files that it names. JSON with a "format" is the stored form of experiment/json.h. */
CgExperiment *cg_experiment_from_request(const char *json, GError **error);
