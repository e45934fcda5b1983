/* The backend of Slurm job arrays. A measurement goes as far as the rounds that are known take it;
 * the first sizeable batch beyond that is written into the job folder, and stops the measurement.
 */
#pragma once

#include "play/backend.h"
#include "remote/slurm/job-folder.h"

/* Borrows both. If shards cannot be written, @error says why. */
CgBackend *cg_slurm_backend_new(CgJobFolder *folder, GError **error);
