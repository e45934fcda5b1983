#include "remote/slurm/backend.h"

#include <math.h>

/* Each batch costs a wait in the queue, so it is as large as memory allows, at some ten bytes a
 * round. */
#define BEST_BATCH 1e8

#define FIRST_BATCH_SHARDS 4
#define WORTHWHILE_SHARDS 0.1

typedef struct {
    CgBackend backend;
    CgJobFolder *folder;
    GError **error;
} Slurm;

static gboolean count_answers(CgBackend *backend, CgPlayControl *control, GError **error)
{
    control->rounds_played += ((Slurm *)backend)->folder->answered_rounds;
    return TRUE;
}

static CgBatchWish wish(CgBackend *backend, CgLocalPace pace)
{
    double shard = ((Slurm *)backend)->folder->shard_rounds;
    return (CgBatchWish){
        .lanes = 1,
        .first = MIN(FIRST_BATCH_SHARDS * shard, BEST_BATCH),
        .best = BEST_BATCH,
        .growth = INFINITY,
        .overshoot = 3,
        .worthwhile = WORTHWHILE_SHARDS * shard,
    };
}

static void submit(CgBackend *backend, const CgBatch *batch)
{
    Slurm *slurm = (Slurm *)backend;
    cg_job_folder_add_batch(slurm->folder, batch->jobs, batch->n_jobs, slurm->error);
}

/* The answers come in a later run of the program. */
static gboolean stop_to_wait(CgBackend *backend, const CgBatch *batch)
{
    batch->control->stop = TRUE;
    return TRUE;
}

CgBackend *cg_slurm_backend_new(CgJobFolder *folder, GError **error)
{
    static const CgBackendClass class = {
        .open = count_answers, .wish = wish, .submit = submit, .wait = stop_to_wait};
    Slurm *slurm = cg_backend_new(&class, sizeof *slurm);
    slurm->folder = folder;
    slurm->error = error;
    return &slurm->backend;
}
