/* The shared library as a C program sees it. The Python tests hold its figures to the command
 * line's; these also run under the sanitizers. */
#include "support/support.h"

#include <coregauge.h>

#define DWARF "add #76, 3\nmov 2, @2\njmp -2\ndat #0, #0"
#define IMP "mov 0, 1"
#define IDLE "jmp 0"

#define SETTINGS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define NANO SETTINGS("hill=nano")
#define TINY SETTINGS("hill=tiny")

#define EXPERIMENT(more)                                                                           \
    "{\"kind\": \"score\", \"warriors\": [{\"source\": \"mov 0, 1\"}], "                           \
    "\"opponents\": [{\"source\": \"jmp 0\"}], \"seed\": 1, " more "}"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CoregaugeWarrior, coregauge_warrior_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CoregaugeContext, coregauge_context_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CoregaugeMessage, coregauge_messages_free)

static CoregaugeWarrior *assemble(const char *source, const char *const *rules)
{
    CoregaugeWarrior *warrior = NULL;
    g_assert_cmpint(coregauge_assemble(source, strlen(source), rules, &warrior, NULL), ==,
                    COREGAUGE_OK);
    return warrior;
}

static CoregaugeContext *new_context(const char *const *settings)
{
    CoregaugeContext *context = NULL;
    g_assert_cmpint(coregauge_context_new(settings, &context, NULL), ==, COREGAUGE_OK);
    return context;
}

/* Frees the messages. */
static void assert_ends(CoregaugeStatus status, CoregaugeMessage **messages, CoregaugeStatus wanted,
                        const char *words)
{
    g_assert_cmpint(status, ==, wanted);
    const CoregaugeMessage *last = *messages;
    g_assert_nonnull(last);
    while (last->next)
        last = last->next;
    g_assert_true(last->is_error);
    if (!strstr(last->text, words))
        g_error("“%s” is not in “%s”", words, last->text);
    g_clear_pointer(messages, coregauge_messages_free);
}

static void test_warrior(void)
{
    g_autoptr(CoregaugeWarrior) warrior =
        assemble(";redcode-nano\r\n;name Caf\xe9 \r\n;author Us\r\ndat 1\r\ngo jmp -1\r\nend go",
                 SETTINGS("core_size=160"));
    g_assert_cmpstr(coregauge_warrior_name(warrior), ==, "Café");
    g_assert_cmpstr(coregauge_warrior_author(warrior), ==, "Us");
    g_assert_cmpuint(coregauge_warrior_length(warrior), ==, 2);
    const char *const *rules = coregauge_warrior_rules(warrior);
    g_assert_true(g_strv_contains(rules, "cycles=800"));
    g_assert_true(g_strv_contains(rules, "pspace_size=10"));

    g_autoptr(CoregaugeWarrior) again = assemble(coregauge_warrior_source(warrior), rules);
    g_assert_cmpstrv(coregauge_warrior_rules(again), rules);
    char *code = coregauge_warrior_code(again);
    g_assert_cmpstr(code, ==, "ORG 1\nDAT.F #0, $1\nJMP.B $-1, $0\n");
    coregauge_string_free(code);
}

static void test_diagnostics(void)
{
    const char *source = "mov 0, 1\njmp nowhere\n";
    CoregaugeWarrior *warrior = (CoregaugeWarrior *)&source;
    g_autoptr(CoregaugeMessage) messages = NULL;
    g_assert_cmpint(coregauge_assemble(source, strlen(source), NULL, &warrior, &messages), ==,
                    COREGAUGE_NOT_REDCODE);
    g_assert_null(warrior);
    g_assert_true(messages->is_error);
    g_assert_cmpuint(messages->line, ==, 2);
    g_assert_cmpuint(messages->column, ==, 5);
    g_assert_nonnull(strstr(messages->text, "nowhere"));
}

