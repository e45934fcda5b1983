/* A warrior's versions with their scores and notes, and the search of the history. */
#include "support/command.h"
#include "support/measuring.h"
#include "support/support.h"

#define RULES " --hill tiny --cycles 200 --exact"

static json_t *field_of(json_t *list, guint index, const char *key)
{
    json_t *value = json_object_get(json_array_get(json_object_get(list, "versions"), index), key);
    g_assert_nonnull(value);
    return value;
}

static guint count(const char *arguments, const char *key)
{
    g_autoptr(json_t) list = cg_test_cli_json(arguments);
    return (guint)json_array_size(json_object_get(list, key));
}

static void run(const char *arguments)
{
    g_free(cg_test_cli(arguments, 0, NULL));
}

/* Version 1 dies at once, and version 2 waits. */
static void write_two_versions(void)
{
    g_free(cg_test_write_file("duck.red", CG_TEST_DUCK));
    g_free(cg_test_write_file("mine.red", CG_TEST_SUICIDE));
    run("score mine.red --vs duck.red" RULES);
    g_free(cg_test_write_file("mine.red", ";name Patient\nnop 0\njmp -1\n"));
    run("history mine.red --note \"Wait, and don't ‘Über’-think\"");
}

static void test_scores(void)
{
    write_two_versions();
    run("score duck.red --vs mine.red" RULES); /* as an opponent it gets no score */
    g_autoptr(json_t) before = cg_test_cli_json("history --versions mine.red");
    g_assert_true(json_is_null(field_of(before, 0, "score")));
    g_assert_cmpfloat(json_number_value(field_of(before, 1, "high")), ==, 0);
    g_assert_cmpstr(json_string_value(field_of(before, 1, "against")), ==, "duck.red");

    g_free(cg_test_write_file("field/dead.red", "nop 0\n"));
    run("compare mine.red@1 mine.red --vs field" RULES);
    g_autoptr(json_t) after = cg_test_cli_json("history --versions mine.red");
    g_assert_cmpfloat(json_number_value(field_of(after, 0, "score")), ==, 300);
    g_assert_cmpstr(json_string_value(field_of(after, 1, "against")), ==, "field");
    g_assert_true(json_is_null(field_of(after, 0, "place")));
}

/* A later score leaves the place as it is. */
static void test_places(void)
{
    write_two_versions();
    g_free(cg_test_write_file("field/dead.red", "nop 0\nnop 0\n"));
    g_free(cg_test_write_file("field/mortal.red", "djn 0, #50\n"));
    run("hill create home field" RULES);
    run("hill challenge home mine.red@1");
    run("hill challenge home mine.red --submit");
    run("score mine.red --vs duck.red" RULES);
    g_autoptr(json_t) list = cg_test_cli_json("history --versions mine.red");
    g_assert_cmpint(json_integer_value(field_of(list, 0, "place")), ==, 1);
    g_assert_cmpstr(json_string_value(field_of(list, 0, "hill_name")), ==, "home");
    g_assert_cmpfloat(json_number_value(field_of(list, 0, "score")), ==, 100);
    g_assert_cmpint(json_integer_value(field_of(list, 1, "place")), ==, 3);
    g_assert_cmpstr(json_string_value(field_of(list, 1, "against")), ==, "hill:home");
}

static void test_notes(void)
{
    write_two_versions();
    run("history mine.red@1 --note 'first\ntry'");
    g_autoptr(json_t) list = cg_test_cli_json("history --versions mine.red");
    g_assert_cmpstr(json_string_value(field_of(list, 0, "note")), ==,
                    "Wait, and don't ‘Über’-think");
    g_assert_cmpstr(json_string_value(field_of(list, 1, "note")), ==, "first try");
    run("history mine.red@1 --note ''");
    g_autoptr(json_t) emptied = cg_test_cli_json("history --versions mine.red");
    g_assert_true(json_is_null(field_of(emptied, 1, "note")));

    g_free(cg_test_cli("history mine.red@9 --note x", 1, "no version 9"));
    g_free(cg_test_cli("history --note x", 2, "--note goes with a version"));
    g_autofree char *essay = g_strnfill(501, 'x');
    g_autofree char *arguments = g_strconcat("history mine.red@1 --note ", essay, NULL);
    g_free(cg_test_cli(arguments, 2, "at most 500"));
}

static void test_search(void)
{
    write_two_versions();
    run("profile mine.red --vs duck.red" RULES);
    g_assert_cmpuint(count("history --search duck", "measurements"), ==, 2);
    g_assert_cmpuint(count("history --search duck --limit 1", "measurements"), ==, 1);
    g_assert_cmpuint(count("history --search 'PATI duck'", "measurements"), ==, 1);
    g_assert_cmpuint(count("history --search 'patient suicide'", "measurements"), ==, 0);
    g_assert_cmpuint(count("history --versions --search über", "versions"), ==, 1);
    g_assert_cmpuint(count("history --versions --search mine", "versions"), ==, 2);
    g_assert_cmpuint(count("history --versions mine.red --search dat", "versions"), ==, 1);
    g_assert_cmpuint(count("history --versions duck.red --search dat", "versions"), ==, 0);
    g_free(cg_test_cli("history 1 --search duck", 2, "--search goes with a list"));
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/notebook/scores", test_scores);
    g_test_add_func("/notebook/places", test_places);
    g_test_add_func("/notebook/notes", test_notes);
    g_test_add_func("/notebook/search", test_search);
    return g_test_run();
}
