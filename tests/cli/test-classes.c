/* Classes on the command line: classify, its corrections, subtotals, and profile. */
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

/* The files do not name their hill, and "jmp -2" is another program in another core. */
static void test_correction_on_a_hill(void)
{
    write_field();
    g_free(cg_test_cli("hill create home field --hill tiny --cycles 200 --rounds 2", 0, NULL));
    g_free(cg_test_cli("classify hill:home:stone --set scanner", 0, NULL));
    g_autoptr(json_t) hill = cg_test_cli_json("hill show home");
    guint scanners = 0;
    for (guint i = 0; i < 4; i++)
        scanners += g_str_equal(
            json_string_value(json_object_get(item(hill, "standings", i), "class")), "scanner");
    g_assert_cmpuint(scanners, ==, 2);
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

static double sum_of(json_t *result, const char *list, const char *key)
{
    double sum = 0;
    for (guint i = 0; i < json_array_size(json_object_get(result, list)); i++)
        sum += cg_test_json_number(item(result, list, i), key);
    return sum;
}

/* The sweeper's clear always kills the duck, and the stone hits it in one position of 16. */
static void test_profile(void)
{
    g_free(cg_test_write_file("duck.red", CG_TEST_DUCK));
    g_free(cg_test_write_file("field/sweeper.red", "mov 2, >3\njmp -1\ndat 0\ndat 0, 2\n"));
    g_free(cg_test_write_file("field/stone.red", CG_TEST_STONE(16)));
    g_free(cg_test_write_file("field/idle.red", "nop 0\njmp -1\n"));
    const char *arguments =
        "profile duck.red --vs field --hill tiny --cycles 2000 --seed 1 --exact";
    g_autoptr(json_t) result = cg_test_cli_json(arguments);
    assert_text(item(result, "classes", 0), "class", "clear");
    assert_text(item(result, "worst", 0), "file", "field/sweeper.red");
    g_assert_cmpfloat(cg_test_json_number(item(result, "worst", 0), "score"), ==, 0);
    g_assert_cmpfloat(cg_test_json_number(item(result, "worst", 2), "score"), ==, 100);
    g_assert_true(json_is_null(json_object_get(item(result, "worst", 2), "cause")));
    assert_text(item(result, "worst", 1), "cause", "bomb");

    double stone_losses = 1 - cg_test_json_number(item(result, "worst", 1), "score") / 100;
    assert_text(item(result, "losses", 0), "cause", "clear");
    g_assert_cmpfloat_with_epsilon(cg_test_json_number(item(result, "losses", 0), "share"),
                                   1 / (1 + stone_losses), 0.02);
    g_assert_cmpfloat_with_epsilon(sum_of(result, "losses", "share"), 1, 1e-9);
    g_assert_cmpfloat(cg_test_json_number(item(result, "lines", 0), "line"), ==, 2);
    assert_text(item(result, "lines", 0), "code", "jmp 0");

    /* The clear begins 5 cells after its own start, and takes two cycles a cell. */
    json_t *typical = item(result, "losses", 0);
    g_assert_cmpfloat(cg_test_json_number(typical, "cycle"), ==,
                      2 * (800 - cg_test_json_number(typical, "typical_position") - 5) + 1);
    g_autofree char *alone = g_strconcat(arguments, " --threads 1 --no-cache", NULL);
    g_autoptr(json_t) again = cg_test_cli_json(alone);
    cg_test_same_json(result, again);
}

/* It dies in every other round of a match, which a round with fresh P-space would not show. */
static void test_profile_with_pspace(void)
{
    g_free(cg_test_write_file("moody.red", "ldp #0, last\nseq #2, last\njmp 0\nlast dat 0, 0\n"));
    g_free(cg_test_write_file("duck.red", CG_TEST_DUCK));
    g_autoptr(json_t) result =
        cg_test_cli_json("profile moody.red --vs duck.red --hill tiny --cycles 100 --seed 1");
    g_assert_cmpfloat(cg_test_json_number(result, "loss_share"), ==, 0.5);
    assert_text(item(result, "losses", 0), "cause", "self");
    g_assert_cmpfloat(cg_test_json_number(item(result, "losses", 0), "line"), ==, 4);
    g_assert_cmpint((int)cg_test_json_number(item(result, "losses", 0), "typical_round") % 2, ==,
                    0);
}

static void test_profile_without_losses(void)
{
    g_free(cg_test_write_file("duck.red", CG_TEST_DUCK));
    g_free(cg_test_write_file("suicide.red", CG_TEST_SUICIDE));
    g_autofree char *text = cg_test_cli(
        "profile duck.red --vs suicide.red --hill tiny --report r.html --chart c.svg", 0, NULL);
    g_assert_nonnull(strstr(text, "It has lost no round."));
    g_assert_null(strstr(text, "How the losses happen"));
    g_autoptr(json_t) result = cg_test_cli_json("history 1");
    g_assert_true(json_is_array(json_object_get(result, "losses")));
    g_assert_cmpuint(json_array_size(json_object_get(result, "losses")), ==, 0);
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/classes/classify", test_classify);
    g_test_add_func("/classes/correction", test_correction);
    g_test_add_func("/classes/correction-on-a-hill", test_correction_on_a_hill);
    g_test_add_data_func("/classes/subtotals/sampled", " --rounds 100", test_subtotals);
    g_test_add_data_func("/classes/subtotals/exact", " --exact", test_subtotals);
    g_test_add_func("/classes/profile", test_profile);
    g_test_add_func("/classes/profile-with-pspace", test_profile_with_pspace);
    g_test_add_func("/classes/profile-without-losses", test_profile_without_losses);
    return g_test_run();
}
