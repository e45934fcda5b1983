/* The first pass: defines labels and EQUs, unrolls FOR blocks, checks assertions, and replaces
 * each name that is known by the time it is read. */
#pragma once

#include "asm/lines.h"

/* An opcode, or ORG, END or PIN, and the tokens after it. */
typedef struct {
    GArray *tokens; /* CgToken */
    guint offset;   /* in the warrior */
} CgStatement;

/* Returns the CgStatements, which the caller unrefs. @last_line is set to the last line that
 * counts: what follows END does not. */
GArray *cg_expand(CgUnit *unit, const CgProgram *program, guint *last_line);
