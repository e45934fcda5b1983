#include "search/code/vocabulary.h"

#include "asm/assembler.h"
#include "stats/random.h"

/* In an idiom, each of the distances x, y and z is drawn afresh whenever it is used. While they are
 * assembled they stand for numbers that no idiom has of its own. */
#define FIRST_DISTANCE 11
#define N_DISTANCES 3
#define IDIOM_CORE 8000
#define DISTANCES "x equ 11\ny equ 12\nz equ 13\n"

/* The bare mechanisms of Redcode. Each takes several instructions that are of no use alone, so
 * single changes hardly ever arrive at one. Those without modifiers also serve ICWS'88. */
static const char *const idioms[] = {
    /* processes in step */
    "spl 1, <x\n spl 1, <y\n",
    "spl 1, <x\n mov -1, 0\n mov -1, 0\n",
    /* copying with such processes */
    "spl @0, x\n mov.i }-1, >-1\n",
    "mov.i {-2, <1\n djn.f x, <y\n",
    "spl 1\n spl 1\n spl @0, x\n mov.i }-1, >-1\n mov.i {-2, <1\n jmp y, <z\n",
    "spl 1\n spl 1\n spl 1\n spl @0, x\n mov.i }-1, >-1\n mov.i <z, {x\n mov.i {-3, <1\n jmp y\n",
    "spl 1\n spl 1\n mov #4, 0\n mov <-1, <1\n spl @0, x\n jmz -3, -3\n",
    /* bombing */
    "add #x, 1\n mov 2, y\n jmp -2\n dat <z, <y\n",
    "spl 0, <x\n mov <y, z\n add -2, -1\n djn -2, <z\n",
    "spl #x, <y\n mov.i {z, 1\n add.f -2, -1\n djn.f -2, <z\n",
    "mov.i #x, {1\n",
    /* clearing */
    "spl 0, <x\n mov 2, <-2\n djn -1, <y\n dat <z, <x\n",
    "spl #x, y\n mov.i 2, >-3\n djn.f -1, {z\n dat.f <x, 7\n",
    "spl #x, >y\n mov.i <z, {-1\n djn.f -1, }x\n",
    /* scanning */
    "add #x, 1\n jmz -1, y\n mov 2, @-1\n jmn -3, -2\n spl 0, <z\n",
    ("add.f 3, 1\n sne.i y, z\n djn.f -2, <y\n spl #x, x\n mov.i 2, >-3\n djn.f -1, >-4\n dat 1, "
     "9\n"),
    /* an imp */
    "mov.i #x, 1\n",
};

static CgWarrior *assemble(const char *source, const CgRules *rules)
{
    g_autoptr(CgAssembly) assembly = cg_assemble(source, rules);
    return assembly->warrior ? cg_warrior_ref(assembly->warrior) : NULL;
}

/* The assembler knows what ICWS'88 allows, and what each form means. */
static void learn_forms(CgVocabulary *vocabulary)
{
    memset(vocabulary->forms_88, CG_N_MODIFIERS, sizeof vocabulary->forms_88);
    for (CgOpcode opcode = 0; opcode < CG_N_OPCODES; opcode++) {
        for (CgMode a = 0; a <= CG_MODE_B_PREDECREMENT; a++) {
            for (CgMode b = 0; b <= CG_MODE_B_PREDECREMENT; b++) {
                g_autofree char *source = g_strdup_printf("%s %c0, %c0\n", cg_opcode_name(opcode),
                                                          cg_mode_symbol(a), cg_mode_symbol(b));
                g_autoptr(CgWarrior) warrior = assemble(source, &vocabulary->rules);
                if (warrior)
                    vocabulary->forms_88[opcode][a][b] = warrior->code[0].modifier;
            }
        }
    }
}

CgVocabulary *cg_vocabulary_new(const CgRules *rules)
{
    CgVocabulary *vocabulary = g_new0(CgVocabulary, 1);
    vocabulary->rules = *rules;
    vocabulary->idioms = g_ptr_array_new_with_free_func((GDestroyNotify)cg_warrior_unref);
    if (rules->dialect == CG_DIALECT_88)
        learn_forms(vocabulary);
    CgRules roomy = *rules;
    roomy.core_size = IDIOM_CORE;
    roomy.max_length = MIN(rules->max_length, CG_MAX_IDIOM_LENGTH);
    for (guint i = 0; i < G_N_ELEMENTS(idioms); i++) {
        g_autofree char *source = g_strconcat(DISTANCES, idioms[i], NULL);
        CgWarrior *idiom = assemble(source, &roomy);
        if (idiom)
            g_ptr_array_add(vocabulary->idioms, idiom);
    }
    return vocabulary;
}

void cg_vocabulary_free(CgVocabulary *vocabulary)
{
    g_ptr_array_unref(vocabulary->idioms);
    g_free(vocabulary);
}

