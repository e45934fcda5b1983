/* No figure passes for perfect or for exact by its rounding. */
#include "studies/rounding.h"
#include "support/measuring.h"
#include "support/support.h"

/* At the least distance, the leech jumps onto the host's last line, and from there into its loop.
 */
#define HOST                                                                                       \
    ";name Host\ngo add #4, bomb\nmov bomb, @bomb\njmp go\nbomb dat 0, 0\n"                        \
    "for 95\ndat 0, 0\nrof\njmp go\n"
#define LEECH ";name Leech\njmp -1\n"
#define RARE_TIES                                                                                  \
    "Host ties only 2 of 15602 rounds, with Leech at: position 100, Host starting; position 100, " \
    "Leech starting."

static CgResult *measure_host(const char *kind, const char *const *warriors,
                              const char *const *opponents)
{
    g_autoptr(CgExperiment) experiment = cg_test_experiment(kind, warriors, opponents);
    experiment->rules = *cg_test_rules("94");
    experiment->rules.max_cycles = 100;
    experiment->budget = CG_BUDGET_EXACT;
    return cg_test_measure(experiment, NULL);
}

static void assert_shows(const CgValue *value, const char *expected)
{
    g_autofree char *text = cg_value_render_neutral(value);
    g_assert_cmpstr(text, ==, expected);
}

static void test_digits(void)
{
    const struct {
        CgValue *value;
        const char *shown;
    } examples[] = {
        {cg_rounded_score(300, 1), "300.0"},          {cg_rounded_score(300 - 1e-12, 1), "300.0"},
        {cg_rounded_score(299.95, 1), "299.95"},      {cg_rounded_score(299.9996, 1), "299.9996"},
        {cg_rounded_score(299.94, 1), "299.9"},       {cg_rounded_score(0.0128, 1), "0.01"},
        {cg_rounded_score(299.7, 0), "299.7"},        {cg_rounded_score(0, 1), "0.0"},
        {cg_rounded_share(1 - 1e-7, 1), "99.99999%"}, {cg_rounded_share(0.0004, 1), "0.04%"},
        {cg_rounded_share(0.58451, 1), "58.5%"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(examples); i++) {
        assert_shows(examples[i].value, examples[i].shown);
        cg_value_unref(examples[i].value);
    }
}

static void test_rare_tie_in_score(void)
{
    g_autoptr(CgResult) result = measure_host("score", CG_SOURCES(HOST), CG_SOURCES(LEECH));
    assert_shows(result->finding, "Host scores 299.97 against Leech.");
    assert_shows(cg_named_values_find(result->notes, "rare"), RARE_TIES);
}

static void test_rare_tie_in_duel(void)
{
    g_autoptr(CgResult) result = measure_host("duel", CG_SOURCES(HOST, LEECH), NULL);
    assert_shows(result->finding,
                 "Host beats Leech, taking 99.99% of the rounds, counting a tie as half.");
    assert_shows(cg_named_values_find(result->notes, "rare"), RARE_TIES);

    g_autoptr(CgResult) turned = measure_host("duel", CG_SOURCES(LEECH, HOST), NULL);
    cg_test_says(turned->finding, "taking 0.01% of");
    cg_test_says(cg_named_values_find(turned->notes, "rare"), "with Host at: position 7900, Leech");
}

static void test_only_full_figures_are_exact(void)
{
    g_autoptr(CgResult) score =
        measure_host("score", CG_SOURCES(HOST), CG_SOURCES(CG_TEST_SUICIDE));
    assert_shows(score->finding, "Host scores exactly 300.0 against Suicide.");
    g_assert_null(cg_named_values_find(score->notes, "rare"));

    g_autoptr(CgResult) rank = measure_host("rank", CG_SOURCES(HOST, LEECH), NULL);
    assert_shows(rank->finding, "Host is the best of 2, with 299.97.");

    g_autoptr(CgResult) compare =
        measure_host("compare", CG_SOURCES(CG_TEST_DUCK, HOST), CG_SOURCES(LEECH));
    assert_shows(compare->finding,
                 "Host is worse than Duck against this field: the difference is -0.03 points.");
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/rounding/digits", test_digits);
    g_test_add_func("/rounding/rare-tie-in-score", test_rare_tie_in_score);
    g_test_add_func("/rounding/rare-tie-in-duel", test_rare_tie_in_duel);
    g_test_add_func("/rounding/only-full-figures-are-exact", test_only_full_figures_are_exact);
    return g_test_run();
}
