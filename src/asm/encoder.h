/* The second pass: turns statements into instructions, and holds them to the hill's dialect. */
#pragma once

#include "asm/unit.h"
#include "redcode/warrior.h"

/* A nameless warrior from the CgStatements, or NULL if the unit has any error. */
CgWarrior *cg_encode(CgUnit *unit, const GArray *statements);
