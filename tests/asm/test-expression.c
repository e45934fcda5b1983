#include "asm/expression.h"
#include "support/support.h"

static gboolean look_up_step(const char *name, gint64 *value, gpointer data)
{
    *value = 12;
    return g_str_equal(name, "step");
}

static void test_values(void)
{
    CgRegisters registers = {0};
    CgEvaluation result = cg_expression_evaluate("x=1-2*3+4", CG_PMARS_0_9_2, &registers);
    g_assert_cmpint(result.value, ==, -9);
    g_assert_cmpint(result.ordinary_value, ==, -1);
    g_assert_cmpint(result.other_value, ==, -1);
    result =
        cg_expression_evaluate_with_names("step+X", CG_PMARS_0_9_2, &registers, look_up_step, NULL);
    g_assert_cmpint(result.value, ==, 3);
}

static void test_faults(void)
{
    CgRegisters registers = {0};
    g_autofree char *deep = g_strnfill(100000, '(');
    g_assert_cmpint(cg_expression_evaluate(deep, CG_PMARS_0_9_2, &registers).fault, ==,
                    CG_EXPRESSION_TOO_DEEP);
    g_assert_cmpint(
        cg_expression_evaluate("(-9223372036854775807-1)/-1", CG_PMARS_0_9_2, &registers).fault, ==,
        CG_EXPRESSION_DIVISION_OVERFLOW);
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/expression/values", test_values);
    g_test_add_func("/expression/faults", test_faults);
    return g_test_run();
}
