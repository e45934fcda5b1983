/* Standings against the stepper's truth, and the places that follow from them. */
#include "studies/hill/hill.h"
#include "support/measuring.h"
#include "support/support.h"

#include <math.h>

#define MEMBERS CG_TEST_IMP, CG_TEST_DUCK, CG_TEST_CLEAR, CG_TEST_STONE(12), CG_TEST_STONE(28)
#define CHALLENGER CG_TEST_STONE(52)
#define NOBODY ((const char *const[]){NULL})

static CgExperiment *on_small_core(const char *kind, const char *const *warriors,
                                   const char *const *members, guint32 rounds)
{
    CgExperiment *experiment = cg_test_experiment(kind, warriors, members);
    experiment->rules = *cg_test_rules("nano");
    experiment->rules.max_cycles = 200;
    experiment->budget = rounds > 0 ? CG_BUDGET_ROUNDS : CG_BUDGET_EXACT;
    experiment->rounds = rounds;
    return experiment;
}

static CgResult *measure(const char *kind, const char *const *warriors, const char *const *members,
                         guint32 rounds)
{
    g_autoptr(CgExperiment) experiment = on_small_core(kind, warriors, members, rounds);
    return cg_test_measure(experiment, NULL);
}

static void test_exact_standings(void)
{
    const char *const members[] = {MEMBERS, NULL};
    g_autoptr(CgExperiment) experiment = on_small_core("hill", NOBODY, members, 0);
    g_autoptr(CgResult) result = cg_test_measure(experiment, NULL);
    g_assert_true(result->exact);
    g_assert_cmpfloat(cg_test_figure(result, "rounds_played"), ==, 10 * 142);
    g_assert_cmpuint(cg_standings_count(result), ==, 5);
    for (guint row = 0; row < 5; row++) {
        CgStanding standing = cg_standings_at(result, row);
        double truth = 0;
        for (guint k = 0; k < 5; k++)
            if (k != standing.entry)
                truth +=
                    cg_test_true_score(&experiment->rules, members[standing.entry], members[k]) / 4;
        g_assert_cmpfloat_with_epsilon(standing.score.estimate, truth, 1e-9);
        g_assert_cmpfloat(standing.score.low, ==, standing.score.high);
        g_assert_cmpuint(standing.best_place, ==, row + 1);
        g_assert_cmpuint(standing.worst_place, ==, row + 1);
        g_assert_cmpfloat_with_epsilon(300 * cg_test_number(result, "standings", row, "wins") +
                                           100 * cg_test_number(result, "standings", row, "ties"),
                                       truth, 1e-9);
        if (row > 0)
            g_assert_cmpfloat(cg_standings_at(result, row - 1).score.estimate, >=, truth - 1e-9);
    }
}

static void test_intervals_hold(void)
{
    g_autoptr(CgResult) exact = measure("hill", NOBODY, CG_SOURCES(MEMBERS), 0);
    double truths[5];
    for (guint row = 0; row < 5; row++)
        truths[cg_standings_at(exact, row).entry] = cg_standings_at(exact, row).score.estimate;
    guint misses = 0;
    double width = 0;
    g_autoptr(CgExperiment) experiment = on_small_core("hill", NOBODY, CG_SOURCES(MEMBERS), 40);
    for (experiment->seed = 0; experiment->seed < 40; experiment->seed++) {
        g_autoptr(CgResult) result = cg_test_measure(experiment, NULL);
        for (guint row = 0; row < 5; row++) {
            CgStanding standing = cg_standings_at(result, row);
            double truth = truths[standing.entry];
            misses += truth < standing.score.low || truth > standing.score.high;
            width += (standing.score.high - standing.score.low) / 200;
        }
    }
    g_assert_cmpuint(misses, <=, 10);
    g_assert_cmpfloat(width, <, 60);
}

static void test_places(void)
{
    const CgInterval scores[] = {
        {150, 140, 160}, {120, 120, 120}, {200, 190, 210}, {145, 130, 155}, {120, 120, 120}};
    const guint expected[][3] = {{2, 2, 3}, {4, 4, 4}, {1, 1, 1}, {3, 2, 3}, {5, 5, 5}};
    const double to_next[] = {50, 25, 0, 5, 0};
    for (guint i = 0; i < G_N_ELEMENTS(scores); i++) {
        CgPlace place = cg_place_of(scores, G_N_ELEMENTS(scores), i);
        g_assert_cmpuint(place.place, ==, expected[i][0]);
        g_assert_cmpuint(place.best_place, ==, expected[i][1]);
        g_assert_cmpuint(place.worst_place, ==, expected[i][2]);
        g_assert_cmpfloat(place.points_to_next, ==, to_next[i]);
    }
}

static void assert_same_place(CgPlace a, CgPlace b)
{
    g_assert_cmpuint(a.place, ==, b.place);
    g_assert_cmpuint(a.n_places, ==, b.n_places);
    g_assert_cmpfloat_with_epsilon(a.score.estimate, b.score.estimate, 1e-9);
    g_assert_cmpfloat_with_epsilon(a.points_to_next, b.points_to_next, 1e-9);
}

