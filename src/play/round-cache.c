#include "play/round-cache.h"

#include "play/round-saver.h"

#include <stdatomic.h>

#define BATCH_TIME (100 * G_TIME_SPAN_MILLISECOND)
#define MIN_BATCH_PER_THREAD 16
#define MIN_MATCHES_PER_THREAD 6
#define MAX_BATCH (1 << 16)

/* One sweep of a search can have 100,000 jobs. The archive need not wait for them all. */
#define JOBS_PER_THREAD_BETWEEN_WRITES 500

/* The warrior with the lower digest comes first, so that both orders of naming share a table. */
struct CgPairingTable {
    char *key;
    CgRules rules;
    CgWarrior *warriors[2];
    CgPartialTable known;
    CgPartialTable asked; /* the cases in the batch that is being gathered for a backend */
};

typedef struct {
    CgJob job;
    CgPairingTable *table; /* NULL for a match or metrics */
    guint first_case;      /* in the round cache's list of cases */
} Request;

struct CgRoundCache {
    CgDispatcher *dispatcher;
    CgBackend *backend; /* NULL to play on the dispatcher */
    CgRoundSaver *saver;
    GHashTable *tables; /* by key */
    GArray *requests;
    GArray *cases;
    guint64 batch_size;
    guint64 rounds_asked;
    guint64 newly_known;
    _Atomic guint64 rounds_known;
};

static void free_table(gpointer data)
{
    CgPairingTable *table = data;
    cg_warrior_unref(table->warriors[0]);
    cg_warrior_unref(table->warriors[1]);
    cg_partial_table_clear(&table->known);
    cg_partial_table_clear(&table->asked);
    g_free(table->key);
    g_free(table);
}

CgRoundCache *cg_round_cache_new(CgDispatcher *dispatcher, CgArchive *archive)
{
    CgRoundCache *cache = g_new0(CgRoundCache, 1);
    cache->saver = cg_round_saver_new(archive);
    cache->dispatcher = dispatcher;
    cache->tables = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, free_table);
    cache->requests = g_array_new(FALSE, FALSE, sizeof(Request));
    cache->cases = g_array_new(FALSE, FALSE, sizeof(CgCase));
    return cache;
}

void cg_round_cache_free(CgRoundCache *cache)
{
    cg_round_saver_free(cache->saver);
    g_hash_table_unref(cache->tables);
    g_array_unref(cache->requests);
    g_array_unref(cache->cases);
    g_free(cache);
}

void cg_round_cache_move_to(CgRoundCache *cache, CgBackend *backend)
{
    cache->backend = backend;
}

gboolean cg_round_cache_has_venue(const CgRoundCache *cache)
{
    return cache->backend != NULL;
}

void cg_round_cache_save(CgRoundCache *cache)
{
    cg_round_saver_write(cache->saver);
}

CgPairing cg_round_cache_pairing(CgRoundCache *cache, const CgRules *rules,
                                 const CgNamedWarrior *warrior, const CgNamedWarrior *opponent)
{
    gboolean mirrored = strcmp(warrior->digest, opponent->digest) > 0;
    const CgNamedWarrior *first = mirrored ? opponent : warrior;
    const CgNamedWarrior *second = mirrored ? warrior : opponent;
    g_autofree char *key = cg_round_saver_table_key(rules, first->digest, second->digest);
    CgPairingTable *table = g_hash_table_lookup(cache->tables, key);
    if (!table) {
        table = g_new0(CgPairingTable, 1);
        table->warriors[0] = cg_warrior_ref(first->image);
        table->warriors[1] = cg_warrior_ref(second->image);
        table->key = g_steal_pointer(&key);
        table->rules = *rules;
        cg_partial_table_init(&table->known, cg_case_count(rules));
        cg_round_saver_recall_table(cache->saver, table->key, &table->known);
        g_hash_table_insert(cache->tables, table->key, table);
    }
    return (CgPairing){table, mirrored};
}

static CgCase case_in_table(CgPairing pairing, CgCase c)
{
    return pairing.mirrored ? pairing.table->known.n_cases - 1 - c : c;
}

CgOutcome cg_pairing_outcome(CgPairing pairing, CgCase c)
{
    CgOutcome outcome = cg_partial_table_get(&pairing.table->known, case_in_table(pairing, c));
    return pairing.mirrored ? cg_outcome_mirror(outcome) : outcome;
}

static Request *last_request(CgRoundCache *cache)
{
    guint n = cache->requests->len;
    return n > 0 ? &g_array_index(cache->requests, Request, n - 1) : NULL;
}

/* Both sides of a round robin ask for a pairing's cases, and in a backend's large batches they
 * often ask for the same ones. Any outcome serves as the mark. */
static gboolean is_asked_again(CgPairing pairing, CgCase c)
{
    CgPartialTable *asked = &pairing.table->asked;
    if (!asked->list && !asked->table)
        cg_partial_table_init(asked, pairing.table->known.n_cases);
    gboolean again = cg_partial_table_get(asked, case_in_table(pairing, c)) != CG_OUTCOME_UNPLAYED;
    cg_partial_table_set(asked, case_in_table(pairing, c), CG_OUTCOME_TIE);
    return again;
}

