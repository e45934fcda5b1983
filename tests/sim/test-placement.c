#include "redcode/case.h"
#include "sim/placement.h"
#include "support/support.h"

static void test_series(void)
{
    const CgRules *rules = cg_test_rules("94");
    g_autoptr(CgPlacer) placer =
        cg_placer_new(rules, 2, cg_placement_seed_for_position(rules, 101, FALSE), FALSE);
    const guint32 seeds[] = {1, 16807, 282475249, 1622650073};
    for (guint i = 0; i < G_N_ELEMENTS(seeds); i++) {
        guint32 positions[2];
        g_assert_cmpuint(cg_placer_next(placer, positions), ==, i % 2);
        g_assert_cmpuint(positions[1], ==, 100 + seeds[i] % 7801);
    }
}

static void test_full_core(void)
{
    g_autoptr(CgPlacer) placer = cg_placer_new(cg_test_rules("nano"), 16, 7, FALSE);
    guint32 positions[16];
    cg_placer_next(placer, positions);
    guint taken = 0;
    for (guint i = 0; i < 16; i++)
        taken |= (guint)(positions[i] % 5 == 0) << positions[i] / 5;
    g_assert_cmpuint(taken, ==, 0xFFFF);
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/placement/series", test_series);
    g_test_add_func("/placement/full-core", test_full_core);
    return g_test_run();
}
