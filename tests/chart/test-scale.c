#include "chart/scale.h"

#include "support/support.h"

#include <math.h>

static CgScale scale_of(double low, double high, CgValueKind kind, gboolean logarithmic)
{
    CgExtent extent = CG_EXTENT_EMPTY;
    extent.kind = kind;
    cg_extent_add(&extent, low);
    cg_extent_add(&extent, high);
    return cg_scale_new(extent, logarithmic, FALSE);
}

static void assert_ticks(CgScale scale, guint intervals, const char *expected)
{
    g_autoptr(GPtrArray) ticks = cg_scale_ticks(&scale, intervals);
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < ticks->len; i++) {
        g_autofree char *tick = cg_value_render(g_ptr_array_index(ticks, i));
        g_string_append_printf(text, "%s%s", i > 0 ? " " : "", tick);
    }
    g_assert_cmpstr(text->str, ==, expected);
}

static void test_linear_ticks(void)
{
    assert_ticks(scale_of(0, 300, CG_VALUE_REAL, FALSE), 6, "0 50 100 150 200 250 300");
    assert_ticks(scale_of(0.1, 0.3, CG_VALUE_REAL, FALSE), 4, "0.10 0.15 0.20 0.25 0.30");
    assert_ticks(scale_of(-1.2, 1.2, CG_VALUE_SIGNED, FALSE), 5, "−1.0 −0.5 0 +0.5 +1.0");
    assert_ticks(scale_of(0, 1, CG_VALUE_SHARE, FALSE), 5, "0% 20% 40% 60% 80% 100%");
    assert_ticks(scale_of(0, 0.01, CG_VALUE_SHARE, FALSE), 2, "0% 0.5% 1.0%");
    assert_ticks(scale_of(1, 3, CG_VALUE_INTEGER, FALSE), 10, "1 2 3");
    assert_ticks(scale_of(0, 2e15, CG_VALUE_REAL, FALSE), 2, "0 1e+15 2e+15");
}

static void test_logarithmic_ticks(void)
{
    CgScale rounds = scale_of(20, 100000, CG_VALUE_INTEGER, TRUE);
    assert_ticks(rounds, 12, "20 50 100 200 500 1,000 2,000 5,000 10,000 20,000 50,000 100,000");
    assert_ticks(rounds, 5, "100 1,000 10,000 100,000");
    assert_ticks(rounds, 2, "100 10,000");
    assert_ticks(scale_of(0.04, 2, CG_VALUE_REAL, TRUE), 8, "0.05 0.1 0.2 0.5 1 2");
    assert_ticks(scale_of(110, 140, CG_VALUE_REAL, TRUE), 3, "110 120 130 140");
    g_assert_cmpfloat_with_epsilon(cg_scale_fraction(&rounds, sqrt(20 * 100000)), 0.5, 1e-12);
}

static void test_degenerate_extents(void)
{
    assert_ticks(scale_of(NAN, INFINITY, CG_VALUE_REAL, FALSE), 2, "0 0.5 1.0");
    assert_ticks(scale_of(100, 100, CG_VALUE_REAL, FALSE), 2, "95 100 105");
    assert_ticks(scale_of(1, 1, CG_VALUE_SHARE, FALSE), 1, "95% 100%");
    g_assert_false(scale_of(-1, 0, CG_VALUE_REAL, TRUE).logarithmic);
    CgScale scale = scale_of(0, 10, CG_VALUE_REAL, TRUE);
    g_assert_false(cg_scale_holds(&scale, 0));
    g_assert_cmpfloat(scale.low, ==, 5);
}

static void test_rounding_holds_the_data(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (guint i = 0; i < 2000; i++) {
        double size = pow(10, g_rand_double_range(random, -4, 7));
        double low = size * g_rand_double_range(random, -3, 3);
        guint intervals = (guint)g_rand_int_range(random, 3, 12);
        CgScale scale = scale_of(low, low + size, CG_VALUE_REAL, FALSE);
        cg_scale_round(&scale, intervals);
        g_assert_cmpfloat(scale.low, <=, low);
        g_assert_cmpfloat(scale.high, >=, low + size);
        g_autoptr(GPtrArray) ticks = cg_scale_ticks(&scale, intervals);
        g_assert_cmpuint(ticks->len, >=, 2);
        g_assert_cmpuint(ticks->len, <=, intervals + 1);
    }
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/scale/linear-ticks", test_linear_ticks);
    g_test_add_func("/scale/logarithmic-ticks", test_logarithmic_ticks);
    g_test_add_func("/scale/degenerate-extents", test_degenerate_extents);
    g_test_add_func("/scale/rounding-holds-the-data", test_rounding_holds_the_data);
    return g_test_run();
}