static void test_wrong_settings(void)
{
    CoregaugeWarrior *warrior = NULL;
    CoregaugeContext *context = NULL;
    CoregaugeMessage *said = NULL;
    const struct {
        const char *const *settings;
        const char *words;
    } rules[] = {
        {SETTINGS("nano"), "name=value"},        {SETTINGS("hill=nano", "hill=tiny"), "twice"},
        {SETTINGS("hill=molehill"), "nano"},     {SETTINGS("coresize=80"), "core_size"},
        {SETTINGS("cycles=-1"), "whole number"}, {SETTINGS("dialect=86"), "94nop"},
        {SETTINGS("core_size=80"), "too small"}, {SETTINGS("hill=\xff"), "\xef\xbf\xbd"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(rules); i++)
        assert_ends(coregauge_assemble(IMP, strlen(IMP), rules[i].settings, &warrior, &said), &said,
                    COREGAUGE_INVALID, rules[i].words);
    assert_ends(coregauge_context_new(SETTINGS("threads=0"), &context, &said), &said,
                COREGAUGE_INVALID, "threads");
    assert_ends(coregauge_context_new(SETTINGS("hosts=a", "slurm=b"), &context, &said), &said,
                COREGAUGE_INVALID, "not both");
    g_assert_null(context);
}

static void test_null_arguments(void)
{
    g_autoptr(CoregaugeContext) context = new_context(NULL);
    g_autoptr(CoregaugeWarrior) imp = assemble(IMP, NANO);
    CoregaugeWarrior *gap[] = {imp, NULL};
    CoregaugeTally tallies[4];
    CoregaugeBehaviour behaviours[2];
    char *json = NULL;
    const CoregaugeStatus statuses[] = {
        coregauge_assemble(NULL, 1, NULL, &gap[1], NULL),
        coregauge_assemble(IMP, strlen(IMP), NULL, NULL, NULL),
        coregauge_context_new(NULL, NULL, NULL),
        coregauge_play(NULL, imp, imp, 1, 1, tallies, NULL, NULL),
        coregauge_play(context, NULL, imp, 1, 1, tallies, NULL, NULL),
        coregauge_play(context, imp, NULL, 1, 1, tallies, NULL, NULL),
        coregauge_play(context, imp, imp, 1, 1, NULL, NULL, NULL),
        coregauge_play(context, imp, imp, UINT32_MAX, 1, tallies, NULL, NULL),
        coregauge_scores(context, NULL, 1, gap, 1, 1, 1, tallies, NULL, NULL),
        coregauge_scores(context, gap, 1, gap, 2, 1, 1, tallies, NULL, NULL),
        coregauge_scores(context, gap, 1, gap, 1, 1, 1, NULL, NULL, NULL),
        coregauge_melee(NULL, gap, 1, 1, 1, behaviours, NULL, NULL),
        coregauge_melee(context, gap, 2, 1, 1, behaviours, NULL, NULL),
        coregauge_melee(context, gap, 0, 1, 1, behaviours, NULL, NULL),
        coregauge_melee(context, gap, 1, 0, 1, behaviours, NULL, NULL),
        coregauge_melee(context, gap, 1, 1, 1, NULL, NULL, NULL),
        coregauge_measure(NULL, "{}", &json, NULL, NULL),
        coregauge_measure(context, NULL, &json, NULL, NULL),
        coregauge_measure(context, "{}", NULL, NULL, NULL),
    };
    for (guint i = 0; i < G_N_ELEMENTS(statuses); i++)
        g_assert_cmpint(statuses[i], ==, COREGAUGE_INVALID);
    g_assert_null(coregauge_warrior_name(NULL));
}

static gpointer play_exactly(gpointer context)
{
    g_autoptr(CoregaugeWarrior) dwarf = assemble(DWARF, TINY);
    g_autoptr(CoregaugeWarrior) imp = assemble(IMP, TINY);
    CoregaugeTally tally;
    g_assert_cmpint(coregauge_play(context, dwarf, imp, COREGAUGE_EXACT, 0, &tally, NULL, NULL), ==,
                    COREGAUGE_OK);
    /* As pMARS has it, with -P. */
    g_assert_cmpuint(tally.wins, ==, 257);
    g_assert_cmpuint(tally.ties, ==, 1265);
    g_assert_cmpuint(tally.losses, ==, 0);
    return NULL;
}

static void test_threads_share_a_context(void)
{
    g_autoptr(CoregaugeContext) context = new_context(SETTINGS("threads=2"));
    GThread *threads[3];
    for (guint i = 0; i < G_N_ELEMENTS(threads); i++)
        threads[i] = g_thread_new("caller", play_exactly, context);
    for (guint i = 0; i < G_N_ELEMENTS(threads); i++)
        g_thread_join(threads[i]);
}

/* More pairings than are played at a time, with rounds that are decided at once. */
static void test_many_pairings(void)
{
    enum {
        N = 270
    };
    const char *const *rules = SETTINGS("hill=nano", "cycles=2");
    g_autoptr(CoregaugeContext) context = new_context(NULL);
    g_autoptr(CoregaugeWarrior) idle = assemble(IDLE, rules);
    g_autoptr(CoregaugeWarrior) doomed = assemble("nop 0", rules);
    CoregaugeWarrior *candidates[N];
    CoregaugeWarrior *field[N];
    for (guint i = 0; i < N; i++) {
        candidates[i] = i % 3 == 0 ? doomed : idle;
        field[i] = i % 7 == 0 ? doomed : idle;
    }
    g_autofree CoregaugeTally *tallies = g_new(CoregaugeTally, (gsize)N * N);
    g_assert_cmpint(coregauge_scores(context, candidates, N, field, N, 2, 1, tallies, NULL, NULL),
                    ==, COREGAUGE_OK);
    for (guint i = 0; i < N * N; i++) {
        gboolean lives = candidates[i / N] == idle;
        gboolean opponent_lives = field[i % N] == idle;
        g_assert_cmpuint(tallies[i].wins + tallies[i].ties + tallies[i].losses, ==, 2);
        if (lives || opponent_lives)
            g_assert_cmpuint(!lives           ? tallies[i].losses
                             : opponent_lives ? tallies[i].ties
                                              : tallies[i].wins,
                             ==, 2);
    }
}

static void test_behaviour(void)
{
    /* Each plays 800 cycles with two idle warriors, which it never touches. */
    const struct {
        const char *source;
        CoregaugeBehaviour wanted;
    } cases[] = {
        {IDLE, {8, 1, 0, 1}},
        {"dat 0", {0, 0, 0, 1}},
        {"djn 0, #60", {0, 60.0 / 800, 0, 2}},
        {"spl 1\nspl 1\njmp 0", {8, 1, 3, 3}},
        {"spl 2\njmp 0\ndat 0", {8, 1, 1, 3}},
        {"spl 0\njmp -1", {8, 1, 79, 2}}, /* at the limit, SPL makes none */
        {"spl 1\ndat 0", {0, 2.0 / 800, 1, 2}},
        {"mov 2, 3\njmp -1", {8, 1, 0, 4}},
        {"mov.ab #1, @3\njmp -1\ndat 0\ndat 1", {8, 1, 0, 4}},
    };
    g_autoptr(CoregaugeContext) context = new_context(SETTINGS("threads=2"));
    g_autoptr(CoregaugeWarrior) idle = assemble(IDLE, NANO);
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(CoregaugeWarrior) warrior = assemble(cases[i].source, NANO);
        CoregaugeWarrior *warriors[] = {idle, warrior, idle};
        CoregaugeBehaviour all[3];
        g_assert_cmpint(coregauge_melee(context, warriors, 3, 4, i, all, NULL, NULL), ==,
                        COREGAUGE_OK);
        g_test_message("%s", cases[i].source);
        g_assert_cmpuint(all[1].score, ==, cases[i].wanted.score);
        g_assert_cmpfloat_with_epsilon(all[1].survived, cases[i].wanted.survived, 1e-12);
        g_assert_cmpfloat(all[1].spawned, ==, cases[i].wanted.spawned);
        g_assert_cmpfloat(all[1].reached, ==, cases[i].wanted.reached);
        g_assert_cmpuint(all[0].score, ==, all[1].score > 0 ? 8 : 16);
        g_assert_cmpfloat(all[2].reached, ==, 1);
    }

    g_autoptr(CoregaugeWarrior) imp = assemble(IMP, NANO);
    CoregaugeBehaviour alone;
    g_assert_cmpint(coregauge_melee(context, &imp, 1, 2, 1, &alone, NULL, NULL), ==, COREGAUGE_OK);
    g_assert_cmpfloat(alone.reached, ==, 80);
}

