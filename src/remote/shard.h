/* A shard: some jobs with all that it takes to play them, as one line of text. */
#pragma once

#include "sim/job.h"

typedef struct {
    guint32 number; /* tells it from a shard with the same rounds */
    GArray *jobs;   /* CgJob */
    char *checksum; /* of its line, which an answer must quote; NULL until written or read */

    /* What the jobs of a shard that was read point to. Those of any other borrow it. */
    GPtrArray *warriors;
    GPtrArray *blocks;
} CgShard;

/* With no jobs. */
CgShard *cg_shard_new(guint32 number);
void cg_shard_free(CgShard *shard);

static inline const CgJob *cg_shard_job(const CgShard *shard, guint index)
{
    return &g_array_index(shard->jobs, CgJob, index);
}

guint64 cg_shard_rounds(const CgShard *shard);

/* Deals @jobs out to at most @n_shards shards of about equal cost, numbered from @first_number.
 * Their jobs point into those of @jobs, so an answer that is taken lands where it belongs. */
GPtrArray *cg_shards_deal(const CgJob *jobs, guint n_jobs, guint n_shards, guint32 first_number);

/* Its line, which the caller frees. */
char *cg_shard_write(CgShard *shard);

/* Takes any text, and gives only a shard that is safe to play, with nothing played yet. The error
 * is a clause that begins with "it". */
CgShard *cg_shard_read(const char *text, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgShard, cg_shard_free)
