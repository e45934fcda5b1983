#include "remote/answer.h"

#include "base/binary.h"
#include "base/error.h"
#include "play/dispatcher.h"
#include "remote/envelope.h"

#include <glib/gi18n.h>

#define METRICS_WORDS (sizeof(CgRoundMetrics) / sizeof(guint32))

G_STATIC_ASSERT(CG_SHARD_FORMAT == 1 && METRICS_WORDS == 11);

static void put_round(GByteArray *out, const CgJob *job, guint32 round)
{
    cg_put_number(out, job->outcomes[round]);
    if (!job->metrics)
        return;
    guint32 words[METRICS_WORDS];
    memcpy(words, &job->metrics[round], sizeof words);
    for (guint i = 0; i < METRICS_WORDS; i++)
        cg_put_number(out, words[i]);
}

char *cg_answer_write(const CgShard *shard)
{
    g_autoptr(GByteArray) out = g_byte_array_new();
    cg_put_string(out, shard->checksum);
    for (guint i = 0; i < shard->jobs->len; i++)
        for (guint32 round = 0; round < cg_shard_job(shard, i)->n_cases; round++)
            put_round(out, cg_shard_job(shard, i), round);
    return cg_envelope_seal(CG_ENVELOPE_ANSWER, out);
}

static void get_round(CgBinaryReader *in, const CgJob *job, guint32 round, gboolean keep)
{
    guint8 outcome = (guint8)cg_get_number(in, CG_OUTCOME_WIN);
    cg_binary_require(in, outcome != CG_OUTCOME_UNPLAYED);
    guint32 words[METRICS_WORDS];
    for (guint i = 0; job->metrics && i < METRICS_WORDS; i++)
        words[i] = (guint32)cg_get_number(in, G_MAXUINT32);
    if (keep)
        job->outcomes[round] = outcome;
    if (keep && job->metrics)
        memcpy(&job->metrics[round], words, sizeof words);
}

/* Unless it is to @keep them, it only checks. */
static gboolean get_rounds(CgBinaryReader in, const CgShard *shard, gboolean keep)
{
    for (guint i = 0; i < shard->jobs->len; i++)
        for (guint32 round = 0; round < cg_shard_job(shard, i)->n_cases; round++)
            get_round(&in, cg_shard_job(shard, i), round, keep);
    return cg_binary_require(&in, in.left == 0);
}

gboolean cg_shard_is_answered(const CgShard *shard)
{
    return cg_shard_job(shard, 0)->outcomes[0] != CG_OUTCOME_UNPLAYED;
}

CgShard *cg_answer_take(const char *text, CgShard *const *shards, guint n_shards, GError **error)
{
    g_autoptr(GBytes) contents = cg_envelope_open(CG_ENVELOPE_ANSWER, text, error);
    if (!contents)
        return NULL;
    CgBinaryReader in = cg_binary_reader(contents);
    const char *checksum = cg_get_text(&in);
    guint i = 0;
    while (i < n_shards && g_strcmp0(shards[i]->checksum, checksum) != 0)
        i++;

    if (i == n_shards)
        cg_fail(error, CG_ERROR_INPUT, _("it answers another shard"));
    else if (cg_shard_is_answered(shards[i]))
        cg_fail(error, CG_ERROR_INPUT, _("it repeats an earlier answer"));
    else if (!get_rounds(in, shards[i], FALSE))
        cg_fail(error, CG_ERROR_INPUT, _("it does not hold its shard’s rounds"));
    else if (get_rounds(in, shards[i], TRUE))
        return shards[i];
    return NULL;
}

char *cg_greeting_write(guint n_threads)
{
    g_autoptr(GByteArray) out = g_byte_array_new();
    cg_put_number(out, n_threads);
    return cg_envelope_seal(CG_ENVELOPE_GREETING, out);
}

guint cg_greeting_read(const char *text, GError **error)
{
    g_autoptr(GBytes) contents = cg_envelope_open(CG_ENVELOPE_GREETING, text, error);
    if (!contents)
        return 0;
    CgBinaryReader in = cg_binary_reader(contents);
    guint n_threads = (guint)cg_get_number(&in, CG_MAX_THREADS);
    if (n_threads == 0)
        cg_fail(error, CG_ERROR_INPUT, _("it is damaged"));
    return n_threads;
}
