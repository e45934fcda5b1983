#include "play/stored-rounds.h"

#include "play/packing.h"
#include "redcode/rule-fields.h"

static gboolean depends_on_pmars(const CgWarrior *warrior)
{
    for (guint32 i = 0; i < warrior->length; i++)
        if (cg_instruction_depends_on_pmars(&warrior->code[i]))
            return TRUE;
    return FALSE;
}

/* Opcodes and modes are only ever copied, so most pairings play alike in both versions of pMARS.
 * They share their stored rounds, under the key of the older one. */
static GString *describe_pairing(const CgRules *rules, CgWarrior *const warriors[2])
{
    GString *text = g_string_new(G_STRINGIFY(CG_BEHAVIOUR_VERSION));
    CgRules deciding = *rules;
    if (!depends_on_pmars(warriors[0]) && !depends_on_pmars(warriors[1]))
        deciding.pmars = CG_PMARS_0_9_2;
    cg_rules_append_key(&deciding, text);
    g_string_append_printf(text, " %s %s", cg_warrior_digest(warriors[0]),
                           cg_warrior_digest(warriors[1]));
    return text;
}

char *cg_pairing_key(const CgRules *rules, CgWarrior *const warriors[2])
{
    g_autoptr(GString) text = describe_pairing(rules, warriors);
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, text->str, -1);
}

char *cg_job_key(const CgJob *job)
{
    g_autoptr(GString) text = describe_pairing(job->rules, job->warriors);
    g_string_append_printf(text, " %s%s", job->kind == CG_JOB_MATCH ? "match" : "cases",
                           job->metrics ? " metrics" : "");
    for (guint32 i = 0; i < job->n_cases; i++)
        g_string_append_printf(text, " %u", job->cases[i]);
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, text->str, -1);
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

GBytes *cg_job_pack(const CgJob *job)
{
    gsize size = job->n_cases + metrics_size(job);
    g_autofree guint8 *data = g_malloc(size);
    memcpy(data, job->outcomes, job->n_cases);
    copy_metrics(data + job->n_cases, job->metrics, metrics_size(job));
    return cg_pack(data, size);
}

gboolean cg_job_unpack(const CgJob *job, GBytes *packed)
{
    gsize size = job->n_cases + metrics_size(job);
    g_autofree guint8 *data = g_malloc0(size);
    if (!cg_unpack(packed, data, size))
        return FALSE;
    memcpy(job->outcomes, data, job->n_cases);
    copy_metrics(job->metrics, data + job->n_cases, metrics_size(job));
    return TRUE;
}