static int cancel(void *thread, uint64_t done, uint64_t total)
{
    g_assert_true(thread == g_thread_self());
    g_assert_cmpuint(done, <=, total);
    return 1;
}

/* None of these calls would end within hours. */
static void test_cancel(void)
{
    g_autoptr(CoregaugeContext) context = new_context(NULL);
    g_autoptr(CoregaugeWarrior) imp = assemble(IMP, SETTINGS("cycles=100000000"));
    g_autoptr(CoregaugeWarrior) reader = assemble("ldp 0, 2\njmp -1", coregauge_warrior_rules(imp));
    const CoregaugeProgress progress = {cancel, g_thread_self()};
    CoregaugeMessage *said = NULL;
    CoregaugeTally tally;
    assert_ends(coregauge_play(context, imp, reader, 100000000, 1, &tally, &progress, &said), &said,
                COREGAUGE_CANCELLED, "cancelled");
    CoregaugeWarrior *imps[] = {imp, imp, imp};
    CoregaugeBehaviour behaviours[3];
    assert_ends(coregauge_melee(context, imps, 3, 100000, 1, behaviours, &progress, &said), &said,
                COREGAUGE_CANCELLED, "cancelled");
    char *json = NULL;
    const char *endless = EXPERIMENT(
        "\"budget\": \"exact\", \"rules\": {\"cycles\": 100000000, \"core_size\": 99999}");
    assert_ends(coregauge_measure(context, endless, &json, &progress, &said), &said,
                COREGAUGE_CANCELLED, "cancelled");
    g_assert_true(!json || strstr(json, "\"finished\" : false"));
    coregauge_string_free(json);
    play_exactly(context);
}

