#include "asm/assembler.h"
#include "asm/claim.h"
#include "search/code/code-breeder.h"
#include "search/code/source.h"
#include "search/variant.h"
#include "stats/random.h"
#include "support/support.h"

static CgWarrior *assemble(const char *source, const CgRules *rules)
{
    g_autoptr(CgAssembly) assembly = cg_assemble(source, rules);
    if (!assembly->warrior)
        g_error("%s in\n%s", cg_assembly_first_error(assembly)->message, source);
    return cg_warrior_ref(assembly->warrior);
}

static void read_sketch(CgSketch *sketch, const char *source)
{
    const CgRules *rules = cg_test_rules("tiny");
    g_autoptr(CgWarrior) image = assemble(source, rules);
    g_autofree CgGenome *genome = cg_code_genome(image->code, image->length, image->start);
    cg_sketch_read(sketch, genome, rules->core_size);
}

static void assert_sketch(const CgSketch *sketch, const char *source)
{
    g_autoptr(CgWarrior) expected = assemble(source, cg_test_rules("tiny"));
    g_autoptr(CgWarrior) actual = cg_warrior_new(sketch->code, sketch->length, sketch->start);
    g_assert_true(cg_same_image(actual, expected));
}

#define BOMB "bomb dat #2, 100\n"
#define ADD "go add #1, bomb\n"
#define MOV "put mov bomb, @bomb\n"
#define JMP "jmp go, <put\n"
#define END "end go\n"

static void test_references_survive(void)
{
    static CgSketch sketch;
    read_sketch(&sketch, BOMB ADD MOV JMP END);
    cg_sketch_insert(&sketch, 2, &CG_EMPTY_CELL, 1);
    assert_sketch(&sketch, BOMB ADD "dat $0, $0\n" MOV JMP END);
    cg_sketch_delete(&sketch, 2);
    assert_sketch(&sketch, BOMB ADD MOV JMP END);
    cg_sketch_insert(&sketch, 0, &CG_EMPTY_CELL, 1);
    assert_sketch(&sketch, "dat $0, $0\n" BOMB ADD MOV JMP END);
    cg_sketch_delete(&sketch, 0);
    cg_sketch_swap(&sketch, 0, 2);
    assert_sketch(&sketch, MOV ADD BOMB JMP END);
}

/* A long line of descent, with no selection, on @hill. */
static void test_offspring_are_warriors(gconstpointer hill)
{
    const CgRules *rules = cg_test_rules(hill);
    g_autoptr(GPtrArray) no_seeds = g_ptr_array_new();
    g_autoptr(CgCodeBreeder) code_breeder = cg_code_breeder_new(rules, no_seeds);
    const CgBreeder *breeder = &code_breeder->breeder;
    g_autoptr(GRand) rand = cg_rand_new(1);
    g_autofree CgGenome *genome = breeder->found(breeder, rand, 0, 0);
    guint32 longest = 0;
    for (guint i = 0; i < 1000; i++) {
        g_autofree CgGenome *stranger = breeder->found(breeder, rand, 0, i);
        g_autofree CgGenome *parent = genome;
        genome = breeder->breed(breeder, rand, (CgParents){parent, stranger, stranger});
        g_autoptr(CgWarrior) image = breeder->express(breeder, genome);
        g_autofree char *source = cg_write_source(image, rules, "Child", "of a test");
        g_autoptr(CgWarrior) again = assemble(source, rules);
        g_assert_true(cg_same_image(image, again));
        g_assert_true(cg_source_claim(source, rules->pmars).hill == cg_hill_find(hill));
        for (guint32 place = 0; place < image->length; place++)
            g_assert_false(cg_instruction_depends_on_pmars(&image->code[place]));
        longest = MAX(longest, image->length);
    }
    g_assert_cmpuint(longest, ==, rules->max_length);
}

static void test_source_reads_well(void)
{
    const CgRules *rules = cg_test_rules("88");
    g_autoptr(CgWarrior) image = assemble("dat #0, #5\nspl 0\nmov 2, <-2\njmp -1\nend 1\n", rules);
    g_autofree char *source = cg_write_source(image, rules, "Name", "a\\\n;assert 0");
    g_assert_cmpstr(source, ==,
                    ";redcode-88\n;name Name\n;author Coregauge\n"
                    ";strategy a\\ ;\n;strategy ;assert 0\n"
                    ";assert (CORESIZE == 8000) && (MAXPROCESSES == 8000)\n\n"
                    "ptr     dat     #0,      #5\n"
                    "start   spl     0,       0\n"
                    "loop    mov     2,       <ptr\n"
                    "        jmp     loop,    0\n"
                    "        end     start\n");
    g_autoptr(CgWarrior) again = assemble(source, rules);
    g_assert_true(cg_same_image(image, again));
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/code/references-survive", test_references_survive);
    g_test_add_data_func("/code/offspring/nano", "nano", test_offspring_are_warriors);
    g_test_add_data_func("/code/offspring/tiny", "tiny", test_offspring_are_warriors);
    g_test_add_data_func("/code/offspring/88", "88", test_offspring_are_warriors);
    g_test_add_func("/code/source-reads-well", test_source_reads_well);
    return g_test_run();
}
