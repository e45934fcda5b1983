#include "store/cache.h"

#include "base/signals.h"
#include "play/packing.h"
#include "store/transaction.h"

/* Other programs get their turn between the steps of a long pruning. */
#define ROWS_PER_PRUNING_STEP 20000

typedef struct {
    gint64 id;
    const CgStoredRounds *entry;
} Row;

/* Of the key alone, it is a row's id. With the rounds it is their checksum, which therefore also
 * tells two keys with one id apart. */
static gint64 fingerprint(const char *key, GBytes *rounds)
{
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    g_checksum_update(checksum, (const guchar *)key, -1);
    if (rounds)
        g_checksum_update(checksum, g_bytes_get_data(rounds, NULL),
                          (gssize)g_bytes_get_size(rounds));
    gint64 digest[4];
    gsize size = sizeof digest;
    g_checksum_get_digest(checksum, (guint8 *)digest, &size);
    return GINT64_FROM_BE(digest[0]);
}

static GBytes *read_rounds(CgStore *store, gint64 id, const char *key)
{
    sqlite3_stmt *row = cg_sql(store, "SELECT checksum, data FROM rounds WHERE id = ?", {id});
    g_autoptr(GBytes) rounds = cg_row_blob(row, 1);
    gboolean whole = rounds && fingerprint(key, rounds) == cg_row_integer(row, 0);
    sqlite3_reset(row);
    return whole ? g_steal_pointer(&rounds) : NULL;
}

/* The use is recorded with the next write, so that reading never waits for another program. */
GBytes *cg_cache_load(CgRoundStore *cache, const char *key)
{
    CgStore *store = (CgStore *)cache;
    gint64 id = fingerprint(key, NULL);
    cg_store_begin(store, CG_TO_READ);
    GBytes *rounds = read_rounds(store, id, key);
    if (rounds)
        g_array_append_val(store->recalled, id);
    cg_store_commit_or_note(store);
    return rounds;
}

/* For ids, and for rows. In that order each page of the file is visited once. */
static int compare_ids(gconstpointer a, gconstpointer b)
{
    gint64 first = *(const gint64 *)a;
    gint64 second = *(const gint64 *)b;
    return (first > second) - (first < second);
}

void cg_cache_record_use(CgStore *store)
{
    gint64 now = g_get_real_time();
    g_array_sort(store->recalled, compare_ids);
    for (guint i = 0; i < store->recalled->len; i++)
        cg_sql(store, "UPDATE rounds SET used = ? WHERE id = ?", {now},
               {g_array_index(store->recalled, gint64, i)});
    g_array_set_size(store->recalled, 0);
}

static void write_rounds(CgStore *store, const Row *row, gint64 now)
{
    g_autoptr(GBytes) stored = read_rounds(store, row->id, row->entry->key);
    g_autoptr(GBytes) rounds = cg_packed_merge(row->entry->rounds, stored);
    cg_sql(store,
           "INSERT INTO rounds (id, used, checksum, data) VALUES (?1, ?2, ?3, ?4)"
           " ON CONFLICT (id) DO UPDATE SET used = ?2, checksum = ?3, data = ?4",
           {row->id}, {now}, {fingerprint(row->entry->key, rounds)}, {.blob = rounds});
}

static gint64 cache_size(CgStore *store)
{
    return cg_row_integer(cg_sql(store, "SELECT size FROM cache"), 0);
}

/* Forgets up to @most_rows, the least recently used first. FALSE if there is more to do. */
static gboolean prune(CgStore *store, gint64 size, guint most_rows)
{
    for (guint i = 0; i < most_rows; i++)
        if (cache_size(store) <= size ||
            !cg_sql(store, "DELETE FROM rounds WHERE id ="
                           " (SELECT id FROM rounds ORDER BY used LIMIT 1) RETURNING id"))
            return TRUE;
    return FALSE;
}

void cg_cache_save(CgRoundStore *cache, const CgStoredRounds *entries, guint n_entries)
{
    CgStore *store = (CgStore *)cache;
    g_autoptr(GArray) rows = g_array_sized_new(FALSE, FALSE, sizeof(Row), n_entries);
    for (guint i = 0; i < n_entries; i++) {
        Row row = {fingerprint(entries[i].key, NULL), &entries[i]};
        g_array_append_val(rows, row);
    }
    g_array_sort(rows, compare_ids);

    cg_store_begin(store, CG_TO_WRITE);
    cg_cache_record_use(store);
    gint64 now = g_get_real_time();
    for (guint i = 0; i < n_entries; i++)
        write_rounds(store, &g_array_index(rows, Row, i), now);
    prune(store, CG_CACHE_LIMIT, n_entries + ROWS_PER_PRUNING_STEP);
    cg_store_commit_or_note(store);
}

gint64 cg_store_cache_size(CgStore *store, GError **error)
{
    cg_store_begin(store, CG_TO_READ);
    gint64 size = cache_size(store);
    return cg_store_commit(store, error) ? size : -1;
}

static void shrink_file(CgStore *store)
{
    sqlite3_stmt *page = cg_sql(store, "PRAGMA incremental_vacuum");
    while (page)
        page = cg_sql_next(store, page);
}

static gboolean prune_step(CgStore *store, gint64 size, gboolean *done, GError **error)
{
    /* Even deleting takes room, for the journal. Each step makes some for the next. */
    static const struct {
        CgAccess access;
        guint most_rows;
    } ways[] = {
        {CG_TO_PRUNE, ROWS_PER_PRUNING_STEP},
        {CG_TO_PRUNE, ROWS_PER_PRUNING_STEP / 40},
        {CG_TO_PRUNE_WITHOUT_ROOM, ROWS_PER_PRUNING_STEP / 10},
    };
    g_autoptr(GError) fault = NULL;
    for (guint i = 0; i < G_N_ELEMENTS(ways); i++) {
        g_clear_error(&fault);
        cg_store_begin(store, ways[i].access);
        cg_cache_record_use(store);
        *done = prune(store, size, ways[i].most_rows);
        shrink_file(store);
        if (cg_store_commit(store, &fault))
            return TRUE;
        /* That limit also stops writes inside the file, which only a journal can undo. */
        if (!g_error_matches(fault, G_FILE_ERROR, G_FILE_ERROR_NOSPC) ||
            cg_file_size_limit_was_met())
            break;
    }
    g_propagate_error(error, g_steal_pointer(&fault));
    return FALSE;
}

gboolean cg_store_prune_cache(CgStore *store, gint64 size, GError **error)
{
    for (gboolean done = FALSE; !done;)
        if (!prune_step(store, size, &done, error))
            return FALSE;
    return TRUE;
}
