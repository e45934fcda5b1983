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
