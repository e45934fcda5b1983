/* The store on the command line. */
#include "store/cache.h"
#include "support/command.h"
#include "support/measuring.h"
#include "support/support.h"

#include <glib/gstdio.h>
#include <signal.h>

#define QUICK " --vs clear.red --hill tiny --cycles 500 --rounds 100 --seed 3"

static void write_warriors(void)
{
    g_free(cg_test_write_file("stone.red", CG_TEST_STONE(4)));
    g_free(cg_test_write_file("clear.red", CG_TEST_CLEAR));
}

static void assert_prints(const char *arguments, const char *expected)
{
    g_autofree char *out = cg_test_cli(arguments, 0, NULL);
    cg_test_same_output(out, expected);
}

static guint list_length(const char *arguments, const char *list)
{
    g_autoptr(json_t) json = cg_test_cli_json(arguments);
    g_assert_cmpuint(json_object_size(json), ==, 1);
    return json_array_size(json_object_get(json, list));
}

static void test_reopen_rerun_delete(void)
{
    write_warriors();
    g_autofree char *json = cg_test_cli("score stone.red --json --no-cache" QUICK, 0, NULL);
    g_autoptr(CgStore) store = cg_store_new(NULL);
    g_assert_false(g_file_test(cg_store_path(store), G_FILE_TEST_EXISTS));
    assert_prints("score stone.red --json" QUICK, json);
    g_autofree char *text = cg_test_cli("score stone.red" QUICK, 0, NULL);
    g_assert_true(g_str_has_suffix(text, "coregauge-cli history 2\n"));

    g_free(cg_test_write_file("stone.red", "gone"));
    g_free(cg_test_write_file("clear.red", "gone"));
    assert_prints("history 1 --json --chart again.svg --report again.html", json);
    g_autofree char *report = cg_test_read_file("again.html");
    g_assert_nonnull(strstr(report, "coregauge-cli score stone.red"));
    g_autofree char *chart = cg_test_read_file("again.svg");
    g_assert_nonnull(strstr(chart, "<svg"));
    assert_prints("history 1 --json --rerun --no-cache", json);
    g_free(cg_test_cli("history --prune", 0, NULL));
    g_assert_cmpint(cg_store_cache_size(store, NULL), ==, 0);
    assert_prints("history 1 --json --rerun --threads 5", json);

    g_assert_cmpuint(list_length("history", "measurements"), ==, 3);
    assert_prints("history 3 --delete", "");
    g_assert_cmpuint(list_length("history --limit 1", "measurements"), ==, 1);
    g_autofree char *csv = cg_test_cli("history --csv", 0, NULL);
    g_assert_true(g_str_has_prefix(csv, "id,kind,finished,"));
    g_assert_nonnull(strstr(csv, "finding\r\n2,score,true,"));
}

static void test_versions(void)
{
    write_warriors();
    g_free(cg_test_cli("score stone.red" QUICK, 0, NULL));
    g_free(cg_test_write_file("stone.red", CG_TEST_SUICIDE));
    g_autoptr(json_t) first = cg_test_cli_json("compare stone.red@1 stone.red" QUICK);
    g_autoptr(json_t) again =
        cg_test_cli_json(strchr(json_string_value(json_object_get(first, "command")), ' '));
    cg_test_same_json(first, again);
    g_assert_cmpfloat(cg_test_json_number(first, "difference"), <, 0);
    g_assert_cmpuint(list_length("history --versions stone.red", "versions"), ==, 2);
    g_assert_cmpuint(list_length("history --versions", "versions"), ==, 1);
    assert_prints("history --restore stone.red@1", CG_TEST_STONE(4));

    g_free(cg_test_write_file("stone.red", "never measured\r\n"));
    g_free(cg_test_cli("history --restore stone.red@1 --output stone.red", 0, "stone.red@3"));
    g_autofree char *restored = cg_test_read_file("stone.red");
    g_assert_true(g_str_has_prefix(restored, ";name Stone 4\r\n"));
    assert_prints("history --restore stone.red@3", "never measured\n");
}

static void test_tuning(void)
{
    write_warriors();
    g_free(cg_test_write_file("best.red", CG_TEST_IMP));
    g_autofree char *json =
        cg_test_cli("tune stone.red --vary step=28,76 --output best.red --json" QUICK, 0, NULL);
    g_autofree char *winner = cg_test_read_file("best.red");
    assert_prints("history --restore best.red@1", CG_TEST_IMP);
    assert_prints("history --restore best.red@2", winner);

    g_free(cg_test_write_file("stone.red", "gone"));
    assert_prints("history 1 --json --output reopened.red", json);
    assert_prints("history 1 --json --output rerun.red --rerun", json);
    g_autofree char *reopened = cg_test_read_file("reopened.red");
    g_autofree char *rerun = cg_test_read_file("rerun.red");
    g_assert_cmpstr(reopened, ==, winner);
    g_assert_cmpstr(rerun, ==, winner);

    g_free(cg_test_cli("score best.red" QUICK, 0, NULL));
    g_free(cg_test_cli("history 3 --output none.red", 2, "no tuning"));
}

