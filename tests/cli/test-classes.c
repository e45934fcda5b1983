/* Classes on the command line: classify, its corrections, and the subtotals of other commands. */
#include "support/command.h"
#include "support/measuring.h"
#include "support/support.h"

#define FIELD " --vs field --hill tiny --cycles 1000 --seed 1"

static void write_field(void)
{
    g_free(cg_test_write_file("field/a/imp.red", CG_TEST_IMP));
    g_free(cg_test_write_file("field/a/stone.red", CG_TEST_STONE(12)));
    g_free(cg_test_write_file("field/b/clear.red", CG_TEST_CLEAR));
    g_free(cg_test_write_file("field/b/stone.red", CG_TEST_STONE(28)));
    g_free(cg_test_write_file("mine.red", CG_TEST_STONE(52)));
    g_free(cg_test_write_file("duck.red", CG_TEST_DUCK));
}

static json_t *item(json_t *object, const char *list, guint index)
{
    json_t *found = json_array_get(json_object_get(object, list), index);
    g_assert_nonnull(found);
    return found;
}

static void assert_text(json_t *object, const char *key, const char *expected)
{
    g_assert_cmpstr(json_string_value(json_object_get(object, key)), ==, expected);
}

static void test_classify(void)
{
    write_field();
    g_free(cg_test_write_file("field/notes.txt", "mov 0, nowhere\n"));
    g_autoptr(json_t) result = cg_test_cli_json("classify field");
    const char *const expected[][3] = {{"field/a/imp.red", "other", "imp"},
                                       {"field/a/stone.red", "stone", "plain-stone"},
                                       {"field/b/clear.red", "scissors", "clear"},
                                       {"field/b/stone.red", "stone", "plain-stone"}};
    g_assert_cmpuint(json_array_size(json_object_get(result, "warriors")), ==, 4);
    for (guint i = 0; i < G_N_ELEMENTS(expected); i++) {
        assert_text(item(result, "warriors", i), "file", expected[i][0]);
        assert_text(item(result, "warriors", i), "family", expected[i][1]);
        assert_text(item(result, "warriors", i), "class", expected[i][2]);
    }
    g_free(cg_test_cli("classify field", 0, "A file was left out. field/notes.txt:1"));
    g_free(cg_test_cli("classify field/notes.txt", 1, "field/notes.txt:1"));
    g_free(cg_test_cli("classify", 2, "Name at least one"));
    g_free(cg_test_cli("classify duck.red --set paper", 2, "plain-paper, paper-imp"));
    g_free(cg_test_cli("classify duck.red --set imp --reset", 2, "not both"));
}

static void expect_imp_as(const char *options, const char *behaviour)
{
    g_autofree char *arguments = g_strconcat("score mine.red --rounds 2" FIELD, options, NULL);
    g_autoptr(json_t) result = cg_test_cli_json(arguments);
    json_t *imp = item(item(result, "warriors", 0), "opponents", 0);
    assert_text(imp, "class", "a");
    assert_text(imp, "behaviour", behaviour);
}

static void test_correction(void)
{
    write_field();
    g_free(cg_test_write_file("copy.red", ";name Other\nmov 0, 1\n"));
    g_autoptr(json_t) set = cg_test_cli_json("classify copy.red --set paper-imp");
    assert_text(item(set, "warriors", 0), "family", "paper");
    assert_text(item(set, "warriors", 0), "found", "imp");
    expect_imp_as("", "paper-imp");
    expect_imp_as(" --no-cache", "imp");
    g_free(cg_test_cli("classify field --reset", 0, NULL));
    expect_imp_as("", "imp");
}

/* A class's subtotal is what the same measurement gives against that class alone. */
static void test_subtotals(gconstpointer budget)
{
    write_field();
    g_autofree char *score = g_strconcat("score mine.red" FIELD, budget, NULL);
    g_autofree char *compare = g_strconcat("compare duck.red mine.red" FIELD, budget, NULL);
    const char *const commands[] = {score, compare};
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autoptr(GString) narrow = g_string_new(commands[i]);
        g_string_replace(narrow, "--vs field", "--vs field/a/stone.red --vs field/b/stone.red", 1);
        g_autoptr(json_t) whole = cg_test_cli_json(commands[i]);
        g_autoptr(json_t) stones = cg_test_cli_json(narrow->str);
        json_t *holder = i == 0 ? item(whole, "warriors", 0) : whole;
        json_t *expected = i == 0 ? item(stones, "warriors", 0) : stones;
        g_assert_cmpuint(json_array_size(json_object_get(holder, "classes")), ==, 3);
        assert_text(item(holder, "classes", 0), "behaviour", "plain-stone");
        assert_text(item(holder, "families", 0), "family", "stone");
        const char *const keys[] = {i == 0 ? "score" : "difference", "low", "high"};
        for (guint k = 0; k < G_N_ELEMENTS(keys); k++) {
            double value = cg_test_json_number(expected, keys[k]);
            g_assert_cmpfloat_with_epsilon(cg_test_json_number(item(holder, "classes", 0), keys[k]),
                                           value, 1e-6);
            g_assert_cmpfloat_with_epsilon(
                cg_test_json_number(item(holder, "families", 0), keys[k]), value, 1e-6);
        }
    }
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/classes/classify", test_classify);
    g_test_add_func("/classes/correction", test_correction);
    g_test_add_data_func("/classes/subtotals/sampled", " --rounds 100", test_subtotals);
    g_test_add_data_func("/classes/subtotals/exact", " --exact", test_subtotals);
    return g_test_run();
}