/* A challenge, the hill with the challenger on it, and the shortcut from its pairings agree. */
static void test_three_ways_to_a_place(void)
{
    const char *const challengers[] = {CHALLENGER, CG_TEST_SULKER, CG_TEST_SUICIDE};
    g_autoptr(CgResult) standings = measure("hill", NOBODY, CG_SOURCES(MEMBERS), 30);
    for (guint i = 0; i < G_N_ELEMENTS(challengers); i++) {
        const char *const *challenger = CG_SOURCES(challengers[i]);
        g_autoptr(CgResult) challenge = measure("challenge", challenger, CG_SOURCES(MEMBERS), 30);
        g_autoptr(CgResult) placing = measure("placing", challenger, CG_SOURCES(MEMBERS), 30);
        g_autoptr(CgResult) joined =
            measure("hill", NOBODY, CG_SOURCES(MEMBERS, challengers[i]), 30);
        CgPlace place = cg_challenge_place(challenge);
        assert_same_place(cg_place_among(standings, placing), place);
        g_assert_cmpuint(cg_standings_at(joined, place.place - 1).entry, ==, 5);
        g_assert_cmpfloat(cg_standings_at(joined, place.place - 1).score.low, ==, place.score.low);
        g_assert_cmpfloat(cg_test_figure(placing, "rounds_played"), ==, 5 * (i == 1 ? 7500 : 30));
    }
}

static void test_twin_stands_in(void)
{
    g_autoptr(CgResult) standings = measure("hill", NOBODY, CG_SOURCES(MEMBERS), 30);
    const char *const *twin = CG_SOURCES(";name Copy\nmov 0, 1\n");
    g_autoptr(CgResult) challenge = measure("challenge", twin, CG_SOURCES(MEMBERS), 30);
    g_autoptr(CgResult) placing = measure("placing", twin, CG_SOURCES(MEMBERS), 30);
    CgPlace place = cg_challenge_place(challenge);
    g_assert_cmpstr(cg_challenge_twin(challenge), ==, "o0.red");
    g_assert_cmpstr(cg_standings_at(standings, place.place - 1).name, ==, "Imp");
    assert_same_place(cg_place_among(standings, placing), place);
}

/* The sulker dies in every other round against the duck, and ties in the rest. */
static void test_only_pspace_pairings_get_matches(void)
{
    g_autoptr(CgResult) result =
        measure("hill", NOBODY, CG_SOURCES(CG_TEST_DUCK, CG_TEST_SULKER, CG_TEST_SUICIDE), 4);
    g_assert_false(result->exact);
    g_assert_cmpfloat(cg_test_figure(result, "rounds_played"), ==, 2 * 30 * 250 + 4);
    g_assert_cmpstr(cg_standings_at(result, 0).name, ==, "Duck");
    g_assert_cmpfloat_with_epsilon(cg_standings_at(result, 0).score.estimate, (200 + 300) / 2.0,
                                   1e-9);
    g_autoptr(CgExperiment) exact =
        on_small_core("hill", NOBODY, CG_SOURCES(CG_TEST_DUCK, CG_TEST_SULKER), 0);
    cg_test_refused(exact, "Sulker");
}

static void test_hills_of_none_and_one(void)
{
    g_autoptr(CgResult) none = measure("hill", NOBODY, NOBODY, 5);
    cg_test_says(none->finding, "no warriors yet");
    g_autoptr(CgResult) first = measure("challenge", CG_SOURCES(CHALLENGER), NOBODY, 5);
    g_assert_cmpuint(cg_challenge_place(first).place, ==, 1);
    g_assert_true(isnan(cg_challenge_place(first).score.estimate));
    g_autoptr(CgResult) one = measure("hill", NOBODY, CG_SOURCES(CG_TEST_DUCK), 5);
    g_autoptr(CgResult) placing =
        measure("placing", CG_SOURCES(CG_TEST_SUICIDE), CG_SOURCES(CG_TEST_DUCK), 5);
    g_assert_cmpuint(cg_place_among(one, placing).place, ==, 2);
    g_assert_cmpfloat(cg_place_among(one, placing).points_to_next, ==, 300);
}

/* In this core a table takes 500 kB, so they neither fit in a ranking nor stay in the cache. Each
 * warrior dies by itself, and beats those that die sooner. */
static void test_rank_by_tallies(void)
{
    const guint n = 34;
    g_autoptr(CgExperiment) experiment =
        cg_test_experiment("rank", NOBODY, CG_SOURCES(CG_TEST_SUICIDE));
    experiment->round_robin = TRUE;
    experiment->rules.core_size = CG_MAX_CORE_SIZE;
    experiment->budget = CG_BUDGET_ROUNDS;
    experiment->rounds = 3;
    for (guint i = 0; i < n; i++) {
        g_autofree char *file = g_strdup_printf("%u.red", i);
        g_autofree char *text = g_strdup_printf("djn 0, #%u\n", 2 + 2 * i);
        cg_source_list_add(&experiment->warriors,
                           &(CgSource){file, .text = text, .found_in_folder = i != 30});
    }
    g_autoptr(CgResult) result = cg_test_measure(experiment, NULL);
    g_assert_cmpfloat(cg_test_figure(result, "rounds_played"), ==, 3 * n * (n + 1) / 2.0);
    for (guint row = 0; row < n; row++)
        g_assert_cmpfloat_with_epsilon(cg_test_number(result, "ranking", row, "score"),
                                       300.0 * (n - row) / n, 1e-9);
    g_assert_cmpfloat(cg_test_figure(result, "challenger_place"), ==, 4);
    g_assert_cmpfloat_with_epsilon(cg_test_figure(result, "split_half"), 1, 1e-9);
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/hill/exact-standings", test_exact_standings);
    g_test_add_func("/hill/intervals-hold", test_intervals_hold);
    g_test_add_func("/hill/places", test_places);
    g_test_add_func("/hill/three-ways-to-a-place", test_three_ways_to_a_place);
    g_test_add_func("/hill/twin-stands-in", test_twin_stands_in);
    g_test_add_func("/hill/pspace", test_only_pspace_pairings_get_matches);
    g_test_add_func("/hill/none-and-one", test_hills_of_none_and_one);
    g_test_add_func("/hill/rank-by-tallies", test_rank_by_tallies);
    return g_test_run();
}