static void test_refusals(void)
{
    write_warriors();
    const struct {
        const char *arguments;
        int status;
        const char *message;
    } cases[] = {
        {"history 7", 1, "no measurement 7"},
        {"history 7 --rerun", 1, "no measurement 7"},
        {"history 7 --delete", 1, "no measurement 7"},
        {"history stone.red", 2, "--versions"},
        {"history --delete", 2, "Give the ID"},
        {"history 1 --delete --rerun", 2, "only one of"},
        {"history 1 2", 2, "too many"},
        {"history --prune=much", 2, "--prune takes"},
        {"history --chart a.svg", 2, "go with the ID"},
        {"history --restore stone.red", 2, "takes a version"},
        {"score stone.red@9", 1, "no version 9"},
        {"score stone.red@1 --no-cache", 2, "rules out"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
        g_free(cg_test_cli(cases[i].arguments, cases[i].status, cases[i].message));
}

static json_t *finish(GSubprocess *process, int status)
{
    g_autofree char *out = NULL;
    g_autofree char *err = NULL;
    g_assert_true(g_subprocess_communicate_utf8(process, NULL, NULL, &out, &err, NULL));
    g_assert_cmpstr(err, ==, "");
    g_assert_cmpint(g_subprocess_get_exit_status(process), ==, status);
    return cg_test_json(out);
}

/* Returns the result so far, or NULL if it had finished before the signal came. */
static json_t *interrupt(const char *arguments)
{
    g_autoptr(CgStore) store = cg_store_new(NULL);
    g_assert_true(cg_store_prune_cache(store, 0, NULL));
    g_autofree char *with_json = g_strconcat(arguments, " --threads 1 --json", NULL);
    g_autoptr(GSubprocess) process = cg_test_cli_start(with_json);
    while (cg_store_cache_size(store, NULL) == 0 && g_subprocess_get_identifier(process))
        g_usleep(5 * G_TIME_SPAN_MILLISECOND);
    g_subprocess_send_signal(process, SIGINT);
    g_assert_true(g_subprocess_wait(process, NULL, NULL));
    gboolean stopped =
        g_subprocess_get_if_exited(process) && g_subprocess_get_exit_status(process) != 0;
    return stopped ? finish(process, 1) : NULL;
}

/* The rounds get longer until a run lasts past its first write to the store. */
static void test_interrupt_and_resume(void)
{
    write_warriors();
    g_free(cg_test_write_file("duck.red", CG_TEST_DUCK));
    g_autofree char *arguments = NULL;
    g_autoptr(json_t) so_far = NULL;
    for (guint cycles = 10000; !so_far; cycles *= 2) {
        g_assert_cmpuint(cycles, <, 10000000);
        g_free(arguments);
        arguments = g_strdup_printf(
            "score stone.red --vs duck.red --vs clear.red --exact --seed 3 --cycles %u", cycles);
        so_far = interrupt(arguments);
    }
    g_assert_true(json_is_false(json_object_get(so_far, "finished")));
    g_assert_cmpfloat(cg_test_json_number(so_far, "rounds"), >, 0);

    g_autofree char *afresh = g_strconcat(arguments, " --no-cache", NULL);
    g_autoptr(json_t) resumed = cg_test_cli_json(arguments);
    g_autoptr(json_t) uninterrupted = cg_test_cli_json(afresh);
    cg_test_same_json(resumed, uninterrupted);
}

static void test_four_programs_share_a_new_store(void)
{
    write_warriors();
    g_autoptr(json_t) expected = cg_test_cli_json("score stone.red --no-cache" QUICK);
    g_autoptr(CgStore) store = cg_store_new(NULL);
    for (guint attempt = 0; attempt < 5; attempt++) {
        g_remove(cg_store_path(store));
        GSubprocess *programs[4];
        for (guint i = 0; i < G_N_ELEMENTS(programs); i++)
            programs[i] = cg_test_cli_start("score stone.red --json" QUICK);
        for (guint i = 0; i < G_N_ELEMENTS(programs); i++) {
            g_autoptr(json_t) json = finish(programs[i], 0);
            cg_test_same_json(json, expected);
            g_object_unref(programs[i]);
        }
        g_assert_cmpuint(list_length("history", "measurements"), ==, G_N_ELEMENTS(programs));
    }
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/history/reopen-rerun-delete", test_reopen_rerun_delete);
    g_test_add_func("/history/versions", test_versions);
    g_test_add_func("/history/tuning", test_tuning);
    g_test_add_func("/history/refusals", test_refusals);
    g_test_add_func("/history/interrupt", test_interrupt_and_resume);
    g_test_add_func("/history/four-programs", test_four_programs_share_a_new_store);
    return g_test_run();
}
