/* The measuring commands, run as a user runs them. */
#include "support/command.h"
#include "support/measuring.h"
#include "support/support.h"

#define QUICK "--hill tiny --cycles 500 "

static void write_warriors(void)
{
    g_free(cg_test_write_file("imp.red", CG_TEST_IMP));
    g_free(cg_test_write_file("stone.red", CG_TEST_STONE(76)));
    g_free(cg_test_write_file("field/clear.red", CG_TEST_CLEAR));
    g_free(cg_test_write_file("field/suicide.red", CG_TEST_SUICIDE));
}

static json_t *first_of(json_t *object, const char *list)
{
    return json_array_get(json_object_get(object, list), 0);
}

static void test_score_json(void)
{
    write_warriors();
    g_autoptr(json_t) json = cg_test_cli_json("score imp.red stone.red " QUICK
                                              "--vs field/suicide.red --rounds 40 --seed 9");
    g_assert_cmpfloat(cg_test_json_number(json, "seed"), ==, 9);
    g_assert_cmpfloat(cg_test_json_number(json, "rounds"), ==, 40);
    g_assert_true(json_is_false(json_object_get(json, "exact")));
    json_t *warrior = first_of(json, "warriors");
    g_assert_cmpstr(json_string_value(json_object_get(warrior, "file")), ==, "imp.red");
    g_assert_cmpfloat(cg_test_json_number(warrior, "score"), ==, 300);
    g_assert_cmpfloat(cg_test_json_number(warrior, "low"), <, 300);
    g_assert_cmpfloat(cg_test_json_number(first_of(warrior, "opponents"), "wins"), ==, 40);
}

static void test_printed_command_reproduces(void)
{
    write_warriors();
    g_autoptr(json_t) first =
        cg_test_cli_json("noise stone.red " QUICK "--vs field --rounds 99 --gain 2.5");
    const char *command = json_string_value(json_object_get(first, "command"));
    g_autoptr(json_t) again = cg_test_cli_json(strchr(command, ' '));
    cg_test_same_json(first, again);
}

static void test_noise_csv_and_chart(void)
{
    write_warriors();
    g_autofree char *csv = cg_test_cli(
        "noise stone.red " QUICK "--vs field --csv --chart noise.svg --report noise.html", 0, NULL);
    g_assert_true(g_str_has_prefix(csv, "rounds,spread,detectable"));
    g_autofree char *svg = cg_test_read_file("noise.svg");
    g_assert_nonnull(strstr(svg, "<svg"));
    g_autofree char *html = cg_test_read_file("noise.html");
    g_assert_nonnull(strstr(html, "<code>coregauge-cli noise stone.red"));
}

static void test_refusals(void)
{
    write_warriors();
    g_free(cg_test_write_file("bad.red", "mov 0\n"));
    const struct {
        const char *arguments;
        int status;
        const char *message;
    } cases[] = {
        {"score", 2, "Name a warrior"},
        {"score imp.red --frobnicate", 2, "frobnicate"},
        {"score imp.red --hill huge", 2, "no hill “huge”"},
        {"score imp.red --rounds 0", 2, "--rounds takes"},
        {"score imp.red --rounds 5 --exact", 2, "not both"},
        {"score imp.red --core-size 150", 2, "too small"},
        {"score imp.red --chart imp.gif", 2, "imp.gif"},
        {"score missing.red --report imp.txt", 2, "must end in .html or .md"},
        {"score missing.red --report nowhere/imp.md", 1, "no folder"},
        {"noise imp.red stone.red", 2, "at most 1 warrior"},
        {"score missing.red", 1, "missing.red"},
        {"score imp.red --vs bad.red", 1, "bad.red:1:"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
        g_free(cg_test_cli(cases[i].arguments, cases[i].status, cases[i].message));
}

static void test_lockstep_in_either_order(void)
{
    g_autofree char *folder = cg_test_shared_path("reference/warriors/lockstep");
    if (!folder)
        return;
    g_autofree char *quoted = g_shell_quote(folder);
    const char *const orders[][3] = {{"imp", "clear", "losses"}, {"clear", "imp", "wins"}};
    for (guint i = 0; i < 2; i++) {
        g_autofree char *arguments = g_strdup_printf("score %s/%s.red --vs %s/%s.red --exact",
                                                     quoted, orders[i][0], quoted, orders[i][1]);
        g_autoptr(json_t) json = cg_test_cli_json(arguments);
        json_t *pairing = first_of(first_of(json, "warriors"), "opponents");
        g_assert_cmpfloat(cg_test_json_number(json, "rounds"), ==, 15602);
        g_assert_cmpfloat(cg_test_json_number(pairing, "ties"), ==, 7801);
        g_assert_cmpfloat(cg_test_json_number(pairing, orders[i][2]), ==, 7801);
    }
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/measure/score-json", test_score_json);
    g_test_add_func("/measure/printed-command-reproduces", test_printed_command_reproduces);
    g_test_add_func("/measure/noise-csv-and-chart", test_noise_csv_and_chart);
    g_test_add_func("/measure/refusals", test_refusals);
    g_test_add_func("/measure/lockstep", test_lockstep_in_either_order);
    return g_test_run();
}
