#include "remote/wave.h"

/* A batch is held in memory, at some five bytes a round. */
#define LARGEST_WAVE 100000000

/* Where a verdict may come at any time, the waves start small and grow. */
#define FIRST_WAVE_SHARDS 4
#define WAVE_GROWTH 3

/* A batch below this part of a shard is not worth a wait in the queue. */
#define SHARD_PARTS 10

static gboolean open_wave(CgVenue *venue, CgRunner *runner, GError **error)
{
    return TRUE;
}

static void close_wave(CgVenue *venue)
{
}

static guint64 batch_size(CgVenue *venue, guint64 asked)
{
    guint64 first = (guint64)FIRST_WAVE_SHARDS * ((CgWave *)venue)->folder->shard_rounds;
    return venue->open_ended ? MIN(MAX(first, WAVE_GROWTH * asked), LARGEST_WAVE) : LARGEST_WAVE;
}

static gboolean play(CgVenue *venue, CgRunner *runner, const CgJob *jobs, guint n_jobs)
{
    CgWave *wave = (CgWave *)venue;
    if (cg_runner_is_stopped(runner) ||
        cg_jobs_rounds(jobs, n_jobs) * SHARD_PARTS < wave->folder->shard_rounds)
        return cg_runner_play(runner, jobs, n_jobs);
    cg_job_folder_add_wave(wave->folder, jobs, n_jobs, &wave->error);
    cg_runner_stop(runner);
    return FALSE;
}

CgWave cg_wave(CgJobFolder *folder)
{
    return (CgWave){{open_wave, close_wave, batch_size, play, .n_threads = 1}, folder};
}
