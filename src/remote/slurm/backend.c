#include "remote/slurm/backend.h"

/* A batch is held in memory, at some five bytes a round. */
#define LARGEST_WAVE 100000000

/* Where a verdict may come at any time, the waves start small and grow. */
#define FIRST_WAVE_SHARDS 4
#define WAVE_GROWTH 3

/* A batch below this part of a shard is not worth a wait in the queue. */
#define SHARD_PARTS 10

static gboolean open_wave(CgBackend *backend, CgDispatcher *dispatcher, GError **error)
{
    return TRUE;
}

static void close_wave(CgBackend *backend)
{
}

static guint64 batch_size(CgBackend *backend, guint64 asked)
{
    guint64 first = (guint64)FIRST_WAVE_SHARDS * ((CgWave *)backend)->folder->shard_rounds;
    return backend->open_ended ? MIN(MAX(first, WAVE_GROWTH * asked), LARGEST_WAVE) : LARGEST_WAVE;
}

static gboolean play(CgBackend *backend, CgDispatcher *dispatcher, const CgJob *jobs, guint n_jobs)
{
    CgWave *wave = (CgWave *)backend;
    if (cg_dispatcher_is_stopped(dispatcher) ||
        cg_jobs_rounds(jobs, n_jobs) * SHARD_PARTS < wave->folder->shard_rounds)
        return cg_dispatcher_play(dispatcher, jobs, n_jobs);
    cg_job_folder_add_wave(wave->folder, jobs, n_jobs, &wave->error);
    cg_dispatcher_stop(dispatcher);
    return FALSE;
}

CgWave cg_wave(CgJobFolder *folder)
{
    return (CgWave){{open_wave, close_wave, batch_size, play, .n_threads = 1}, folder};
}
