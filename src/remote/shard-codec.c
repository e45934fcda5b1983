/* The contents of a shard's line. A change here needs a new CG_SHARD_FORMAT. */
#include "base/error.h"
#include "redcode/rules-binary.h"
#include "remote/envelope.h"
#include "remote/shard.h"

#include <glib/gi18n.h>

static void put_numbers(GByteArray *out, const guint32 *numbers, guint count)
{
    for (guint i = 0; i < count; i++)
        cg_put_number(out, numbers[i]);
}

static void put_warrior(GByteArray *out, const CgWarrior *warrior)
{
    cg_put_number(out, warrior->start);
    cg_put_number(out, warrior->has_pin != FALSE);
    cg_put_number(out, (guint64)warrior->pin);
    cg_put_number(out, warrior->length);
    for (guint32 i = 0; i < warrior->length; i++) {
        const CgInstruction *cell = &warrior->code[i];
        const guint32 numbers[] = {cell->opcode, cell->modifier, cell->a_mode,
                                   cell->b_mode, cell->a,        cell->b};
        put_numbers(out, numbers, G_N_ELEMENTS(numbers));
    }
}

/* A warrior is spelt out where it first appears, and is a number from then on. */
static void put_seat(GByteArray *out, GHashTable *numbers, CgWarrior *warrior)
{
    guint number = GPOINTER_TO_UINT(g_hash_table_lookup(numbers, warrior));
    cg_put_number(out, number);
    if (number > 0)
        return;
    put_warrior(out, warrior);
    g_hash_table_insert(numbers, warrior, GUINT_TO_POINTER(g_hash_table_size(numbers) + 1));
}

char *cg_shard_write(CgShard *shard)
{
    g_autoptr(GByteArray) out = g_byte_array_new();
    g_autoptr(GHashTable) numbers = g_hash_table_new(NULL, NULL);
    cg_put_number(out, shard->number);
    cg_put_number(out, shard->jobs->len);
    for (guint i = 0; i < shard->jobs->len; i++) {
        const CgJob *job = cg_shard_job(shard, i);
        cg_put_number(out, job->kind);
        cg_put_number(out, job->metrics != NULL);
        cg_put_rules(out, job->rules);
        put_seat(out, numbers, job->warriors[0]);
        put_seat(out, numbers, job->warriors[1]);
        cg_put_number(out, job->n_cases);
        put_numbers(out, job->cases, job->n_cases);
    }
    char *line = cg_envelope_seal(CG_ENVELOPE_SHARD, out);
    g_free(shard->checksum);
    shard->checksum = cg_envelope_checksum(line);
    return line;
}

static gpointer new_block(CgShard *shard, gsize count, gsize size)
{
    gpointer block = g_malloc0_n(count, size);
    g_ptr_array_add(shard->blocks, block);
    return block;
}

static CgWarrior *get_warrior(CgBinaryReader *in)
{
    guint32 start = cg_get_word(in);
    gboolean has_pin = (gboolean)cg_get_number(in, TRUE);
    gint64 pin = (gint64)cg_get_number(in, G_MAXUINT64);
    guint32 length = (guint32)cg_get_number(in, CG_MAX_LENGTH);
    g_autofree CgInstruction *code = g_new(CgInstruction, length);
    for (guint32 i = 0; i < length; i++) {
        code[i].opcode = (guint8)cg_get_number(in, CG_N_OPCODES - 1);
        code[i].modifier = (guint8)cg_get_number(in, CG_N_MODIFIERS - 1);
        code[i].a_mode = (guint8)cg_get_number(in, CG_N_MODES - 1);
        code[i].b_mode = (guint8)cg_get_number(in, CG_N_MODES - 1);
        code[i].a = cg_get_word(in);
        code[i].b = cg_get_word(in);
    }
    CgWarrior *warrior = cg_warrior_new(code, length, start);
    warrior->has_pin = has_pin;
    warrior->pin = pin;
    return warrior;
}

static gboolean fits(const CgWarrior *warrior, const CgRules *rules)
{
    for (guint32 i = 0; i < warrior->length; i++)
        if (MAX(warrior->code[i].a, warrior->code[i].b) >= rules->core_size)
            return FALSE;
    return warrior->length > 0 && warrior->length <= rules->max_length &&
           warrior->start < rules->core_size;
}

static CgWarrior *get_seat(CgBinaryReader *in, CgShard *shard, const CgRules *rules)
{
    guint number = (guint)cg_get_number(in, shard->warriors->len);
    if (number == 0) {
        g_ptr_array_add(shard->warriors, get_warrior(in));
        number = shard->warriors->len;
    }
    CgWarrior *warrior = g_ptr_array_index(shard->warriors, number - 1);
    cg_binary_require(in, fits(warrior, rules));
    return warrior;
}

static void get_job(CgBinaryReader *in, CgShard *shard)
{
    CgJob job = {.kind = (CgJobKind)cg_get_number(in, CG_JOB_METRICS)};
    gboolean observed = (gboolean)cg_get_number(in, TRUE);
    cg_binary_require(in, job.kind == CG_JOB_MATCH || observed == (job.kind == CG_JOB_METRICS));
    CgRules *rules = new_block(shard, 1, sizeof *rules);
    *rules = cg_get_rules(in);
    job.rules = rules;
    job.warriors[0] = get_seat(in, shard, job.rules);
    job.warriors[1] = get_seat(in, shard, job.rules);
    job.n_cases = cg_get_count(in);
    cg_binary_require(in, job.n_cases > 0);

    CgCase *cases = new_block(shard, job.n_cases, sizeof *cases);
    for (guint32 i = 0; i < job.n_cases; i++)
        cases[i] = (CgCase)cg_get_number(in, cg_case_count(job.rules) - 1);
    job.cases = cases;
    job.outcomes = new_block(shard, job.n_cases, sizeof *job.outcomes);
    job.metrics = observed ? new_block(shard, job.n_cases, sizeof *job.metrics) : NULL;
    g_array_append_val(shard->jobs, job);
}

CgShard *cg_shard_read(const char *text, GError **error)
{
    g_autoptr(GBytes) contents = cg_envelope_open(CG_ENVELOPE_SHARD, text, error);
    if (!contents)
        return NULL;
    CgBinaryReader in = cg_binary_reader(contents);
    g_autoptr(CgShard) shard = cg_shard_new(cg_get_word(&in));
    for (guint left = cg_get_count(&in); left > 0 && !in.failed; left--)
        get_job(&in, shard);
    if (!cg_binary_require(&in, in.left == 0 && shard->jobs->len > 0)) {
        cg_fail(error, CG_ERROR_INPUT, _("it describes no rounds that can be played"));
        return NULL;
    }
    shard->checksum = cg_envelope_checksum(text);
    return g_steal_pointer(&shard);
}
