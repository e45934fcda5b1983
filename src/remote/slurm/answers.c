#include "remote/slurm/answers.h"

#include "play/packing.h"
#include "play/round-saver.h"

struct CgAnswers {
    CgArchive archive;
    CgArchive *behind;
    GHashTable *entries; /* key to packed rounds */

    /* What was added, on its way into the entries. */
    CgRoundSaver *saver;
    GHashTable *tables; /* by key */
};

static GBytes *load(CgArchive *archive, const char *key)
{
    CgAnswers *answers = (CgAnswers *)archive;
    GBytes *own = g_hash_table_lookup(answers->entries, key);
    g_autoptr(GBytes) stored = answers->behind ? answers->behind->load(answers->behind, key) : NULL;
    return own ? cg_packed_merge(own, stored) : g_steal_pointer(&stored);
}

static void save(CgArchive *archive, const CgArchiveEntry *entries, guint n_entries)
{
    CgAnswers *answers = (CgAnswers *)archive;
    for (guint i = 0; i < n_entries; i++) {
        GBytes *own = g_hash_table_lookup(answers->entries, entries[i].key);
        g_hash_table_insert(answers->entries, g_strdup(entries[i].key),
                            cg_packed_merge(entries[i].rounds, own));
    }
    if (answers->behind)
        answers->behind->save(answers->behind, entries, n_entries);
}

static gint64 begin(CgArchive *archive, const CgExperiment *experiment)
{
    return 0;
}

static char *dup_problem(CgArchive *archive)
{
    CgAnswers *answers = (CgAnswers *)archive;
    return answers->behind ? answers->behind->dup_problem(answers->behind) : NULL;
}

static void free_table(gpointer known)
{
    cg_partial_table_clear(known);
    g_free(known);
}

CgAnswers *cg_answers_new(CgArchive *behind)
{
    CgAnswers *answers = g_new0(CgAnswers, 1);
    answers->archive =
        (CgArchive){.load = load, .save = save, .begin = begin, .dup_problem = dup_problem};
    answers->behind = behind;
    answers->entries =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
    answers->saver = cg_round_saver_new(&answers->archive);
    answers->tables = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_table);
    return answers;
}

void cg_answers_free(CgAnswers *answers)
{
    cg_round_saver_free(answers->saver);
    g_hash_table_unref(answers->tables);
    g_hash_table_unref(answers->entries);
    g_free(answers);
}

/* The round cache names a job's warriors in the order of their table. */
static void add_cases(CgAnswers *answers, const CgJob *job)
{
    g_autofree char *first = cg_warrior_digest(job->warriors[0]);
    g_autofree char *second = cg_warrior_digest(job->warriors[1]);
    g_autofree char *key = cg_round_saver_table_key(job->rules, first, second);
    CgPartialTable *known = g_hash_table_lookup(answers->tables, key);
    if (!known) {
        known = g_new(CgPartialTable, 1);
        cg_partial_table_init(known, cg_case_count(job->rules));
        cg_round_saver_keep_table(answers->saver, key, known);
        g_hash_table_insert(answers->tables, g_steal_pointer(&key), known);
    }
    for (guint32 i = 0; i < job->n_cases; i++)
        cg_partial_table_set(known, job->cases[i], job->outcomes[i]);
}

void cg_answers_add(CgAnswers *answers, const CgShard *shard)
{
    for (guint i = 0; i < shard->jobs->len; i++) {
        const CgJob *job = cg_shard_job(shard, i);
        if (job->kind == CG_JOB_CASES)
            add_cases(answers, job);
        else
            cg_round_saver_keep_job(answers->saver, job);
    }
}

CgArchive *cg_answers_archive(CgAnswers *answers)
{
    cg_round_saver_write(answers->saver);
    g_hash_table_remove_all(answers->tables);
    return &answers->archive;
}
