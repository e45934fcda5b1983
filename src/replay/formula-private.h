/* The tree that formula-parser.c builds and formula.c values. */
#pragma once

#include "replay/formula.h"

typedef enum {
    /* These have a number, which may be a warrior's index or a label's offset. */
    CG_TERM_CONSTANT,
    CG_TERM_LABEL,
    CG_TERM_CYCLE,
    CG_TERM_HERE,
    CG_TERM_ACTOR,
    CG_TERM_PC,
    CG_TERM_PROCESSES,

    /* These have a left operand too. */
    CG_TERM_A,
    CG_TERM_B,
    CG_TERM_OPCODE,
    CG_TERM_COPIED,
    CG_TERM_A_TARGET,
    CG_TERM_B_TARGET,
    CG_TERM_LABEL_IN_COPY,
    CG_TERM_PSPACE,
    CG_TERM_NOT,

    /* These have both. */
    CG_TERM_OR,
    CG_TERM_AND,
    CG_TERM_EQUAL,
    CG_TERM_UNEQUAL,
    CG_TERM_LESS,
    CG_TERM_AT_MOST,
    CG_TERM_GREATER,
    CG_TERM_AT_LEAST,
    CG_TERM_ADD,
    CG_TERM_SUBTRACT,
    CG_TERM_MULTIPLY,
    CG_TERM_DIVIDE,
    CG_TERM_REMAINDER,
} CgTermKind;

typedef struct CgTerm CgTerm;
typedef struct CgValuation CgValuation;

struct CgTerm {
    CgTermKind kind;
    CgFormulaType type;
    gint64 number;
    const CgTerm *left, *right;
    gint64 (*value)(const CgValuation *valuation, const CgTerm *term); /* formula.c chooses it */
};

struct CgFormula {
    char *text;
    char *fault;
    guint warrior;
    GPtrArray *terms; /* owns the tree */
    const CgTerm *root;
};

static inline gboolean cg_term_is_folded(const CgTerm *term)
{
    return term->type == CG_FORMULA_FIELD || term->type == CG_FORMULA_ADDRESS;
}

/* Sets the root, or the fault. */
void cg_formula_parse(CgFormula *formula, const CgScope *scope);
