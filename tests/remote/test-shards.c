/* Shards, answers and the list of hosts, as text. */
#include "asm/assembler.h"
#include "play/dispatcher.h"
#include "remote/answer.h"
#include "remote/envelope.h"
#include "remote/ssh/hosts.h"
#include "support/measuring.h"
#include "support/support.h"

#define N_JOBS 4
#define N_CASES 40

/* A job of each kind, and a match with metrics. */
typedef struct {
    CgRules rules;
    CgAssembly *assemblies[2];
    CgCase cases[N_CASES];
    guint8 outcomes[N_JOBS][N_CASES];
    CgRoundMetrics metrics[N_JOBS][N_CASES];
    CgJob jobs[N_JOBS];
} Batch;

static Batch *new_batch(void)
{
    static const CgJobKind kinds[N_JOBS] = {CG_JOB_CASES, CG_JOB_MATCH, CG_JOB_METRICS,
                                            CG_JOB_MATCH};
    Batch *batch = g_new0(Batch, 1);
    batch->rules = *cg_test_rules("tiny");
    batch->rules.max_cycles = 500;
    batch->assemblies[0] = cg_assemble(CG_TEST_STONE(76), &batch->rules);
    batch->assemblies[1] = cg_assemble("pin -7\n" CG_TEST_SULKER, &batch->rules);
    for (guint i = 0; i < N_CASES; i++)
        batch->cases[i] = 37 * i;
    for (guint i = 0; i < N_JOBS; i++)
        batch->jobs[i] = (CgJob){
            .kind = kinds[i],
            .rules = &batch->rules,
            .warriors = {batch->assemblies[i % 2]->warrior, batch->assemblies[1 - i % 2]->warrior},
            .cases = batch->cases,
            .n_cases = N_CASES,
            .outcomes = batch->outcomes[i],
            .metrics = i >= 2 ? batch->metrics[i] : NULL,
        };
    return batch;
}

static void free_batch(Batch *batch)
{
    cg_assembly_unref(batch->assemblies[0]);
    cg_assembly_unref(batch->assemblies[1]);
    g_free(batch);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Batch, free_batch)

static char *answer_to(const char *line)
{
    g_autoptr(CgShard) shard = cg_shard_read(line, NULL);
    if (!shard)
        return NULL;
    g_autoptr(CgDispatcher) dispatcher = cg_dispatcher_new(1);
    g_assert_true(cg_dispatcher_play(dispatcher, cg_shard_job(shard, 0), shard->jobs->len));
    return cg_answer_write(shard);
}

static void test_any_deal_gives_the_local_rounds(void)
{
    g_autoptr(Batch) local = new_batch();
    g_autoptr(CgDispatcher) dispatcher = cg_dispatcher_new(1);
    cg_dispatcher_play(dispatcher, local->jobs, N_JOBS);
    for (guint n_shards = 1; n_shards < 300; n_shards *= 3) {
        g_autoptr(Batch) batch = new_batch();
        g_autoptr(GPtrArray) shards = cg_shards_deal(batch->jobs, N_JOBS, n_shards, 1);
        g_assert_cmpuint(shards->len, ==, MIN(n_shards, N_CASES + N_JOBS - 1));
        guint64 rounds = 0;
        for (guint i = shards->len; i-- > 0;) {
            g_autofree char *line = cg_shard_write(shards->pdata[i]);
            g_autofree char *answer = answer_to(line);
            g_assert_true(cg_answer_take(answer, (CgShard **)shards->pdata, shards->len, NULL) ==
                          shards->pdata[i]);
            rounds += cg_shard_rounds(shards->pdata[i]);
        }
        g_assert_cmpuint(rounds, ==, (guint64)N_JOBS * N_CASES);
        g_assert_cmpmem(batch->outcomes, sizeof batch->outcomes, local->outcomes,
                        sizeof local->outcomes);
        g_assert_cmpmem(batch->metrics, sizeof batch->metrics, local->metrics,
                        sizeof local->metrics);
    }
}

static void assert_not_counted(CgShard *shard, const char *text, const char *reason)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(cg_answer_take(text, &shard, 1, &error));
    if (!strstr(error->message, reason))
        g_error("“%s” is refused because %s", text, error->message);
}

