#include "store/cache.h"

#include "store/transaction.h"

/* Pruning goes below the limit, so that the next write need not prune again. */
#define SIZE_AFTER_PRUNING (CG_CACHE_LIMIT / 4 * 3)

/* It covers the key too, so that whole rounds under the wrong key do not count either. */
static char *checksum_of(const char *key, GBytes *rounds)
{
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    g_checksum_update(checksum, (const guchar *)key, -1);
    g_checksum_update(checksum, g_bytes_get_data(rounds, NULL), (gssize)g_bytes_get_size(rounds));
    return g_strdup(g_checksum_get_string(checksum));
}

static GBytes *read_rounds(CgStore *store, const char *key)
{
    sqlite3_stmt *row =
        cg_sql(store, "SELECT checksum, data FROM rounds WHERE key = ?", {.text = key});
    g_autoptr(GBytes) rounds = cg_row_blob(row, 1);
    g_autofree char *checksum = rounds ? checksum_of(key, rounds) : NULL;
    return g_strcmp0(checksum, cg_row_text(row, 0)) == 0 ? g_steal_pointer(&rounds) : NULL;
}

/* The use is recorded with the next write, so that reading never waits for another program. */
GBytes *cg_cache_load(CgArchive *archive, const char *key)
{
    CgStore *store = (CgStore *)archive;
    cg_store_begin(store, CG_TO_READ);
    GBytes *rounds = read_rounds(store, key);
    if (rounds)
        g_hash_table_add(store->recalled, g_strdup(key));
    cg_store_commit_or_note(store);
    return rounds;
}

void cg_cache_record_use(CgStore *store)
{
    gint64 now = g_get_real_time();
    GHashTableIter keys;
    gpointer key = NULL;
    g_hash_table_iter_init(&keys, store->recalled);
    while (g_hash_table_iter_next(&keys, &key, NULL))
        cg_sql(store, "UPDATE rounds SET used = ? WHERE key = ?", {now}, {.text = key});
    g_hash_table_remove_all(store->recalled);
}

static GBytes *merge(GBytes *fresh, GBytes *stored)
{
    gsize size = g_bytes_get_size(fresh);
    if (!stored || g_bytes_get_size(stored) != size)
        return g_bytes_ref(fresh);
    guint8 *merged = g_memdup2(g_bytes_get_data(fresh, NULL), size);
    const guint8 *known = g_bytes_get_data(stored, NULL);
    for (gsize i = 0; i < size; i++)
        merged[i] |= known[i];
    return g_bytes_new_take(merged, size);
}

static void write_rounds(CgStore *store, const CgArchiveEntry *entry)
{
    g_autoptr(GBytes) stored = read_rounds(store, entry->key);
    g_autoptr(GBytes) rounds = merge(entry->rounds, stored);
    g_autofree char *checksum = checksum_of(entry->key, rounds);
    cg_sql(
        store,
        "INSERT INTO rounds (key, used, size, checksum, data) VALUES (?1, ?2, length(?4), ?3, ?4)"
        " ON CONFLICT (key) DO UPDATE SET used = ?2, size = length(?4), checksum = ?3, data = ?4",
        {.text = entry->key}, {g_get_real_time()}, {.text = checksum}, {.blob = rounds});
}

static gint64 cache_size(CgStore *store)
{
    return cg_row_integer(cg_sql(store, "SELECT total(size) FROM rounds"), 0);
}

/* The size of the file is known at once, and the cache is smaller. */
static gboolean is_past_limit(CgStore *store)
{
    sqlite3_stmt *file =
        cg_sql(store, "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size");
    return cg_row_integer(file, 0) > CG_CACHE_LIMIT && cache_size(store) > CG_CACHE_LIMIT;
}

static void prune(CgStore *store, gint64 size)
{
    cg_sql(store,
           "DELETE FROM rounds WHERE rowid IN (SELECT id FROM (SELECT rowid AS id,"
           " total(size) OVER (ORDER BY used DESC ROWS UNBOUNDED PRECEDING) AS kept FROM rounds)"
           " WHERE kept > ?)",
           {size});
    sqlite3_stmt *page = cg_sql(store, "PRAGMA incremental_vacuum");
    while (page)
        page = cg_sql_next(store, page);
}

void cg_cache_save(CgArchive *archive, const CgArchiveEntry *entries, guint n_entries)
{
    CgStore *store = (CgStore *)archive;
    cg_store_begin(store, CG_TO_WRITE);
    cg_cache_record_use(store);
    for (guint i = 0; i < n_entries; i++)
        write_rounds(store, &entries[i]);
    if (is_past_limit(store))
        prune(store, SIZE_AFTER_PRUNING);
    cg_store_commit_or_note(store);
}

gint64 cg_store_cache_size(CgStore *store, GError **error)
{
    cg_store_begin(store, CG_TO_READ);
    gint64 size = cache_size(store);
    return cg_store_commit(store, error) ? size : -1;
}

gboolean cg_store_prune_cache(CgStore *store, gint64 size, GError **error)
{
    cg_store_begin(store, CG_TO_WRITE);
    cg_cache_record_use(store);
    prune(store, size);
    return cg_store_commit(store, error);
}
