#include "asm/glossary.h"

#include "asm/symbols.h"

#include <glib/gi18n.h>

/* An EQU can hold a whole program. */
#define MAX_SHOWN_TEXT 200

static const char *const opcode_meanings[CG_N_OPCODES] = {
    [CG_OP_DAT] = N_("Holds data, and kills the process that runs it"),
    [CG_OP_MOV] = N_("Copies from A to B"),
    [CG_OP_ADD] = N_("Adds A to B"),
    [CG_OP_SUB] = N_("Subtracts A from B"),
    [CG_OP_MUL] = N_("Multiplies B by A"),
    [CG_OP_DIV] = N_("Divides B by A; a zero kills the process"),
    [CG_OP_MOD] = N_("Leaves in B the remainder of B over A; a zero kills the process"),
    [CG_OP_JMP] = N_("Jumps to A"),
    [CG_OP_JMZ] = N_("Jumps to A if B is zero"),
    [CG_OP_JMN] = N_("Jumps to A unless B is zero"),
    [CG_OP_DJN] = N_("Takes 1 from B, then jumps to A unless B is zero"),
    [CG_OP_SPL] = N_("Goes on, and starts another process at A"),
    [CG_OP_SEQ] = N_("Skips the next instruction if A equals B"),
    [CG_OP_CMP] = N_("Skips the next instruction if A equals B, as SEQ does"),
    [CG_OP_SNE] = N_("Skips the next instruction if A differs from B"),
    [CG_OP_SLT] = N_("Skips the next instruction if A is less than B"),
    [CG_OP_NOP] = N_("Does nothing, though its modes still take effect"),
    [CG_OP_LDP] = N_("Loads into B the P-space cell whose number is in A"),
    [CG_OP_STP] = N_("Stores A in the P-space cell whose number is in B"),
};

/* In the order of CgKeyword. */
static const struct {
    const char *name;
    const char *meaning;
} pseudo_opcodes[] = {
    {"ORG", N_("Names the first instruction to run")},
    {"END", N_("Ends the source, and may name the first instruction to run")},
    {"PIN", N_("Shares P-space with warriors that give the same number")},
    {"EQU", N_("Gives a name to text, which is put in wherever the name stands")},
    {"FOR", N_("Repeats the lines up to ROF; its label counts from 1")},
    {"ROF", N_("Ends the lines that FOR repeats")},
    {"CURLINE", N_("The offset of this instruction in the warrior")},
};

static const char *const modifier_meanings[CG_N_MODIFIERS] = {
    [CG_MOD_A] = N_("A’s A-field with B’s A-field"),
    [CG_MOD_B] = N_("A’s B-field with B’s B-field"),
    [CG_MOD_AB] = N_("A’s A-field with B’s B-field"),
    [CG_MOD_BA] = N_("A’s B-field with B’s A-field"),
    [CG_MOD_F] = N_("Both fields, each with its like"),
    [CG_MOD_X] = N_("Both fields, crosswise"),
    [CG_MOD_I] = N_("The whole instruction"),
};

static const char *const mode_meanings[CG_N_MODES] = {
    [CG_MODE_IMMEDIATE] = N_("This very instruction, with the number as its data"),
    [CG_MODE_DIRECT] = N_("The cell that far from here"),
    [CG_MODE_B_INDIRECT] = N_("Where that cell’s B-field points"),
    [CG_MODE_B_PREDECREMENT] = N_("Where that cell’s B-field points, after 1 is taken from it"),
    [CG_MODE_B_POSTINCREMENT] = N_("Where that cell’s B-field points, before 1 is added to it"),
    [CG_MODE_A_INDIRECT] = N_("Where that cell’s A-field points"),
    [CG_MODE_A_PREDECREMENT] = N_("Where that cell’s A-field points, after 1 is taken from it"),
    [CG_MODE_A_POSTINCREMENT] = N_("Where that cell’s A-field points, before 1 is added to it"),
};

