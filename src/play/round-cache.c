#include "play/round-cache.h"

#include "play/stored-rounds.h"

#define SAVE_INTERVAL (500 * G_TIME_SPAN_MILLISECOND)

/* Saving may take at most a twentieth of the time. */
#define PLAY_PER_SAVE 20

/* What goes to the store at once, and so is held twice. */
#define BYTES_PER_WRITE (4 << 20)

/* The warrior with the lower digest comes first, so that both orders of naming share a table. */
typedef struct {
    CgPartialTable known; /* first, so that a pairing leads back here */
    CgWarrior *warriors[2];
    CgRules rules;
    guint last_request; /* from 1; 0 if there is none */
    gboolean unsaved;
    guint32 stored[CG_OUTCOME_WIN + 1]; /* counts of outcomes, if the store had the whole table */
} Table;

typedef struct {
    CgPairing pairing;
    const CgCase *cases;
    guint32 n_cases;
    guint earlier; /* the request before it for the same table, as in Table */
} Request;

struct CgRoundCache {
    CgDispatcher *dispatcher;
    GHashTable *tables; /* a set of Table */
    guint64 rounds_asked;
    _Atomic guint64 rounds_known;

    /* The batch that is being gathered. */
    GArray *requests;
    guint64 n_requested; /* cases in those */
    GArray *jobs;        /* CgJob: matches and metrics, with cases of their own */
    GArray *marks;       /* a byte for each case of a table, all zero between uses */

    CgRoundStore *store;
    GPtrArray *unsaved_tables;
    GArray *entries; /* CgStoredRounds, for the next write */
    gsize entries_size;
    gint64 next_save;
};

/* A digest is as good as random, so its first digits will do. */
static guint hash_table(gconstpointer data)
{
    const Table *table = data;
    guint64 digits[2];
    for (guint i = 0; i < 2; i++)
        memcpy(&digits[i], cg_warrior_digest(table->warriors[i]), sizeof digits[i]);
    return (guint)((digits[0] * 0x9E3779B97F4A7C15U + digits[1]) * 0xBF58476D1CE4E5B9U >> 32);
}

static gboolean is_same_table(gconstpointer a, gconstpointer b)
{
    const Table *first = a;
    const Table *second = b;
    for (guint i = 0; i < 2; i++)
        if (strcmp(cg_warrior_digest(first->warriors[i]), cg_warrior_digest(second->warriors[i])) !=
            0)
            return FALSE;
    return cg_rules_equal(&first->rules, &second->rules);
}

static void free_table(gpointer data)
{
    Table *table = data;
    cg_warrior_unref(table->warriors[0]);
    cg_warrior_unref(table->warriors[1]);
    cg_partial_table_clear(&table->known);
    g_free(table);
}

static void clear_job(gpointer job)
{
    g_free((gpointer)((CgJob *)job)->cases);
}

static void clear_entry(gpointer data)
{
    CgStoredRounds *entry = data;
    g_free(entry->key);
    g_bytes_unref(entry->rounds);
}

CgRoundCache *cg_round_cache_new(CgDispatcher *dispatcher, CgRoundStore *store)
{
    CgRoundCache *cache = g_new0(CgRoundCache, 1);
    cache->dispatcher = dispatcher;
    cache->tables = g_hash_table_new_full(hash_table, is_same_table, free_table, NULL);
    cache->requests = g_array_new(FALSE, FALSE, sizeof(Request));
    cache->jobs = g_array_new(FALSE, FALSE, sizeof(CgJob));
    g_array_set_clear_func(cache->jobs, clear_job);
    cache->marks = g_array_new(FALSE, TRUE, 1);
    cache->store = store;
    cache->unsaved_tables = g_ptr_array_new();
    cache->entries = g_array_new(FALSE, FALSE, sizeof(CgStoredRounds));
    g_array_set_clear_func(cache->entries, clear_entry);
    cache->next_save = g_get_monotonic_time() + SAVE_INTERVAL;
    return cache;
}

void cg_round_cache_free(CgRoundCache *cache)
{
    g_hash_table_unref(cache->tables);
    g_array_unref(cache->requests);
    g_array_unref(cache->jobs);
    g_array_unref(cache->marks);
    g_ptr_array_unref(cache->unsaved_tables);
    g_array_unref(cache->entries);
    g_free(cache);
}

static void write_entries(CgRoundCache *cache)
{
    if (cache->entries->len > 0)
        cache->store->save(cache->store, (CgStoredRounds *)cache->entries->data,
                           cache->entries->len);
    g_array_set_size(cache->entries, 0);
    cache->entries_size = 0;
}