/* The line with another start, and a checksum that is right for it. */
static char *with_versions(const char *line, const char *tag, int format, int engine)
{
    g_auto(GStrv) fields = g_strsplit(line, " ", -1);
    g_autofree char *body = g_strdup_printf("%s %d %d %s", tag, format, engine, fields[3]);
    g_autofree char *checksum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, body, -1);
    return g_strconcat(body, " ", checksum, "\n", NULL);
}

static void test_bad_answers_are_never_counted(void)
{
    g_autoptr(Batch) batch = new_batch();
    g_autoptr(Batch) untouched = new_batch();
    g_autoptr(GPtrArray) shards = cg_shards_deal(batch->jobs, 1, 2, 1);
    CgShard *shard = shards->pdata[0];
    g_autofree char *line = cg_shard_write(shard);
    g_autofree char *other_line = cg_shard_write(shards->pdata[1]);
    g_autofree char *answer = answer_to(line);

    for (gsize at = 0; answer[at]; at++) {
        g_autofree char *cut = g_strndup(answer, at);
        assert_not_counted(shard, cut, "cut short");
        g_autofree char *damaged = g_strdup(answer);
        damaged[at] ^= 1;
        assert_not_counted(shard, damaged, "it ");
    }
    g_autofree char *other = answer_to(other_line);
    assert_not_counted(shard, other, "another shard");
    g_autofree char *twice = g_strconcat(answer, answer, NULL);
    assert_not_counted(shard, twice, "repeated");
    assert_not_counted(shard, line, "does not begin");
    g_autofree char *engine =
        with_versions(answer, "coregauge-answer", CG_SHARD_FORMAT, CG_BEHAVIOUR_VERSION + 1);
    assert_not_counted(shard, engine, "incompatible");
    g_autofree char *format =
        with_versions(answer, "coregauge-answer", CG_SHARD_FORMAT + 1, CG_BEHAVIOUR_VERSION);
    assert_not_counted(shard, format, "incompatible");
    g_autoptr(CgShard) half_played = cg_shard_read(line, NULL);
    cg_shard_job(half_played, 0)->outcomes[0] = CG_OUTCOME_WIN;
    g_autofree char *half = cg_answer_write(half_played);
    assert_not_counted(shard, half, "does not hold");
    g_assert_cmpmem(batch->outcomes, sizeof batch->outcomes, untouched->outcomes,
                    sizeof untouched->outcomes);

    g_autofree char *same =
        with_versions(answer, "coregauge-answer", CG_SHARD_FORMAT, CG_BEHAVIOUR_VERSION);
    g_assert_nonnull(cg_answer_take(same, &shard, 1, NULL));
    assert_not_counted(shard, answer, "repeats");
}

static char *seal(const guint8 *contents, gsize size)
{
    g_autoptr(GByteArray) bytes = g_byte_array_append(g_byte_array_new(), contents, (guint)size);
    return cg_envelope_seal(CG_ENVELOPE_SHARD, bytes);
}

/* Written from the manual: on the nano hill, an imp plays two cases against DAT. */
// clang-format off
static const guint8 documented_shard[] = {
    7, 1,                         /* number, jobs */
    0, 0,                         /* kind, metrics */
    80, 0xA0, 6, 80, 5, 5, 5, 0,  /* rules */
    0, 0, 0, 0, 1, 0, 6, 1, 1, 0, 1,  /* a new warrior: MOV.I $0, $1 */
    0, 0, 0, 0, 1, 12, 4, 0, 0, 0, 0, /* a new warrior: DAT.F #0, #0 */
    2, 0, 0x8D, 1,                /* cases 0 and 141 */
};
// clang-format on

static void test_the_format_stays(void)
{
    g_autofree char *line = seal(documented_shard, sizeof documented_shard);
    g_autoptr(CgShard) shard = cg_shard_read(line, NULL);
    g_autofree char *written = cg_shard_write(shard);
    g_assert_cmpstr(written, ==, line);

    g_autofree char *answer = answer_to(line);
    g_autoptr(GBytes) contents = cg_envelope_open(CG_ENVELOPE_ANSWER, answer, NULL);
    g_autofree char *expected = g_strdup_printf("%c%s_\3\3", 65, shard->checksum);
    expected[65] = '\0';
    g_assert_cmpmem(g_bytes_get_data(contents, NULL), g_bytes_get_size(contents), expected, 68);
}

