#include "support/measuring.h"
#include "support/support.h"

#include <math.h>

/* Whoever moves first lives one cycle less. */
static void test_seats_are_balanced(void)
{
    g_autoptr(CgExperiment) experiment =
        cg_test_experiment("duel", CG_SOURCES(CG_TEST_SUICIDE, CG_TEST_SUICIDE), NULL);
    experiment->budget = CG_BUDGET_ROUNDS;
    experiment->rounds = 99;
    g_autoptr(CgResult) result = cg_test_measure(experiment, NULL);
    g_assert_cmpuint(result->rounds, ==, 100);
    g_assert_cmpfloat_with_epsilon(cg_test_figure(result, "mean"), 0.5, 1e-12);
    g_assert_cmpfloat_with_epsilon(cg_test_figure(result, "standard_error"), 0.5 / sqrt(99), 1e-12);
    g_assert_cmpfloat(cg_test_number(result, "hills", 0, "moving_first"), ==, 0);
    g_assert_cmpfloat(cg_test_number(result, "hills", 0, "moving_second"), ==, 1);
    cg_test_says(result->finding, "too close to call");
}

static void test_exact_plays_each_case_once(void)
{
    g_autoptr(CgExperiment) experiment =
        cg_test_experiment("duel", CG_SOURCES(CG_TEST_STONE(76), CG_TEST_CLEAR), NULL);
    g_autoptr(CgResult) result = cg_test_measure(experiment, NULL);
    g_assert_true(result->exact);
    double points =
        3 * cg_test_number(result, "hills", 0, "wins") + cg_test_number(result, "hills", 0, "ties");
    g_assert_cmpfloat_with_epsilon(
        100 * points / 1522,
        cg_test_true_score(&experiment->rules, CG_TEST_STONE(76), CG_TEST_CLEAR), 1e-9);
}

static void test_averages_on_several_hills(void)
{
    g_autoptr(CgExperiment) experiment =
        cg_test_experiment("duel", CG_SOURCES(CG_TEST_IMP, "nop 0\nnop 0\ndat 0\n"), NULL);
    g_ptr_array_add(experiment->more_hills, (gpointer)cg_hill_find("nano"));
    g_autoptr(CgResult) result = cg_test_measure(experiment, NULL);
    g_assert_cmpstr(cg_test_text(result, "hills", 1, "hill"), ==, "nano");
    g_assert_cmpfloat(cg_test_number(result, "hills", 1, "wins"), ==, 142);
    g_assert_cmpfloat(cg_test_number(result, "averages", 0, "cells_written"), ==, 2.5);
    g_assert_cmpfloat(cg_test_number(result, "averages", 0, "processes"), ==, 1);
    g_assert_cmpfloat(cg_test_number(result, "averages", 1, "deaths"), ==, 1);

    g_ptr_array_add(experiment->more_hills, (gpointer)cg_hill_find("88"));
    cg_test_refused(experiment, "On the hill 88:\nw1.red:1:");
}

static void test_pspace_carries_over(void)
{
    g_autoptr(CgExperiment) experiment =
        cg_test_experiment("duel", CG_SOURCES(CG_TEST_SULKER, CG_TEST_DUCK), NULL);
    experiment->rules.max_cycles = 10;
    g_autoptr(CgResult) result = cg_test_measure(experiment, NULL);
    g_assert_cmpfloat(cg_test_figure(result, "mean"), ==, 0.25);
    g_assert_cmpfloat(cg_test_number(result, "averages", 0, "deaths"), ==, 0.5);
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/duel/seats-are-balanced", test_seats_are_balanced);
    g_test_add_func("/duel/exact", test_exact_plays_each_case_once);
    g_test_add_func("/duel/several-hills", test_averages_on_several_hills);
    g_test_add_func("/duel/pspace", test_pspace_carries_over);
    return g_test_run();
}
