#include "measure/arena.h"

#include "measure/memory.h"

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
    CgLedger ledger;
    CgLedger asked; /* the cases in the batch that is being gathered for a venue */
};

typedef struct {
    CgJob job;
    CgPairingTable *table; /* NULL for a match or metrics */
    guint first_case;      /* in the arena's list of cases */
} Request;

struct CgArena {
    CgRunner *runner;
    CgVenue *venue; /* NULL to play on the runner */
    CgMemory *memory;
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
    cg_ledger_clear(&table->ledger);
    cg_ledger_clear(&table->asked);
    g_free(table->key);
    g_free(table);
}

CgArena *cg_arena_new(CgRunner *runner, CgArchive *archive)
{
    CgArena *arena = g_new0(CgArena, 1);
    arena->memory = cg_memory_new(archive);
    arena->runner = runner;
    arena->tables = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, free_table);
    arena->requests = g_array_new(FALSE, FALSE, sizeof(Request));
    arena->cases = g_array_new(FALSE, FALSE, sizeof(CgCase));
    return arena;
}

void cg_arena_free(CgArena *arena)
{
    cg_memory_free(arena->memory);
    g_hash_table_unref(arena->tables);
    g_array_unref(arena->requests);
    g_array_unref(arena->cases);
    g_free(arena);
}

void cg_arena_move_to(CgArena *arena, CgVenue *venue)
{
    arena->venue = venue;
}

gboolean cg_arena_has_venue(const CgArena *arena)
{
    return arena->venue != NULL;
}

void cg_arena_save(CgArena *arena)
{
    cg_memory_write(arena->memory);
}

CgPairing cg_arena_pairing(CgArena *arena, const CgRules *rules, const CgFighter *warrior,
                           const CgFighter *opponent)
{
    gboolean mirrored = strcmp(warrior->digest, opponent->digest) > 0;
    const CgFighter *first = mirrored ? opponent : warrior;
    const CgFighter *second = mirrored ? warrior : opponent;
    g_autofree char *key = cg_memory_table_key(rules, first->digest, second->digest);
    CgPairingTable *table = g_hash_table_lookup(arena->tables, key);
    if (!table) {
        table = g_new0(CgPairingTable, 1);
        table->warriors[0] = cg_warrior_ref(first->warrior);
        table->warriors[1] = cg_warrior_ref(second->warrior);
        table->key = g_steal_pointer(&key);
        table->rules = *rules;
        cg_ledger_init(&table->ledger, cg_case_count(rules));
        cg_memory_recall_table(arena->memory, table->key, &table->ledger);
        g_hash_table_insert(arena->tables, table->key, table);
    }
    return (CgPairing){table, mirrored};
}

static CgCase case_in_table(CgPairing pairing, CgCase c)
{
    return pairing.mirrored ? pairing.table->ledger.n_cases - 1 - c : c;
}

CgOutcome cg_pairing_outcome(CgPairing pairing, CgCase c)
{
    CgOutcome outcome = cg_ledger_get(&pairing.table->ledger, case_in_table(pairing, c));
    return pairing.mirrored ? cg_outcome_mirror(outcome) : outcome;
}

static Request *last_request(CgArena *arena)
{
    guint n = arena->requests->len;
    return n > 0 ? &g_array_index(arena->requests, Request, n - 1) : NULL;
}

/* Both sides of a round robin ask for a pairing's cases, and in a venue's large batches they often
 * ask for the same ones. Any outcome serves as the mark. */
static gboolean is_asked_again(CgPairing pairing, CgCase c)
{
    CgLedger *asked = &pairing.table->asked;
    if (!asked->list && !asked->table)
        cg_ledger_init(asked, pairing.table->ledger.n_cases);
    gboolean again = cg_ledger_get(asked, case_in_table(pairing, c)) != CG_OUTCOME_UNPLAYED;
    cg_ledger_set(asked, case_in_table(pairing, c), CG_OUTCOME_TIE);
    return again;
}

void cg_arena_request(CgArena *arena, CgPairing pairing, CgCase c)
{
    if (cg_pairing_outcome(pairing, c) != CG_OUTCOME_UNPLAYED ||
        (arena->venue && is_asked_again(pairing, c))) {
        arena->newly_known++;
        return;
    }
    CgPairingTable *table = pairing.table;
    if (!last_request(arena) || last_request(arena)->table != table) {
        Request request = {
            .job = {CG_JOB_CASES, &table->rules, {table->warriors[0], table->warriors[1]}},
            .table = table,
            .first_case = arena->cases->len,
        };
        g_array_append_val(arena->requests, request);
    }
    CgCase wanted = case_in_table(pairing, c);
    g_array_append_val(arena->cases, wanted);
    last_request(arena)->job.n_cases++;
}