static void add_entry(CgRoundCache *cache, CgStoredRounds entry)
{
    g_array_append_val(cache->entries, entry);
    cache->entries_size += g_bytes_get_size(entry.rounds);
    if (cache->entries_size >= BYTES_PER_WRITE)
        write_entries(cache);
}

CgRoundStore *cg_round_cache_store(const CgRoundCache *cache)
{
    return cache->store;
}

void cg_round_cache_save(CgRoundCache *cache)
{
    gint64 start = g_get_monotonic_time();
    for (guint i = 0; i < cache->unsaved_tables->len; i++) {
        Table *table = g_ptr_array_index(cache->unsaved_tables, i);
        table->unsaved = FALSE;
        add_entry(cache, (CgStoredRounds){cg_pairing_key(&table->rules, table->warriors),
                                          cg_partial_table_pack(&table->known)});
    }
    g_ptr_array_set_size(cache->unsaved_tables, 0);
    write_entries(cache);
    gint64 end = g_get_monotonic_time();
    cache->next_save = end + MAX(SAVE_INTERVAL, PLAY_PER_SAVE * (end - start));
}

void cg_round_cache_forget(CgRoundCache *cache)
{
    cg_round_cache_save(cache);
    g_hash_table_remove_all(cache->tables);
}

static void count_stored(Table *table)
{
    guint32 counts[CG_OUTCOME_WIN + 1] = {0};
    for (CgCase c = 0; c < table->known.n_cases && counts[CG_OUTCOME_UNPLAYED] == 0; c++)
        counts[cg_partial_table_get(&table->known, c)]++;
    if (counts[CG_OUTCOME_UNPLAYED] == 0)
        memcpy(table->stored, counts, sizeof counts);
}

gboolean cg_pairing_stored_points(CgPairing pairing, guint32 *points)
{
    const guint32 *counts = ((const Table *)pairing.table)->stored;
    guint32 n_cases = 0;
    *points = 0;
    for (CgOutcome outcome = CG_OUTCOME_LOSS; outcome <= CG_OUTCOME_WIN; outcome++) {
        n_cases += counts[outcome];
        *points += counts[outcome] * (guint32)cg_outcome_points(
                                         pairing.mirrored ? cg_outcome_mirror(outcome) : outcome);
    }
    return n_cases > 0;
}

CgPairing cg_round_cache_pairing(CgRoundCache *cache, const CgRules *rules, CgWarrior *warrior,
                                 CgWarrior *opponent)
{
    gboolean mirrored = strcmp(cg_warrior_digest(warrior), cg_warrior_digest(opponent)) > 0;
    Table wanted = {.warriors = {mirrored ? opponent : warrior, mirrored ? warrior : opponent},
                    .rules = *rules};
    Table *table = g_hash_table_lookup(cache->tables, &wanted);
    if (table)
        return (CgPairing){&table->known, mirrored};

    table = g_memdup2(&wanted, sizeof wanted);
    cg_warrior_ref(warrior);
    cg_warrior_ref(opponent);
    cg_partial_table_init(&table->known, cg_case_count(rules));
    g_hash_table_add(cache->tables, table);
    g_autofree char *key = cache->store ? cg_pairing_key(rules, table->warriors) : NULL;
    g_autoptr(GBytes) packed = key ? cache->store->load(cache->store, key) : NULL;
    if (packed) {
        cg_partial_table_unpack(&table->known, packed);
        count_stored(table);
    }
    return (CgPairing){&table->known, mirrored};
}

guint64 cg_round_cache_batch_size(const CgRoundCache *cache, const CgRules *rules,
                                  guint32 match_rounds)
{
    return cg_dispatcher_batch_size(cache->dispatcher, rules, cache->rounds_asked, match_rounds);
}

void cg_round_cache_request(CgRoundCache *cache, CgPairing pairing, const CgCase *cases,
                            guint32 n_cases)
{
    Table *table = (Table *)pairing.table;
    Request request = {pairing, cases, n_cases, table->last_request};
    g_array_append_val(cache->requests, request);
    table->last_request = cache->requests->len;
    cache->n_requested += n_cases;
    cache->rounds_asked += n_cases;
}

void cg_round_cache_request_job(CgRoundCache *cache, const CgJob *job)
{
    cache->rounds_asked += job->n_cases;
    g_autofree char *key = cache->store ? cg_job_key(job) : NULL;
    g_autoptr(GBytes) packed = key ? cache->store->load(cache->store, key) : NULL;
    if (packed && cg_job_unpack(job, packed)) {
        cache->rounds_known += job->n_cases;
        return;
    }
    CgJob copy = *job;
    copy.cases = g_memdup2(job->cases, job->n_cases * sizeof *job->cases);
    g_array_append_val(cache->jobs, copy);
}

