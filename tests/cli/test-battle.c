#include "support/command.h"
#include "support/support.h"

static void test_results(void)
{
    g_free(cg_test_write_file("a.red", ";name A\njmp 0\n"));
    g_free(cg_test_write_file("b.red", "dat 0\n"));
    g_free(cg_test_write_file("nano.opt", "-s 80 -l 5 ; small\n-c 9 \"a.red\"\n"));
    g_autofree char *pair = cg_test_cli("battle -bPk -@ nano.opt b.red", 0, NULL);
    g_assert_cmpstr(pair, ==, "142 0\n0 0\n");
    g_autofree char *melee = cg_test_cli("battle -bkr 5 -@ nano.opt b.red a.red", 0, NULL);
    g_assert_cmpstr(melee, ==, "20 0 5 0 0\n0 0 0 0 5\n20 0 5 0 0\n");
}

static void test_refusals(void)
{
    g_free(cg_test_write_file("a.red", "\nmov 0\n"));
    g_free(cg_test_write_file("loop.opt", "-@ loop.opt"));
    g_free(cg_test_cli("battle a.red", 3, "a.red:2:1: error"));
    g_free(cg_test_cli("battle a.red", 3, "\nError in line 2\n"));
    g_free(cg_test_cli("battle missing.red", 3, "\nError: "));
    g_free(cg_test_cli("battle -W 7 a.red", 2, "The write limit (7) must divide the core size"));
    g_free(cg_test_cli("battle --pmars 0.9.4 a.red", 2, "choose 0.9.5"));
    g_free(cg_test_shell("COREGAUGE_PMARS=new coregauge-cli check a.red", 2, "COREGAUGE_PMARS"));
    g_free(cg_test_cli("battle -r x a.red", 2, "-r needs"));
    g_free(cg_test_cli("battle -@ loop.opt", 2, "include itself"));
}

static void assert_prints(const char *script, const char *expected)
{
    g_autofree char *out = cg_test_shell(script, 0, NULL);
    g_assert_cmpstr(out, ==, expected);
}

/* Who wins depends on the position. */
static void write_rivals(void)
{
    g_free(cg_test_write_file("a.red", "top add #7, 1\nmov 2, 9\njmp top\n"));
    g_free(cg_test_write_file("b.red", "mov 2, <-1\njmp -1\n"));
    g_free(cg_test_write_file("o", "-bk -s 80 -l 5 -c 200 -p 8 -r 1000"));
}

/* The figures are those of pMARS 0.9.2. */
static void test_position_series(void)
{
    write_rivals();
    assert_prints("coregauge-cli battle -@ o -f a.red b.red", "289 0\n711 0\n");
    assert_prints("coregauge-cli battle -@ o -f b.red a.red", "751 0\n249 0\n");
    assert_prints("coregauge-cli battle -@ o -F 33 a.red b.red", "254 0\n746 0\n");
    assert_prints("coregauge-cli battle -@ o -f a.red b.red a.red",
                  "1888 236 0 0 764\n4720 590 0 0 410\n1392 174 0 0 826\n");
}

/* Runs that took their seed from the clock's seconds would agree. */
static void test_unseeded_runs_differ(void)
{
    write_rivals();
    g_autofree char *out = cg_test_shell("for i in 1 2 3 4 5 6; do\n"
                                         "  coregauge-cli battle -@ o a.red b.red | xargs\n"
                                         "done | sort -u | wc -l",
                                         0, NULL);
    g_assert_cmpuint(g_ascii_strtoull(g_strstrip(out), NULL, 10), >=, 4);
}

static void test_inputs(void)
{
    const char *const scripts[] = {
        "coregauge-cli battle -@ o -f - b.red <a.red",
        "ln -s \"$COREGAUGE_CLI\" coregauge-mars; ./coregauge-mars -@ o -f a.red b.red",
        "ln -s \"$COREGAUGE_MARS\" pmars; ./pmars -@ o -V -f a.red b.red",
        "(echo ';redcode'; cat a.red; echo ';redcode'; cat b.red) | coregauge-cli battle -@ o -f "
        "2-",
        "(cat o; echo ' -f a.red - $'; cat b.red) | coregauge-cli battle -@ -",
        "cp b.red 'Ж b.TXT'; : >empty\n"
        "printf '\\357\\273\\277-@ o ; why\\r-@ empty -f a.red \"Ж b.TXT\"\\r\\032' >odd\n"
        "coregauge-cli battle -@ odd",
    };
    write_rivals();
    g_autofree char *expected = cg_test_cli("battle -@ o -f a.red b.red", 0, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(scripts); i++)
        assert_prints(scripts[i], expected);
    g_free(cg_test_shell("printf ';redcode\\ndat 1\\n;redcode\\nmov 1' | coregauge-cli battle 2-",
                         3, "standard input:4:1: error"));
}

/* Forms of file that pMARS refuses or misreads. tests/conformance has its other faults. */
static const struct {
    const char *source;
    const char *printed; /* in the listing, without its blanks */
    const char *message;
} faults[] = {
    {";name Caf\xe9\n;author Zo\xeb\ndat 0\n", "\"Café\"(length1)by\"Zoë\""},
    {"\ufeffdat 1, 2\n", "DAT.F$1,$2", "warning: pMARS may refuse the byte-order mark"},
    {"dat 1, 2\rdat 3, 4\r", "DAT.F$3,$4", "warning: pMARS reads only the first line"},
    {"dat 1, 2\n\x1A", "DAT.F$1,$2", "warning: pMARS may refuse the Ctrl-Z"},
};

