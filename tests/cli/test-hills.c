/* Stored hills on the command line. */
#include "store/hill-changes.h"
#include "support/command.h"
#include "support/measuring.h"
#include "support/support.h"

#define RULES " --hill nano --cycles 200"

static void write_warriors(void)
{
    g_free(cg_test_write_file("field/imp.red", CG_TEST_IMP));
    g_free(cg_test_write_file("field/suicide.red", CG_TEST_SUICIDE));
    g_free(cg_test_write_file("field/a/stone.red", CG_TEST_STONE(12)));
    g_free(cg_test_write_file("field/b/stone.red", CG_TEST_STONE(28)));
    g_free(cg_test_write_file("mine.red", CG_TEST_CLEAR));
}

static void run(const char *arguments)
{
    g_free(cg_test_cli(arguments, 0, NULL));
}

static int compare_strings(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* The files of a list of objects, sorted. */
static void assert_files(json_t *list, const char *expected)
{
    g_autoptr(GPtrArray) files = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    for (gsize i = 0; i < json_array_size(list); i++)
        g_ptr_array_add(
            files, (char *)json_string_value(json_object_get(json_array_get(list, i), "file")));
    g_ptr_array_sort(files, compare_strings);
    g_autofree char *joined = g_strjoinv(" ", (char **)files->pdata);
    g_assert_cmpstr(joined, ==, expected);
}

/* Returns the rounds that showing it played. */
static double assert_hill(const char *expected)
{
    g_autoptr(json_t) result = cg_test_cli_json("hill show h");
    assert_files(json_object_get(result, "standings"), expected);
    return cg_test_json_number(result, "rounds_played");
}

#define FOUNDERS "field/a/stone.red field/b/stone.red field/imp.red field/suicide.red"

static void test_nothing_is_played_twice(void)
{
    write_warriors();
    g_autoptr(json_t) created = cg_test_cli_json("hill create h field --rounds 10" RULES);
    g_assert_cmpfloat(cg_test_json_number(created, "rounds_played"), ==, 6 * 10);
    g_free(cg_test_shell("rm -r field", 0, NULL));
    g_assert_cmpfloat(assert_hill(FOUNDERS), ==, 0);

    g_autoptr(json_t) exact = cg_test_cli_json("hill show h --exact");
    g_assert_cmpfloat(cg_test_json_number(exact, "rounds_played"), ==, 6 * (142 - 10));
    run("hill show h --rounds 3");
    g_autoptr(json_t) challenge = cg_test_cli_json("hill challenge h mine.red");
    g_assert_true(json_is_true(json_object_get(challenge, "exact")));
    g_assert_cmpfloat(cg_test_json_number(challenge, "rounds_played"), ==, 4 * 142);
    g_assert_cmpfloat(assert_hill(FOUNDERS), ==, 0);
    run("hill challenge h mine.red --submit");
    g_assert_cmpfloat(assert_hill(FOUNDERS " mine.red"), ==, 0);

    g_autoptr(json_t) rerun = cg_test_cli_json("history 3 --rerun");
    cg_test_same_json(rerun, exact);
}

static void test_submit_and_undo(void)
{
    write_warriors();
    run("hill create h field --size 4" RULES);
    g_autoptr(json_t) submitted = cg_test_cli_json("hill challenge h mine.red --submit");
    g_assert_true(json_is_true(json_object_get(submitted, "submitted")));
    assert_hill("field/a/stone.red field/b/stone.red field/imp.red mine.red");
    g_free(cg_test_cli("hill challenge h mine.red --submit", 1, "has this program already"));

    g_autoptr(json_t) too_weak = cg_test_cli_json("hill challenge h field/suicide.red --submit");
    g_assert_true(json_is_false(json_object_get(too_weak, "submitted")));
    g_assert_cmpfloat(cg_test_json_number(too_weak, "place"), ==, 5);

    run("hill remove h Imp field/a/stone.red");
    g_free(cg_test_write_file("mine.red", CG_TEST_DUCK));
    run("hill add h mine.red");
    assert_hill("field/b/stone.red mine-2.red mine.red");
    run("hill undo h");
    run("hill undo h");
    assert_hill("field/a/stone.red field/b/stone.red field/imp.red mine.red");
    run("hill undo h");
    assert_hill(FOUNDERS);
    g_free(cg_test_cli("hill undo h", 1, "no change to undo"));
}

static void test_size_keeps_the_best(void)
{
    write_warriors();
    g_autoptr(json_t) created = cg_test_cli_json("hill create h field --size 3 --exact" RULES);
    g_assert_cmpfloat(cg_test_json_number(created, "rounds_played"), ==, 6 * 142);
    g_free(cg_test_cli("hill add h field/suicide.red", 0, "Suicide is pushed off"));
    assert_hill("field/a/stone.red field/b/stone.red field/imp.red");
}

static void assert_field(const char *path, const char *expected)
{
    g_autofree char *arguments = g_strconcat("score mine.red --exact --vs ", path, NULL);
    g_autoptr(json_t) result = cg_test_cli_json(arguments);
    json_t *own = json_array_get(json_object_get(result, "warriors"), 0);
    assert_files(json_object_get(own, "opponents"), expected);
    g_assert_nonnull(strstr(json_string_value(json_object_get(result, "command")), "--cycles 200"));
}

static void test_hill_as_field(void)
{
    write_warriors();
    run("hill create h" RULES);
    g_free(cg_test_cli("score mine.red --vs hill:h", 1, "the hill has no warriors"));
    run("hill add h field");
    assert_field("hill:h", FOUNDERS);
    assert_field("hill:h:3", "field/a/stone.red field/b/stone.red field/imp.red");
    assert_field("hill:h:99 --no-cache", FOUNDERS);
    run("classify field/imp.red --set scanner --hill nano");
    assert_field("hill:h:scanner", "field/imp.red");
    g_free(cg_test_cli("score mine.red --vs hill:h:paper", 1, "no such warriors"));
    g_free(cg_test_cli("score mine.red --vs hill:h:blotter", 2, "plain-paper"));
    g_free(cg_test_cli("score mine.red --vs hill:g", 1, "no stored hill “g”"));
    run("hill create g mine.red --hill tiny");
    g_free(cg_test_cli("score mine.red --vs hill:g --vs hill:h", 2, "different rules"));
    g_free(cg_test_write_file("hill:h", CG_TEST_DUCK));
    assert_field("hill:h" RULES, "hill:h");
}

static void test_export_list_delete(void)
{
    write_warriors();
    run("hill create h field" RULES);
    run("hill export h out");
    run("hill export h out");
    g_free(
        cg_test_shell("cmp out/stone.red field/a/stone.red; cmp out/stone-2.red field/b/stone.red;"
                      "rm out/suicide.red; echo mine >out/stone.red",
                      0, NULL));
    g_free(cg_test_cli("hill export h out", 1, "out/stone.red: this file holds something else"));
    g_free(cg_test_shell("test ! -e out/suicide.red", 0, NULL));

    g_autofree char *list = cg_test_cli("hill list --csv", 0, NULL);
    g_assert_nonnull(strstr(list, "h,custom,4,"));
    run("hill delete h");
    g_free(cg_test_cli("hill show h", 1, "no stored hill “h”"));
    g_autoptr(json_t) again = cg_test_cli_json("hill create h field" RULES);
    g_assert_cmpfloat(cg_test_json_number(again, "rounds_played"), ==, 0);
}

static void test_refusals(void)
{
    write_warriors();
    g_free(cg_test_write_file("long.red", "for 6\nmov 0, 1\nrof\n"));
    g_free(cg_test_write_file("sulker.red", CG_TEST_SULKER));
    g_free(cg_test_shell("mkdir empty", 0, NULL));
    run("hill create h field" RULES);
    const struct {
        const char *arguments;
        int status;
        const char *message;
    } refusals[] = {
        {"hill create g empty", 1, "empty: the folder holds no files"},
        {"hill create h mine.red", 1, "already a hill called “h”"},
        {"hill create g mine.red long.red" RULES, 1, "rules of the hill “g”:\nlong.red:"},
        {"hill add h mine.red long.red", 1, "does not fit the rules of the hill “h”:\nlong.red:"},
        {"hill challenge h long.red --submit", 1, "does not fit the rules of the hill “h”"},
        {"hill create g field sulker.red --exact" RULES, 1, "LDP: Sulker"},
        {"hill create a:b", 2, "cannot name a hill"},
        {"hill challenge h field", 2, "a challenger is one file"},
        {"hill add h field", 1, "nothing new to add"},
        {"hill remove h imp.red stone.red", 1, "could be several warriors"},
        {"hill remove h nobody", 1, "has no warrior “nobody”"},
        {"hill show", 2, "Usage: coregauge-cli hill show NAME"},
        {"hill show g", 1, "no stored hill"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(refusals); i++)
        g_free(cg_test_cli(refusals[i].arguments, refusals[i].status, refusals[i].message));
    assert_hill(FOUNDERS);

    g_free(cg_test_shell("mv long.red field", 0, NULL));
    g_free(cg_test_cli("hill create g field" RULES, 0, "A file was left out. field/long.red:"));
}

static void test_change_from_elsewhere_is_not_lost(void)
{
    write_warriors();
    run("hill create h field" RULES);
    g_autoptr(CgStore) store = cg_store_new(NULL);
    g_autoptr(CgStoredHill) hill = cg_store_load_hill(store, "h", NULL);
    run("hill add h mine.red");
    cg_stored_hill_remove(hill, "field/imp.red");
    g_autoptr(GError) error = NULL;
    g_assert_false(cg_store_save_hill(store, hill, &error));
    g_assert_nonnull(strstr(error->message, "changed elsewhere"));
    assert_hill(FOUNDERS " mine.red");
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/hills/nothing-is-played-twice", test_nothing_is_played_twice);
    g_test_add_func("/hills/submit-and-undo", test_submit_and_undo);
    g_test_add_func("/hills/size-keeps-the-best", test_size_keeps_the_best);
    g_test_add_func("/hills/as-field", test_hill_as_field);
    g_test_add_func("/hills/export-list-delete", test_export_list_delete);
    g_test_add_func("/hills/refusals", test_refusals);
    g_test_add_func("/hills/change-from-elsewhere", test_change_from_elsewhere_is_not_lost);
    return g_test_run();
}
