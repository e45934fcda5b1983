/* The backend of a job array. A measurement goes as far as the rounds that are known take it; the
 * first sizeable batch beyond that is written into the job folder, and stops the measurement. */
#pragma once

#include "play/backend.h"
#include "remote/slurm/job-folder.h"

/* Starts as cg_wave() makes it, and needs no clearing but for the error. */
typedef struct {
    CgBackend backend;
    CgJobFolder *folder; /* borrowed */
    GError *error;       /* why the shards could not be written */
} CgWave;

CgWave cg_wave(CgJobFolder *folder);
