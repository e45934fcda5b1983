#include "asm/dialect.h"

#include <glib/gi18n.h>

static void check_88_operand(CgUnit *unit, CgOpcode opcode, const CgOperand *operand,
                             gboolean may_be_immediate)
{
    gboolean is_immediate = operand->mode == CG_MODE_IMMEDIATE;
    if (operand->mode > CG_MODE_B_PREDECREMENT)
        cg_unit_error(unit, operand->place, _("ICWS’88 has no mode “%c”"),
                      cg_mode_symbol(operand->mode));
    else if (opcode == CG_OP_DAT && !is_immediate && operand->mode != CG_MODE_B_PREDECREMENT)
        cg_unit_error(unit, operand->place, _("In ICWS’88, an operand of DAT needs “#” or “<”"));
    else if (is_immediate && !may_be_immediate)
        cg_unit_error(unit, operand->place, _("In ICWS’88, this operand of %s cannot have “#”"),
                      cg_opcode_name(opcode));
}

static void check_88(CgUnit *unit, const CgParsedInstruction *parsed)
{
    gboolean immediate_a = TRUE;
    gboolean immediate_b = TRUE;
    switch (parsed->opcode) {
    case CG_OP_MOV:
    case CG_OP_ADD:
    case CG_OP_SUB:
    case CG_OP_CMP:
        immediate_b = FALSE;
        break;
    case CG_OP_JMP:
    case CG_OP_JMZ:
    case CG_OP_JMN:
    case CG_OP_DJN:
    case CG_OP_SPL:
        immediate_a = FALSE;
        break;
    case CG_OP_DAT:
    case CG_OP_SLT:
        break;
    default:
        cg_unit_error(unit, parsed->place, _("ICWS’88 has no %s"), cg_opcode_name(parsed->opcode));
    }
    if (parsed->modifier != CG_N_MODIFIERS)
        cg_unit_error(unit, parsed->modifier_place, _("ICWS’88 has no modifiers"));
    check_88_operand(unit, parsed->opcode, &parsed->a, immediate_a);
    check_88_operand(unit, parsed->opcode, &parsed->b, immediate_b);
}

void cg_check_dialect(CgUnit *unit, const CgParsedInstruction *parsed)
{
    gboolean uses_pspace = parsed->opcode == CG_OP_LDP || parsed->opcode == CG_OP_STP;
    if (unit->rules->dialect == CG_DIALECT_88)
        check_88(unit, parsed);
    else if (unit->rules->dialect == CG_DIALECT_94_NO_PSPACE && uses_pspace)
        cg_unit_error(unit, parsed->place, _("This hill has no P-space, so it refuses %s"),
                      cg_opcode_name(parsed->opcode));
}
