#include "redcode/instruction.h"

const char *cg_opcode_name(CgOpcode opcode)
{
    static const char *const names[CG_N_OPCODES] = {
        "MOV", "ADD", "SUB", "MUL", "DIV", "MOD", "JMZ", "JMN", "DJN", "CMP",
        "SLT", "SPL", "DAT", "JMP", "SEQ", "SNE", "NOP", "LDP", "STP",
    };
    return names[opcode];
}

const char *cg_modifier_name(CgModifier modifier)
{
    static const char *const names[CG_N_MODIFIERS] = {"A", "B", "AB", "BA", "F", "X", "I"};
    return names[modifier];
}

char cg_mode_symbol(CgMode mode)
{
    return "#$@<>*{}"[mode];
}

gint32 cg_field_signed(guint32 field, guint32 core_size)
{
    return field > core_size / 2 ? (gint32)field - (gint32)core_size : (gint32)field;
}

gboolean cg_instruction_equal(const CgInstruction *a, const CgInstruction *b)
{
    return a->opcode == b->opcode && a->modifier == b->modifier && a->a_mode == b->a_mode &&
           a->b_mode == b->b_mode && a->a == b->a && a->b == b->b;
}

char *cg_instruction_to_string(const CgInstruction *instruction, guint32 core_size)
{
    return g_strdup_printf(
        "%s.%s %c%d, %c%d", cg_opcode_name(instruction->opcode),
        cg_modifier_name(instruction->modifier), cg_mode_symbol(instruction->a_mode),
        cg_field_signed(instruction->a, core_size), cg_mode_symbol(instruction->b_mode),
        cg_field_signed(instruction->b, core_size));
}

gboolean cg_instruction_depends_on_pmars(const CgInstruction *instruction)
{
    const guint ignore_b = 1U << CG_OP_MOV | 1U << CG_OP_DAT | 1U << CG_OP_NOP | 1U << CG_OP_JMP |
                           1U << CG_OP_SPL | 1U << CG_OP_LDP;
    if (instruction->b_mode != CG_MODE_IMMEDIATE || (ignore_b & 1U << instruction->opcode))
        return FALSE;
    guint modifier = instruction->modifier;
    switch (instruction->a_mode) {
    case CG_MODE_A_PREDECREMENT:
    case CG_MODE_A_POSTINCREMENT:
        return modifier == CG_MOD_A || modifier == CG_MOD_BA ||
               (modifier >= CG_MOD_F && instruction->opcode != CG_OP_STP);
    case CG_MODE_B_PREDECREMENT:
    case CG_MODE_B_POSTINCREMENT:
        return modifier != CG_MOD_A && modifier != CG_MOD_BA;
    default:
        return FALSE;
    }
}
