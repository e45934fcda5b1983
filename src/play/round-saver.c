#include "play/round-saver.h"

#include "play/packing.h"

#define WRITE_INTERVAL (500 * G_TIME_SPAN_MILLISECOND)

/* Writing may take at most a twentieth of the time. */
#define PLAY_PER_WRITE 20

struct CgRoundSaver {
    CgArchive *archive;
    GHashTable *tables; /* key to CgPartialTable, both borrowed */
    GArray *entries;    /* CgArchiveEntry */
    gint64 next_write;
};

static void clear_entry(gpointer data)
{
    CgArchiveEntry *entry = data;
    g_free(entry->key);
    g_bytes_unref(entry->rounds);
}

CgRoundSaver *cg_round_saver_new(CgArchive *archive)
{
    CgRoundSaver *saver = g_new0(CgRoundSaver, 1);
    saver->archive = archive;
    saver->tables = g_hash_table_new(NULL, NULL);
    saver->entries = g_array_new(FALSE, FALSE, sizeof(CgArchiveEntry));
    g_array_set_clear_func(saver->entries, clear_entry);
    saver->next_write = g_get_monotonic_time() + WRITE_INTERVAL;
    return saver;
}

void cg_round_saver_free(CgRoundSaver *saver)
{
    g_hash_table_unref(saver->tables);
    g_array_unref(saver->entries);
    g_free(saver);
}

/* The length limit and the dialect only decide what assembles, so hills that differ in nothing else
 * share their tables. */
static GString *describe_pairing(const CgRules *rules, const char *first_digest,
                                 const char *second_digest)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%d %u %u %u %u %u %s %s", CG_BEHAVIOUR_VERSION, rules->core_size,
                    rules->max_cycles, rules->max_processes, rules->min_distance,
                    rules->pspace_size, first_digest, second_digest);
    return text;
}

char *cg_round_saver_table_key(const CgRules *rules, const char *first_digest,
                               const char *second_digest)
{
    g_autoptr(GString) text = describe_pairing(rules, first_digest, second_digest);
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, text->str, -1);
}

static char *job_key(const CgJob *job)
{
    g_autofree char *first = cg_warrior_digest(job->warriors[0]);
    g_autofree char *second = cg_warrior_digest(job->warriors[1]);
    g_autoptr(GString) text = describe_pairing(job->rules, first, second);
    g_string_append_printf(text, " %s%s", job->kind == CG_JOB_MATCH ? "match" : "cases",
                           job->metrics ? " metrics" : "");
    for (guint32 i = 0; i < job->n_cases; i++)
        g_string_append_printf(text, " %u", job->cases[i]);
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, text->str, -1);
}

void cg_round_saver_recall_table(CgRoundSaver *saver, const char *key, CgPartialTable *known)
{
    g_autoptr(GBytes) packed = saver->archive ? saver->archive->load(saver->archive, key) : NULL;
    if (packed)
        cg_partial_table_unpack(known, packed);
}

static gsize metrics_size(const CgJob *job)
{
    return job->metrics ? job->n_cases * sizeof *job->metrics : 0;
}

/* A stored job is a byte for each outcome, then the metrics as little-endian words. Swapping bytes
 * is its own inverse, so this serves both ways. */
static void copy_metrics(void *to, const void *from, gsize size)
{
    for (gsize at = 0; at < size; at += sizeof(guint32)) {
        guint32 word = 0;
        memcpy(&word, (const char *)from + at, sizeof word);
        word = GUINT32_TO_LE(word);
        memcpy((char *)to + at, &word, sizeof word);
    }
}

gboolean cg_round_saver_recall_job(CgRoundSaver *saver, const CgJob *job)
{
    if (!saver->archive)
        return FALSE;
    g_autofree char *key = job_key(job);
    g_autoptr(GBytes) packed = saver->archive->load(saver->archive, key);
    gsize size = job->n_cases + metrics_size(job);
    g_autofree guint8 *data = g_malloc0(size);
    if (!cg_unpack(packed, data, size))
        return FALSE;
    memcpy(job->outcomes, data, job->n_cases);
    copy_metrics(job->metrics, data + job->n_cases, metrics_size(job));
    return TRUE;
}

void cg_round_saver_keep_table(CgRoundSaver *saver, const char *key, const CgPartialTable *known)
{
    if (saver->archive)
        g_hash_table_insert(saver->tables, (gpointer)key, (gpointer)known);
}

void cg_round_saver_keep_job(CgRoundSaver *saver, const CgJob *job)
{
    if (!saver->archive || memchr(job->outcomes, CG_OUTCOME_UNPLAYED, job->n_cases))
        return;
    gsize size = job->n_cases + metrics_size(job);
    g_autofree guint8 *data = g_malloc(size);
    memcpy(data, job->outcomes, job->n_cases);
    copy_metrics(data + job->n_cases, job->metrics, metrics_size(job));
    CgArchiveEntry entry = {job_key(job), cg_pack(data, size)};
    g_array_append_val(saver->entries, entry);
}

static gboolean enter_table(gpointer key, gpointer known, gpointer entries)
{
    CgArchiveEntry entry = {g_strdup(key), cg_partial_table_pack(known)};
    g_array_append_val((GArray *)entries, entry);
    return TRUE;
}

void cg_round_saver_write(CgRoundSaver *saver)
{
    gint64 start = g_get_monotonic_time();
    g_hash_table_foreach_remove(saver->tables, enter_table, saver->entries);
    if (saver->entries->len > 0)
        saver->archive->save(saver->archive, &g_array_index(saver->entries, CgArchiveEntry, 0),
                             saver->entries->len);
    g_array_set_size(saver->entries, 0);
    gint64 end = g_get_monotonic_time();
    saver->next_write = end + MAX(WRITE_INTERVAL, PLAY_PER_WRITE * (end - start));
}

void cg_round_saver_write_if_due(CgRoundSaver *saver)
{
    if (g_get_monotonic_time() >= saver->next_write)
        cg_round_saver_write(saver);
}