void cg_arena_request_job(CgArena *arena, const CgJob *job)
{
    if (cg_memory_recall_job(arena->memory, job)) {
        arena->newly_known += job->n_cases;
        return;
    }
    Request request = {.job = *job, .first_case = arena->cases->len};
    g_array_append_val(arena->requests, request);
    g_array_append_vals(arena->cases, job->cases, job->n_cases);
}

/* It grows at most fourfold, in case the last batch was a lucky one. A batch that was recalled
 * whole says nothing about the pace of play. */
static void adapt_batch_size(CgArena *arena, gint64 microseconds)
{
    if (arena->cases->len == 0)
        return;
    guint64 rounds = arena->cases->len + arena->newly_known;
    guint64 fitting = rounds * BATCH_TIME / (guint64)MAX(microseconds, 1);
    arena->batch_size = MIN(MIN(fitting, 4 * cg_arena_batch_size(arena)), MAX_BATCH);
}

static void keep_outcomes(CgArena *arena, CgPairingTable *table, const CgJob *job)
{
    if (!table) {
        cg_memory_keep_job(arena->memory, job);
        return;
    }
    cg_ledger_clear(&table->asked);
    gboolean any_played = FALSE;
    for (guint32 i = 0; i < job->n_cases; i++) {
        cg_ledger_set(&table->ledger, job->cases[i], job->outcomes[i]);
        any_played |= job->outcomes[i] != CG_OUTCOME_UNPLAYED;
    }
    if (any_played)
        cg_memory_keep_table(arena->memory, table->key, &table->ledger);
}

/* There is a job for each request. A venue gets them all at once. Returns the time spent in play.
 */
static gint64 play_and_keep(CgArena *arena, const CgJob *jobs, guint n_jobs)
{
    guint most = arena->venue
                     ? n_jobs
                     : JOBS_PER_THREAD_BETWEEN_WRITES * cg_runner_thread_count(arena->runner);
    gint64 playing = 0;
    for (guint first = 0; first < n_jobs && !cg_runner_is_stopped(arena->runner); first += most) {
        guint count = MIN(most, n_jobs - first);
        gint64 start = g_get_monotonic_time();
        if (arena->venue)
            arena->venue->play(arena->venue, arena->runner, jobs + first, count);
        else
            cg_runner_play(arena->runner, jobs + first, count);
        playing += g_get_monotonic_time() - start;
        for (guint i = first; i < first + count; i++)
            keep_outcomes(arena, g_array_index(arena->requests, Request, i).table, &jobs[i]);
        cg_memory_write_if_due(arena->memory);
    }
    return playing;
}

gboolean cg_arena_play(CgArena *arena)
{
    guint n_jobs = arena->requests->len;
    g_autofree CgJob *jobs = g_new(CgJob, n_jobs);
    g_autofree guint8 *outcomes = g_new0(guint8, arena->cases->len);
    for (guint i = 0; i < n_jobs; i++) {
        const Request *request = &g_array_index(arena->requests, Request, i);
        jobs[i] = request->job;
        jobs[i].cases = &g_array_index(arena->cases, CgCase, request->first_case);
        if (request->table)
            jobs[i].outcomes = outcomes + request->first_case;
    }
    arena->rounds_known += arena->newly_known;
    arena->rounds_asked += arena->cases->len + arena->newly_known;
    adapt_batch_size(arena, play_and_keep(arena, jobs, n_jobs));
    g_array_set_size(arena->requests, 0);
    g_array_set_size(arena->cases, 0);
    arena->newly_known = 0;
    return !cg_runner_is_stopped(arena->runner);
}

guint64 cg_arena_batch_size(const CgArena *arena)
{
    if (arena->venue)
        return arena->venue->batch_size(arena->venue, arena->rounds_asked);
    return MAX(arena->batch_size,
               (guint64)MIN_BATCH_PER_THREAD * cg_runner_thread_count(arena->runner));
}

guint64 cg_arena_match_batch_size(const CgArena *arena, guint32 match_rounds)
{
    guint threads = arena->venue ? arena->venue->n_threads : cg_runner_thread_count(arena->runner);
    guint64 least = (guint64)MIN_MATCHES_PER_THREAD * threads * match_rounds;
    return MAX(cg_arena_batch_size(arena), least);
}

guint64 cg_arena_rounds_known(const CgArena *arena)
{
    return arena->rounds_known;
}
