/* Playing an experiment through Slurm job arrays: --slurm begins it, and the merge command carries
 * it on. */
#pragma once

#include "cli/run.h"

/* Writes the folder of --slurm with the first batch, and says what to do next. It refuses options
 * for the result, which only a merge has. */
gboolean cg_begin_job_array(const CgExperiment *experiment, const CgRunOptions *options,
                            const CgResources *resources, const CgOutput *output, GError **error);
