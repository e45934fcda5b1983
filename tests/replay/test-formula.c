#include "replay/replay.h"
#include "support/programs.h"
#include "support/support.h"

/* It copies its last two lines to cell 100, and waits there with two processes. */
#define BOOTER                                                                                     \
    "GAP equ 3*4\nTEXT equ dat 0\nstp.ab #-9, #2\nmov loop, 99\nmov Ptr, 99\nspl 97\njmp 96\n"     \
    "loop jmp 0\nPtr dat 5, -2\n"

typedef struct {
    CgAssembly *assembly;
    CgReplay *replay;
    CgScope scope;
} Fixture;

/* The booter is the second warrior, at cell 7990. */
static void set_up(Fixture *f, gconstpointer unused)
{
    const CgRules *rules = cg_test_rules("94x");
    CgRules small = *rules;
    small.core_size = 8000;
    f->assembly = cg_assemble(BOOTER, &small);
    g_autoptr(CgWarrior) idle = assemble("jmp 0", &small);
    f->replay = cg_replay_new(&small, (CgWarrior *[]){idle, f->assembly->warrior}, 2,
                              (const guint32[]){4000, 7990}, 0);
    f->scope = (CgScope){8000, 2, 1, f->assembly->symbols};
    cg_replay_seek(f->replay, CG_AT_CYCLE(20), G_MAXUINT64);
}

static void tear_down(Fixture *f, gconstpointer unused)
{
    cg_replay_unref(f->replay);
    cg_assembly_unref(f->assembly);
}

static void test_values(Fixture *f, gconstpointer unused)
{
    static const struct {
        const char *text;
        gint64 value;
        CgFormulaType type;
    } cases[] = {
        {"1 + 2*3 - 7/2 - 7%4", 1},
        {"10-3-2", 5},
        {"-(GAP) + CORESIZE", 7988},
        {"5/0 + 5%0", 0},
        {"(-9223372036854775807-1) / -1 + 9223372036854775807", -1},
        {"1 < 2 == 2 >= 2 && !(1 > 1 || 2 <= 1) && 1 != 2", 1, CG_FORMULA_TRUTH},
        {"Cycle", 20},
        {"cycle == 8020", 0, CG_FORMULA_TRUTH},
        {"processes + 10*processes1", 12},
        {"warrior", 1},
        {"pc", 90, CG_FORMULA_ADDRESS},
        {"PC1", 4000, CG_FORMULA_ADDRESS},
        {"Ptr", 7996, CG_FORMULA_ADDRESS},
        {"Ptr + 10", 6, CG_FORMULA_ADDRESS},
        {"Ptr + -7997", 7999, CG_FORMULA_ADDRESS},
        {"loop - pc", -95, CG_FORMULA_FIELD},
        {"Ptr.a", 5, CG_FORMULA_FIELD},
        {"7996.b", -2, CG_FORMULA_FIELD},
        {"(-4).b == 7998 && Ptr.b == -2 && Ptr.b < 0", 1, CG_FORMULA_TRUTH},
        {"*Ptr", 1, CG_FORMULA_ADDRESS},
        {"@Ptr.a", 96, CG_FORMULA_FIELD},
        {"2 * *Ptr", 2},
        {"pc.Ptr", 91, CG_FORMULA_ADDRESS},
        {"pc1.Ptr", 7996, CG_FORMULA_ADDRESS},
        {"@pc.Ptr", 89, CG_FORMULA_ADDRESS},
        {"pc.Ptr.a", 5, CG_FORMULA_FIELD},
        {"op", CG_OP_JMP, CG_FORMULA_OPCODE},
        {"Ptr.op == dat && copied && !loop.copied", 1, CG_FORMULA_TRUTH},
        {"pspace(1+1)", -9, CG_FORMULA_FIELD},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_test_message("%s", cases[i].text);
        g_autoptr(CgFormula) formula = cg_formula_new(cases[i].text, &f->scope);
        g_assert_cmpstr(cg_formula_fault(formula), ==, NULL);
        g_assert_cmpint(cg_formula_value_now(formula, cg_replay_instant(f->replay)), ==,
                        cases[i].value);
        g_assert_cmpint(cg_formula_type(formula), ==, cases[i].type);
    }
}

static void test_faults(Fixture *f, gconstpointer unused)
{
    g_autofree char *deep = g_strnfill(1000000, '(');
    const char *const cases[][2] = {
        {"", "missing at the end"},
        {"1 +", "missing at the end"},
        {"1 + é", "before “é”"},
        {"(1", "“)” is missing"},
        {"1 2", "operator must come before “2”"},
        {"cycle = 2", "“==”"},
        {"ptr.b", "Did you mean “Ptr”?"},
        {"pc3", "“pc3” is unknown"},
        {"Ptr.c", "After a full stop"},
        {"pc.GAP", "After a full stop"},
        {"TEXT", "no plain number"},
        {"99999999999999999999", "no number"},
        {deep, "500 characters"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(CgFormula) formula = cg_formula_new(cases[i][0], &f->scope);
        g_test_message("%s", cases[i][1]);
        g_assert_nonnull(strstr(cg_formula_fault(formula), cases[i][1]));
        g_assert_cmpint(cg_formula_value_now(formula, cg_replay_instant(f->replay)), ==, 0);
    }
}

static void test_addresses_stay_in_core(Fixture *f, gconstpointer unused)
{
    static const char *const pieces[] = {"Ptr", "pc",    "9223372036854775807",
                                         "7",   "@",     "*",
                                         "-",   "+",     "/",
                                         "%",   "(",     ")",
                                         ".a",  ".loop", "pspace(",
                                         " "};
    g_autoptr(GRand) rand = g_rand_new_with_seed(17);
    guint n_addresses = 0;
    for (int i = 0; i < 30000; i++) {
        g_autoptr(GString) text = g_string_new(NULL);
        for (guint n = 1 + random_below(rand, 7); n > 0; n--)
            g_string_append(text, pieces[random_below(rand, G_N_ELEMENTS(pieces))]);
        g_autoptr(CgFormula) formula = cg_formula_new(text->str, &f->scope);
        gint64 value = cg_formula_value_now(formula, cg_replay_instant(f->replay));
        if (cg_formula_type(formula) != CG_FORMULA_ADDRESS)
            continue;
        g_assert_true(value >= 0 && value < 8000);
        n_addresses++;
    }
    g_assert_cmpuint(n_addresses, >, 500);
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add("/formula/values", Fixture, NULL, set_up, test_values, tear_down);
    g_test_add("/formula/faults", Fixture, NULL, set_up, test_faults, tear_down);
    g_test_add("/formula/addresses", Fixture, NULL, set_up, test_addresses_stay_in_core, tear_down);
    return g_test_run();
}
