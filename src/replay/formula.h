/* A formula over a round's cells, labels, cycle and processes, as breakpoints and watches use it.
 * It is parsed once, so that it is quick enough to value after every instruction. docs/debugger.md
 * has the language. It never changes, and is reference counted. */
#pragma once

#include "replay/instant.h"

#define CG_MAX_FORMULA_LENGTH 500

typedef struct CgFormula CgFormula;

/* What the names in a formula stand for. */
typedef struct {
    guint32 core_size;
    guint n_warriors;
    guint warrior;            /* whose labels, processes and P-space are meant */
    const GPtrArray *symbols; /* CgSymbol: those of that warrior */
} CgScope;

typedef enum {
    CG_FORMULA_NUMBER,
    CG_FORMULA_FIELD,   /* folded into the core, and signed */
    CG_FORMULA_ADDRESS, /* folded into the core, from 0 */
    CG_FORMULA_OPCODE,
    CG_FORMULA_TRUTH,
} CgFormulaType;

#define CG_MAX_FORMULA_INPUTS 8

/* What a value came from. It stays as it is until one of these changes. */
typedef struct {
    guint changes;       /* CgChanges */
    guint32 until_cycle; /* the first in which it may differ */
    guint32 viewpoint;   /* the cell that `here` or `pc` stood for; it is not among the cells */
    guint n_cells;
    guint32 cells[CG_MAX_FORMULA_INPUTS];
} CgFormulaInputs;

/* Where a formula is valued. */
typedef struct {
    const CgInstant *instant;
    guint32 here; /* the cell in question */
    guint actor;  /* the warrior whose instruction is in question */
} CgViewpoint;

/* Never NULL: a text that cannot be read gives a formula with a fault, whose value is 0. */
CgFormula *cg_formula_new(const char *text, const CgScope *scope);
CgFormula *cg_formula_ref(CgFormula *formula);
void cg_formula_unref(CgFormula *formula);

const char *cg_formula_text(const CgFormula *formula);
guint cg_formula_warrior(const CgFormula *formula);
CgFormulaType cg_formula_type(const CgFormula *formula);

/* Whose `pc` it reads. The two other answers are for `here`, and for neither or several. */
#define CG_VIEWED_FROM_HERE CG_MAX_WARRIORS
#define CG_VIEWED_OTHERWISE (CG_MAX_WARRIORS + 1)
guint cg_formula_viewer(const CgFormula *formula);

/* A translated sentence, or NULL. */
const char *cg_formula_fault(const CgFormula *formula);

/* The round must have the core size and the warriors of the scope. It fills in @inputs. */
gint64 cg_formula_value(const CgFormula *formula, CgViewpoint view, CgFormulaInputs *inputs);

/* The same from the next instruction of the formula's own warrior. */
gint64 cg_formula_value_now(const CgFormula *formula, const CgInstant *instant);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgFormula, cg_formula_unref)
