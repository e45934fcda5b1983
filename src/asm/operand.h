/* From the tokens of an expression to its value, with diagnostics at the tokens' places. */
#pragma once

#include "asm/unit.h"

/* What becomes of a value, and so which two values come to the same. */
typedef enum {
    CG_USE_NUMBER,
    CG_USE_ADDRESS, /* modulo the core size */
    CG_USE_TRUTH,
} CgUse;

/* Appends @value in place of @name: a number, after a minus if it is negative. */
void cg_append_value(CgUnit *unit, GArray *tokens, const CgToken *name, gint64 value);

/* Appends @tokens to @resolved with each EQU and label replaced, the labels by their distance from
 * @origin. Only registers remain as names. FALSE after an error. If @n_labels is not NULL, it
 * grows by the number of labels replaced. */
gboolean cg_resolve_names(CgUnit *unit, CgTokens tokens, guint origin, GArray *resolved,
                          guint *n_labels);

/* Evaluates @tokens, and warns of what pMARS reads in a surprising way. @at is set to the token at
 * fault, or to NULL; the fault itself is left to the caller. */
CgEvaluation cg_evaluate_tokens(CgUnit *unit, CgTokens tokens, CgUse use, const CgToken **at);

/* The same, reporting a fault as an error. No tokens are worth 0. */
gboolean cg_operand_value(CgUnit *unit, CgTokens tokens, CgUse use, gint64 *value);