/* Returns whether the shard was accepted. */
static gboolean assert_refused_or_played(const char *line)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(CgShard) shard = cg_shard_read(line, &error);
    if (!shard) {
        g_assert_true(g_str_has_prefix(error->message, "it"));
        return FALSE;
    }
    g_autoptr(CgDispatcher) dispatcher = cg_dispatcher_new(1);
    g_assert_true(cg_dispatcher_play(dispatcher, cg_shard_job(shard, 0), shard->jobs->len));
    for (guint j = 0; j < shard->jobs->len; j++) {
        const CgJob *job = cg_shard_job(shard, j);
        g_assert_true(cg_rules_validate(job->rules, 2, NULL));
        for (guint32 i = 0; i < job->n_cases; i++) {
            g_assert_cmpuint(job->cases[i], <, cg_case_count(job->rules));
            g_assert_cmpint(job->outcomes[i], !=, CG_OUTCOME_UNPLAYED);
        }
    }
    return TRUE;
}

static void test_any_shard_is_refused_or_played(void)
{
    static const guint8 values[] = {0, 1, 2, 3, 7, 8, 19, 79, 80, 127, 128, 255};
    guint played = 0;
    guint refused = 0;
    for (gsize at = 0; at < sizeof documented_shard; at++) {
        g_autofree char *cut = seal(documented_shard, at);
        g_assert_null(cg_shard_read(cut, NULL));
        for (guint i = 0; i < G_N_ELEMENTS(values); i++) {
            g_autofree guint8 *changed = g_memdup2(documented_shard, sizeof documented_shard);
            changed[at] = values[i];
            g_autofree char *line = seal(changed, sizeof documented_shard);
            if (assert_refused_or_played(line))
                played++;
            else
                refused++;
        }
    }
    g_assert_cmpuint(played, >, 100);
    g_assert_cmpuint(refused, >, 100);
}

static void test_host_lines(void)
{
    static const struct {
        const char *text;
        const char *meaning;
    } lines[] = {
        {"# none\n\n", ""},
        {":\r\n  4/:", "0 here;4 here;"},
        {"a.example,8/me@b", "0 ssh|a.example;8 ssh|me@b;"},
        {"@fast+big/2/me@a:2222", "2 ssh|-p|2222|me@a;"},
        {"[::1]:22\n::1", "0 ssh|-p|22|::1;0 ssh|::1;"},
        {"3//usr/bin/ssh -J a,b -i 'my key;$x' c", "3 /usr/bin/ssh|-J|a,b|-i|my key;$x|c;"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(lines); i++) {
        g_autoptr(GPtrArray) hosts = cg_hosts_parse(lines[i].text, "list", NULL);
        g_autoptr(GString) meaning = g_string_new(NULL);
        for (guint k = 0; k < hosts->len; k++) {
            const CgHost *host = hosts->pdata[k];
            g_autofree char *command = host->command ? g_strjoinv("|", host->command) : NULL;
            if (command)
                g_string_append_printf(meaning, "%u %s|%s;", host->cores, command, host->address);
            else
                g_string_append_printf(meaning, "%u here;", host->cores);
        }
        g_assert_cmpstr(meaning->str, ==, lines[i].meaning);
    }

    static const char *const refused[] = {"-V", "a;b", "$(a)", "`a`", "me:secret@a", "0/a",
                                          "4/", "'a",  "a,,b", "..",  "ssh 'a b'",   "\xff"};
    for (guint i = 0; i < G_N_ELEMENTS(refused); i++) {
        g_autofree char *text = g_strconcat("good\n", refused[i], NULL);
        g_autoptr(GError) error = NULL;
        g_assert_null(cg_hosts_parse(text, "list", &error));
        g_assert_true(g_str_has_prefix(error->message, "list:2: "));
    }
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/shards/any-deal", test_any_deal_gives_the_local_rounds);
    g_test_add_func("/shards/bad-answers", test_bad_answers_are_never_counted);
    g_test_add_func("/shards/format", test_the_format_stays);
    g_test_add_func("/shards/any-shard", test_any_shard_is_refused_or_played);
    g_test_add_func("/shards/host-lines", test_host_lines);
    return g_test_run();
}
