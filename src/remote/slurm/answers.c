#include "remote/slurm/answers.h"

#include "play/packing.h"
#include "play/round-cache.h"

struct CgAnswers {
    CgRoundStore store;
    CgRoundStore *behind;
    GHashTable *entries; /* key to packed rounds */
    CgRoundCache *added; /* on their way into the entries */
};

static GBytes *load(CgRoundStore *store, const char *key)
{
    CgAnswers *answers = (CgAnswers *)store;
    GBytes *own = g_hash_table_lookup(answers->entries, key);
    g_autoptr(GBytes) stored = answers->behind ? answers->behind->load(answers->behind, key) : NULL;
    return own ? cg_packed_merge(own, stored) : g_steal_pointer(&stored);
}

static void save(CgRoundStore *store, const CgStoredRounds *entries, guint n_entries)
{
    CgAnswers *answers = (CgAnswers *)store;
    for (guint i = 0; i < n_entries; i++) {
        GBytes *own = g_hash_table_lookup(answers->entries, entries[i].key);
        g_hash_table_insert(answers->entries, g_strdup(entries[i].key),
                            cg_packed_merge(entries[i].rounds, own));
    }
    if (answers->behind)
        answers->behind->save(answers->behind, entries, n_entries);
}

static char *dup_problem(CgRoundStore *store)
{
    CgAnswers *answers = (CgAnswers *)store;
    return answers->behind ? answers->behind->dup_problem(answers->behind) : NULL;
}

CgAnswers *cg_answers_new(CgRoundStore *behind)
{
    CgAnswers *answers = g_new0(CgAnswers, 1);
    answers->store = (CgRoundStore){load, save, dup_problem};
    answers->behind = behind;
    answers->entries =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
    answers->added = cg_round_cache_new(NULL, &answers->store);
    return answers;
}

void cg_answers_free(CgAnswers *answers)
{
    g_clear_pointer(&answers->added, cg_round_cache_free);
    g_hash_table_unref(answers->entries);
    g_free(answers);
}

void cg_answers_add(CgAnswers *answers, const CgShard *shard)
{
    for (guint i = 0; i < shard->jobs->len; i++)
        cg_round_cache_add(answers->added, cg_shard_job(shard, i));
}

CgRoundStore *cg_answers_store(CgAnswers *answers)
{
    g_autoptr(CgRoundCache) added = g_steal_pointer(&answers->added);
    cg_round_cache_save(added);
    return &answers->store;
}
