#include "remote/inbox.h"

#include "measure/memory.h"
#include "measure/packing.h"

struct CgInbox {
    CgArchive archive;
    CgArchive *behind;
    GHashTable *entries; /* key to packed rounds */

    /* What was added, on its way into the entries. */
    CgMemory *memory;
    GHashTable *ledgers; /* by key */
};

static GBytes *load(CgArchive *archive, const char *key)
{
    CgInbox *inbox = (CgInbox *)archive;
    GBytes *own = g_hash_table_lookup(inbox->entries, key);
    g_autoptr(GBytes) stored = inbox->behind ? inbox->behind->load(inbox->behind, key) : NULL;
    return own ? cg_packed_merge(own, stored) : g_steal_pointer(&stored);
}

static void save(CgArchive *archive, const CgArchiveEntry *entries, guint n_entries)
{
    CgInbox *inbox = (CgInbox *)archive;
    for (guint i = 0; i < n_entries; i++) {
        GBytes *own = g_hash_table_lookup(inbox->entries, entries[i].key);
        g_hash_table_insert(inbox->entries, g_strdup(entries[i].key),
                            cg_packed_merge(entries[i].rounds, own));
    }
    if (inbox->behind)
        inbox->behind->save(inbox->behind, entries, n_entries);
}

static gint64 begin(CgArchive *archive, const CgExperiment *experiment)
{
    return 0;
}

static char *dup_problem(CgArchive *archive)
{
    CgInbox *inbox = (CgInbox *)archive;
    return inbox->behind ? inbox->behind->dup_problem(inbox->behind) : NULL;
}

static void free_ledger(gpointer ledger)
{
    cg_ledger_clear(ledger);
    g_free(ledger);
}

CgInbox *cg_inbox_new(CgArchive *behind)
{
    CgInbox *inbox = g_new0(CgInbox, 1);
    inbox->archive =
        (CgArchive){.load = load, .save = save, .begin = begin, .dup_problem = dup_problem};
    inbox->behind = behind;
    inbox->entries =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
    inbox->memory = cg_memory_new(&inbox->archive);
    inbox->ledgers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_ledger);
    return inbox;
}

void cg_inbox_free(CgInbox *inbox)
{
    cg_memory_free(inbox->memory);
    g_hash_table_unref(inbox->ledgers);
    g_hash_table_unref(inbox->entries);
    g_free(inbox);
}

/* The arena names a job's warriors in the order of their table. */
static void add_cases(CgInbox *inbox, const CgJob *job)
{
    g_autofree char *first = cg_warrior_digest(job->warriors[0]);
    g_autofree char *second = cg_warrior_digest(job->warriors[1]);
    g_autofree char *key = cg_memory_table_key(job->rules, first, second);
    CgLedger *ledger = g_hash_table_lookup(inbox->ledgers, key);
    if (!ledger) {
        ledger = g_new(CgLedger, 1);
        cg_ledger_init(ledger, cg_case_count(job->rules));
        cg_memory_keep_table(inbox->memory, key, ledger);
        g_hash_table_insert(inbox->ledgers, g_steal_pointer(&key), ledger);
    }
    for (guint32 i = 0; i < job->n_cases; i++)
        cg_ledger_set(ledger, job->cases[i], job->outcomes[i]);
}

void cg_inbox_add(CgInbox *inbox, const CgShard *shard)
{
    for (guint i = 0; i < shard->jobs->len; i++) {
        const CgJob *job = cg_shard_job(shard, i);
        if (job->kind == CG_JOB_CASES)
            add_cases(inbox, job);
        else
            cg_memory_keep_job(inbox->memory, job);
    }
}

CgArchive *cg_inbox_archive(CgInbox *inbox)
{
    cg_memory_write(inbox->memory);
    g_hash_table_remove_all(inbox->ledgers);
    return &inbox->archive;
}
