/* What ICWS'88 and the hills without P-space refuse. */
#pragma once

#include "asm/unit.h"
#include "redcode/instruction.h"

typedef struct {
    CgMode mode;
    CgTokens expression; /* none for an operand that is left out */
    CgPlace place;
} CgOperand;

/* An instruction as it is written. */
typedef struct {
    CgOpcode opcode;
    CgPlace place;
    CgModifier modifier; /* CG_N_MODIFIERS if there is none */
    CgPlace modifier_place;
    CgOperand a;
    CgOperand b;
} CgParsedInstruction;

/* Reports each part of @parsed that the unit's rules do not allow. */
void cg_check_dialect(CgUnit *unit, const CgParsedInstruction *parsed);
