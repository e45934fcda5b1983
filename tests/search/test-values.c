#include "search/values/value-breeder.h"
#include "search/variant.h"
#include "stats/random.h"
#include "support/measuring.h"
#include "support/support.h"

typedef struct {
    const char *source;
    const char *variations[4];
    const char *condition;
} Spec;

static CgValueBreeder *make_breeder(const Spec *spec)
{
    g_autoptr(GPtrArray) variations = g_ptr_array_new();
    g_autoptr(GPtrArray) none = g_ptr_array_new();
    for (guint i = 0; spec->variations[i]; i++)
        g_ptr_array_add(variations, (gpointer)spec->variations[i]);
    g_autoptr(GError) error = NULL;
    CgValueBreeder *breeder =
        cg_value_breeder_new(spec->source, cg_test_rules("tiny"),
                             (CgSpaceSpec){variations, none, spec->condition}, &error);
    g_assert_no_error(error);
    return breeder;
}

static void test_numbers_that_matter(void)
{
    g_autoptr(CgValueBreeder) breeder = make_breeder(&(Spec){"Sent on 3 May: mov 1, 2\n"
                                                             ";redcode\n"
                                                             "step equ CORESIZE/3 ; 7 is no good\n"
                                                             "gap equ step - 4\n"
                                                             "idle equ 5\n"
                                                             "count equ 2\n"
                                                             "kept equ 6 ; Fixed\n"
                                                             "go add #step, go+1\n"
                                                             "for count\n"
                                                             "mov -1, <gap*2\n"
                                                             "rof\n"
                                                             "jmp kept, 9 ;fixed\n"
                                                             "end go+1\n"
                                                             "dat 8, 8\n"});
    const CgSpace *space = breeder->space;
    const char *const names[] = {"step", "4:1", "8:1", "10:1", "10:2"};
    const gint32 values[] = {10, 20, -30, 40, 50};
    g_assert_cmpuint(space->n_free, ==, G_N_ELEMENTS(names));
    g_autofree CgGenome *genome = cg_space_origin(space);
    g_autofree char *unchanged = cg_space_source(space, genome);
    g_assert_cmpstr(unchanged, ==, space->source);
    for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
        g_assert_cmpstr(cg_space_variable(space, i)->name, ==, names[i]);
        genome->genes[i] = values[i];
    }
    g_autofree char *source = cg_space_source(space, genome);
    g_assert_nonnull(strstr(source, "step equ 10         ; 7 is no good\ngap equ step + 20\n"));
    g_assert_nonnull(strstr(source, "go add #step, go-30\nfor count\nmov 40, <gap*50\n"));
}

static void test_patches_agree_with_the_assembler(void)
{
    const struct {
        const char *source;
        gboolean patches;
    } cases[] = {
        {"step equ 44\ngo add #step, 3-step\nmov 2*step+1, @go-1\ndjn -2, <-100\n", TRUE},
        {"one equ 4\ntwo equ 9\nmov one*two, 5\ndat one*one, 7\n", TRUE},
        {"step equ 44\n;assert step != 45\nmov step, 5\n", FALSE},
        {"step equ 44\nmov step/799, (step > 797)\ndat step, 1\n", FALSE},
    };
    g_autoptr(GRand) rand = cg_rand_new(1);
    for (guint c = 0; c < G_N_ELEMENTS(cases); c++) {
        g_autoptr(CgValueBreeder) self = make_breeder(&(Spec){cases[c].source});
        guint n_patched = 0;
        for (guint i = 1; i < 300; i++) {
            g_autofree CgGenome *genome = self->breeder.found(&self->breeder, rand, 0, i);
            g_autoptr(CgWarrior) patched = cg_patches_apply(self->patches, genome);
            g_autofree char *source = cg_space_source(self->space, genome);
            g_autoptr(CgAssembly) assembly = cg_assemble(source, &self->space->rules);
            g_assert_true(!patched || cg_same_image(patched, assembly->warrior));
            n_patched += patched != NULL;
        }
        g_assert_cmpint(n_patched > 100, ==, cases[c].patches);
    }
}

#define THREE "aa equ 4\nbb equ 2\ncc equ 1\ndat aa, bb\ndat cc, 0\n"

static void test_lists_what_brute_force_finds(void)
{
    const char *const conditions[] = {
        "aa*bb==12",       "aa==2*bb && (bb-cc==1)", "aa*cc==0",
        "aa==bb || cc==3", "(aa*bb)%7==1",           "aa*aa==bb+cc",
        "aa/cc==bb",       "(aa==1)==(bb==2)",       "aa+bb+cc==CORESIZE/80 && aa<bb"};
    for (guint c = 0; c < G_N_ELEMENTS(conditions); c++) {
        g_autoptr(CgValueBreeder) self =
            make_breeder(&(Spec){THREE, {"aa=-6..12", "bb=-4..4:2,5,7", "cc=0..3"}, conditions[c]});
        g_autofree CgGenome *genome = cg_genome_new(3);
        guint expected = 0;
        for (guint i = 0; i < 19 * 7 * 4; i++) {
            const guint at[] = {i % 19, i / 19 % 7, i / (19 * 7)};
            for (guint v = 0; v < 3; v++)
                genome->genes[v] = cg_variable_value(cg_space_variable(self->space, v), at[v]);
            gint64 holds = 0;
            expected += cg_space_evaluate(self->space, genome, conditions[c], &holds) && holds;
        }
        g_assert_cmpuint(self->list->len, ==, expected);
    }
}

static void test_tied_constants_move_together(void)
{
    g_autoptr(CgValueBreeder) self = make_breeder(
        &(Spec){THREE, {"aa=1..400000", "bb=1..200000", "cc=1..100000"}, "aa==2*bb && bb==cc*2"});
    g_assert_null(self->list);
    g_autoptr(GRand) rand = cg_rand_new(1);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_autofree CgGenome *origin = cg_space_origin(self->space);
    for (guint i = 0; i < 200; i++) {
        g_autofree CgGenome *child =
            self->breeder.breed(&self->breeder, rand, (CgParents){origin, origin, origin});
        g_assert_cmpint(child->genes[0], ==, 4 * child->genes[2]);
        g_assert_cmpint(child->genes[1], ==, 2 * child->genes[2]);
        g_hash_table_add(seen, GINT_TO_POINTER(child->genes[2]));
    }
    g_assert_cmpuint(g_hash_table_size(seen), >, 80);
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/values/numbers-that-matter", test_numbers_that_matter);
    g_test_add_func("/values/patches", test_patches_agree_with_the_assembler);
    g_test_add_func("/values/listing", test_lists_what_brute_force_finds);
    g_test_add_func("/values/tied", test_tied_constants_move_together);
    return g_test_run();
}
