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
    g_free(cg_test_cli("battle -r x a.red", 2, "-r needs"));
    g_free(cg_test_cli("battle -@ loop.opt", 2, "include itself"));
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/battle/results", test_results);
    g_test_add_func("/battle/refusals", test_refusals);
    return g_test_run();
}