static void assert_listed(const char *source, const char *printed, const char *message)
{
    g_free(cg_test_write_file("a.red", source));
    g_autofree char *out = cg_test_cli("battle -r 0 a.red", 0, message);
    g_autoptr(GString) listing = g_string_new(out);
    g_string_replace(listing, " ", "", 0);
    if (!strstr(listing->str, printed))
        g_error("“%s” gave %s", source, out);
}

static void test_faults_of_pmars(void)
{
    for (guint i = 0; i < G_N_ELEMENTS(faults); i++)
        assert_listed(faults[i].source, faults[i].printed, faults[i].message);
}

static void test_counts_past_16_bits(void)
{
    g_free(cg_test_write_file("a.red", "jmp 0\n"));
    g_free(cg_test_write_file("b.red", "dat 0\n"));
    assert_prints("coregauge-cli battle -bk -s 80 -l 5 -c 1 -r 70000 a.red b.red",
                  "70000 0\n0 0\n");
    assert_prints("coregauge-cli battle -bkP -s 55440 -l 200 -c 1 a.red b.red", "110082 0\n0 0\n");
}

/* pMARS plays on for ever. */
static void test_death_in_last_step_of_melee(void)
{
    g_free(cg_test_write_file("a.red", "jmp 0\n"));
    g_free(cg_test_write_file("b.red", "dat 0\n"));
    assert_prints("coregauge-cli battle -bk -c 1 a.red a.red b.red",
                  "4 0 1 0 0\n4 0 1 0 0\n0 0 0 0 1\n");
}

static void test_warriors_that_cannot_run(void)
{
    g_free(cg_test_write_file("a.red", "jmp 0\n"));
    g_free(cg_test_write_file("empty.red", "; nothing\n"));
    g_free(cg_test_write_file("astray.red", "jmp 0\nend 3\n"));
    assert_prints("coregauge-cli battle -bk -r 4 a.red empty.red", "4 0\n0 0\n");
    assert_prints("coregauge-cli battle -bk -r 4 a.red astray.red", "4 0\n0 0\n");
    g_free(cg_test_cli("score empty.red --vs a.red", 1, "empty.red: error: the file holds no"));
}

/* The figures here and in the next test are those of pMARS 0.9.5. */
static void test_text_seeds_and_limits(void)
{
    write_rivals();
    assert_prints("coregauge-cli battle -@ o -F tournament-2026 a.red b.red", "208 0\n792 0\n");
    assert_prints("coregauge-cli battle -@ o -P -r 50 -F abc a.red b.red", "12 0\n38 0\n");
    assert_prints("coregauge-cli battle -@ o -F Ж1 a.red b.red a.red",
                  "1816 227 0 0 773\n4856 607 0 0 393\n1328 166 0 0 834\n");
    assert_prints("coregauge-cli battle -@ o -f -W 20 -R 40 a.red b.red", "67 0\n933 0\n");
}

static void test_queries(void)
{
    static const struct {
        const char *arguments;
        int status;
    } queries[] = {
        {"1 a.red b.red", 99},
        {"2 a.red b.red", 85},
        {"101 -o a.red b.red", 2},
        {"3 a.red b.red", 255},
        {"1000", 95},
        {"1000 --pmars=0.9.2", 92},
        {"1002 a.red", 182},
        {"2000 pin.red a.red pin.red", 2},
    };
    write_rivals();
    g_free(cg_test_write_file("pin.red", "pin 3\njmp 0\n"));
    for (guint i = 0; i < G_N_ELEMENTS(queries); i++) {
        g_autofree char *command = g_strconcat("battle -@ o -f -Q ", queries[i].arguments, NULL);
        g_free(cg_test_cli(command, queries[i].status, NULL));
    }
}

static void test_version_is_chosen(void)
{
    g_free(cg_test_write_file("v.red", "dat VERSION\n"));
    assert_prints("run() { coregauge-cli battle -A \"$@\" v.red | grep -o '9[25]'; }\n"
                  "run; run --pmars 0.9.2; export COREGAUGE_PMARS=0.9.2; run; run --pmars 0.9.5",
                  "95\n92\n92\n95\n");
}

static void test_mars_loads_no_heavy_library(void)
{
    g_autofree char *libraries = cg_test_shell("ldd \"$COREGAUGE_MARS\"", 0, NULL);
    g_assert_nonnull(strstr(libraries, "libglib"));
    g_assert_false(g_regex_match_simple("libcairo|libpango|libsqlite|libgio", libraries, 0, 0));
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/battle/results", test_results);
    g_test_add_func("/battle/refusals", test_refusals);
    g_test_add_func("/battle/position-series", test_position_series);
    g_test_add_func("/battle/unseeded-runs-differ", test_unseeded_runs_differ);
    g_test_add_func("/battle/inputs", test_inputs);
    g_test_add_func("/battle/faults-of-pmars", test_faults_of_pmars);
    g_test_add_func("/battle/counts-past-16-bits", test_counts_past_16_bits);
    g_test_add_func("/battle/warriors-that-cannot-run", test_warriors_that_cannot_run);
    g_test_add_func("/battle/death-in-last-step-of-melee", test_death_in_last_step_of_melee);
    g_test_add_func("/battle/text-seeds-and-limits", test_text_seeds_and_limits);
    g_test_add_func("/battle/queries", test_queries);
    g_test_add_func("/battle/version-is-chosen", test_version_is_chosen);
    g_test_add_func("/battle/mars-loads-no-heavy-library", test_mars_loads_no_heavy_library);
    return g_test_run();
}
