/* The expander's books: the statement being built, the labels that wait for an instruction, and
 * the counters of the open FOR blocks. */
#pragma once

#include "asm/bounds.h"
#include "asm/symbols.h"
#include "redcode/instruction.h"

typedef struct {
    const char *name; /* NULL if the FOR has no label */
    guint value;
} CgCounter;

typedef struct {
    CgUnit *unit;
    GArray *statements; /* CgStatement */
    gsize n_tokens;     /* in all of them */

    GArray *tokens; /* CgToken: the line so far, expanded */
    guint statement_offset;
    guint offset;              /* of the next instruction */
    GArray *labels;            /* CgToken */
    GHashTable *false_opcodes; /* names that became labels, but stood where an opcode should */
    GPtrArray *constants_read; /* CgDefinition: the predefined ones, in an assertion; else NULL */

    CgCounter counters[CG_MAX_FOR_DEPTH];
    guint n_counters;
    guint equ_depth;

    guint skipping;     /* open FOR blocks, counted from the one that repeats 0 times */
    CgPlace skip_start; /* that FOR */
    CgPlace skip_inner; /* the latest FOR directly inside it; line 0 if there is none */
    gboolean ended;
} CgExpansion;

void cg_expansion_init(CgExpansion *x, CgUnit *unit);
void cg_expansion_clear(CgExpansion *x);

/* Warns of what is still open at the end of the source. */
void cg_expansion_finish(CgExpansion *x);

/* Adds @token to the line: as a number if it is CURLINE, a counter or a known label, which is
 * counted from @origin. */
void cg_expansion_append(CgExpansion *x, CgToken token, guint origin);

/* Makes the line a statement. */
void cg_expansion_emit(CgExpansion *x);
void cg_expansion_count_instruction(CgExpansion *x, const CgToken *opcode);

/* Reads each "&counter" at the start of @rest into @name. FALSE after an error. */
gboolean cg_expansion_join_counters(CgExpansion *x, CgToken *name, CgTokens *rest);

/* NULL unless @name is an EQU. */
CgDefinition *cg_expansion_find_equ(const CgExpansion *x, const char *name);

/* Lets @name wait for an instruction, and reads its colon from @rest. FALSE if the name is taken,
 * for which the rest of the line is dropped. */
gboolean cg_expansion_add_label(CgExpansion *x, const CgToken *name, CgTokens *rest);

/* The word that was meant as the opcode of a line that has none, if @name is an operand that is
 * being read as a label; else NULL. @rest follows @name. */
const CgToken *cg_expansion_false_opcode(const CgExpansion *x, const CgToken *name, CgTokens rest);

/* Warns if the line at @place, which has ended in nothing but labels, looks like an instruction. */
void cg_expansion_check_labels(CgExpansion *x, CgPlace place);

/* Three ways to use up the waiting labels: for the next instruction, as the names of an EQU, and
 * with the last one as the counter of a FOR, whose name is returned. */
void cg_expansion_place_labels(CgExpansion *x);
void cg_expansion_name_equ(CgExpansion *x, const CgToken *keyword, GArray *body);
const char *cg_expansion_take_counter(CgExpansion *x, const CgToken *keyword);

/* Reports @token, which stands where a label or an opcode should. */
void cg_expansion_refuse_line(CgExpansion *x, const CgToken *token);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CgExpansion, cg_expansion_clear)
