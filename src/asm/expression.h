/* Integer expressions, valued as pMARS values them. Stands alone: it needs no assembler. */
#pragma once

#include "redcode/rules.h"

/* The one-letter variables, in either case. All zeros is a fresh set. */
typedef struct {
    gint64 values[26];
    guint32 assigned; /* a bit for each */
} CgRegisters;

typedef enum {
    CG_EXPRESSION_OK,
    CG_EXPRESSION_NEEDS_VALUE,
    CG_EXPRESSION_NEEDS_OPERATOR,
    CG_EXPRESSION_UNCLOSED_BRACKET,
    CG_EXPRESSION_UNOPENED_BRACKET,
    CG_EXPRESSION_UNKNOWN_NAME,
    CG_EXPRESSION_DIVISION_BY_ZERO,
    CG_EXPRESSION_DIVISION_OVERFLOW,
    CG_EXPRESSION_TOO_DEEP,
} CgExpressionFault;

typedef struct {
    CgExpressionFault fault;
    gsize fault_offset; /* in bytes */

    gint64 value;
    gint64 other_value;        /* in the other version of pMARS; the same if that gives none */
    gint64 ordinary_value;     /* under the usual precedence, which pMARS does not always keep */
    gboolean refused_by_pmars; /* well formed all the same; value is then the ordinary one */
    gboolean overflowed;       /* 64 bits were not enough, and the value wrapped */
    gssize unset_register;     /* the offset of the first read of an unassigned register, or -1 */
} CgEvaluation;

void cg_registers_set(CgRegisters *registers, char letter, gint64 value);

/* Assignments in @text change @registers, unless there is a fault. */
CgEvaluation cg_expression_evaluate(const char *text, CgPmars pmars, CgRegisters *registers);

/* Gives the value of a name, or FALSE if it has none. */
typedef gboolean (*CgNameFunc)(const char *name, gint64 *value, gpointer data);

/* The same with names, as in "step%4==0". They go before registers. */
CgEvaluation cg_expression_evaluate_with_names(const char *text, CgPmars version,
                                               CgRegisters *registers, CgNameFunc look_up,
                                               gpointer data);

/* A translated sentence. */
const char *cg_expression_fault_message(CgExpressionFault fault);
