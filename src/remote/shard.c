#include "remote/shard.h"

#include "stats/random.h"

/* Rounds of one pairing can cost a hundred times those of another, so each shard gets this many
 * short stretches from all over the batch. */
#define STRETCHES_PER_SHARD 256

CgShard *cg_shard_new(guint32 number)
{
    CgShard *shard = g_new0(CgShard, 1);
    shard->number = number;
    shard->jobs = g_array_new(FALSE, FALSE, sizeof(CgJob));
    shard->warriors = g_ptr_array_new_with_free_func((GDestroyNotify)cg_warrior_unref);
    shard->blocks = g_ptr_array_new_with_free_func(g_free);
    return shard;
}

void cg_shard_free(CgShard *shard)
{
    g_array_unref(shard->jobs);
    g_ptr_array_unref(shard->warriors);
    g_ptr_array_unref(shard->blocks);
    g_free(shard->checksum);
    g_free(shard);
}

guint64 cg_shard_rounds(const CgShard *shard)
{
    return cg_jobs_rounds(cg_shard_job(shard, 0), shard->jobs->len);
}

typedef struct {
    GPtrArray *shards;
    guint n_shards;
    guint32 first_number;
    guint64 stretch;  /* in rounds */
    guint64 n_dealt;  /* whole stretches */
    guint64 gathered; /* rounds of the next one */
} Dealer;

/* Each lap but the first starts at a shard of its own, or a shard might always meet one opponent.
 */
static void deal_piece(Dealer *dealer, const CgJob *piece)
{
    guint64 lap = dealer->n_dealt / dealer->n_shards;
    guint64 offset = lap > 0 ? cg_seed_for_index(0, lap) % dealer->n_shards : 0;
    guint index = (dealer->n_dealt + offset) % dealer->n_shards;
    if (index == dealer->shards->len)
        g_ptr_array_add(dealer->shards, cg_shard_new(dealer->first_number + index));
    const CgShard *shard = g_ptr_array_index(dealer->shards, index);
    g_array_append_vals(shard->jobs, piece, 1);
    dealer->gathered += piece->n_cases;
    if (dealer->gathered >= dealer->stretch) {
        dealer->gathered = 0;
        dealer->n_dealt++;
    }
}

/* A match cannot be split, and the store knows a job with metrics only as a whole. */
static void deal_job(Dealer *dealer, const CgJob *job)
{
    CgJob piece = *job;
    for (guint32 done = 0; done < job->n_cases; done += piece.n_cases) {
        if (job->kind == CG_JOB_CASES)
            piece = cg_job_part(job, done,
                                MIN(job->n_cases - done, dealer->stretch - dealer->gathered));
        deal_piece(dealer, &piece);
    }
}

GPtrArray *cg_shards_deal(const CgJob *jobs, guint n_jobs, guint n_shards, guint32 first_number)
{
    Dealer dealer = {
        .shards = g_ptr_array_new_with_free_func((GDestroyNotify)cg_shard_free),
        .n_shards = n_shards,
        .first_number = first_number,
        .stretch = MAX(cg_jobs_rounds(jobs, n_jobs) / n_shards / STRETCHES_PER_SHARD, 1),
    };
    for (guint i = 0; i < n_jobs; i++)
        deal_job(&dealer, &jobs[i]);
    return dealer.shards;
}
