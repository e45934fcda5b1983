#include "behaviour/classify.h"
#include "experiment/warrior-list.h"
#include "support/programs.h"
#include "support/support.h"

#define SILK "spl 1\nspl 1\nspl @0, >CORESIZE/3\nmov }-1, >-1\nmov {-2, <1\njmp @0, >CORESIZE/7\n"
#define STONE "add #12, 1\nmov 2, 2\njmp -2\ndat 0\n"
#define SCAN "scan add #8, 1\njmz.f scan, 5\n"

static const struct {
    const char *source;
    CgClass expected;
    gboolean fits_nano;
} constructed[] = {
    {SILK, CG_CLASS_PLAIN_PAPER},
    {STONE, CG_CLASS_PLAIN_STONE, TRUE},
    {"spl imp\n" STONE "imp mov.i #1, *0\n", CG_CLASS_STONE_A_IMP},
    {"spl imp\n" STONE "imp mov.i #0, 1\n", CG_CLASS_STONE_B_IMP},
    {"mov 2, >2\njmp -1\ndat 0, 1\n", CG_CLASS_CLEAR, TRUE},
    {SCAN "mov 2, >-1\njmp -1\n", CG_CLASS_CLEAR, TRUE},
    {SCAN "mov 2, @-1\njmp scan\n", CG_CLASS_SCANNER, TRUE},
    {"mov 0, 1\n", CG_CLASS_IMP, TRUE},
    {"jmp 0\n", CG_CLASS_UNKNOWN, TRUE},
    {"dat 0\n", CG_CLASS_UNKNOWN, TRUE},
};

static void test_constructed(gconstpointer hill)
{
    const CgRules *rules = cg_test_rules(hill);
    for (guint i = 0; i < G_N_ELEMENTS(constructed); i++) {
        if (rules->max_length < 10 && !constructed[i].fits_nano)
            continue;
        g_autoptr(CgWarrior) warrior = assemble(constructed[i].source, rules);
        g_test_message("warrior %u", i);
        g_assert_cmpstr(cg_class_id(cg_classify(warrior, rules)), ==,
                        cg_class_id(constructed[i].expected));
    }
}

static void test_names_play_no_part(void)
{
    const CgRules *rules = cg_test_rules("94");
    g_autoptr(CgWarrior) warrior =
        assemble(";name Paper\n;strategy silk paper\npaper mov 0, 1\n", rules);
    g_assert_cmpint(cg_classify(warrior, rules), ==, CG_CLASS_IMP);
}

static void test_any_program_gets_one_class(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    for (guint i = 0; i < 300; i++) {
        const CgRules *rules = cg_test_rules(i % 2 ? "nano" : "tiny");
        g_autoptr(CgWarrior) warrior = random_warrior(rand, 5, rules->core_size);
        CgClass first = cg_classify(warrior, rules);
        g_assert_cmpint(first, <, CG_N_CLASSES);
        g_assert_cmpint(cg_classify(warrior, rules), ==, first);
    }
}

static void test_correction_wins(void)
{
    const CgRules *rules = cg_test_rules("94");
    g_autoptr(CgWarrior) imp = assemble("mov 0, 1\n", rules);
    g_autoptr(CgWarrior) renamed = assemble(";name Other\nmov 0, 1\n", rules);
    g_autoptr(CgWarrior) duck = assemble("jmp 0\n", rules);
    g_autoptr(CgCorrections) corrections = cg_corrections_new();
    cg_corrections_add(corrections, cg_warrior_digest(imp), CG_CLASS_PLAIN_PAPER);
    g_assert_cmpint(cg_class_of(renamed, rules, corrections), ==, CG_CLASS_PLAIN_PAPER);
    g_assert_cmpint(cg_class_of(duck, rules, corrections), ==, CG_CLASS_UNKNOWN);
}

static void test_ids(void)
{
    for (CgClass each = 0; each < CG_N_CLASSES; each++) {
        g_assert_cmpuint(cg_class_set_parse(cg_class_id(each), NULL), ==, 1U << each);
        g_assert_true(cg_class_set_parse(cg_family_id(cg_class_family(each)), NULL) & (1U << each));
    }
    g_autoptr(GError) error = NULL;
    g_assert_cmpuint(cg_class_set_parse("lizard", &error), ==, 0);
    g_assert_nonnull(strstr(error->message, "paper-imp"));
}

/* The classifier was developed on every other file of this field, from the first in name order. */
static void test_real_field(void)
{
    static const char *const folders[] = {"pap", "pwi", "pws", "stn", "sai",
                                          "sbi", "scn", "cds", "clr"}; /* in the order of CgClass */
    g_autofree char *path = cg_test_shared_path("reference/warriors/field");
    if (!path)
        return;
    const CgRules *rules = cg_test_rules("94");
    CgSourceList sources;
    cg_source_list_init(&sources);
    g_assert_true(cg_source_list_add_path(&sources, path, NULL));
    g_autoptr(CgWarriorList) field =
        cg_warrior_list_new(&sources, rules, CG_KEEP_TWINS, NULL, NULL);
    g_assert_cmpuint(field->items->len, ==, 102);
    guint families[2] = {0};
    guint classes[2] = {0};
    for (guint i = 0; i < field->items->len; i++) {
        const CgNamedWarrior *warrior = cg_warrior_list_at(field, i);
        g_autoptr(CgWarrior) bare =
            cg_warrior_new(warrior->image->code, warrior->image->length, warrior->image->start);
        CgClass found = cg_classify(bare, rules);
        for (CgClass filed = 0; filed < G_N_ELEMENTS(folders); filed++) {
            if (!g_str_equal(folders[filed], warrior->source->group))
                continue;
            families[i % 2] += cg_class_family(found) == cg_class_family(filed);
            classes[i % 2] += found == filed;
        }
    }
    cg_source_list_clear(&sources);
    for (guint half = 0; half < 2; half++) {
        g_test_message("%s half of 51: %u families and %u classes right",
                       half ? "held-out" : "development", families[half], classes[half]);
        g_assert_cmpfloat(families[half], >=, 0.85 * 51);
    }
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_data_func("/classify/constructed/94", "94", test_constructed);
    g_test_add_data_func("/classify/constructed/tiny", "tiny", test_constructed);
    g_test_add_data_func("/classify/constructed/nano", "nano", test_constructed);
    g_test_add_func("/classify/names-play-no-part", test_names_play_no_part);
    g_test_add_func("/classify/any-program-gets-one-class", test_any_program_gets_one_class);
    g_test_add_func("/classify/correction-wins", test_correction_wins);
    g_test_add_func("/classify/ids", test_ids);
    g_test_add_func("/classify/real-field", test_real_field);
    return g_test_run();
}