static void keep_cases(CgRoundCache *cache, CgPairing pairing, const CgJob *job)
{
    Table *table = (Table *)pairing.table;
    for (guint32 i = 0; i < job->n_cases; i++) {
        CgOutcome outcome = job->outcomes[i];
        if (outcome == CG_OUTCOME_UNPLAYED)
            continue;
        cg_partial_table_set(&table->known, cg_pairing_case(pairing, job->cases[i]),
                             pairing.mirrored ? cg_outcome_mirror(outcome) : outcome);
        if (cache->store && !table->unsaved)
            g_ptr_array_add(cache->unsaved_tables, table);
        table->unsaved = TRUE;
    }
}

void cg_round_cache_add(CgRoundCache *cache, const CgJob *job)
{
    if (job->kind == CG_JOB_CASES)
        keep_cases(cache,
                   cg_round_cache_pairing(cache, job->rules, job->warriors[0], job->warriors[1]),
                   job);
    else if (cache->store && !memchr(job->outcomes, CG_OUTCOME_UNPLAYED, job->n_cases))
        add_entry(cache, (CgStoredRounds){cg_job_key(job), cg_job_pack(job)});
}

/* Lists in @cases, once each, the unknown ones among all that were asked of @table. Both sides of a
 * round robin ask for a pairing's cases, and so do versions with the same load image. */
static guint32 gather_cases(CgRoundCache *cache, Table *table, CgCase *cases)
{
    if (cache->marks->len < table->known.n_cases)
        g_array_set_size(cache->marks, table->known.n_cases);
    char *listed = cache->marks->data;
    guint32 count = 0;
    while (table->last_request > 0) {
        const Request *request = &g_array_index(cache->requests, Request, table->last_request - 1);
        for (guint32 i = 0; i < request->n_cases; i++) {
            CgCase c = cg_pairing_case(request->pairing, request->cases[i]);
            if (!listed[c] && cg_partial_table_get(&table->known, c) == CG_OUTCOME_UNPLAYED) {
                listed[c] = TRUE;
                cases[count++] = c;
            }
        }
        table->last_request = request->earlier;
    }
    for (guint32 i = 0; i < count; i++)
        listed[cases[i]] = FALSE;
    return count;
}

/* @tables is NULL for matches and metrics. */
static void play_jobs(CgRoundCache *cache, const CgJob *jobs, Table *const *tables, guint n_jobs)
{
    for (guint done = 0; done < n_jobs && !cg_dispatcher_is_stopped(cache->dispatcher);) {
        guint count = cg_dispatcher_count_batch(cache->dispatcher, jobs + done, n_jobs - done);
        cg_dispatcher_play(cache->dispatcher, jobs + done, count);
        for (; count > 0; count--, done++) {
            if (tables)
                keep_cases(cache, (CgPairing){&tables[done]->known, FALSE}, &jobs[done]);
            else
                cg_round_cache_add(cache, &jobs[done]);
        }
        if (g_get_monotonic_time() >= cache->next_save)
            cg_round_cache_save(cache);
    }
}

/* Each table gets one job at most. */
static void play_requests(CgRoundCache *cache)
{
    g_autofree CgJob *jobs = g_new(CgJob, cache->requests->len);
    g_autofree Table **tables = g_new(Table *, cache->requests->len);
    g_autofree CgCase *cases = g_new(CgCase, cache->n_requested + 1);
    g_autofree guint8 *outcomes = g_new0(guint8, cache->n_requested + 1);
    guint n_jobs = 0;
    gsize used = 0;
    for (guint i = 0; i < cache->requests->len; i++) {
        Table *table = (Table *)g_array_index(cache->requests, Request, i).pairing.table;
        guint32 count = gather_cases(cache, table, cases + used);
        if (count == 0)
            continue;
        tables[n_jobs] = table;
        jobs[n_jobs++] =
            (CgJob){CG_JOB_CASES, &table->rules, {table->warriors[0], table->warriors[1]},
                    cases + used, count,         outcomes + used};
        used += count;
    }
    cache->rounds_known += cache->n_requested - used;
    play_jobs(cache, jobs, tables, n_jobs);
}

gboolean cg_round_cache_play(CgRoundCache *cache)
{
    play_requests(cache);
    play_jobs(cache, (const CgJob *)cache->jobs->data, NULL, cache->jobs->len);
    g_array_set_size(cache->requests, 0);
    g_array_set_size(cache->jobs, 0);
    cache->n_requested = 0;
    return !cg_dispatcher_is_stopped(cache->dispatcher);
}

guint64 cg_round_cache_rounds_known(const CgRoundCache *cache)
{
    return cache->rounds_known;
}