static void free_gloss(gpointer data)
{
    CgGloss *gloss = data;
    g_free(gloss->term);
    g_free(gloss->meaning);
    g_free(gloss);
}

GPtrArray *cg_glosses_new(void)
{
    return g_ptr_array_new_with_free_func(free_gloss);
}

void cg_glosses_add(GPtrArray *glosses, const char *term, const char *meaning)
{
    CgGloss gloss = {g_strdup(term), g_strdup(meaning)};
    g_ptr_array_add(glosses, g_memdup2(&gloss, sizeof gloss));
}

const char *cg_keyword_name(guint keyword)
{
    return keyword < CG_N_OPCODES ? cg_opcode_name(keyword)
                                  : pseudo_opcodes[keyword - CG_KEYWORD_ORG].name;
}

const char *cg_keyword_meaning(guint keyword)
{
    return _(keyword < CG_N_OPCODES ? opcode_meanings[keyword]
                                    : pseudo_opcodes[keyword - CG_KEYWORD_ORG].meaning);
}

static const char *tested_fields(CgModifier modifier)
{
    if (modifier == CG_MOD_A || modifier == CG_MOD_BA)
        return _("B’s A-field");
    if (modifier == CG_MOD_B || modifier == CG_MOD_AB)
        return _("B’s B-field");
    return _("Both of B’s fields; it is zero only if both are");
}

const char *cg_modifier_meaning(CgOpcode opcode, CgModifier modifier)
{
    switch (opcode) {
    case CG_OP_DAT:
    case CG_OP_JMP:
    case CG_OP_SPL:
    case CG_OP_NOP:
        return _("Makes no difference to this opcode");
    case CG_OP_JMZ:
    case CG_OP_JMN:
    case CG_OP_DJN:
        return tested_fields(modifier);
    case CG_OP_LDP:
    case CG_OP_STP:
        return _(modifier_meanings[modifier >= CG_MOD_F ? CG_MOD_B : modifier]);
    case CG_OP_MOV:
    case CG_OP_CMP:
    case CG_OP_SEQ:
    case CG_OP_SNE:
        return _(modifier_meanings[modifier]);
    default:
        return _(modifier_meanings[modifier == CG_MOD_I ? CG_MOD_F : modifier]);
    }
}

const char *cg_mode_meaning(CgMode mode)
{
    return _(mode_meanings[mode]);
}

char *cg_symbol_meaning(const CgSymbol *symbol)
{
    g_autofree char *value = g_strdup_printf("%" G_GINT64_FORMAT, symbol->value);
    if (symbol->kind == CG_SYMBOL_LABEL)
        return g_strdup_printf(_("Label at offset %s"), value);
    g_autofree char *start =
        g_utf8_substring(symbol->text, 0, MIN(g_utf8_strlen(symbol->text, -1), MAX_SHOWN_TEXT));
    const char *cut = g_str_equal(start, symbol->text) ? "" : "…";
    if (!symbol->has_value || g_str_equal(value, symbol->text))
        return g_strdup_printf("EQU %s%s", start, cut);
    return g_strdup_printf("EQU %s%s = %s", start, cut, value);
}

void cg_glosses_add_constants(GPtrArray *glosses, const CgRules *rules)
{
    g_auto(CgUnit) unit;
    cg_unit_init(&unit, rules);
    cg_define_constants(&unit, 2, CG_MATCH_ROUNDS);
    for (guint i = 0; i < unit.definitions->len; i++) {
        const CgDefinition *constant = g_ptr_array_index(unit.definitions, i);
        g_autofree char *meaning =
            g_strdup_printf(_("Predefined: %s on this hill"), constant->constant.text);
        cg_glosses_add(glosses, constant->name, meaning);
    }
    cg_glosses_add(glosses, cg_keyword_name(CG_KEYWORD_CURLINE),
                   cg_keyword_meaning(CG_KEYWORD_CURLINE));
}