gboolean cg_vocabulary_admit(const CgVocabulary *vocabulary, CgInstruction *instruction)
{
    if (vocabulary->rules.dialect == CG_DIALECT_88)
        instruction->modifier =
            vocabulary->forms_88[instruction->opcode][instruction->a_mode][instruction->b_mode];
    return instruction->modifier < CG_N_MODIFIERS && !cg_instruction_depends_on_pmars(instruction);
}

guint cg_draw_weighted(GRand *rand, const guint8 *weights, guint n)
{
    guint total = 0;
    for (guint i = 0; i < n; i++)
        total += weights[i];
    guint index = 0;
    for (guint left = cg_rand_below(rand, total); left >= weights[index]; index++)
        left -= weights[index];
    return index;
}

CgOpcode cg_draw_opcode(GRand *rand)
{
    static const guint8 weights[CG_N_OPCODES] = {
        [CG_OP_MOV] = 80, [CG_OP_SPL] = 44, [CG_OP_DJN] = 24, [CG_OP_ADD] = 9,
        [CG_OP_DAT] = 9,  [CG_OP_JMP] = 7,  [CG_OP_SUB] = 4,  [CG_OP_JMZ] = 5,
        [CG_OP_JMN] = 4,  [CG_OP_SNE] = 4,  [CG_OP_CMP] = 4,  [CG_OP_SLT] = 1,
        [CG_OP_MUL] = 2,  [CG_OP_DIV] = 1,  [CG_OP_MOD] = 1,  [CG_OP_NOP] = 1,
    };
    return cg_draw_weighted(rand, weights, CG_N_OPCODES);
}

CgModifier cg_draw_modifier(GRand *rand, CgOpcode opcode)
{
    gboolean takes_cells = opcode == CG_OP_MOV || opcode == CG_OP_CMP || opcode == CG_OP_SNE;
    if (cg_rand_below(rand, 4) < (takes_cells ? 3U : 1U))
        return takes_cells ? CG_MOD_I : CG_MOD_F;
    return cg_rand_below(rand, CG_N_MODIFIERS);
}

CgMode cg_draw_mode(GRand *rand)
{
    static const guint8 weights[CG_N_MODES] = {3, 5, 2, 3, 3, 2, 3, 3};
    return cg_draw_weighted(rand, weights, CG_N_MODES);
}

guint32 cg_draw_field(GRand *rand, const CgSketch *sketch, guint32 place)
{
    static const guint8 weights[] = {2, 1, 1};
    switch (cg_draw_weighted(rand, weights, G_N_ELEMENTS(weights))) {
    case 0:
        return cg_rand_below(rand, sketch->core_size);
    case 1:
        return cg_sketch_field(sketch, g_rand_int_range(rand, -3, 4));
    default:
        return cg_sketch_field(sketch, (gint64)cg_rand_below(rand, sketch->length + 2) - 1 - place);
    }
}

CgInstruction cg_draw_instruction(const CgVocabulary *vocabulary, GRand *rand,
                                  const CgSketch *sketch, guint32 place)
{
    CgInstruction instruction;
    do {
        instruction.opcode = cg_draw_opcode(rand);
        instruction.modifier = cg_draw_modifier(rand, instruction.opcode);
        instruction.a_mode = cg_draw_mode(rand);
        instruction.b_mode = cg_draw_mode(rand);
    } while (!cg_vocabulary_admit(vocabulary, &instruction));
    instruction.a = cg_draw_field(rand, sketch, place);
    instruction.b = cg_draw_field(rand, sketch, place);
    return instruction;
}

static guint32 fill_in(guint32 field, const guint32 *distances, guint32 core_size)
{
    gint32 value = cg_field_signed(field, IDIOM_CORE);
    if (value >= FIRST_DISTANCE)
        return distances[value - FIRST_DISTANCE];
    return (guint32)(value % (gint32)core_size + (gint32)core_size) % core_size;
}

guint32 cg_draw_idiom(const CgVocabulary *vocabulary, GRand *rand,
                      CgInstruction code[CG_MAX_IDIOM_LENGTH])
{
    if (vocabulary->idioms->len == 0)
        return 0;
    guint32 core_size = vocabulary->rules.core_size;
    const CgWarrior *idiom =
        vocabulary->idioms->pdata[cg_rand_below(rand, vocabulary->idioms->len)];
    guint32 distances[N_DISTANCES];
    for (guint i = 0; i < N_DISTANCES; i++)
        distances[i] = cg_rand_below(rand, core_size);
    for (guint32 i = 0; i < idiom->length; i++) {
        code[i] = idiom->code[i];
        code[i].a = fill_in(code[i].a, distances, core_size);
        code[i].b = fill_in(code[i].b, distances, core_size);
    }
    return idiom->length;
}