static void test_store_only_when_asked(void)
{
    const struct {
        const char *const *settings;
        const char *played;
    } calls[] = {
        {NULL, "\"rounds_played\" : 20"},
        {SETTINGS("store="), "\"rounds_played\" : 20"},
        {SETTINGS("store="), "\"rounds_played\" : 0"},
        {NULL, "\"rounds_played\" : 20"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(calls); i++) {
        g_autoptr(CoregaugeContext) context = new_context(calls[i].settings);
        char *json = NULL;
        g_assert_cmpint(coregauge_measure(context, EXPERIMENT("\"hill\": \"nano\", \"rounds\": 20"),
                                          &json, NULL, NULL),
                        ==, COREGAUGE_OK);
        g_assert_nonnull(strstr(json, calls[i].played));
        g_assert_cmpint(g_file_test(g_get_user_data_dir(), G_FILE_TEST_EXISTS), ==, i > 0);
        coregauge_string_free(json);
    }
}

static void test_job_array_waits(void)
{
    g_autofree char *folder = g_strconcat("slurm=", g_get_user_cache_dir(), NULL);
    g_autoptr(CoregaugeContext) context = new_context(SETTINGS(folder, "shard_rounds=50"));
    CoregaugeMessage *said = NULL;
    char *json = NULL;
    for (guint i = 0; i < 2; i++)
        assert_ends(
            coregauge_measure(context, EXPERIMENT("\"hill\": \"nano\""), &json, NULL, &said), &said,
            COREGAUGE_WAITING, "job.sh");
    assert_ends(coregauge_measure(context, EXPERIMENT("\"hill\": \"tiny\""), &json, NULL, &said),
                &said, COREGAUGE_INVALID, "another experiment");
    g_assert_null(json);
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/library/warrior", test_warrior);
    g_test_add_func("/library/diagnostics", test_diagnostics);
    g_test_add_func("/library/wrong-settings", test_wrong_settings);
    g_test_add_func("/library/null-arguments", test_null_arguments);
    g_test_add_func("/library/threads-share-a-context", test_threads_share_a_context);
    g_test_add_func("/library/many-pairings", test_many_pairings);
    g_test_add_func("/library/behaviour", test_behaviour);
    g_test_add_func("/library/cancel", test_cancel);
    g_test_add_func("/library/store-only-when-asked", test_store_only_when_asked);
    g_test_add_func("/library/job-array-waits", test_job_array_waits);
    return g_test_run();
}
