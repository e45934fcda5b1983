#include "base/error.h"
#include "redcode/case.h"
#include "redcode/rules-binary.h"
#include "support/support.h"

static void test_presets(void)
{
    for (guint i = 0; i < CG_N_HILLS; i++) {
        const CgHill *hill = cg_hill_at(i);
        g_assert_true(cg_rules_validate(&hill->rules, 2, NULL));
        g_assert_true(cg_hill_for_rules(&hill->rules) == hill);
        g_assert_cmpuint(
            hill->rules.pspace_size, ==,
            g_str_equal(hill->name, "mp") ? 1 : cg_default_pspace_size(hill->rules.core_size));
        g_assert_true(cg_hill_find(hill->name) == hill);
        for (const char *const *tag = hill->other_tags; *tag; tag++)
            g_assert_true(cg_hill_find(*tag) == hill);
    }
    g_assert_null(cg_hill_find("huge"));
    g_assert_cmpuint(cg_default_pspace_size(8001), ==, 889);
}

static void assert_refused(const CgRules *rules, guint n_warriors, const char *reason)
{
    g_autoptr(GError) error = NULL;
    g_assert_false(cg_rules_validate(rules, n_warriors, &error));
    g_assert_error(error, CG_ERROR, CG_ERROR_USAGE);
    g_assert_nonnull(strstr(error->message, reason));
}

static void test_contradictions(void)
{
    CgRules rules = *cg_test_rules("nano");
    assert_refused(&rules, 17, "too small");
    assert_refused(&rules, 37, "from 1 to 36");
    rules.max_length = 6;
    assert_refused(&rules, 2, "overlap");
    rules.pspace_size = 81;
    assert_refused(&rules, 2, "P-space");
    rules.core_size = 0;
    assert_refused(&rules, 2, "core size");
}

#define NANO_IN_FORMAT_1 "\x50\xa0\x06\x50\x05\x05\x05\x00"

static gboolean reads_as_nano(const char *data, gsize size)
{
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    CgBinaryReader in = cg_binary_reader(bytes);
    CgRules rules = cg_get_rules(&in);
    CgRules nano = cg_hill_rules(cg_hill_find("nano"), CG_PMARS_0_9_2);
    return !in.failed && in.left == 0 && cg_rules_equal(&rules, &nano);
}

static void test_binary_form_is_frozen(void)
{
    g_autoptr(GByteArray) out = g_byte_array_new();
    CgRules nano = cg_hill_rules(cg_hill_find("nano"), CG_PMARS_0_9_2);
    cg_put_rules(out, &nano);
    g_assert_cmpmem(out->data, out->len, NANO_IN_FORMAT_1, sizeof NANO_IN_FORMAT_1 - 1);

    const char no_later_rule[] = "\0\0" NANO_IN_FORMAT_1;
    const char unknown_rule[] = "\0\5luck\0\7\0" NANO_IN_FORMAT_1;
    g_assert_true(reads_as_nano(no_later_rule, sizeof no_later_rule - 1));
    g_assert_false(reads_as_nano(unknown_rule, sizeof unknown_rule - 1));
}

static void test_cases(void)
{
    const CgRules *rules = cg_test_rules("94");
    g_assert_cmpuint(cg_case_count(rules), ==, 15602);
    CgCase mirrored = cg_case_mirror(rules, cg_case_make(rules, 1234, 0));
    g_assert_cmpuint(cg_case_position(rules, mirrored), ==, 8000 - 1234);
    g_assert_cmpuint(cg_case_starter(mirrored), ==, 1);
    g_assert_cmpint(cg_outcome_mirror(CG_OUTCOME_WIN), ==, CG_OUTCOME_LOSS);
    g_assert_cmpint(cg_outcome_mirror(CG_OUTCOME_TIE), ==, CG_OUTCOME_TIE);
}

static void test_digest_is_frozen(void)
{
    const CgInstruction imp = {CG_OP_MOV, CG_MOD_I, CG_MODE_DIRECT, CG_MODE_DIRECT, 0, 1};
    g_autoptr(CgWarrior) warrior = cg_warrior_new(&imp, 1, 0);
    const char *digest = cg_warrior_digest(warrior);
    g_assert_cmpstr(digest, ==, "71586fc6b9e7d320c27667df59564ac0e9a684b39ffc0769cb3229111ad0eccf");
}

static void test_instruction_text(void)
{
    const CgInstruction cell = {CG_OP_DJN, CG_MOD_F, CG_MODE_A_INDIRECT, CG_MODE_A_POSTINCREMENT,
                                4000,      4001};
    g_autofree char *text = cg_instruction_to_string(&cell, 8000);
    g_assert_cmpstr(text, ==, "DJN.F *4000, }-3999");
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/rules/presets", test_presets);
    g_test_add_func("/rules/contradictions", test_contradictions);
    g_test_add_func("/rules/binary-form-is-frozen", test_binary_form_is_frozen);
    g_test_add_func("/case/numbering", test_cases);
    g_test_add_func("/warrior/digest-is-frozen", test_digest_is_frozen);
    g_test_add_func("/instruction/text", test_instruction_text);
    return g_test_run();
}