void cg_round_cache_request(CgRoundCache *cache, CgPairing pairing, CgCase c)
{
    if (cg_pairing_outcome(pairing, c) != CG_OUTCOME_UNPLAYED ||
        (cache->backend && is_asked_again(pairing, c))) {
        cache->newly_known++;
        return;
    }
    CgPairingTable *table = pairing.table;
    if (!last_request(cache) || last_request(cache)->table != table) {
        Request request = {
            .job = {CG_JOB_CASES, &table->rules, {table->warriors[0], table->warriors[1]}},
            .table = table,
            .first_case = cache->cases->len,
        };
        g_array_append_val(cache->requests, request);
    }
    CgCase wanted = case_in_table(pairing, c);
    g_array_append_val(cache->cases, wanted);
    last_request(cache)->job.n_cases++;
}

void cg_round_cache_request_job(CgRoundCache *cache, const CgJob *job)
{
    if (cg_round_saver_recall_job(cache->saver, job)) {
        cache->newly_known += job->n_cases;
        return;
    }
    Request request = {.job = *job, .first_case = cache->cases->len};
    g_array_append_val(cache->requests, request);
    g_array_append_vals(cache->cases, job->cases, job->n_cases);
}

/* It grows at most fourfold, in case the last batch was a lucky one. A batch that was recalled
 * whole says nothing about the pace of play. */
static void adapt_batch_size(CgRoundCache *cache, gint64 microseconds)
{
    if (cache->cases->len == 0)
        return;
    guint64 rounds = cache->cases->len + cache->newly_known;
    guint64 fitting = rounds * BATCH_TIME / (guint64)MAX(microseconds, 1);
    cache->batch_size = MIN(MIN(fitting, 4 * cg_round_cache_batch_size(cache)), MAX_BATCH);
}

static void keep_outcomes(CgRoundCache *cache, CgPairingTable *table, const CgJob *job)
{
    if (!table) {
        cg_round_saver_keep_job(cache->saver, job);
        return;
    }
    cg_partial_table_clear(&table->asked);
    gboolean any_played = FALSE;
    for (guint32 i = 0; i < job->n_cases; i++) {
        cg_partial_table_set(&table->known, job->cases[i], job->outcomes[i]);
        any_played |= job->outcomes[i] != CG_OUTCOME_UNPLAYED;
    }
    if (any_played)
        cg_round_saver_keep_table(cache->saver, table->key, &table->known);
}

/* There is a job for each request. A backend gets them all at once. Returns the time spent in play.
 */
static gint64 play_and_keep(CgRoundCache *cache, const CgJob *jobs, guint n_jobs)
{
    guint most = cache->backend ? n_jobs
                                : JOBS_PER_THREAD_BETWEEN_WRITES *
                                      cg_dispatcher_thread_count(cache->dispatcher);
    gint64 playing = 0;
    for (guint first = 0; first < n_jobs && !cg_dispatcher_is_stopped(cache->dispatcher);
         first += most) {
        guint count = MIN(most, n_jobs - first);
        gint64 start = g_get_monotonic_time();
        if (cache->backend)
            cache->backend->play(cache->backend, cache->dispatcher, jobs + first, count);
        else
            cg_dispatcher_play(cache->dispatcher, jobs + first, count);
        playing += g_get_monotonic_time() - start;
        for (guint i = first; i < first + count; i++)
            keep_outcomes(cache, g_array_index(cache->requests, Request, i).table, &jobs[i]);
        cg_round_saver_write_if_due(cache->saver);
    }
    return playing;
}

gboolean cg_round_cache_play(CgRoundCache *cache)
{
    guint n_jobs = cache->requests->len;
    g_autofree CgJob *jobs = g_new(CgJob, n_jobs);
    g_autofree guint8 *outcomes = g_new0(guint8, cache->cases->len);
    for (guint i = 0; i < n_jobs; i++) {
        const Request *request = &g_array_index(cache->requests, Request, i);
        jobs[i] = request->job;
        jobs[i].cases = &g_array_index(cache->cases, CgCase, request->first_case);
        if (request->table)
            jobs[i].outcomes = outcomes + request->first_case;
    }
    cache->rounds_known += cache->newly_known;
    cache->rounds_asked += cache->cases->len + cache->newly_known;
    adapt_batch_size(cache, play_and_keep(cache, jobs, n_jobs));
    g_array_set_size(cache->requests, 0);
    g_array_set_size(cache->cases, 0);
    cache->newly_known = 0;
    return !cg_dispatcher_is_stopped(cache->dispatcher);
}

guint64 cg_round_cache_batch_size(const CgRoundCache *cache)
{
    if (cache->backend)
        return cache->backend->batch_size(cache->backend, cache->rounds_asked);
    return MAX(cache->batch_size,
               (guint64)MIN_BATCH_PER_THREAD * cg_dispatcher_thread_count(cache->dispatcher));
}

guint64 cg_round_cache_match_batch_size(const CgRoundCache *cache, guint32 match_rounds)
{
    guint threads =
        cache->backend ? cache->backend->n_threads : cg_dispatcher_thread_count(cache->dispatcher);
    guint64 least = (guint64)MIN_MATCHES_PER_THREAD * threads * match_rounds;
    return MAX(cg_round_cache_batch_size(cache), least);
}

guint64 cg_round_cache_rounds_known(const CgRoundCache *cache)
{
    return cache->rounds_known;
}
